// Where Tiled draws a map's cells, and which cells of which engine system lie in the same places.

import { ContentError } from '../../core/diagnostics';
import { ORIGIN, type Point, type Rect, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import type { CoordinateSystem } from '../../formats/gscn/model';
import { projectionOf } from '../../grid/projections';
import type { SourceRecord } from '../common/sourceRecord';
import type { ImportReport } from '../common/report';

const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'] as const;

export interface MapGrid {
  readonly orientation: (typeof ORIENTATIONS)[number];
  readonly system: CoordinateSystem;
  /** The engine's cell box. */
  readonly cell: Size;
  /** Tiled's cell box, measured from the engine's. Tiles stand on its bottom left corner. */
  readonly box: Rect;
  /** The top left of Tiled's cell box, in its pixels. */
  corner(x: number, y: number): Point;
  /** The engine's cell, which may be negative. Absent where no system of the engine has this grid. */
  readonly cellOf?: (x: number, y: number) => Point;
  /** Where an object's position is drawn. */
  objectPoint(position: Point): Point;
}

/** The engine's layer around a map's cells. */
export interface GridPlace {
  readonly columns: number;
  readonly rows: number;
  /** The engine's cell that becomes 0, 0. */
  readonly first: Point;
  readonly originPx: Point;
}

export function plainGrid(cell: Size): MapGrid {
  return {
    orientation: 'orthogonal',
    system: 'Orthogonal',
    cell,
    box: { ...ORIGIN, ...cell },
    corner: (x, y) => ({ x: x * cell.width, y: y * cell.height }),
    cellOf: (x, y) => ({ x, y }),
    objectPoint: (position) => position,
  };
}

function isometricGrid(plain: MapGrid, rows: number, report: ImportReport): MapGrid {
  const { width, height } = plain.cell;
  if ((width | height) & 1)
    report.loss(
      'odd-size',
      'The cells have an odd size, so every other row may lie one pixel from where Tiled draws it.',
    );
  const top = (x: number, y: number): Point => ({
    x: ((x - y) * width) / 2 + Math.floor((rows * width) / 2),
    y: ((x + y) * height) / 2,
  });
  return {
    ...plain,
    orientation: 'isometric',
    system: 'IsometricRhombic',
    corner: (x, y) => ({ x: Math.floor(top(x, y).x) - (width >> 1), y: Math.floor(top(x, y).y) }),
    // Both coordinates are counted in tile heights along the grid's axes.
    objectPoint: ({ x, y }) => top(x / height, y / height),
  };
}

function obliqueGrid(plain: MapGrid, skew: Point): MapGrid {
  const { width, height } = plain.cell;
  return {
    ...plain,
    orientation: 'oblique',
    corner: (x, y) => ({ x: x * width + (y + 1) * skew.x, y: y * height + x * skew.y }),
    cellOf: undefined,
    objectPoint: ({ x, y }) => ({ x: x + (y * skew.x) / height, y: y + (x * skew.y) / width }),
  };
}

/** Staggered and hexagonal maps, worked out for staggered rows and transposed for staggered columns. */
function staggeredGrid(map: SourceRecord, size: Size, isHex: boolean, report: ImportReport): MapGrid {
  const byColumns = map.choice('staggeraxis', ['y', 'x']) === 'x';
  const even = Number(map.choice('staggerindex', ['odd', 'even']) === 'even');
  const swap = ({ x, y }: Point): Point => (byColumns ? { x: y, y: x } : { x, y });
  // Tiled rounds these sizes down to even numbers.
  const box = { x: Math.max(2, size.width & ~1), y: Math.max(2, size.height & ~1) };
  const { x: along, y: across } = swap(box);
  const side = isHex ? map.whole('hexsidelength', 0, 0, LIMITS.imageSide) : 0;
  const pitch = Math.trunc((across - side) / 2) + side;
  const corner = (x: number, y: number): Point => {
    const { x: place, y: line } = swap({ x, y });
    return swap({ x: place * along + (((line + even) & 1) * along) / 2, y: line * pitch });
  };
  if (!isHex) {
    report.note(
      'staggered',
      'The staggered grid becomes a rhombic one, so its cells lie where they did but have other numbers.',
    );
    const cellOf = (x: number, y: number): Point => {
      const at = corner(x, y);
      const [u, v] = [(2 * at.x) / box.x + even, (2 * at.y) / box.y];
      return { x: (u + v) / 2, y: (v - u) / 2 };
    };
    return {
      ...plainGrid({ width: box.x, height: box.y }),
      orientation: 'staggered',
      system: 'IsometricRhombic',
      corner,
      cellOf,
    };
  }

  // The engine's lines of hexagons are always three quarters of a cell apart. Rounding down opens no gaps.
  const depth = Math.max(2, Math.floor((pitch * 4) / 3));
  const ratio = (depth * 0.75) / pitch;
  const lines = byColumns ? 'columns' : 'rows';
  if (ratio !== 1) {
    const message = `The engine's hexagons cannot have this shape: ${lines} are ${depth * 0.75} px apart instead of ${pitch}. Every tile is kept, with the same neighbours.`;
    report.loss('hex-shape', message, { remedy: 'For an exact match, make the spacing a multiple of 3 px.' });
  }
  if (even)
    report.note('hex-stagger', `The engine shifts odd ${lines}, so the numbers of the ${lines} are one higher.`);
  const cell = swap({ x: along, y: depth });
  return {
    orientation: 'hexagonal',
    system: byColumns ? 'HexAxialFlatTop' : 'HexAxialPointedTop',
    cell: { width: cell.x, height: cell.y },
    box: { x: (cell.x - box.x) >> 1, y: (cell.y - box.y) >> 1, width: box.x, height: box.y },
    corner,
    cellOf: (x, y) => (byColumns ? { x: x + even, y } : { x, y: y + even }),
    objectPoint: ({ x, y }) => (byColumns ? { x: x * ratio, y } : { x, y: y * ratio }),
  };
}

export function mapGridOf(map: SourceRecord, report: ImportReport): MapGrid {
  const sideOf = (name: string): number => map.whole(name, undefined, 1, LIMITS.imageSide);
  const plain = plainGrid({ width: sideOf('tilewidth'), height: sideOf('tileheight') });
  const orientation = map.choice('orientation', ORIENTATIONS);
  if (orientation === 'isometric') return isometricGrid(plain, map.whole('height', 0), report);
  if (orientation === 'staggered' || orientation === 'hexagonal') {
    return staggeredGrid(map, plain.cell, orientation === 'hexagonal', report);
  }
  const skew = { x: map.whole('skewx', 0), y: map.whole('skewy', 0) };
  if (orientation === 'orthogonal' || (skew.x === 0 && skew.y === 0)) return plain;
  const message =
    'The engine has no grid with this skew. Tiles keep their places on an orthogonal grid, but not their cells or neighbours.';
  report.loss('oblique', message);
  return obliqueGrid(plain, skew);
}

/** For the map's cells in `cells`. World pixels stay Tiled's own. */
export function placeGrid(grid: MapGrid, cells: Rect): GridPlace {
  const { cell, system } = grid;
  const nearest = (x: number, y: number): Point => {
    const at = grid.corner(x, y);
    return { x: Math.round(at.x / cell.width), y: Math.round(at.y / cell.height) };
  };
  const { cellOf = nearest } = grid;
  // Two at each end, since every other line may be shifted.
  const ends = (start: number, count: number): number[] =>
    [0, 1, count - 2, count - 1].map((step) => start + Math.max(0, Math.min(step, count - 1)));
  const extremes = ends(cells.x, cells.width).flatMap((x) => ends(cells.y, cells.height).map((y) => cellOf(x, y)));
  const [xs, ys] = [extremes.map(({ x }) => x), extremes.map(({ y }) => y)];
  // Which lines of hexagons are shifted must not change.
  const first = {
    x: Math.min(...xs) & (system === 'HexAxialFlatTop' ? ~1 : ~0),
    y: Math.min(...ys) & (system === 'HexAxialPointedTop' ? ~1 : ~0),
  };
  const [columns, rows] = [Math.max(...xs) - first.x + 1, Math.max(...ys) - first.y + 1];
  const projection = projectionOf({
    coordinateSystemType: system,
    tileWidth: cell.width,
    tileHeight: cell.height,
    originPx: ORIGIN,
  });
  const zero = cellOf(0, 0);
  const has = projection.box(zero.x - first.x, zero.y - first.y);
  const wants = grid.cellOf ? grid.corner(0, 0) : { x: zero.x * cell.width, y: zero.y * cell.height };
  const originPx = { x: has.x + grid.box.x - wants.x, y: has.y + grid.box.y - wants.y };
  if (Math.max(columns, rows) > LIMITS.layerSide || Math.max(Math.abs(originPx.x), Math.abs(originPx.y)) > 2 ** 24) {
    const message = `The map spans ${columns} × ${rows} cells from cell ${cells.x}, ${cells.y}; a layer has at most ${LIMITS.layerSide} a side, near the origin.`;
    throw new ContentError({ code: 'too-large', message, remedy: 'Split the map, or move its parts nearer to 0, 0.' });
  }
  return { columns, rows, first, originPx };
}
