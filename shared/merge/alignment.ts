// A resize may move every tile of a layer. Nothing records that, so it is read from the tiles.
import { sameTile } from '../content/derived/blocks';
import { contains, ORIGIN, type Point } from '../core/geometry';
import { groupBy } from '../core/groupBy';
import { oncePerValue } from '../core/memo';
import { cellsOf } from '../editing/scene/cellSpace';
import { resizeShift } from '../editing/scene/layers';
import type { Layer } from '../formats/gscn/model';
import { forEachTile, tileAt, type TileGrid } from '../grid/tileGrid';
import { tileKey, type TileState } from '../grid/tileState';
import { usedStates } from '../grid/usage';

type OldAndNew = readonly [old: Layer, now: Layer];

const ANCHORS = [0, 0.5, 1].flatMap((y) => [0, 0.5, 1].map((x) => ({ x, y })));
const SAMPLED_TILES = 4096;
const VOTED_SHIFTS = 4;

/** Spread over the whole layer, in row order. */
const sampleOf = oncePerValue((grid: TileGrid): (Point & { readonly state: TileState })[] => {
  const step = Math.ceil(grid.count / SAMPLED_TILES);
  const sample: (Point & { state: TileState })[] = [];
  let seen = 0;
  forEachTile(grid, (x, y, state) => {
    if (seen++ % step === 0) sample.push({ x, y, state });
  });
  return sample;
});

/** Where the first tile of each kind has gone. It finds what several resizes add up to. */
function votedShifts(pairs: readonly OldAndNew[]): Point[] {
  const shifts = pairs.flatMap(([old, now]) => {
    const firstCells = new Map(usedStates(now.tiles).map(({ state, cell }) => [tileKey(state), cell]));
    return usedStates(old.tiles).flatMap(({ state, cell }) => {
      const moved = firstCells.get(tileKey(state));
      return moved && cell ? { x: moved.x - cell.x, y: moved.y - cell.y } : [];
    });
  });
  return [...groupBy(shifts, ({ x, y }) => `${x},${y}`).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, VOTED_SHIFTS)
    .flatMap((votes) => votes.slice(0, 1));
}

/** Of the sampled tiles that stay inside the layer: how many there are, and how many are unchanged. */
function agreement(pairs: readonly OldAndNew[], shift: Point): { compared: number; equal: number } {
  let [compared, equal] = [0, 0];
  for (const [old, now] of pairs) {
    const cells = cellsOf(now);
    for (const { x, y, state } of sampleOf(old.tiles)) {
      const cell = { x: x + shift.x, y: y + shift.y };
      if (!contains(cells, cell)) continue;
      compared++;
      if (sameTile(state, tileAt(now.tiles, cell.x, cell.y))) equal++;
    }
  }
  return { compared, equal };
}

/**
 * How far the tiles of layers that were resized alike have moved. Undefined if too few are left to tell. They are
 * judged together, since an empty layer shows nothing by itself.
 */
export function shiftOfResize(pairs: readonly OldAndNew[]): Point | undefined {
  const [old, now] = pairs[0] ?? [];
  if (!old || !now || !isResized(old, now)) return ORIGIN;
  const size = { width: now.columns, height: now.rows };
  const candidates = [...ANCHORS.map((anchor) => resizeShift(old, { ...size, anchor })), ...votedShifts(pairs)];
  const best = candidates
    .map((shift) => ({ shift, ...agreement(pairs, shift) }))
    .reduce((leader, one) => (2 * one.equal - one.compared > 2 * leader.equal - leader.compared ? one : leader));
  return 2 * best.equal >= best.compared ? best.shift : undefined;
}

export function isResized(old: Layer, now: Layer): boolean {
  return old.columns !== now.columns || old.rows !== now.rows;
}

/** Whether a layer under a new name is an old one: it has most of its tiles, or if there were none, its depth. */
export function areLayersAlike(old: Layer, now: Layer): boolean {
  if (old.tiles.count === 0) return old.zOrder === now.zOrder;
  const shift = shiftOfResize([[old, now]]);
  const { compared, equal } = shift ? agreement([[old, now]], shift) : { compared: 0, equal: 0 };
  return equal > 0 && 2 * equal >= compared;
}
