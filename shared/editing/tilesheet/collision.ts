import type { Edges, Point, Rect } from '../../core/geometry';
import type { FrameOverride, Region } from '../../formats/gts/model';
import { findOverride, regionGrid, slotOf } from '../../formats/gts/slicing';
import { FAINTEST_INK } from '../../pictures/grid/colour';
import type { Pixels } from '../../pictures/pixels';
import { cellsOf, countCells, hasCell, type Blocks } from './frameSelection';

/** What a frame says for itself. What is absent comes from its region. */
export type OwnCollision = Pick<FrameOverride, 'collisionType' | 'collisionAdjust'>;

export function cellOf({ xTile, yTile }: FrameOverride): Point {
  return { x: xTile, y: yTile };
}

export function overridesAnything({ collisionType, collisionAdjust }: OwnCollision): boolean {
  return collisionType !== undefined || collisionAdjust !== undefined;
}

function isSame(a: OwnCollision, b: OwnCollision | undefined): boolean {
  return b !== undefined && a.collisionType === b.collisionType && a.collisionAdjust === b.collisionAdjust;
}

/** A value equal to the region's stays an override. An entry that is left with nothing to say goes. */
export function updateOverrides(
  region: Region,
  cells: Iterable<Point>,
  update: (own: OwnCollision, cell: Point) => OwnCollision,
): Region {
  const frames: (FrameOverride | undefined)[] = [...region.frames];
  const indexes = new Map(region.frames.map(({ xTile, yTile }, index) => [slotOf(xTile, yTile), index]));
  for (const cell of cells) {
    const index = indexes.get(slotOf(cell.x, cell.y)) ?? frames.length;
    const old = frames[index] ?? { xTile: cell.x, yTile: cell.y };
    const { collisionType, collisionAdjust } = update(old, cell);
    const frame = { ...old, collisionType, collisionAdjust };
    if (isSame(frame, old)) continue;
    frames[index] = overridesAnything(frame) || frame.extra ? frame : undefined;
  }
  return { ...region, frames: frames.filter((frame) => frame !== undefined) };
}

/** One of each different setting among the frames, which is all that a property grid needs. */
export function distinctCollisions(region: Region, blocks: Blocks): OwnCollision[] {
  const count = countCells(blocks);
  // Whichever list is shorter is walked, since either may have a quarter of a million entries.
  const listed =
    count < region.frames.length
      ? [...cellsOf(blocks)].flatMap(({ x, y }) => findOverride(region, x, y) ?? [])
      : region.frames.filter((frame) => hasCell(blocks, cellOf(frame)));
  const all: OwnCollision[] = listed.length < count ? [{}, ...listed] : listed;
  const keyOf = ({ collisionType: type, collisionAdjust: by }: OwnCollision): string =>
    `${type} ${by?.left} ${by?.top} ${by?.right} ${by?.bottom}`;
  // Neighbours mostly share their settings, and comparing them is quicker than making a key.
  const changes = all.filter((own, index) => !isSame(own, all[index - 1]));
  return [...new Map(changes.map((own) => [keyOf(own), own])).values()];
}

/** Overrides for cells that the grid does not have. While it has no frames at all, it is only half set up. */
export function strayOverrides(region: Region): FrameOverride[] {
  const { columns, rows } = regionGrid(region);
  if (columns === 0) return [];
  return region.frames.filter(({ xTile, yTile }) => xTile < 0 || yTile < 0 || xTile >= columns || yTile >= rows);
}

export function pruneOverrides(region: Region): Region {
  const strays = new Set(strayOverrides(region));
  return strays.size > 0 ? { ...region, frames: region.frames.filter((frame) => !strays.has(frame)) } : region;
}

/** The box around what can be seen in an area of the pixels; undefined if that is nothing. */
export function opaqueBox({ data, width }: Pixels, area: Rect): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < FAINTEST_INK) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return bottom < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** A box without a type would do nothing in the game, so it blocks. */
export function withBox<Own extends OwnCollision>(own: Own, region: Region, collisionAdjust: Edges): Own {
  const isOff = (own.collisionType ?? region.collisionType) === 'None';
  return { ...own, collisionAdjust, collisionType: isOff ? 'Blocking' : own.collisionType };
}
