import { ContentError } from '../core/diagnostics';
import { ORIGIN, overlaps, remainder, samePoint, type Point, type Rect } from '../core/geometry';
import { projectionOf, type LayerExtent, type Projection } from './projections';

const MAX_COPIES = 1_000_000;
const PROBES = [-2, -1, 0, 1, 2];

export interface WrapSettings extends LayerExtent {
  readonly wrapHorizontally: boolean;
  readonly wrapVertically: boolean;
}

/** How a layer repeats. The two periods are in world pixels, and can be diagonal on screen. */
export interface Wrapping {
  readonly columnPeriod: Point;
  readonly rowPeriod: Point;
  readonly wrapsColumns: boolean;
  readonly wrapsRows: boolean;
}

function shiftAt(projection: Projection, cell: Point, by: Point): Point {
  const [from, to] = [projection.anchor(cell.x, cell.y), projection.anchor(cell.x + by.x, cell.y + by.y)];
  return { x: to.x - from.x, y: to.y - from.y };
}

function shiftsEvenly(projection: Projection, by: Point): boolean {
  const period = shiftAt(projection, ORIGIN, by);
  return PROBES.every((x) => PROBES.every((y) => samePoint(shiftAt(projection, { x, y }, by), period)));
}

/** Whether or not the layer can wrap. */
export function periodsOf(layer: WrapSettings): Wrapping {
  const projection = projectionOf(layer);
  return {
    columnPeriod: shiftAt(projection, ORIGIN, { x: layer.columns, y: 0 }),
    rowPeriod: shiftAt(projection, ORIGIN, { x: 0, y: layer.rows }),
    wrapsColumns: layer.wrapHorizontally,
    wrapsRows: layer.wrapVertically,
  };
}

function determinantOf({ columnPeriod: a, rowPeriod: b }: Wrapping): number {
  return a.x * b.y - a.y * b.x;
}

/** Why the engine would raise an error on first drawing this layer, if it would. */
export function wrappingError(layer: WrapSettings): 'size' | 'columns' | 'rows' | undefined {
  if (!layer.wrapHorizontally && !layer.wrapVertically) return undefined;
  if (Math.min(layer.columns, layer.rows, layer.tileWidth, layer.tileHeight) <= 0) return 'size';
  const projection = projectionOf(layer);
  if (layer.wrapHorizontally && !shiftsEvenly(projection, { x: layer.columns, y: 0 })) return 'columns';
  if (layer.wrapVertically && !shiftsEvenly(projection, { x: 0, y: layer.rows })) return 'rows';
  return determinantOf(periodsOf(layer)) === 0 ? 'size' : undefined;
}

/** Undefined for a layer that does not wrap, or cannot (`wrappingError`). */
export function wrappingOf(layer: WrapSettings): Wrapping | undefined {
  return (layer.wrapHorizontally || layer.wrapVertically) && !wrappingError(layer) ? periodsOf(layer) : undefined;
}

/** Every shift that makes `content` overlap `query`, by ascending column period and then row period. */
export function copyOffsets(wrapping: Wrapping, content: Rect, query: Rect): Point[] {
  const { columnPeriod: a, rowPeriod: b } = wrapping;
  const determinant = determinantOf(wrapping);
  const corners = [query.x - content.x - content.width, query.x + query.width - content.x].flatMap((x) =>
    [query.y - content.y - content.height, query.y + query.height - content.y].map((y) => ({ x, y })),
  );
  function range(wraps: boolean, along: (corner: Point) => number): [first: number, last: number] {
    const values = corners.map((corner) => along(corner) / determinant);
    return wraps ? [Math.ceil(Math.min(...values)), Math.floor(Math.max(...values))] : [0, 0];
  }
  const [firstI, lastI] = range(wrapping.wrapsColumns, ({ x, y }) => x * b.y - y * b.x);
  const [firstJ, lastJ] = range(wrapping.wrapsRows, ({ x, y }) => y * a.x - x * a.y);
  if ((lastI - firstI + 1) * (lastJ - firstJ + 1) > MAX_COPIES) {
    throw new ContentError({
      code: 'too-many-copies',
      message: 'A wrapped layer would repeat more than a million times in this view.',
      remedy: 'Zoom in, or make the layer larger.',
    });
  }
  const offsets: Point[] = [];
  for (let i = firstI; i <= lastI; i++) {
    for (let j = firstJ; j <= lastJ; j++) {
      const [x, y] = [i * a.x + j * b.x + 0, i * a.y + j * b.y + 0];
      const copy = { x: content.x + x, y: content.y + y, width: content.width, height: content.height };
      if (overlaps(copy, query)) offsets.push({ x, y });
    }
  }
  return offsets;
}

/** The cell of the layer that is shown at a picked cell; undefined beyond an edge that does not wrap. */
export function storedCell(layer: WrapSettings, cell: Point): Point | undefined {
  const x = layer.wrapHorizontally ? remainder(cell.x, layer.columns) : cell.x;
  const y = layer.wrapVertically ? remainder(cell.y, layer.rows) : cell.y;
  return x >= 0 && y >= 0 && x < layer.columns && y < layer.rows ? { x, y } : undefined;
}
