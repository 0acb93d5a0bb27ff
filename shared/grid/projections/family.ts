import type { Point } from '../../core/geometry';

/** The engine works in single precision, and at fractional positions doubles can land one pixel away. */
export const f32 = Math.fround;

/** A layer's tile size and origin. The origin is subtracted: a positive one moves the layer left and up. */
export interface Metrics {
  readonly width: number;
  readonly height: number;
  readonly origin: Point;
}

/** What tells one coordinate system from another. `Projection` derives the rest. All points are in world pixels. */
export interface ProjectionFamily {
  readonly anchorX: (column: number, row: number) => number;
  readonly anchorY: (column: number, row: number) => number;
  /** From the anchor to the left edge of the cell box. */
  readonly boxOffsetX: number;
  /** The cell polygon, clockwise, as offsets from the anchor. */
  readonly outline: readonly Point[];
  /** How far the anchor moves for one column and for one row, leaving out the stagger. */
  readonly columnStep: Point;
  readonly rowStep: Point;
  /** How far the odd columns or rows of a hex system are shifted. */
  readonly stagger?: Point;
  /** Undoes the anchor formula. */
  readonly toGrid: (world: Point) => Point;
  /** Where the engine's pick is not `toGrid`. */
  readonly enginePick?: (world: Point) => Point;
  /** The cell drawn at a point, or one that shares an edge with it. */
  readonly nearCell: (world: Point) => Point;
  /** For each edge of `outline`, the step in cells that crosses it. */
  readonly across: (column: number, row: number) => readonly Point[];
}

export function points(...pairs: (readonly [x: number, y: number])[]): Point[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

export function half(size: number): number {
  return Math.trunc(size / 2);
}

/** A world point as seen from the anchor of cell 0, 0. */
export function fromOrigin(world: Point, origin: Point): Point {
  return { x: f32(f32(world.x) + origin.x), y: f32(f32(world.y) + origin.y) };
}

export function floored({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Up, right, down and left. */
export const SQUARE_STEPS: readonly Point[] = points([0, -1], [1, 0], [0, 1], [-1, 0]);

/** By crossing count, so that of two polygons sharing an edge exactly one holds a point on it. */
export function outlineContains(outline: readonly Point[], x: number, y: number): boolean {
  let inside = false;
  outline.forEach((vertex, index) => {
    const previous = outline.at(index - 1) ?? vertex;
    if (vertex.y > y === previous.y > y) return;
    if (x < ((previous.x - vertex.x) * (y - vertex.y)) / (previous.y - vertex.y) + vertex.x) inside = !inside;
  });
  return inside;
}
