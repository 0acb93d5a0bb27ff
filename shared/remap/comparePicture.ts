// Compares a tilesheet's picture with what is remembered of it. Plain data goes in and out, so a worker can do it.
import type { Tilesheet } from '../formats/gts/model';
import { findOverride, findRegion } from '../formats/gts/slicing';
import { ownFrameKey, type OwnFrame } from '../formats/references/visitor';
import { matchFrames } from '../pictures/frames/matchFrames';
import type { Pair, SeenFrame } from '../pictures/frames/pairing';
import { BLANK_PRINT, shownPixels } from '../pictures/frames/prints';
import { stretched } from '../pictures/paint';
import type { Pixels } from '../pictures/pixels';
import { canRemember, rememberedRegions, type SheetMemory } from './memory';
import { needsRemap, type MatchedMove, type Rearrangement } from './rearrangement';
import { refitToEdges, scaledSheet } from './refit';
import { framesIn, memoryOfFrames, rememberedFrames, rememberSheet, type ReadPicture } from './remembering';
import { shiftedRegions } from './shiftRegions';

function bare({ regionName, xTile, yTile }: OwnFrame): OwnFrame {
  return { regionName, xTile, yTile };
}

type Outcome = Pick<Rearrangement, 'moves' | 'displaced' | 'lost' | 'redrawn'>;

export function outcomeOf(
  before: readonly SeenFrame[],
  after: readonly SeenFrame[],
  pairs: readonly (Pair | undefined)[],
): Outcome {
  const [moves, lost, redrawn]: [MatchedMove[], OwnFrame[], OwnFrame[]] = [[], [], []];
  before.forEach((frame, index) => {
    const pair = pairs[index];
    const now = pair && after[pair.to];
    if (!now) lost.push(bare(frame));
    else if (ownFrameKey(now) !== ownFrameKey(frame))
      moves.push({ from: bare(frame), to: bare(now), basis: pair.basis });
    else if (pair.basis === 'place') redrawn.push(bare(frame));
  });
  const arrivals = new Set(moves.map(({ to }) => ownFrameKey(to)));
  return { moves, lost, redrawn, displaced: lost.filter((frame) => arrivals.has(ownFrameKey(frame))) };
}

/** `recognised` is the share of the old frames that were known by their pixels. */
function compareAtScale(
  sheet: Tilesheet,
  memory: SheetMemory,
  picture: ReadPicture,
): Rearrangement & { readonly recognised: number } {
  const shown = shownPixels(picture.pixels, sheet.mask);
  const known = rememberedRegions(sheet, memory);
  const refitted = refitToEdges(sheet, memory.size, shown);
  const fitted = canRemember(refitted) ? refitted : sheet;
  const onGrid = sheet.regions.map((region, index) => ({
    region,
    before: rememberedFrames(region, known.get(region)),
    after: framesIn(shown, fitted.regions[index] ?? region),
  }));
  const shifted = shiftedRegions(shown, onGrid);
  const parts = onGrid.map((part, index) => {
    const moved = shifted.get(part.region);
    return {
      ...part,
      region: moved ?? fitted.regions[index] ?? part.region,
      after: moved ? framesIn(shown, moved) : part.after,
    };
  });
  const [before, after] = [parts.flatMap((part) => part.before), parts.flatMap((part) => part.after)];
  const pairs = matchFrames(before, after, ({ regionName, xTile, yTile }) => {
    const region = findRegion(sheet, regionName);
    return region !== undefined && findOverride(region, xTile, yTile) !== undefined;
  });
  const framesOf = new Map(parts.map((part) => [part.region, part.after]));
  const regions = [...framesOf.keys()];
  const next = memoryOfFrames({ ...sheet, regions }, picture, (region) => framesOf.get(region) ?? []);
  const sure = pairs.filter((pair) => pair && !['neighbours', 'place', 'blank'].includes(pair.basis)).length;
  return {
    ...outcomeOf(before, after, pairs),
    regions,
    shifted: Array.from(shifted.keys(), ({ name }) => name),
    memory: next && { ...next, remappedFrom: memory.picture },
    recognised: sure / Math.max(1, before.filter(({ print }) => print !== BLANK_PRINT).length),
  };
}

export function comparePicture(sheet: Tilesheet, memory: SheetMemory, picture: ReadPicture): Rearrangement {
  const { recognised, ...plain } = compareAtScale(sheet, memory, picture);
  const { pixels } = picture;
  const factor = pixels.width / memory.size.width;
  const mayBeScaled =
    recognised < 0.5 && factor !== 1 && pixels.height * memory.size.width === pixels.width * memory.size.height;
  if (!mayBeScaled) return plain;
  const { recognised: better, ...atOldSize } = compareAtScale(sheet, memory, {
    ...picture,
    pixels: stretched(pixels, memory.size),
  });
  const scaled = better >= 0.5 && scaledSheet({ ...sheet, regions: atOldSize.regions }, factor);
  if (!scaled) return plain;
  const next = rememberSheet(scaled, picture);
  return {
    ...atOldSize,
    regions: scaled.regions,
    shifted: scaled.regions.map(({ name }) => name),
    memory: next && { ...next, remappedFrom: memory.picture },
  };
}

export interface PictureQuestion {
  readonly sheet: Tilesheet;
  /** Of the picture's file. */
  readonly digest: string;
  /** The latest first. No frame has moved from one to the next. */
  readonly memories: readonly SheetMemory[];
}

export interface PictureVerdict {
  /** Of the picture as it is, under the sheet's present regions. */
  readonly memory: SheetMemory | undefined;
  /** Absent where the picture is the one that is remembered, or none is. */
  readonly rearrangement?: Rearrangement;
}

export function judgePicture(pixels: Pixels, { sheet, digest: own, memories }: PictureQuestion): PictureVerdict {
  const picture = { pixels, digest: own };
  const same = memories.find((memory) => memory.picture === own);
  let latest: Rearrangement | undefined;
  for (const memory of same ? [] : memories) {
    const rearrangement = comparePicture(sheet, memory, picture);
    if (needsRemap(rearrangement)) return { rearrangement, memory: rememberSheet(sheet, picture) };
    latest ??= rearrangement;
  }
  return { rearrangement: latest, memory: rememberSheet(sheet, picture, same ?? memories[0]) };
}
