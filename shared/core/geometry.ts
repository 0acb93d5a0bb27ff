export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The right and bottom edges are exclusive. */
export interface Rect extends Point, Size {}

/** One value for each side: padding, margin, overhang or collision insets. */
export interface Edges {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const NO_EDGES: Edges = { left: 0, top: 0, right: 0, bottom: 0 };

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Never negative, unlike `%`. */
export function remainder(value: number, count: number): number {
  return ((value % count) + count) % count;
}

export function boxOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function hasArea({ width, height }: Size): boolean {
  return width > 0 && height > 0;
}

export function grow(rect: Rect, by: Edges): Rect {
  return {
    x: rect.x - by.left,
    y: rect.y - by.top,
    width: rect.width + by.left + by.right,
    height: rect.height + by.top + by.bottom,
  };
}

export function shrink(rect: Rect, by: Edges): Rect {
  return grow(rect, { left: -by.left, top: -by.top, right: -by.right, bottom: -by.bottom });
}

/** How far `outer` sticks out of `inner` on each side; negative where it falls short. */
export function edgesBetween(inner: Rect, outer: Rect): Edges {
  return {
    left: inner.x - outer.x,
    top: inner.y - outer.y,
    right: outer.x + outer.width - inner.x - inner.width,
    bottom: outer.y + outer.height - inner.y - inner.height,
  };
}

export function contains(rect: Rect, point: Point): boolean {
  return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width && point.y < rect.y + rect.height;
}

/** Touching is not enough: the two must share area. */
export function overlaps(a: Rect, b: Rect): boolean {
  return intersection(a, b) !== undefined;
}

export function intersection(a: Rect, b: Rect): Rect | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** The block of cells with these two as opposite corners, both included. */
export function cellSpan(a: Point, b: Point): Rect {
  return union({ x: a.x, y: a.y, width: 1, height: 1 }, { x: b.x, y: b.y, width: 1, height: 1 });
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function sameEdges(a: Edges, b: Edges): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

export function totalArea(sizes: readonly Size[]): number {
  return sizes.reduce((sum, { width, height }) => sum + width * height, 0);
}

export function grownBy(rect: Rect, distance: number): Rect {
  return grow(rect, { left: distance, top: distance, right: distance, bottom: distance });
}
