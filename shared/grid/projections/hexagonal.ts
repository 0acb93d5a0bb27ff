// Despite the engine's names these are offset coordinates: the odd column or row is the shifted one.

import type { Point } from '../../core/geometry';
import { f32, floored, fromOrigin, half, outlineContains, points, type ProjectionFamily, type Metrics } from './family';

const FLAT_EVEN = points([0, -1], [1, -1], [1, 0], [0, 1], [-1, 0], [-1, -1]);
const FLAT_ODD = points([0, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]);
const POINTED_EVEN = points([0, -1], [1, 0], [0, 1], [-1, 1], [-1, 0], [-1, -1]);
const POINTED_ODD = points([1, -1], [1, 0], [1, 1], [0, 1], [-1, 0], [0, -1]);

/** 0 at even numbers and `shift` at odd ones, with a zigzag between. */
function stagger(position: number, shift: number): number {
  const whole = Math.floor(position);
  const fraction = f32(position - whole);
  return f32(shift * (whole & 1 ? f32(1 - fraction) : fraction));
}

/** Halves go to the even number, as in .NET. */
function roundToEven(value: number): number {
  const rounded = Math.round(value);
  return (rounded - value === 0.5 && rounded & 1 ? rounded - 1 : rounded) + 0;
}

/** The first candidate that holds the point, or else the one with the nearest centre. */
function choose(family: ProjectionFamily, world: Point, candidates: Point[], centreOf: (cell: Point) => Point): Point {
  const [x, y] = [f32(world.x), f32(world.y)];
  const holder = candidates.find((cell) =>
    outlineContains(
      family.outline,
      roundToEven(x) - family.anchorX(cell.x, cell.y),
      roundToEven(y) - family.anchorY(cell.x, cell.y),
    ),
  );
  function distance(cell: Point): number {
    const centre = centreOf(cell);
    return f32(f32(f32(x - centre.x) ** 2) + f32(f32(y - centre.y) ** 2));
  }
  return holder ?? candidates.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

export function hexFlatTop({ width, height, origin }: Metrics): ProjectionFamily {
  const shift = half(height);
  const pitch = width * 0.75;
  const [near, far] = [Math.trunc(width / 4), Math.trunc(pitch)];
  const family: ProjectionFamily = {
    anchorX: (column) => Math.floor(f32(f32(f32(f32(column) * width) * 0.75) - origin.x)),
    anchorY: (column, row) => Math.floor(f32(f32(f32(f32(row) * height) - origin.y) + stagger(f32(column), shift))),
    boxOffsetX: 0,
    outline: points([near, 0], [far, 0], [width, shift], [far, height], [near, height], [0, shift]),
    columnStep: { x: pitch, y: 0 },
    rowStep: { x: 0, y: height },
    stagger: { x: 0, y: shift },
    toGrid(world) {
      const { x, y } = fromOrigin(world, origin);
      const column = f32(x / pitch);
      return { x: column, y: f32(f32(y - stagger(column, shift)) / height) };
    },
    enginePick(world) {
      const c = roundToEven(f32(f32(f32(world.x) - (width / 2 - origin.x)) / pitch));
      const r = roundToEven(f32(f32(f32(world.y) - ((c & 1 ? height : height / 2) - origin.y)) / height));
      const other = r + (c & 1 ? 1 : -1);
      const candidates = points([c, r], [c + 1, r], [c - 1, r], [c + 1, other], [c - 1, other]);
      return choose(family, world, candidates, ({ x, y }) => ({
        x: x * pitch + width / 2 - origin.x,
        y: y * height + (x & 1) * shift + height / 2 - origin.y,
      }));
    },
    nearCell(world) {
      const { x, y } = fromOrigin(world, origin);
      const column = Math.floor((x - width / 8) / pitch);
      return floored({ x: column, y: (y - (column & 1) * shift) / height });
    },
    across: (column) => (column & 1 ? FLAT_ODD : FLAT_EVEN),
  };
  return family;
}

export function hexPointedTop({ width, height, origin }: Metrics): ProjectionFamily {
  const shift = half(width);
  const pitch = height * 0.75;
  const [near, far] = [Math.trunc(height / 4), Math.trunc(pitch)];
  const family: ProjectionFamily = {
    anchorX: (column, row) => Math.floor(f32(f32(f32(f32(column) * width) - origin.x) + stagger(f32(row), shift))),
    anchorY: (_, row) => Math.floor(f32(f32(f32(f32(row) * height) * 0.75) - origin.y)),
    boxOffsetX: 0,
    outline: points([shift, 0], [width, near], [width, far], [shift, height], [0, far], [0, near]),
    columnStep: { x: width, y: 0 },
    rowStep: { x: 0, y: pitch },
    stagger: { x: shift, y: 0 },
    toGrid(world) {
      const { x, y } = fromOrigin(world, origin);
      const row = f32(y / pitch);
      return { x: f32(f32(x - stagger(row, shift)) / width), y: row };
    },
    // The engine never tries the cells to the left and right, so this misses about one point in six.
    enginePick(world) {
      const r = roundToEven(f32(fromOrigin(world, origin).y / pitch));
      const c = roundToEven(f32(f32(f32(world.x) - ((r & 1) * shift - origin.x)) / width));
      const other = c + (r & 1 ? 1 : -1);
      const candidates = points([c, r], [c, r - 1], [c, r + 1], [other, r - 1], [other, r + 1]);
      return choose(family, world, candidates, ({ x, y }) => ({
        x: x * width + (y & 1 ? width : width / 2) - origin.x,
        y: y * pitch + height / 2 - origin.y,
      }));
    },
    nearCell(world) {
      const { x, y } = fromOrigin(world, origin);
      const row = Math.floor((y - height / 8) / pitch);
      return floored({ x: (x - (row & 1) * shift) / width, y: row });
    },
    across: (_, row) => (row & 1 ? POINTED_ODD : POINTED_EVEN),
  };
  return family;
}
