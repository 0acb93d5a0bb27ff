import { ORIGIN, type Point, type Size } from '../../core/geometry';
import type { CoordinateSystem } from '../../formats/gscn/model';
import { editGrid } from '../../grid/gridEditor';
import { maskHas, maskOfRect, translateMask, type SelectionMask } from '../../grid/selectionMask';
import { cellOfKey, EMPTY_GRID, forEachTile, identityAt, type TileGrid } from '../../grid/tileGrid';
import type { TileState, Transform } from '../../grid/tileState';
import { turnPoint } from '../../grid/transforms';
import { carryMask, fromLattice, staggeredAxis, toLattice } from './cellSpace';
import { cellsWhere, scanMask } from './scan';
import { turnTile } from './tiles';

/** A block of tiles to paint with. Its empty cells leave what is under them. */
export interface Stamp extends Size {
  /** From 0, 0. */
  readonly tiles: TileGrid;
  /** 0 or 1: whether its first column and row were odd ones, which on hexes is part of its shape. */
  readonly parity: Point;
}

export function stampOfRows(rows: readonly (readonly (TileState | undefined)[])[]): Stamp {
  const tiles = editGrid(EMPTY_GRID, (editor) =>
    rows.forEach((row, y) => row.forEach((state, x) => editor.set(x, y, state))),
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  return { width, height: Math.max(1, rows.length), tiles, parity: ORIGIN };
}

/** It has the cells' identities, but only a move puts those down again. */
export function captureStamp(grid: TileGrid, cells: SelectionMask, bounds = cells.bounds): Stamp {
  const { x: left, y: top, width, height } = bounds;
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    const values: number[] = [];
    scanMask(grid, cells, (y, start, end, value) => {
      if (value === 0) return;
      editor.fillRun(start - left, y - top, end - start, (values[value] ??= editor.intern(grid.palette[value - 1])));
    });
    for (const [key, identity] of grid.identities) {
      const { x, y } = cellOfKey(key);
      if (maskHas(cells, x, y)) editor.setIdentity(x - left, y - top, identity);
    }
  });
  return { width, height, tiles, parity: { x: left & 1, y: top & 1 } };
}

const shapes = new WeakMap<Stamp, SelectionMask>();

/** The cells that a stamp has tiles for, with its first cell at `corner`. */
export function stampCells(stamp: Stamp, system: CoordinateSystem, corner: Point): SelectionMask {
  let shape = shapes.get(stamp);
  if (!shape) {
    const block = maskOfRect({ ...ORIGIN, width: stamp.width, height: stamp.height });
    const filled = cellsWhere(stamp.tiles, block, (state) => state !== undefined);
    shapes.set(stamp, (shape = translateMask(filled, stamp.parity)));
  }
  return carryMask(system, shape, stamp.parity, corner);
}

export type Turn = Extract<Transform, 'FlipHorizontal' | 'FlipVertical' | 'Rotate90' | 'Rotate270'>;

/** On a diamond grid the screen's axes are the lattice's diagonals. */
export const ON_DIAMONDS: Partial<Record<Transform, Transform>> = {
  FlipHorizontal: 'FlipDiagonal',
  FlipVertical: 'FlipAntiDiagonal',
};

/**
 * Where a sixth of a turn takes each cell of a stamp on hexes. Its first line keeps its parity, so that six turns give
 * the very same stamp.
 */
function sixthOfTurn(stamp: Stamp, turn: Turn, system: CoordinateSystem, axis: 'x' | 'y'): (cell: Point) => Point {
  const { parity } = stamp;
  function rotate(cell: Point): Point {
    const { x, y } = toLattice(system, { x: cell.x + parity.x, y: cell.y + parity.y });
    return turn === 'Rotate90' ? { x: 0 - y, y: x + y } : { x: x + y, y: 0 - x };
  }
  let firstLine = Infinity;
  forEachTile(stamp.tiles, (x, y) => (firstLine = Math.min(firstLine, rotate({ x, y })[axis])));
  return (cell) => {
    const rotated = rotate(cell);
    return fromLattice(system, { ...rotated, [axis]: rotated[axis] - firstLine + parity[axis] });
  };
}

/** Mirroring along a staggered axis starts from its last line; across it, shifts the other lines instead. */
function turnParity({ parity: { x, y }, width, height }: Stamp, turn: Turn): Point {
  const [lastX, lastY] = [(x + width - 1) & 1, (y + height - 1) & 1];
  return {
    FlipHorizontal: { x: lastX, y: 1 - y },
    FlipVertical: { x: 1 - x, y: lastY },
    Rotate90: { x: lastY, y: 1 - x },
    Rotate270: { x: 1 - y, y: lastX },
  }[turn];
}

/** The size and parity of a turned stamp, and where each of its cells goes. */
export function turningOf(
  stamp: Stamp,
  turn: Turn,
  system: CoordinateSystem,
): Omit<Stamp, 'tiles'> & { place: (cell: Point) => Point } {
  const isSheared = system === 'IsometricAxial';
  const inCells = (isSheared || system === 'IsometricRhombic' ? ON_DIAMONDS[turn] : undefined) ?? turn;
  const axis = turn.startsWith('Rotate') ? staggeredAxis(system) : undefined;
  if (axis && stamp.tiles.count === 0) return { ...stamp, place: (cell) => cell };
  const place = axis
    ? sixthOfTurn(stamp, turn, system, axis)
    : (cell: Point): Point =>
        isSheared ? fromLattice(system, turnPoint(inCells, toLattice(system, cell))) : turnPoint(inCells, cell);

  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  function include(column: number, row: number): void {
    const { x, y } = place({ x: column, y: row });
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  // A sheared or hexagonal block would grow with each turn, so there the tiles alone give the new size.
  if ((isSheared || axis) && stamp.tiles.count > 0) forEachTile(stamp.tiles, include);
  else for (const x of [0, stamp.width - 1]) for (const y of [0, stamp.height - 1]) include(x, y);

  return {
    width: right - left + 1,
    height: bottom - top + 1,
    parity: axis ? stamp.parity : turnParity(stamp, turn),
    place(cell) {
      const { x, y } = place(cell);
      return { x: x - left, y: y - top };
    },
  };
}

/**
 * Flips or rotates a stamp as it looks on screen: its tiles change places, and each is turned. On hexes a rotation is
 * by 60°, and the tiles stay upright, since the engine cannot draw one at that angle.
 * Stamps that are turned with one `outline` stay in line with each other.
 */
export function turnStamp(stamp: Stamp, turn: Turn, system: CoordinateSystem, outline = stamp): Stamp {
  const { place, width, height, parity } = turningOf(outline, turn, system);
  const staysUpright = turn.startsWith('Rotate') && staggeredAxis(system) !== undefined;
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    const values = new Map(
      stamp.tiles.palette.map((state) => [state, editor.intern(staysUpright ? state : turnTile(state, turn))]),
    );
    forEachTile(stamp.tiles, (column, row, state) => {
      const { x, y } = place({ x: column, y: row });
      editor.setValue(x, y, values.get(state) ?? 0);
      const identity = identityAt(stamp.tiles, column, row);
      if (identity) editor.setIdentity(x, y, identity);
    });
  });
  return { width, height, tiles, parity };
}
