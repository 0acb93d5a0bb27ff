// A three-way merge of the animations in the file that a link writes to.

import { memo } from '../../core/memo';
import { sameValue } from '../../core/sameValue';
import { sameCaseless, uniqueName } from '../../core/text';
import { frameKey } from '../../formats/common';
import type { Animation, AnimationFrame } from '../../formats/gani/model';
import type { Region } from '../../formats/gts/model';
import { timedFrames } from '../common/timing';
import { animationOfClip } from './convert';
import type { CellMove } from './frameMoves';
import type { KeyedClip } from './link';
import { clipKey, type Clip } from './tags';

export interface AnimationChange {
  readonly tilesheet: string;
  readonly before: { readonly region: Region; readonly clips: readonly KeyedClip[] };
  readonly after: { readonly region: Region; readonly clips: readonly Clip[] };
  readonly move: CellMove;
  /** Keys that other content uses. Such an animation outlives its tag. */
  readonly usedKeys: ReadonlySet<string>;
  /** Gives a new animation its sources. */
  complete(animation: Animation): Animation;
}

export interface MergedAnimations {
  readonly members: readonly Animation[];
  readonly clips: readonly KeyedClip[];
  /** Sentences about what was kept that the source no longer has. */
  readonly notes: readonly string[];
}

const orderOf = ({ frames }: Animation): string => frames.map(frameKey).join('\n');
const secondsOf = ({ frames, throttleTime }: Animation): number[] =>
  frames.map((frame) => frame.durationSeconds ?? throttleTime);

/** The share of the frames of either that both show. */
function sharedFrames(a: Animation, b: Animation): number {
  const [own, other] = [new Set(a.frames.map(frameKey)), new Set(b.frames.map(frameKey))];
  return [...own].filter((key) => other.has(key)).length / Math.max(1, new Set([...own, ...other]).size);
}

/** With each frame at its new cell. Deleted frames drop out, but for one if none would be left. */
function moved(animation: Animation, { tilesheet, before, move }: AnimationChange): Animation {
  const frames = animation.frames.flatMap((frame): AnimationFrame[] => {
    if (frame.tilesheet !== tilesheet || !sameCaseless(frame.regionName, before.region.name)) return [frame];
    const to = move({ x: frame.xTile, y: frame.yTile });
    return to ? [{ ...frame, xTile: to.x, yTile: to.y }] : [];
  });
  const [first] = animation.frames;
  if (first && frames.length === 0) frames.push({ ...first, xTile: 0, yTile: 0 });
  return sameValue(frames, animation.frames) ? animation : { ...animation, frames };
}

/** The duration of each showing of each frame, by frame. */
function timesOf(animation: Animation): (frame: AnimationFrame, showing: number) => number | undefined {
  const times = new Map<string, number[]>();
  for (const frame of animation.frames)
    memo(times, frameKey(frame), () => []).push(frame.durationSeconds ?? animation.throttleTime);
  return (frame, showing) => {
    const all = times.get(frameKey(frame));
    return all?.[showing] ?? all?.[0];
  };
}

/** `frames`, each with the comments and unknown properties of the same showing of it in `ours`. */
function withExtrasOf(ours: Animation, frames: readonly AnimationFrame[]): AnimationFrame[] {
  const showings = new Map<string, AnimationFrame[]>();
  for (const frame of ours.frames.toReversed()) memo(showings, frameKey(frame), () => []).push(frame);
  return frames.map((frame) => {
    const extra = showings.get(frameKey(frame))?.pop()?.extra;
    return extra ? { ...frame, extra } : frame;
  });
}

/** `frames` with the durations that the source has changed, and otherwise with ours. */
function retimed(frames: readonly AnimationFrame[], base: Animation, ours: Animation, theirs: Animation): Animation {
  const [was, is, comes] = [timesOf(base), timesOf(ours), timesOf(theirs)];
  const showings = new Map<string, number>();
  const seconds = frames.map((frame) => {
    const showing = showings.get(frameKey(frame)) ?? 0;
    showings.set(frameKey(frame), showing + 1);
    const [source, own] = [comes(frame, showing), is(frame, showing)];
    return (source === was(frame, showing) ? (own ?? source) : (source ?? own)) ?? 0;
  });
  const timed = { ...ours, ...timedFrames(withExtrasOf(ours, frames), seconds) };
  const isSame = orderOf(timed) === orderOf(ours) && sameValue(seconds, secondsOf(ours));
  const cycleType = theirs.cycleType === base.cycleType ? ours.cycleType : theirs.cycleType;
  return { ...(isSame ? ours : timed), cycleType };
}

class Merge {
  /** What becomes of each animation that stands for a tag; undefined removes it. */
  private readonly fates = new Map<Animation, Animation | undefined>();
  private readonly added: Animation[] = [];
  private readonly notes: string[] = [];
  private readonly owners = new Map<KeyedClip, Animation>();

  constructor(
    private readonly members: readonly Animation[],
    private readonly change: AnimationChange,
  ) {
    // A duplicated tilesheet has the link too, but the animations remain the original's.
    const free = new Set(
      members.filter(({ frames }) => frames.some(({ tilesheet }) => tilesheet === change.tilesheet)),
    );
    const claim = (matches: (clip: KeyedClip, member: Animation) => boolean): void => {
      for (const clip of change.before.clips.filter((one) => !this.owners.has(one))) {
        const owner = [...free].find((member) => matches(clip, member));
        if (owner && free.delete(owner)) this.owners.set(clip, owner);
      }
    };
    claim((clip, { key }) => key === clip.animationKey);
    // One that was renamed in the studio is known by its frames.
    claim((clip, member) => orderOf(member) === orderOf(this.base(clip)));
    // If it was edited as well, by most of them, or by some of them and its place in the file.
    claim((clip, member) => sharedFrames(member, this.base(clip)) > 0.5);
    claim(
      (clip, member) =>
        members.indexOf(member) === change.before.clips.indexOf(clip) &&
        members.length >= change.before.clips.length &&
        sharedFrames(member, this.base(clip)) > 0,
    );
  }

  run(): MergedAnimations {
    const { before, after } = this.change;
    const gone = new Set(before.clips.filter(({ tag }) => !after.clips.some((clip) => clip.tag === tag)));
    const clips = after.clips.map((clip): KeyedClip => {
      const earlier = before.clips.find(({ tag }) => tag === clip.tag) ?? this.renamedFrom(clip, gone);
      return { ...clip, animationKey: earlier ? this.update(earlier, clip) : this.add(clip) };
    });
    for (const clip of gone) this.remove(clip);
    const members = this.members.flatMap(
      (member) => (this.fates.has(member) ? this.fates.get(member) : moved(member, this.change)) ?? [],
    );
    members.push(...this.added);
    // A file keeps at least one member.
    if (members.length === 0) members.push(...this.members.slice(0, 1).map((member) => moved(member, this.change)));
    return { members, clips, notes: this.notes };
  }

  private base(clip: KeyedClip): Animation {
    return animationOfClip(clip, clip.animationKey, this.change.tilesheet, this.change.before.region);
  }

  private fresh(clip: Clip, key = ''): Animation {
    return animationOfClip(clip, key, this.change.tilesheet, this.change.after.region);
  }

  private freeKey(wanted: string): string {
    return uniqueName(
      wanted,
      [...this.members, ...this.added].map(({ key }) => key),
    );
  }

  /** Whether its animation was worked on in the studio, or is used by other content. */
  private isWanted(clip: KeyedClip): boolean {
    const ours = this.owners.get(clip);
    if (!ours) return false;
    const isNext = this.members.some((member) => member !== ours && member.nextCycleKey === ours.key);
    return (
      isNext || this.change.usedKeys.has(ours.key) || !sameValue({ ...ours, tilesheetSources: [] }, this.base(clip))
    );
  }

  /** The vanished tag with most of these frames, whose animation keeps its key and follows the new tag. */
  private renamedFrom(clip: Clip, gone: Set<KeyedClip>): KeyedClip | undefined {
    const fresh = this.fresh(clip);
    const candidates = [...gone]
      .filter((one) => this.isWanted(one))
      .map((one) => [one, moved(this.base(one), this.change)] as const);
    const [earlier] =
      candidates.find(([, base]) => orderOf(base) === orderOf(fresh)) ??
      candidates.find(([, base]) => sharedFrames(base, fresh) > 0.5) ??
      [];
    if (!earlier) return undefined;
    gone.delete(earlier);
    this.notes.push(`"${this.owners.get(earlier)?.key}" keeps its key and now follows the tag "${clip.tag}".`);
    return earlier;
  }

  private update(earlier: KeyedClip, clip: Clip): string {
    const ours = this.owners.get(earlier);
    // It was deleted in the studio, and stays so.
    if (!ours) return earlier.animationKey;
    const [base, theirs] = [this.base(earlier), this.fresh(clip)];
    const isReordered = orderOf(ours) !== orderOf(base);
    const [movedBase, movedOurs] = [
      moved(base, this.change),
      isReordered && orderOf(ours) === orderOf(theirs) ? ours : moved(ours, this.change),
    ];
    const keepsOwnOrder = isReordered && [orderOf(movedBase), orderOf(movedOurs)].includes(orderOf(theirs));
    if (isReordered && !keepsOwnOrder) {
      const key = this.freeKey(`${ours.key}-edited`);
      this.added.push({ ...movedOurs, key });
      this.notes.push(`The frames of "${ours.key}" were changed here too; your version is kept as "${key}".`);
    }
    this.fates.set(ours, retimed((keepsOwnOrder ? movedOurs : theirs).frames, movedBase, movedOurs, theirs));
    return ours.key;
  }

  private add(clip: Clip): string {
    const wanted = clipKey(this.change.tilesheet, clip);
    const order = orderOf(this.fresh(clip));
    const owned = new Set(this.owners.values());
    const present = this.members.find(
      (member) => member.key === wanted && !owned.has(member) && orderOf(member) === order,
    );
    const key = present ? wanted : this.freeKey(wanted);
    if (present) this.fates.set(present, present);
    else this.added.push(this.change.complete(this.fresh(clip, key)));
    return key;
  }

  private remove(clip: KeyedClip): void {
    const ours = this.owners.get(clip);
    if (!ours) return;
    if (!this.isWanted(clip)) this.fates.set(ours, undefined);
    else this.notes.push(`"${ours.key}" has no tag any more, and is kept because it is used or was edited here.`);
  }
}

export function mergeAnimations(members: readonly Animation[], change: AnimationChange): MergedAnimations {
  return new Merge(members, change).run();
}
