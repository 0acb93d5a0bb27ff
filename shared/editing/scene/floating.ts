import { centreOf, clamp, type Point } from '../../core/geometry';
import type { Layer } from '../../formats/gscn/model';
import type { SelectionMask } from '../../grid/selectionMask';
import { carryCell, carryMask, systemOf } from './cellSpace';
import { clearTiles, placeStamp, withIdentitiesOf, withIdsOfCopies, type IdOfCopy } from './selectionEdits';
import { captureStamp, stampCells, turnStamp, type Stamp, type Turn } from './stamp';

/** Tiles that have been picked up. They stay whole, and so does all under them, wherever they are carried. */
export interface Floating {
  /** The layer under them. */
  readonly below: Layer;
  readonly stamp: Stamp;
  readonly corner: Point;
  /** Turns go about this, so that turning back returns to the same place. */
  readonly middle: Point;
  /** The selection. It may reach outside the layer. */
  readonly cells: SelectionMask;
  readonly isCopy: boolean;
}

export function pickUpTiles(layer: Layer, cells: SelectionMask, isCopy = false): Floating {
  const below = isCopy ? layer : clearTiles(layer, cells);
  const { bounds } = cells;
  return { below, stamp: captureStamp(layer.tiles, cells), corner: bounds, middle: centreOf(bounds), cells, isCopy };
}

/** As if dragged from one cell to another. */
export function movedTiles(floating: Floating, from: Point, to: Point): Floating {
  const { below, corner: old, middle, cells } = floating;
  const corner = carryCell(systemOf(below), old, from, to);
  const moved = { x: middle.x + corner.x - old.x, y: middle.y + corner.y - old.y };
  return { ...floating, corner, middle: moved, cells: carryMask(systemOf(below), cells, from, to) };
}

/** Flips or rotates them about their middle. A rotation keeps them inside the layer where they fit. */
export function turnedTiles(floating: Floating, turn: Turn): Floating {
  const { below, middle } = floating;
  const stamp = turnStamp(floating.stamp, turn, systemOf(below));
  if (stamp.tiles.count === 0) return floating;
  const start = (centre: number, side: number, limit: number): number =>
    side > limit ? Math.floor(centre - side / 2) : clamp(Math.floor(centre - side / 2), 0, limit - side);
  const isSameSize = stamp.width === floating.stamp.width && stamp.height === floating.stamp.height;
  const corner = isSameSize
    ? floating.corner
    : { x: start(middle.x, stamp.width, below.columns), y: start(middle.y, stamp.height, below.rows) };
  return { ...floating, stamp, corner, cells: stampCells(stamp, systemOf(below), corner) };
}

/** The layer with the tiles on it, and how many of them fall outside. */
export function putDownTiles(
  { below, stamp, corner, isCopy }: Floating,
  spareTiles: number,
  idOfCopy: IdOfCopy = () => undefined,
): { layer: Layer; outside: number } {
  const placed = placeStamp(below, stamp, corner, isCopy ? spareTiles : Infinity);
  const layer = isCopy ? withIdsOfCopies(placed, stamp, corner, idOfCopy) : withIdentitiesOf(placed, stamp, corner);
  return { layer, outside: isCopy ? 0 : stamp.tiles.count - placed.cells.count };
}
