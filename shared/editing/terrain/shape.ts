import type { Point, Rect } from '../../core/geometry';
import type { CoordinateSystem } from '../../grid/projections/geometry';
import { staggeredAxis } from '../scene/cellSpace';
import type { Terrain } from './model';

/** A point of a tile's ground, given from 0 to 1 eastwards and southwards, in the box that the tile has. */
export function pointOnTile(box: Rect, diamond: boolean, east: number, south: number): Point {
  const [x, y] = diamond ? [(1 + east - south) / 2, (east + south) / 2] : [east, south];
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

/** The inverse of `pointOnTile`: x is eastwards and y southwards. */
export function placeOnTile(box: Rect, diamond: boolean, point: Point): Point {
  const [x, y] = [(point.x - box.x) / box.width, (point.y - box.y) / box.height];
  return diamond ? { x: y + x - 0.5, y: y - x + 0.5 } : { x, y };
}

/** For each bit of a mask, the way from the middle of a square tile. */
export const COMPASS: readonly Point[] = [0, 1, 1, 1, 0, -1, -1, -1].map((x, bit, all) => ({
  x,
  y: all[(bit + 6) % 8] ?? 0,
}));

export type TileShape = Pick<Terrain, 'diamond' | 'hex'>;

/** A side of a tile, with the corners at its ends, clockwise. Bits are given by their index in a mask. */
export interface TileSide {
  readonly bit: number;
  readonly fromBit: number;
  readonly toBit: number;
  /** From 0 to 1 across and down the tile's box. */
  readonly from: Point;
  readonly to: Point;
}

function polygon(...corners: [x: number, y: number, cornerBit: number, sideBit: number][]): TileSide[] {
  return corners.map(([x, y, fromBit, bit], index) => {
    const [toX = 0, toY = 0, toBit = 0] = corners[(index + 1) % corners.length] ?? [];
    return { bit, fromBit, toBit, from: { x, y }, to: { x: toX, y: toY } };
  });
}

// prettier-ignore
const POLYGONS = {
  square: polygon([0, 0, 7, 0], [1, 0, 1, 2], [1, 1, 3, 4], [0, 1, 5, 6]),
  diamond: polygon([0.5, 0, 7, 0], [1, 0.5, 1, 2], [0.5, 1, 3, 4], [0, 0.5, 5, 6]),
  flat: polygon([0.25, 0, 7, 0], [0.75, 0, 1, 1], [1, 0.5, 2, 3], [0.75, 1, 3, 4], [0.25, 1, 5, 5], [0, 0.5, 6, 7]),
  pointed: polygon([0.5, 0, 0, 1], [1, 0.25, 1, 2], [1, 0.75, 3, 3], [0.5, 1, 4, 5], [0, 0.75, 5, 6], [0, 0.25, 7, 7]),
};

export type ShapeName = keyof typeof POLYGONS;

export function shapeName({ diamond, hex }: TileShape): ShapeName {
  return hex ?? (diamond ? 'diamond' : 'square');
}

/** In the order of a projection's `neighbourSteps`. */
export function sidesOf(shape: TileShape): readonly TileSide[] {
  return POLYGONS[shapeName(shape)];
}

/** The shape of the tiles that are drawn for a system. */
export function shapeFor(system: CoordinateSystem): TileShape {
  const axis = staggeredAxis(system);
  if (axis) return { hex: axis === 'x' ? 'flat' : 'pointed' };
  return system.startsWith('Isometric') ? { diamond: true } : {};
}

/** A point `along` a side, from 0 to 1, and then `inward` of the way to the middle. */
export function pointBySide(box: Rect, { from, to }: TileSide, along: number, inward: number): Point {
  const part = (axis: 'x' | 'y'): number => (from[axis] + (to[axis] - from[axis]) * along) * (1 - inward) + inward / 2;
  return { x: box.x + part('x') * box.width, y: box.y + part('y') * box.height };
}
