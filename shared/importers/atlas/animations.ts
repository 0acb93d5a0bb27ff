// The animations of an atlas, and how they follow their pictures without losing the user's edits.
import type { Found } from '../../content/dependencies';
import { withSource } from '../../content/sources';
import { memo } from '../../core/memo';
import { sameValue } from '../../core/sameValue';
import { foldCase, sameCaseless } from '../../core/text';
import { blankMember } from '../../editing/blankMember';
import type { Animation, AnimationFrame } from '../../formats/gani/model';
import { UniqueNames } from '../common/names';
import { timedFrames } from '../common/timing';
import type { AtlasLink, LinkedSequence } from './link';
import type { NamedRegions } from './regions';
import { isAnimation, type AtlasContent } from './sequences';

/** One sequence that is an animation. Regions are given by their new names. */
export interface SequenceChange {
  readonly key: string;
  /** Absent for a new one. */
  readonly before?: readonly string[];
  /** Empty once its files are gone. */
  readonly after: readonly string[];
  /** A GIF's times, if they are not what they were. */
  readonly seconds?: readonly number[];
  readonly loops?: boolean;
}

const frameNamed = (tilesheet: string, regionName: string): AnimationFrame => ({
  tilesheet,
  regionName,
  xTile: 0,
  yTile: 0,
});

/** A new picture goes after the last frame that shows the picture before it. */
function patchedFrames(
  frames: readonly AnimationFrame[],
  sheet: string,
  before: readonly string[],
  after: readonly string[],
): AnimationFrame[] {
  const [had, has] = [new Set(before), new Set(after)];
  const result = frames.filter(
    ({ tilesheet, regionName }) => tilesheet !== sheet || !had.has(regionName) || has.has(regionName),
  );
  let place = 0;
  for (const name of after) {
    if (!had.has(name)) result.splice(place++, 0, frameNamed(sheet, name));
    else place = result.findLastIndex(({ regionName }) => regionName === name) + 1 || place;
  }
  return result;
}

function followed(animation: Animation, sheet: string, { before = [], after, seconds }: SequenceChange): Animation {
  if (!seconds && sameValue(before, after)) return animation;
  const isUnedited = sameValue(
    animation.frames.map(({ regionName }) => regionName),
    before,
  );
  if (!isUnedited) return { ...animation, frames: patchedFrames(animation.frames, sheet, before, after) };
  const own = new Map(animation.frames.map((frame) => [frame.regionName, frame]));
  const frames = after.map((name) => own.get(name) ?? frameNamed(sheet, name));
  return { ...animation, ...(seconds ? timedFrames(frames, seconds) : { frames }) };
}

/** An animation that the user has removed stays so. `members` have followed any moves already. */
export function mergeSequences(
  members: readonly Animation[],
  sheet: Found<'gts'>,
  changes: readonly SequenceChange[],
): readonly Animation[] {
  const { name } = sheet.member;
  const byKey = new Map(changes.map((change) => [change.key, change]));
  const merged = members.flatMap((animation) => {
    const change = byKey.get(animation.key);
    if (!change?.before) return animation;
    return change.after.length === 0 ? [] : followed(animation, name, change);
  });
  const added = changes
    .filter(({ before, key }) => !before && !members.some((other) => sameCaseless(other.key, key)))
    .map((change) => {
      const blank = {
        ...blankMember('gani', change.key),
        ...(change.loops === false && { cycleType: 'Simple' as const }),
      };
      return withSource('gani', followed(blank, name, change), 'gts', name, sheet.location);
    });
  const result = [...merged, ...added];
  return sameValue(result, members) ? members : result;
}

export interface SequenceQuestion {
  readonly sheetName: string;
  readonly link: AtlasLink;
  readonly content: AtlasContent;
  readonly regions: NamedRegions;
  readonly takenKeys: readonly string[];
  /** The linked ones that stay as they are although their files are gone. */
  readonly keptKeys: ReadonlySet<string>;
  /** By id: whether a sequence is an animation, where the user has said so. */
  readonly decisions?: ReadonlyMap<string, boolean>;
}

export function sequenceChanges({
  sheetName,
  link,
  content,
  regions,
  takenKeys,
  keptKeys,
  decisions,
}: SequenceQuestion): { changes: SequenceChange[]; linked: LinkedSequence[] } {
  const keys = new UniqueNames();
  for (const key of new Set(
    [...takenKeys, ...link.sequences.flatMap(({ animationKey }) => animationKey ?? [])].map(foldCase),
  ))
    keys.claim(key, 'animation');
  const nameOfPiece = new Map(regions.linked.map(({ id, regionName }) => [id, regionName]));
  const renamed = new Map(regions.sources.map(({ formerName, name }) => [formerName, name]));
  const formerly = new Map<string | undefined, string[]>();
  // A frame that is gone must not be taken for the one that now has its name.
  for (const { sequence, regionName } of link.pieces)
    memo(formerly, sequence, () => []).push(renamed.get(regionName) ?? goneName(regionName));
  const known = new Map(link.sequences.map((one) => [one.id, one]));
  const changes: SequenceChange[] = [];

  const linked = content.sequences.map((sequence): LinkedSequence => {
    const { id, name, seconds, loops } = sequence;
    const old = known.get(id);
    known.delete(id);
    if (!(decisions?.get(id) ?? (old ? old.animationKey !== undefined : isAnimation(sequence)))) return { id };
    // All of a game's animations share one set of keys.
    const key =
      old?.animationKey ??
      keys.claim(foldCase(name).startsWith(foldCase(sheetName)) ? name : `${sheetName}.${name}`, 'animation');
    const timing = seconds?.join(' ');
    const after = sequence.pieces.map((piece) => nameOfPiece.get(piece.id) ?? '');
    const before = old?.animationKey === undefined ? undefined : (formerly.get(id) ?? []);
    changes.push({ key, before, after, loops, seconds: before && timing === old?.timing ? undefined : seconds });
    return { id, animationKey: key, ...(timing !== undefined && { timing }) };
  });
  for (const { id, animationKey: key } of known.values()) {
    if (key !== undefined && !keptKeys.has(key)) changes.push({ key, before: formerly.get(id) ?? [], after: [] });
  }
  return {
    changes,
    linked: [...linked, ...[...known.values()].filter(({ animationKey = '' }) => keptKeys.has(animationKey))],
  };
}

/** No region can have it. */
export function goneName(regionName: string): string {
  return `\0${regionName}`;
}

/**
 * A rename in the animation's own editor does not reach the link. Such an animation is known by showing most of the
 * pictures of a sequence whose key has gone.
 */
export function withRenamedKeys(link: AtlasLink, sheetName: string, members: readonly Animation[]): AtlasLink {
  const keys = new Set(members.map(({ key }) => key));
  const linked = new Set(link.sequences.map(({ animationKey }) => animationKey));
  const strangers = new Set(members.filter(({ key }) => !linked.has(key)));
  const sequences = link.sequences.map((sequence) => {
    if (sequence.animationKey === undefined || keys.has(sequence.animationKey) || strangers.size === 0) return sequence;
    const own = new Set(link.pieces.flatMap((piece) => (piece.sequence === sequence.id ? piece.regionName : [])));
    const shown = ({ frames }: Animation): number =>
      new Set(
        frames.flatMap(({ tilesheet, regionName }) =>
          tilesheet === sheetName && own.has(regionName) ? regionName : [],
        ),
      ).size;
    const likeliest = [...strangers].reduce((best, other) => (shown(other) > shown(best) ? other : best));
    if (shown(likeliest) <= own.size / 2) return sequence;
    strangers.delete(likeliest);
    return { ...sequence, animationKey: likeliest.key };
  });
  return { ...link, sequences };
}
