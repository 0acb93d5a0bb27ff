// Warns of frames in use that have moved. It goes by the sidecar alone, so it says the same on every machine.
import type { FoundTilesheet } from '../content/dependencies';
import type { Finder } from '../content/finder';
import { nameUses } from '../content/names';
import { locationKey, nameOf, type Location } from '../core/location';
import { memo, oncePerValue } from '../core/memo';
import type { ContentReader } from '../core/reader';
import { countOf } from '../core/text';
import type { FormatId } from '../formats/document';
import type { Tilesheet } from '../formats/gts/model';
import { ownFrameKey } from '../formats/references/visitor';
import { digest } from '../core/digest';
import { orAbsent } from '../core/orAbsent';
import { decodePng } from '../pictures/png';
import { isPng } from '../pictures/pngChunks';
import type { Check, CheckedMember, Problem } from '../validation/check';
import { canRemember, memoryIn, slicingOf, type SheetMemory } from './memory';
import { isUpset, needsRemap, type Rearrangement } from './rearrangement';

interface Verdict {
  readonly key: string;
  readonly found: Promise<Rearrangement | undefined>;
}

/** An editor checks after every step, with the same memory. A run of `validate` reads it afresh, with the same finder. */
const lastVerdictOf = oncePerValue((_: SheetMemory): { verdict?: Verdict } => ({}));
const verdictsOf = oncePerValue((_: Finder) => new Map<string, Promise<Rearrangement | undefined>>());

async function compare(
  reader: ContentReader,
  sheet: Tilesheet,
  picture: Location,
  memory: SheetMemory,
): Promise<Rearrangement | undefined> {
  const bytes = await reader.read(picture);
  const own = digest(bytes);
  if (own === memory.picture || !isPng(bytes) || !canRemember(sheet)) return undefined;
  const { comparePicture } = await import('./comparePicture');
  const found = comparePicture(sheet, memory, { pixels: decodePng(bytes), digest: own });
  return needsRemap(found) ? found : undefined;
}

async function rearrangementOf(
  { finder, sectionsOf }: CheckedMember<FormatId>,
  { member, location, picture }: FoundTilesheet,
): Promise<Rearrangement | undefined> {
  const memory = picture && location.path !== '' && memoryIn(await sectionsOf(location, member.name));
  if (!memory) return undefined;
  const key = [locationKey(picture), (await finder.reader.stat(picture))?.version, slicingOf(member)].join('\0');
  const last = lastVerdictOf(memory);
  if (last.verdict?.key !== key) last.verdict = { key, found: compare(finder.reader, member, picture, memory) };
  return last.verdict.found;
}

async function movedFrames<F extends FormatId>(format: F, checked: CheckedMember<F>): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [name, sheet] of checked.dependencies.tilesheets) {
    // Other checks tell of a picture that cannot be read.
    const found = await memo(verdictsOf(checked.finder), `${locationKey(sheet.location)}\0${name}`, () =>
      orAbsent(() => rearrangementOf(checked, sheet)),
    );
    if (!found) continue;
    const upset = nameUses(format, checked.member).filter(
      (use) => use.frame && use.name === name && isUpset(use.frame, found),
    );
    const [first] = upset;
    if (!first) continue;
    const count = new Set(upset.flatMap(({ frame }) => (frame ? ownFrameKey(frame) : []))).size;
    problems.push({
      severity: 'warning',
      code: 'frames-moved',
      message: `The picture of "${name}" has been rearranged, so this shows the wrong picture for ${countOf(count, 'frame')}.`,
      remedy: `Choose Tools > Follow Moved Frames, or run "gondwana-studio remap" on ${nameOf(sheet.location)}.`,
      path: first.path,
      ...(first.cell && { cell: first.cell }),
    });
  }
  return problems;
}

export const MOVED_FRAMES_CHECK: Check = {
  gscn: (checked) => movedFrames('gscn', checked),
  gani: (checked) => movedFrames('gani', checked),
  gspr: (checked) => movedFrames('gspr', checked),
};
