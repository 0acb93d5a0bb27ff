// The ground in and around one chunk, as bits. A condition is then tried on the 32 cells of a row at once.
import { clamp, remainder, type Point } from '../../core/geometry';
import type { Layer } from '../../formats/gscn/model';
import { CHUNK_SIDE, chunkKey, indexInChunk, type TileGrid } from '../../grid/tileGrid';
import { PATTERN_REACH } from './model';
import type { Test } from './program';

const SIDE = CHUNK_SIDE + 2 * PATTERN_REACH;

/** A layer that rules read. */
export interface KindSource {
  readonly tiles: TileGrid;
  /** By the number of a tile in the palette: the planes that it belongs to. */
  readonly planesOf: readonly (readonly number[])[];
}

export type GroundShape = Pick<Layer, 'columns' | 'rows' | 'wrapHorizontally' | 'wrapVertically'>;

/** The column or row that stands for one which may lie outside the layer: the nearest, or that from its other side. */
export function lineFor(line: number, count: number, wraps: boolean): number {
  return wraps ? remainder(line, count) : clamp(line, 0, count - 1);
}

function linesFrom(first: number, count: number, wraps: boolean): number[] {
  return Array.from({ length: SIDE }, (_, index) => lineFor(first + index - PATTERN_REACH, count, wraps));
}

export class Surroundings {
  /** Two words for each row of each plane. After the program's planes comes that of the cells outside the layer. */
  private readonly words: Int32Array;

  constructor(
    { columns, rows, wrapHorizontally, wrapVertically }: GroundShape,
    origin: Point,
    sources: readonly KindSource[],
    private readonly planeCount: number,
  ) {
    this.words = new Int32Array((planeCount + 1) * SIDE * 2);
    const [xs, ys] = [linesFrom(origin.x, columns, wrapHorizontally), linesFrom(origin.y, rows, wrapVertically)];
    for (const source of sources) ys.forEach((y, row) => this.readRow(source, xs, y, row));
    const outsideColumns = [...xs.keys()].filter((at) => !wrapHorizontally && xs[at] !== origin.x + at - PATTERN_REACH);
    ys.forEach((y, row) => {
      const isOutside = !wrapVertically && y !== origin.y + row - PATTERN_REACH;
      for (const column of isOutside ? xs.keys() : outsideColumns) this.mark(planeCount, row, column);
    });
  }

  /** A bit for each cell of a row of the chunk, the leftmost lowest. */
  cellsPassing(test: Test, row: number): number {
    const found = this.bitsOf(test.plane, test, row);
    const passing = test.isNot ? ~found : found;
    if (test.holdsBeyond === undefined) return passing;
    const outside = this.bitsOf(this.planeCount, test, row);
    return test.holdsBeyond ? passing | outside : passing & ~outside;
  }

  private bitsOf(plane: number, { x, y }: Point, row: number): number {
    const at = (plane * SIDE + row + y + PATTERN_REACH) * 2;
    const shift = x + PATTERN_REACH;
    const low = this.words[at] ?? 0;
    return shift === 0 ? low : (low >>> shift) | ((this.words[at + 1] ?? 0) << (32 - shift));
  }

  private readRow({ tiles, planesOf }: KindSource, xs: readonly number[], y: number, row: number): void {
    let key = -1;
    let cells: Uint32Array | undefined;
    for (let column = 0; column < SIDE; column++) {
      const x = xs[column] ?? 0;
      if (chunkKey(x, y) !== key) cells = tiles.chunks.get((key = chunkKey(x, y)));
      const value = cells?.[indexInChunk(x, y)];
      if (value) for (const plane of planesOf[value] ?? []) this.mark(plane, row, column);
    }
  }

  private mark(plane: number, row: number, column: number): void {
    const at = (plane * SIDE + row) * 2 + (column >> 5);
    this.words[at] = (this.words[at] ?? 0) | (1 << (column & 31));
  }
}
