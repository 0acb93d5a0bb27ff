// Regions for a picture of another size.
import { hasArea, overlaps, type Edges, type Rect, type Size } from '../core/geometry';
import { sameValue } from '../core/sameValue';
import { withArea } from '../editing/tilesheet/regions';
import type { Region, Tilesheet } from '../formats/gts/model';
import { hasFrame, pitchOf, regionGrid } from '../formats/gts/slicing';
import { changed, visitEach } from '../formats/references/visitor';

function refitted(region: Region, before: Size, now: Size, isAlone: boolean): Region {
  const { area, tileSize } = region;
  const { columns, rows } = regionGrid(region);
  const pitch = pitchOf(region);
  const isSprite = columns * rows < 2 && !isAlone;
  function lengthFor(side: keyof Size, start: number): number {
    const spare = before[side] - start - area[side];
    const reachedEdge = !isSprite && before[side] !== now[side] && spare >= 0 && spare < pitch[side];
    return reachedEdge ? now[side] - start : Math.min(area[side], now[side] - start);
  }
  const wanted = { ...area, width: lengthFor('width', area.x), height: lengthFor('height', area.y) };
  if (isSprite || !hasArea(wanted) || sameValue(wanted, area)) return region;
  // One frame that is the whole picture, as a background is, stays so unless the picture has grown by whole frames.
  const isTiled = wanted.width % tileSize.width === 0 && wanted.height % tileSize.height === 0;
  const result = isTiled ? { ...region, area: wanted } : withArea(region, wanted);
  return hasFrame(result, 0, 0) ? result : region;
}

/** Each grid that reached an edge of the old picture reaches that of the new one. The same sheet if none changes. */
export function refitToEdges(sheet: Tilesheet, before: Size, now: Size): Tilesheet {
  if (before.width === now.width && before.height === now.height) return sheet;
  const regions = visitEach(sheet.regions, (region) => {
    const fitted = refitted(region, before, now, sheet.regions.length === 1);
    // The new part of the picture may have a region already, as mirrored frames do.
    const intrudes =
      fitted !== region &&
      sheet.regions.some(({ area }) => overlaps(area, fitted.area) && !overlaps(area, region.area));
    return intrudes ? region : fitted;
  });
  return changed(sheet, { regions });
}

/** For a picture that is `factor` times as large. Undefined where the frames would not fall on whole pixels. */
export function scaledSheet(sheet: Tilesheet, factor: number): Tilesheet | undefined {
  let isWhole = true;
  function scaled<T extends Rect | Size | Edges>(value: T): T {
    const entries = Object.entries(value).map(([name, length]: [string, unknown]) => {
      if (typeof length !== 'number') return [name, length];
      const rounded = Math.round(length * factor);
      isWhole &&= Math.abs(length * factor - rounded) < 1e-6;
      return [name, rounded];
    });
    return Object.fromEntries(entries) as T;
  }
  const regions = sheet.regions.map((region) => ({
    ...region,
    area: scaled(region.area),
    tileSize: scaled(region.tileSize),
    tilePadding: scaled(region.tilePadding),
    regionMargin: scaled(region.regionMargin),
  }));
  return isWhole ? { ...sheet, regions } : undefined;
}
