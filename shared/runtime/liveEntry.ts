import { ContentError } from '../core/diagnostics';
import type { FrameRef } from '../formats/common';
import type { FrameCollision } from '../formats/gts/slicing';
import { Animator } from './animator';
import { collisionShown, type CollisionEntry } from './collision';
import { ticksOf, type Cycle } from './cycle';
import { appearanceUnder, type Animated, type ShownState, type Playback } from './playback';

/** What a live tile or sprite needs of the scene around it. */
export interface Surroundings {
  readonly playback: Playback;
  findCycle(key: string): Cycle | undefined;
  frameCollision(frame: FrameRef): FrameCollision | undefined;
  /** Asks for `update` to be called from now on. */
  adopt(animator: Animator): void;
}

/** An animation's frame has a duration too, which has no place in a tile or a sprite. */
function showing<Entry extends Animated>(entry: Entry, { frame, visible }: ShownState): Entry {
  if (frame === entry.frame && visible === entry.visible) return entry;
  if (!frame || frame === entry.frame) return { ...entry, visible };
  const { tilesheet, regionName, xTile, yTile } = frame;
  return { ...entry, visible, frame: { tilesheet, regionName, xTile, yTile } };
}

/**
 * A tile or a sprite as game code sees it. Until its `animator` is asked for, it follows the scene's shared playback,
 * which is in exactly the state that an animator of its own would be.
 */
export class LiveEntry<Entry extends Animated & CollisionEntry> {
  private own: Animator | undefined;

  /** `loadedAt` is in ticks of the scene's clock. */
  constructor(
    readonly entry: Entry,
    private readonly surroundings: Surroundings,
    loadedAt = 0,
  ) {
    if (loadedAt > 0) this.own = this.createAnimator(loadedAt);
  }

  get animator(): Animator {
    return (this.own ??= this.createAnimator(0));
  }

  get appearance(): ShownState {
    return this.own ? appearanceUnder(this.own, this.entry) : this.surroundings.playback.appearanceOf(this.entry);
  }

  get collision(): FrameCollision {
    return collisionShown(this.entry, this.appearance.frame, (frame) => this.surroundings.frameCollision(frame));
  }

  /** Starts a copy of a registered cycle. */
  play(key: string): void {
    const cycle = this.surroundings.findCycle(key);
    if (!cycle) {
      const message = `The animation "${key}" is not loaded.`;
      throw new ContentError({ code: 'missing-animation', message, remedy: 'Load its definition first.' });
    }
    this.animator.cycle = cycle.copy();
    this.animator.start();
  }

  /** The entry as it is now. A definition has no place for how far its animation has got. */
  capture(): Entry {
    const animator = this.own ?? this.surroundings.playback.animatorFor(this.entry);
    return captureEntry(this.entry, animator);
  }

  private createAnimator(loadedAt: number): Animator {
    const { playback } = this.surroundings;
    const { animationKey: key, startAnimation } = this.entry;
    const animator = new Animator(playback.mode, loadedAt);
    animator.cycle = key === undefined ? undefined : this.surroundings.findCycle(key)?.copy();
    if (startAnimation) animator.start();
    animator.update(ticksOf(playback.seconds));
    this.surroundings.adopt(animator);
    return animator;
  }
}

export function captureEntry<Entry extends Animated>(entry: Entry, animator: Readonly<Animator> | undefined): Entry {
  if (!animator?.cycle) return entry;
  const shown = showing(entry, appearanceUnder(animator, entry));
  return { ...shown, animationKey: animator.cycle.animation.key, startAnimation: animator.running };
}
