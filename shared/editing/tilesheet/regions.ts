import { intersection, ORIGIN, overlaps, union, type Rect, type Size } from '../../core/geometry';
import { nameOf, type Location } from '../../core/location';
import { stemOf } from '../../core/paths';
import { isBlank, sameCaseless, uniqueName } from '../../core/text';
import { DEFAULT_REGION } from '../../formats/common';
import {
  DEFAULT_MASK,
  EMPTY_REGION,
  EMPTY_TILESHEET,
  imageAt,
  type Region,
  type Tilesheet,
} from '../../formats/gts/model';
import { regionGrid } from '../../formats/gts/slicing';
import type { RgbColour } from '../../pictures/grid/colour';
import type { Grid } from '../../pictures/grid/detect';
import { updateEach } from '../lists';
import { withGrid } from './grid';

export function wholeOf({ width, height }: Size): Rect {
  return { ...ORIGIN, width, height };
}

/** One frame from edge to edge. */
export function wholeGrid({ width, height }: Size): Grid {
  const none = { width: 0, height: 0 };
  return { tileSize: { width, height }, margin: none, spacing: none };
}

/** Named after its picture, with one region that covers it. */
export function sheetOfPicture(picture: Location, size: Size, grid: Grid): Tilesheet {
  const regions = [withGrid({ ...EMPTY_REGION, area: wholeOf(size) }, grid)];
  return { ...EMPTY_TILESHEET, name: stemOf(nameOf(picture)), image: imageAt(picture), regions };
}

/** `undefined` removes the key. The tolerance stays. */
export function withKeyColour(sheet: Tilesheet, colour: RgbColour | undefined): Tilesheet {
  const mask = colour && { ...(sheet.mask ?? DEFAULT_MASK), red: colour.red, green: colour.green, blue: colour.blue };
  return { ...sheet, mask };
}

export function updateRegions(
  sheet: Tilesheet,
  indexes: Iterable<number>,
  update: (region: Region) => Region,
): Tilesheet {
  return { ...sheet, regions: updateEach(sheet.regions, indexes, update) };
}

export function regionNameProblem({ regions }: Tilesheet, own: Region, name: string): string | undefined {
  if (isBlank(name)) return 'A region needs a name.';
  const isTaken = regions.some((other) => other !== own && sameCaseless(other.name, name));
  return isTaken ? `Another region is named "${name}".` : undefined;
}

/** At the end, each with its name made unique. */
export function appendRegions(sheet: Tilesheet, added: readonly Region[]): Tilesheet {
  const regions = [...sheet.regions];
  const names = regions.map(({ name }) => name);
  for (const region of added) {
    const name = uniqueName(region.name, names);
    names.push(name);
    regions.push({ ...region, name });
  }
  return { ...sheet, regions };
}

function sizeOf({ width, height }: Size): Size {
  return { width, height };
}

/** It has tiles of `tileSize` if they fill the area exactly, and is one frame otherwise. */
export function addRegion(sheet: Tilesheet, area: Rect, tileSize?: Size): Tilesheet {
  const isTiled = tileSize && area.width % tileSize.width === 0 && area.height % tileSize.height === 0;
  const name = sheet.regions.length === 0 ? DEFAULT_REGION : 'region';
  return appendRegions(sheet, [{ ...EMPTY_REGION, name, area, tileSize: isTiled ? tileSize : sizeOf(area) }]);
}

/** A region that is one frame from edge to edge stays so. */
export function withArea(region: Region, area: Rect): Region {
  const isOneFrame = region.tileSize.width === region.area.width && region.tileSize.height === region.area.height;
  return { ...region, area, tileSize: isOneFrame ? sizeOf(area) : region.tileSize };
}

/** One region of one frame for each box that is not a region's area already. */
export function addSprites(sheet: Tilesheet, boxes: readonly Rect[]): Tilesheet {
  const keyOf = ({ x, y, width, height }: Rect): string => [x, y, width, height].join();
  const areas = new Set(sheet.regions.map(({ area }) => keyOf(area)));
  const last = sheet.regions.reduce(
    (most, { name }) => Math.max(most, Number(/^sprite-(\d{1,9})$/i.exec(name)?.[1] ?? 0)),
    0,
  );
  const added = boxes
    .filter((box) => !areas.has(keyOf(box)))
    .map((area, index) => ({ ...EMPTY_REGION, name: `sprite-${last + index + 1}`, area, tileSize: sizeOf(area) }));
  return { ...sheet, regions: [...sheet.regions, ...added] };
}

/** From the picture's corner to the farthest corner of any region. */
export function extentOf({ regions }: Tilesheet): Rect {
  return regions.reduce((all, { area }) => union(all, area), wholeOf({ width: 0, height: 0 }));
}

function frameCount(region: Region): number {
  const { columns, rows } = regionGrid(region);
  return columns * rows;
}

/** The sheet with each grid that ended at the old picture's edge taken to the new one's; the same sheet if none gains a frame. */
export function extendRegions(sheet: Tilesheet, before: Size, now: Size): Tilesheet {
  const regions = sheet.regions.map((region) => {
    const { x, y, width, height } = region.area;
    if (frameCount(region) < 2 && sheet.regions.length > 1) return region;
    const area = {
      ...region.area,
      width: x + width === before.width ? Math.max(width, now.width - x) : width,
      height: y + height === before.height ? Math.max(height, now.height - y) : height,
    };
    const isTaken = (other: Region): boolean => overlaps(other.area, area) && !overlaps(other.area, region.area);
    return frameCount({ ...region, area }) > frameCount(region) && !sheet.regions.some(isTaken)
      ? { ...region, area }
      : region;
  });
  return regions.some((region, index) => region !== sheet.regions[index]) ? { ...sheet, regions } : sheet;
}

/** The region with its far edges on the picture's. Its corner stays, so no frame changes its column or row. */
export function reachingEdges(region: Region, picture: Size): Region {
  const area = intersection({ ...region.area, width: Infinity, height: Infinity }, wholeOf(picture));
  return area ? { ...region, area } : region;
}
