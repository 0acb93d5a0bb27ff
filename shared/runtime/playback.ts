import { isBlank } from '../core/text';
import type { FrameRef } from '../formats/common';
import type { Animation } from '../formats/gani/model';
import type { TileState } from '../grid/tileState';
import { Animator, type PlaybackMode } from './animator';
import { Cycle, TICKS_PER_SECOND, ticksOf } from './cycle';

export interface ShownState {
  readonly frame?: FrameRef;
  readonly visible: boolean;
}

/** A tile state or a sprite. */
export type Animated = Pick<TileState, 'frame' | 'visible' | 'animationKey' | 'startAnimation'>;

/** What an entry shows under an animator. */
export function appearanceUnder({ shown, hidden }: Readonly<Animator>, own: ShownState): ShownState {
  return { frame: shown?.animation.frames[shown.index] ?? own.frame, visible: own.visible && !hidden };
}

/**
 * What loaded content shows at a moment. Everything that plays one animation started at time 0 and so is in one
 * state: it shares one animator, made when it is first asked about, however many cells there are.
 *
 * It takes drafts as they come: an entry whose animation is missing shows its own frame, and a missing successor
 * counts as none.
 */
export class Playback {
  private now = 0;
  private changes = 0;
  private readonly cycles = new Map<Animation, Cycle>();
  private readonly animators = new Map<string, Animator | undefined>();
  private readonly appearances = new WeakMap<Animated, ShownState>();

  /** `findAnimation` must keep its answers: make a new playback when definitions change. */
  constructor(
    private readonly findAnimation: (key: string) => Animation | undefined,
    readonly mode: PlaybackMode = 'specified',
  ) {}

  get seconds(): number {
    return this.now / TICKS_PER_SECOND;
  }

  /** Changes exactly when an animation that has been asked about shows something else. */
  get revision(): number {
    return this.changes;
  }

  /** When the next of those animations steps, in seconds; `Infinity` once all have ended. */
  get nextChange(): number {
    let soonest = Infinity;
    for (const animator of this.animators.values()) soonest = Math.min(soonest, animator?.frameEnd ?? Infinity);
    return soonest / TICKS_PER_SECOND;
  }

  /** Forwards or backwards, and quick over any distance. */
  seek(seconds: number): void {
    this.now = Math.max(0, ticksOf(seconds));
    for (const [key, old] of this.animators) {
      if (!old) continue;
      const { shown, hidden } = old;
      const animator = this.now < old.frameStart ? this.startAnimator(key) : old;
      if (animator !== old) this.animators.set(key, animator);
      animator?.update(this.now);
      const isSame = animator?.shown?.animation === shown?.animation && animator?.shown?.index === shown?.index;
      if (!isSame || animator?.hidden !== hidden) this.changes++;
    }
  }

  /** To the next moment at which something steps, if there is one. */
  stepForward(): void {
    const { nextChange } = this;
    if (Number.isFinite(nextChange)) this.seek(nextChange);
  }

  /** To the moment at which the picture before the present one began. */
  stepBack(): void {
    this.seek((this.latestStep() - 1) / TICKS_PER_SECOND);
    this.seek(this.latestStep() / TICKS_PER_SECOND);
  }

  /** The shared animator of a key, to read its place from. Ask again after a seek. */
  animatorOf(key: string): Readonly<Animator> | undefined {
    return this.sharedAnimator(key);
  }

  /** The same object for as long as the entry looks the same. */
  appearanceOf(entry: Animated): ShownState {
    const animator = this.animatorFor(entry);
    if (!animator) return entry;
    const appearance = appearanceUnder(animator, entry);
    const old = this.appearances.get(entry);
    if (old && old.frame === appearance.frame && old.visible === appearance.visible) return old;
    this.appearances.set(entry, appearance);
    return appearance;
  }

  /** Undefined for an entry that does not start an animation. */
  animatorFor({ animationKey, startAnimation }: Animated): Readonly<Animator> | undefined {
    return startAnimation && animationKey !== undefined ? this.sharedAnimator(animationKey) : undefined;
  }

  private sharedAnimator(key: string): Animator | undefined {
    if (!this.animators.has(key)) this.animators.set(key, this.startAnimator(key));
    return this.animators.get(key);
  }

  private startAnimator(key: string): Animator | undefined {
    const animation = this.findAnimation(key) ?? this.findAnimation(key.trim());
    if (!animation) return undefined;
    const animator = new Animator(this.mode);
    animator.cycle = this.linkedCycle(animation).copy();
    animator.start();
    animator.update(this.now);
    return animator;
  }

  private latestStep(): number {
    let latest = 0;
    for (const animator of this.animators.values()) latest = Math.max(latest, animator?.frameStart ?? 0);
    return latest;
  }

  private linkedCycle(first: Animation): Cycle {
    const unlinked: Cycle[] = [];
    const cycleOf = (animation: Animation): Cycle => {
      let cycle = this.cycles.get(animation);
      if (!cycle) {
        cycle = new Cycle(animation);
        this.cycles.set(animation, cycle);
        unlinked.push(cycle);
      }
      return cycle;
    };
    const result = cycleOf(first);
    for (const cycle of unlinked) {
      const { nextCycleKey } = cycle.animation;
      const next = isBlank(nextCycleKey) ? undefined : this.findAnimation(nextCycleKey);
      if (next && next !== cycle.animation) cycle.successor = cycleOf(next);
    }
    return result;
  }
}
