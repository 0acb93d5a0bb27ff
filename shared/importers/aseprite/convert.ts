// From a source file to a sheet and clips: the part that a first import and an update share.

import { LIMITS } from '../../core/limits';
import { DEFAULT_REGION } from '../../formats/common';
import { EMPTY_ANIMATION, type Animation } from '../../formats/gani/model';
import { EMPTY_REGION, type Region } from '../../formats/gts/model';
import { frameRect } from '../../formats/gts/slicing';
import { copyPixels } from '../../pictures/paint';
import type { Pixels } from '../../pictures/pixels';
import { digest } from '../../core/digest';
import { checkFramesFit } from '../common/frameLimit';
import { cellOfFrame, frameAtIndex, packSheet } from '../common/packing';
import type { ImportReport } from '../common/report';
import { inFile } from '../common/sourceFiles';
import { timedFrames } from '../common/timing';
import type { ImportSource } from '../plan';
import type { Artwork } from './artwork';
import { aseArtwork } from './flatten';
import type { LinkedSlice } from './mergeSlices';
import { isAseFile, parseAseFile } from './parse';
import { sheetArtwork } from './sheetJson';
import { atlasSlices, sortSlices, withSliceCollision } from './slices';
import { clipsOf, type Clip } from './tags';

export interface Converted {
  readonly pixels: Pixels;
  readonly region: Region;
  /** Where the sprite is an atlas. */
  readonly slices: readonly LinkedSlice[];
  /** A short digest of each frame, by which an update tells where a frame has moved. */
  readonly frames: readonly string[];
  readonly clips: readonly Clip[];
}

/** Fixed, so that a frame keeps its column and row when more are added. */
const COLUMNS = 16;

export async function readArtwork(source: ImportSource, report: ImportReport): Promise<Artwork> {
  if (!isAseFile(source.bytes)) return sheetArtwork(source, report);
  return inFile(source.path, () => aseArtwork(parseAseFile(source.bytes), report));
}

function columnsFor(artwork: Artwork): number {
  const count = artwork.durations.length;
  checkFramesFit(count, artwork);
  return Math.max(COLUMNS, Math.ceil(count / Math.floor(LIMITS.imageSide / artwork.height)));
}

export function convertArtwork(artwork: Artwork, report: ImportReport): Converted {
  // Packed blank and filled frame by frame, so that the frames are never all held twice.
  const blanks = artwork.durations.map(() => undefined);
  const group = { name: DEFAULT_REGION, tileSize: artwork, frames: blanks, columns: columnsFor(artwork) };
  const { pixels, regions } = packSheet([group]);
  const region = regions[0] ?? EMPTY_REGION;
  const frames = blanks.map((_, index) => {
    const frame = artwork.frame(index);
    const { x, y } = cellOfFrame(region, index);
    copyPixels(pixels, frame, frameRect(region, x, y));
    return digest(frame.data).slice(0, 12);
  });
  const { atlas, others } = sortSlices(artwork);
  return {
    pixels,
    frames,
    region: withSliceCollision(region, { ...artwork, slices: others }, report),
    slices: atlasSlices(atlas, region, artwork, report),
    clips: clipsOf(artwork, report),
  };
}

export function animationOfClip(clip: Clip, key: string, tilesheet: string, region: Region): Animation {
  const frames = clip.frames.map((frame) => frameAtIndex(tilesheet, region, frame));
  const seconds = clip.durations.map((duration) => duration / 1000);
  return { ...EMPTY_ANIMATION, key, cycleType: clip.cycleType, ...timedFrames(frames, seconds) };
}
