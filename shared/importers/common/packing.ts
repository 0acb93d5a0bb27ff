import type { Point, Rect, Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import type { FrameRef } from '../../formats/common';
import { EMPTY_REGION, type Region } from '../../formats/gts/model';
import { frameRect, regionGrid } from '../../formats/gts/slicing';
import { createPixels, type Pixels } from '../../pictures/pixels';
import { copyPixels } from '../../pictures/paint';

/** Frames of one size, which fill one region row by row. */
export interface FrameGroup {
  readonly name: string;
  readonly tileSize: Size;
  /** A frame that is absent stays transparent. */
  readonly frames: readonly (Pixels | undefined)[];
  /** Where absent, as many as make the region about square. */
  readonly columns?: number;
}

export interface PackedSheet {
  readonly pixels: Pixels;
  /** One for each group, in their order. */
  readonly regions: readonly Region[];
}

function blockSize({ tileSize, frames, columns: wanted }: FrameGroup): Size {
  const count = Math.max(1, frames.length);
  const square = Math.ceil(Math.sqrt((count * tileSize.height) / tileSize.width));
  const columns = Math.max(1, Math.min(wanted ?? square, count, Math.floor(LIMITS.imageSide / tileSize.width)));
  return { width: columns * tileSize.width, height: Math.ceil(count / columns) * tileSize.height };
}

/** On shelves, tallest first, so that the whole is about square. */
function arrange(sizes: readonly Size[]): Rect[] {
  const area = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
  const shelfWidth = Math.min(LIMITS.imageSide, Math.ceil(Math.sqrt(area) * 1.2));
  const blocks = sizes.map((size) => ({ x: 0, y: 0, ...size }));
  let [x, y, bottom] = [0, 0, 0];
  for (const block of blocks.toSorted((a, b) => b.height - a.height)) {
    if (x > 0 && x + block.width > shelfWidth) [x, y] = [0, bottom];
    Object.assign(block, { x, y });
    x += block.width;
    bottom = Math.max(bottom, y + block.height);
  }
  return blocks;
}

/** The column and row of a region's frame, counted row by row from 0. */
export function cellOfFrame(region: Region, index: number): Point {
  const { columns } = regionGrid(region);
  return { x: index % columns, y: Math.floor(index / columns) };
}

export function frameAtIndex(tilesheet: string, region: Region, index: number): FrameRef {
  const { x, y } = cellOfFrame(region, index);
  return { tilesheet, regionName: region.name, xTile: x, yTile: y };
}

/** Throws a `ContentError` if the picture would be too large. */
export function packSheet(groups: readonly FrameGroup[]): PackedSheet {
  const areas = arrange(groups.map(blockSize));
  const pixels = createPixels(
    areas.reduce((most, { x, width }) => Math.max(most, x + width), 1),
    areas.reduce((most, { y, height }) => Math.max(most, y + height), 1),
  );
  const regions = groups.map(({ name, tileSize: { width, height }, frames }, group): Region => {
    const region = { ...EMPTY_REGION, name, tileSize: { width, height }, area: areas[group] ?? EMPTY_REGION.area };
    frames.forEach((frame, index) => {
      const { x, y } = cellOfFrame(region, index);
      if (frame) copyPixels(pixels, frame, frameRect(region, x, y));
    });
    return region;
  });
  return { pixels, regions };
}
