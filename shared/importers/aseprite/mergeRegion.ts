// A three-way merge: `base` is what the source last gave, `ours` what the studio made of it, `theirs` what it gives now.

import type { Edges, Point, Size } from '../../core/geometry';
import { sameValue } from '../../core/sameValue';
import type { FrameOverride, Region } from '../../formats/gts/model';
import { findOverride, hasFrame } from '../../formats/gts/slicing';
import type { CellMove } from './frameMoves';

const edited = <T>(base: T, ours: T, theirs: T): T => (sameValue(base, ours) ? theirs : ours);
const keyOf = ({ x, y }: Point): string => `${x},${y}`;
const cellOf = ({ xTile, yTile }: FrameOverride): Point => ({ x: xTile, y: yTile });

/** Insets that a smaller canvas has no room for give way, from the right and the bottom. */
function fitted(insets: Edges, { width, height }: Size): Edges {
  if (insets.left + insets.right <= width && insets.top + insets.bottom <= height) return insets;
  const [left, top] = [Math.min(insets.left, width), Math.min(insets.top, height)];
  return {
    ...insets,
    left,
    top,
    right: Math.min(insets.right, width - left),
    bottom: Math.min(insets.bottom, height - top),
  };
}

function mergeOverrides(base: Region, ours: Region, theirs: Region, move: CellMove): FrameOverride[] {
  const merged = new Map(theirs.frames.map((frame) => [keyOf(cellOf(frame)), frame]));
  for (const cell of new Map([...base.frames, ...ours.frames].map(cellOf).map((one) => [keyOf(one), one])).values()) {
    const to = move(cell);
    if (!to) continue;
    const [was, is] = [findOverride(base, cell.x, cell.y), findOverride(ours, cell.x, cell.y)];
    const comes = findOverride(theirs, to.x, to.y);
    merged.set(keyOf(to), {
      ...is,
      xTile: to.x,
      yTile: to.y,
      collisionAdjust: edited(was?.collisionAdjust, is?.collisionAdjust, comes?.collisionAdjust),
      collisionType: edited(was?.collisionType, is?.collisionType, comes?.collisionType),
    });
  }
  return [...merged.values()]
    .filter(({ collisionAdjust, collisionType, extra }) => (collisionAdjust ?? collisionType ?? extra) !== undefined)
    .sort((a, b) => a.yTile - b.yTile || a.xTile - b.xTile);
}

/** As a tileset is that was drawn on one canvas: its cells are no longer the source's frames. */
export function isSlicedAnew(base: Region, ours: Region): boolean {
  const gridOf = ({ tileSize, tilePadding, regionMargin }: Region): unknown => [tileSize, tilePadding, regionMargin];
  return !sameValue(gridOf(base), gridOf(ours));
}

/** Whatever was changed in the studio stays; the rest follows the source. */
export function mergeRegion(base: Region, ours: Region, theirs: Region, move: CellMove): Region {
  const area = edited(base.area, ours.area, theirs.area);

  const merged = isSlicedAnew(base, ours)
    ? { ...ours, area }
    : {
        ...ours,
        area: sameValue(base.area, theirs.area) ? area : theirs.area,
        tileSize: theirs.tileSize,
        collisionType: edited(base.collisionType, ours.collisionType, theirs.collisionType),
        collisionAdjust: edited(base.collisionAdjust, ours.collisionAdjust, theirs.collisionAdjust),
        frames: mergeOverrides(base, ours, theirs, move),
      };
  const frames = merged.frames
    .filter(({ xTile, yTile }) => hasFrame(merged, xTile, yTile))
    .map((frame) => ({
      ...frame,
      collisionAdjust: frame.collisionAdjust && fitted(frame.collisionAdjust, merged.tileSize),
    }));
  const result = { ...merged, collisionAdjust: fitted(merged.collisionAdjust, merged.tileSize), frames };
  return sameValue(result, ours) ? ours : result;
}
