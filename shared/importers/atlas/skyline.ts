// Packs rectangles tightly. Each goes to the highest free place, on the outline of those before it.
import { totalArea, union, type Point, type Rect, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';

export interface Packing extends Size {
  /** In the order of the sizes. */
  readonly areas: readonly Rect[];
}

interface Ledge {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** Multiples of the side of a square that would hold all. */
const WIDTHS_TRIED = [1, 1.05, 1.1, 1.2, 1.3, 1.45];

function highestPlace(ledges: readonly Ledge[], width: number, limit: number): Point {
  let best = { x: 0, y: Infinity };
  for (const [first, { x }] of ledges.entries()) {
    if (x + width > limit) break;
    let y = 0;
    for (let index = first, ledge = ledges[index]; ledge && ledge.x < x + width && y < best.y; ledge = ledges[++index])
      y = Math.max(y, ledge.y);
    if (y < best.y) best = { x, y };
  }
  return best;
}

function covered(ledges: readonly Ledge[], area: Rect): Ledge[] {
  const result: Ledge[] = [];
  function add(from: number, to: number, y: number): void {
    if (to <= from) return;
    const x = result.at(-1)?.y === y ? (result.pop()?.x ?? from) : from;
    result.push({ x, y, width: to - x });
  }
  const right = area.x + area.width;
  for (const { x, y, width } of ledges) {
    if (x === area.x) add(x, right, area.y + area.height);
    add(x < area.x ? x : Math.max(x, right), x + width, y);
  }
  return result;
}

function packInto(limit: number, sizes: readonly Size[]): Packing {
  const areas = sizes.map(({ width, height }) => ({ x: 0, y: 0, width, height }));
  let ledges: Ledge[] = [{ x: 0, y: 0, width: limit }];
  for (const area of areas.toSorted((a, b) => b.height - a.height || b.width - a.width)) {
    Object.assign(area, highestPlace(ledges, area.width, limit));
    ledges = covered(ledges, area);
  }
  const { width, height } = areas.reduce(union, { x: 0, y: 0, width: 1, height: 1 });
  return { width, height, areas };
}

/** The smallest of a few packings that are about square. Equal sizes keep their order. */
export function packTightly(sizes: readonly Size[]): Packing {
  const widest = sizes.reduce((most, { width }) => Math.max(most, width), 1);
  const side = Math.sqrt(totalArea(sizes));
  const limits = new Set(
    WIDTHS_TRIED.map((factor) => Math.max(widest, Math.min(LIMITS.imageSide, Math.ceil(side * factor)))),
  );
  return Array.from(limits, (limit) => packInto(limit, sizes)).reduce((best, other) =>
    other.width * other.height < best.width * best.height ? other : best,
  );
}
