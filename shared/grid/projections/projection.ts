import { ORIGIN, union, type Point, type Rect } from '../../core/geometry';
import { outlineContains, type ProjectionFamily, type Metrics } from './family';
import type { CoordinateSystem } from './geometry';

/** Whole numbers from `start` up to but not including `end`; empty where `end` is not greater. */
interface Span {
  readonly start: number;
  readonly end: number;
}

/** Between a layer's cells and world pixels. It knows no edges: nothing is clamped to the layer or wrapped. */
export class Projection {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** From the anchor to the left edge of the cell box, whose top is the anchor's. */
  readonly boxOffsetX: number;
  /** The cell polygon, clockwise, as offsets from the anchor. */
  readonly outline: readonly Point[];
  /** The anchor in two parts, for loops that must not allocate. Column and row may be fractional. */
  readonly anchorX: (column: number, row: number) => number;
  readonly anchorY: (column: number, row: number) => number;
  private readonly origin: Point;

  constructor(
    readonly system: CoordinateSystem,
    metrics: Metrics,
    private readonly family: ProjectionFamily,
  ) {
    this.tileWidth = metrics.width;
    this.tileHeight = metrics.height;
    this.origin = metrics.origin;
    this.boxOffsetX = family.boxOffsetX;
    this.outline = family.outline;
    this.anchorX = family.anchorX;
    this.anchorY = family.anchorY;
  }

  anchor(column: number, row: number): Point {
    return { x: this.anchorX(column, row), y: this.anchorY(column, row) };
  }

  box(column: number, row: number): Rect {
    const x = this.anchorX(column, row) + this.boxOffsetX;
    return { x, y: this.anchorY(column, row), width: this.tileWidth, height: this.tileHeight };
  }

  /** At a fractional position a hex system gives the polygon of a whole cell, as the engine does. */
  polygon(column: number, row: number): Point[] {
    const at = this.family.stagger ? this.anchor(Math.trunc(column), Math.trunc(row)) : this.anchor(column, row);
    return this.outline.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
  }

  /** The fractional position whose anchor is this point: what dragging a sprite needs. */
  toGrid(world: Point): Point {
    return this.family.toGrid(world);
  }

  /** What game code is told. In three systems that is not the cell drawn there, so editors use `cellAt`. */
  enginePick(world: Point): Point {
    return (this.family.enginePick ?? this.family.toGrid)(world);
  }

  /** The cell that the user sees at a point. */
  cellAt(world: Point): Point {
    const near = this.family.nearCell(world);
    const holds = ({ x, y }: Point): boolean =>
      outlineContains(this.outline, world.x - this.anchorX(x, y), world.y - this.anchorY(x, y));
    // Odd tile sizes leave one-pixel gaps that no polygon holds.
    return holds(near) ? near : (this.neighbours(near.x, near.y).find(holds) ?? near);
  }

  /** Steps in cells; step `i` crosses the edge from `outline[i]` to the vertex after it. Allocates nothing. */
  neighbourSteps(column: number, row: number): readonly Point[] {
    return this.family.across(column, row);
  }

  /** The cells that share an edge with this one on screen, in the order of `neighbourSteps`. */
  neighbours(column: number, row: number): Point[] {
    return this.neighbourSteps(column, row).map(({ x, y }) => ({ x: column + x, y: row + y }));
  }

  /** A block of cells that holds every cell whose box overlaps `world`. Grow `world` first to allow for overhang. */
  cellsIn(world: Rect): Rect {
    const { columnStep: a, rowStep: b } = this.family;
    const { left, top, right, bottom } = this.reach(world);
    const determinant = a.x * b.y - a.y * b.x;
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
    const columns = between(corners.map(({ x, y }) => (x * b.y - y * b.x) / determinant));
    const rows = between(corners.map(({ x, y }) => (y * a.x - x * a.y) / determinant));
    return { x: columns.start, y: rows.start, width: columns.end - columns.start, height: rows.end - rows.start };
  }

  /** Around the boxes of a block of cells; of no size if the block is empty. */
  boundsOf({ x, y, width, height }: Rect): Rect {
    if (width <= 0 || height <= 0) return { ...this.anchor(x, y), width: 0, height: 0 };
    // The second column and row count too, because a hex system shifts them.
    const ends = (start: number, count: number): number[] => [start, start + Math.min(1, count - 1), start + count - 1];
    const boxes = ends(x, width).flatMap((column) => ends(y, height).map((row) => this.box(column, row)));
    return boxes.reduce((all, box) => union(all, box));
  }

  /** The open range in which `column * columnStep + row * rowStep` lies if that cell's box overlaps `world`. */
  private reach(world: Rect): { left: number; top: number; right: number; bottom: number } {
    const stagger = this.family.stagger ?? ORIGIN;
    const x = world.x + this.origin.x - this.boxOffsetX;
    const y = world.y + this.origin.y;
    return {
      left: x - this.tileWidth - stagger.x,
      top: y - this.tileHeight - stagger.y,
      right: Math.ceil(x + world.width),
      bottom: Math.ceil(y + world.height),
    };
  }
}

/** The whole numbers strictly between the least and the greatest value. */
function between(values: number[]): Span {
  return { start: Math.floor(Math.min(...values)) + 1, end: Math.ceil(Math.max(...values)) + 0 };
}
