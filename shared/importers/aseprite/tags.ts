import type { CycleType } from '../../formats/gani/model';
import { UniqueNames } from '../common/names';
import type { ImportReport } from '../common/report';
import { DIRECTIONS, type Artwork, type Tag } from './artwork';

/** What a tag plays. */
export interface Clip {
  /** Unique in the sprite. Empty for the whole of a sprite that has no tags. */
  readonly tag: string;
  readonly cycleType: CycleType;
  /** Frame numbers, in playing order. */
  readonly frames: readonly number[];
  /** In milliseconds, one for each of `frames`. */
  readonly durations: readonly number[];
}

/** Of one tag with its repeats written out, and of all tags together. */
const MOST_STEPS = { repeated: 4096, all: 200_000 } as const;

function playOrder(tag: Tag, report: ImportReport): Pick<Clip, 'cycleType' | 'frames'> {
  const { name, from, to, direction, repeat } = tag;
  if (!DIRECTIONS.some((known) => known === direction)) {
    report.loss('tag-direction', `The tag "${name}" has the unknown direction "${direction}", and plays forward.`);
  }
  const pass = Array.from({ length: to - from + 1 }, (_, step) =>
    direction.endsWith('reverse') ? to - step : from + step,
  );
  const bounces = direction.startsWith('pingpong');
  const tooLong = repeat > 1 && repeat * pass.length > MOST_STEPS.repeated;
  if (tooLong) report.loss('tag-repeat', `The tag "${name}" repeats ${repeat} times; here it never ends.`);
  if (repeat === 0 || tooLong) return { cycleType: bounces ? 'PingPong' : 'Repeating', frames: pass };
  if (repeat > 1)
    report.note('tag-repeat', `The ${repeat} passes of the tag "${name}" are written out frame by frame.`);
  const frames = [...pass];
  // Each way of a ping-pong counts as one pass, and does not show the turning frame twice.
  for (let count = 1; count < repeat; count++) frames.push(...(bounces ? pass.reverse().slice(1) : pass));
  return { cycleType: 'Simple', frames };
}

function reportNesting(tags: readonly Tag[], report: ImportReport): void {
  const playsOddly = ({ from, to, direction, repeat }: Tag): boolean =>
    repeat > 1 || (direction !== 'forward' && to > from);
  for (const inner of tags.filter(playsOddly)) {
    const outer = tags.find(
      ({ from, to }) => from <= inner.from && to >= inner.to && to - from > inner.to - inner.from,
    );
    if (!outer) continue;
    report.loss('nested-tag', `Within "${outer.name}", the frames of the tag "${inner.name}" play straight through.`);
  }
}

export function clipsOf({ tags, durations }: Artwork, report: ImportReport): Clip[] {
  const last = durations.length - 1;
  const clip = (tag: string, stored: Tag): Clip => {
    const order = playOrder(stored, report);
    return { tag, ...order, durations: order.frames.map((frame) => durations[frame] ?? 0) };
  };
  if (tags.length === 0 && last > 0)
    return [clip('', { name: '', from: 0, to: last, direction: 'forward', repeat: 0 })];
  const names = new UniqueNames();
  const clips: Clip[] = [];
  let steps = 0;
  for (const tag of tags) {
    const [from, to] = [Math.max(0, tag.from), Math.min(last, tag.to)];
    if (from > to || steps > MOST_STEPS.all) {
      const cause = from > to ? 'it covers no frame' : 'the tags before it have too many frames';
      report.loss('tag-range', `The tag "${tag.name}" is left out: ${cause}.`);
      continue;
    }
    if (to - from < tag.to - tag.from)
      report.loss('tag-range', `The tag "${tag.name}" is cut to the frames that exist.`);
    clips.push(clip(names.claim(tag.name, 'tag'), { ...tag, from, to }));
    steps += clips.at(-1)?.frames.length ?? 0;
  }
  reportNesting(tags, report);
  return clips;
}

/** Keys are shared by a whole game, so they start with the tilesheet's name: `hero.walk`. */
export function clipKey(tilesheet: string, { tag }: Clip): string {
  return tag === '' ? tilesheet : `${tilesheet}.${tag}`;
}
