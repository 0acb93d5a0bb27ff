import { hasArea, type Edges, type Point, type Rect, type Size } from '../../core/geometry';
import { oncePerValue } from '../../core/memo';
import { foldCase } from '../../core/text';
import { known, type CollisionType } from '../common';
import type { FrameOverride, Region, Tilesheet } from './model';

export interface RegionGrid {
  readonly columns: number;
  readonly rows: number;
}

export interface FrameCollision {
  readonly type: CollisionType;
  readonly adjust: Edges;
}

/** Reversed, so that the first of a name wins. */
const regionsByName = oncePerValue(
  (regions: readonly Region[]) => new Map(regions.toReversed().map((region) => [foldCase(region.name), region])),
);

export function findRegion(sheet: Tilesheet, name: string): Region | undefined {
  return regionsByName(sheet.regions).get(foldCase(name));
}

function hasSizes({ area, tileSize }: Region): boolean {
  return hasArea(area) && hasArea(tileSize);
}

/** Why the engine would refuse to slice this region, if it would. */
export function slicingError(region: Region): 'padding' | 'margin' | undefined {
  const { tilePadding: padding, regionMargin: margin } = region;
  if (!hasSizes(region)) return undefined;
  if (Math.min(padding.left, padding.top, padding.right, padding.bottom) < 0) return 'padding';
  const trailing = Math.min(margin.right + padding.right, margin.bottom + padding.bottom);
  return Math.min(margin.left, margin.top, trailing) < 0 ? 'margin' : undefined;
}

/** The distance from one frame to the next. */
export function pitchOf({ tileSize, tilePadding }: Region): Size {
  return {
    width: tilePadding.left + tileSize.width + tilePadding.right,
    height: tilePadding.top + tileSize.height + tilePadding.bottom,
  };
}

export function regionGrid(region: Region): RegionGrid {
  if (!hasSizes(region) || slicingError(region)) return { columns: 0, rows: 0 };
  const { area, regionMargin: margin } = region;
  const pitch = pitchOf(region);
  const columns = Math.trunc((area.width - margin.left - margin.right) / pitch.width);
  const rows = Math.trunc((area.height - margin.top - margin.bottom) / pitch.height);
  return columns > 0 && rows > 0 ? { columns, rows } : { columns: 0, rows: 0 };
}

export function hasFrame(region: Region, xTile: number, yTile: number): boolean {
  const { columns, rows } = regionGrid(region);
  return xTile >= 0 && yTile >= 0 && xTile < columns && yTile < rows;
}

/** In picture pixels. */
export function frameRect(region: Region, xTile: number, yTile: number): Rect {
  const { area, regionMargin: margin, tilePadding: padding, tileSize } = region;
  const pitch = pitchOf(region);
  return {
    x: area.x + margin.left + xTile * pitch.width + padding.left,
    y: area.y + margin.top + yTile * pitch.height + padding.top,
    width: tileSize.width,
    height: tileSize.height,
  };
}

/** The column and row whose padded cell holds a picture pixel; not limited to the grid. */
export function frameAt(region: Region, pixel: Point): Point {
  const pitch = pitchOf(region);
  return {
    x: Math.floor((pixel.x - region.area.x - region.regionMargin.left) / pitch.width),
    y: Math.floor((pixel.y - region.area.y - region.regionMargin.top) / pitch.height),
  };
}

export type FrameSlot = number | string;

/** Names a frame of a region in a map. Text would always do, but a small integer is far quicker to make and to find. */
export function slotOf(xTile: number, yTile: number): FrameSlot {
  return (xTile & 0x7fff) === xTile && (yTile & 0x7fff) === yTile ? (yTile << 15) | xTile : `${xTile},${yTile}`;
}

const overrideIndexes = new WeakMap<readonly FrameOverride[], Map<FrameSlot, FrameOverride>>();

export function findOverride(region: Region, xTile: number, yTile: number): FrameOverride | undefined {
  // Indexed, because a sheet captured from a running game lists every cell.
  let index = overrideIndexes.get(region.frames);
  if (!index) {
    index = new Map();
    for (const frame of region.frames) index.set(slotOf(frame.xTile, frame.yTile), frame);
    overrideIndexes.set(region.frames, index);
  }
  return index.get(slotOf(xTile, yTile));
}

export function frameCollision(region: Region, xTile: number, yTile: number): FrameCollision {
  const override = findOverride(region, xTile, yTile);
  return {
    type: known(override?.collisionType ?? region.collisionType, 'None'),
    adjust: override?.collisionAdjust ?? region.collisionAdjust,
  };
}
