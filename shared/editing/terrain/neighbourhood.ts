import { ORIGIN, remainder, type Point } from '../../core/geometry';
import type { Layer } from '../../formats/gscn/model';
import { projectionOf } from '../../grid/projections';
import type { CoordinateSystem } from '../../grid/projections/geometry';
import { clipMask, combineMasks, translateMask, unionOf, type SelectionMask } from '../../grid/selectionMask';
import { carryCell, carryMask, cellsOf, fromLattice, staggeredAxis, systemOf, toLattice } from '../scene/cellSpace';
import type { Terrain } from './model';
import { COMPASS, shapeFor, sidesOf, type TileShape } from './shape';

/** Hexagons need their own kind of layer. Diamonds also fit on hexes, by four of the six sides, as in Tiled. */
export function takesTerrain(layer: Layer, terrain: Terrain): boolean {
  const { hex } = shapeFor(systemOf(layer));
  return terrain.kind === 'plain' || (terrain.hex ? terrain.hex === hex : !hex || terrain.diamond === true);
}

/** On hexes, the steps in the lattice to the lower right and to the lower left. */
function diamondAxes(system: CoordinateSystem): [east: Point, south: Point] {
  return [staggeredAxis(system) === 'x' ? { x: 1, y: 0 } : { x: 0, y: 1 }, { x: -1, y: 1 }];
}

/** The path with one more cell at each diagonal step, so that a road drawn along it is in one piece. */
export function joinedBySides(layer: Layer, path: readonly Point[]): Point[] {
  const system = systemOf(layer);
  const [east, south] = staggeredAxis(system)
    ? diamondAxes(system)
    : [
        { x: 1, y: 0 },
        { x: 0, y: 1 },
      ];
  return path.flatMap((cell, index) => {
    const [from, to] = [toLattice(system, path[index - 1] ?? cell), toLattice(system, cell)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const [eastwards, southwards] = [dx * south.y - dy * south.x, dy * east.x - dx * east.y];
    if (Math.abs(eastwards) !== 1 || Math.abs(southwards) !== 1) return cell;
    // The upper of the two cells between them, so that going back over a step adds nothing.
    const lower = southwards > 0 ? to : from;
    return [fromLattice(system, { x: lower.x - south.x, y: lower.y - south.y }), cell];
  });
}

/** One of the cells around another. */
export interface Way {
  /** The index in a mask of the side or corner that it lies beyond. */
  readonly bit: number;
  /** From a cell in an even line, and in an odd one. They differ only on hexes. */
  readonly steps: readonly [Point, Point];
  /** The bits, ours and its own, of each corner that the two cells share. */
  readonly corners: readonly (readonly [ours: number, theirs: number])[];
}

function waysOnHexes(layer: Layer, shape: TileShape): Way[] {
  const [projection, sides] = [projectionOf(layer), sidesOf(shape)];
  return sides.map(({ bit, fromBit, toBit }, index) => {
    const stepFrom = (line: number): Point => projection.neighbourSteps(line, line)[index] ?? ORIGIN;
    const facing = sides[(index + 3) % 6] ?? { fromBit, toBit };
    const corners = [
      [1 << fromBit, 1 << facing.toBit],
      [1 << toBit, 1 << facing.fromBit],
    ] as const;
    return { bit, steps: [stepFrom(0), stepFrom(1)], corners };
  });
}

function waysOfFourSides(layer: Layer): Way[] {
  const system = systemOf(layer);
  const isHex = staggeredAxis(system) !== undefined;
  const [east = ORIGIN, south = ORIGIN] = isHex
    ? diamondAxes(system)
    : projectionOf(layer).neighbourSteps(0, 0).slice(1);
  return COMPASS.map(({ x, y }, bit) => {
    const step = { x: x * east.x + y * south.x, y: x * east.y + y * south.y };
    function stepFrom(line: number): Point {
      const to = carryCell(system, { x: line, y: line }, ORIGIN, fromLattice(system, step));
      return { x: to.x - line, y: to.y - line };
    }
    const pair = (ours: number, theirs: number): [number, number] => [
      1 << ((bit + ours) % 8),
      1 << ((bit + theirs) % 8),
    ];
    const corners = bit % 2 === 1 ? [pair(0, 4)] : [pair(1, 3), pair(7, 5)];
    return { bit, steps: isHex ? [stepFrom(0), stepFrom(1)] : [step, step], corners };
  });
}

/** The eight cells around each four-sided tile, or the six around a hexagon, across the edges that wrap. */
export class Neighbourhood {
  readonly ways: readonly Way[];
  private readonly axis: 'x' | 'y' | undefined;

  constructor(
    private readonly layer: Layer,
    shape: TileShape,
  ) {
    this.axis = staggeredAxis(systemOf(layer));
    this.ways = shape.hex && this.axis ? waysOnHexes(layer, shapeFor(systemOf(layer))) : waysOfFourSides(layer);
  }

  /** The cell that a column and row stand for; undefined beyond the layer. */
  cellAt(column: number, row: number): Point | undefined {
    const { columns, rows, wrapHorizontally, wrapVertically } = this.layer;
    const x = wrapHorizontally ? remainder(column, columns) : column;
    const y = wrapVertically ? remainder(row, rows) : row;
    return x >= 0 && y >= 0 && x < columns && y < rows ? { x, y } : undefined;
  }

  neighbour(column: number, row: number, { steps }: Way): Point | undefined {
    const step = steps[(this.axis === 'x' ? column : row) & 1 ? 1 : 0];
    return this.cellAt(column + step.x, row + step.y);
  }

  /** The mask of the neighbours that pass. Those beyond the layer count as `beyond`. */
  maskWhere(column: number, row: number, beyond: boolean, passes: (x: number, y: number) => boolean): number {
    return this.ways.reduce((mask, way) => {
      const cell = this.neighbour(column, row, way);
      return (cell ? passes(cell.x, cell.y) : beyond) ? mask | (1 << way.bit) : mask;
    }, 0);
  }

  /** The corners that a cell shares with some neighbours. */
  cornersWith(neighbours: number): number {
    let shared = 0;
    for (const { bit, corners } of this.ways) if ((neighbours >> bit) & 1) for (const [ours] of corners) shared |= ours;
    return shared;
  }

  /** The cells with their neighbours. */
  around(cells: SelectionMask): SelectionMask {
    return this.wrapped(this.grow(cells));
  }

  /** The cells all of whose neighbours are among them. */
  within(cells: SelectionMask): SelectionMask {
    return combineMasks(cells, 'subtract', this.grow(combineMasks(this.grow(cells), 'subtract', cells)));
  }

  /** The cells, with a copy of them at each offset. */
  spread(cells: SelectionMask, offsets: readonly Point[]): SelectionMask {
    if (offsets.length === 0) return cells;
    return this.wrapped(unionOf([cells, ...offsets.map((offset) => translateMask(cells, offset))]));
  }

  private wrapped(cells: SelectionMask): SelectionMask {
    const { columns, rows, wrapHorizontally, wrapVertically } = this.layer;
    const shifts = (wraps: boolean, period: number): number[] => (wraps ? [0, -period, period] : [0]);
    const parts = shifts(wrapHorizontally, columns).flatMap((x) =>
      shifts(wrapVertically, rows).map((y) =>
        translateMask(clipMask(cells, { ...cellsOf(this.layer), x, y }), { x: -x, y: -y }),
      ),
    );
    return unionOf(parts);
  }

  private grow(cells: SelectionMask): SelectionMask {
    const system = systemOf(this.layer);
    const along = (mask: SelectionMask, ways: readonly Way[]): SelectionMask =>
      unionOf([mask, ...ways.map(({ steps }) => carryMask(system, mask, ORIGIN, steps[0]))]);
    if (this.ways.length === 6) return along(cells, this.ways);
    const across = (first: number): Way[] => this.ways.filter(({ bit }) => bit % 4 === first);
    return along(along(cells, across(0)), across(2));
  }
}
