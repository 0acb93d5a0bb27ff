// A tile layer's cells, in either of the two encodings.

import type { Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { countOf } from '../../core/text';
import type { Transform } from '../../grid/tileState';
import type { SourceRecord } from '../common/sourceRecord';
import { cellList } from './yy';

const INDEX_MASK = 0x7ffff;

/** By bits 28 to 30: mirror, flip, and then a quarter turn clockwise. */
const TRANSFORMS: readonly Transform[] = [
  'Identity',
  'FlipHorizontal',
  'FlipVertical',
  'Rotate180',
  'Rotate90',
  'FlipAntiDiagonal',
  'FlipDiagonal',
  'Rotate270',
];

export interface Cells extends Size {
  /** Row by row. */
  readonly values: Uint32Array;
}

/** 0 is empty. */
export const tileIndexOf = (value: number): number => value & INDEX_MASK;
export const transformOf = (value: number): Transform => TRANSFORMS[(value >>> 28) & 7] ?? 'Identity';
export const isInherited = (value: number): boolean => value >>> 31 === 1;

export function checkLayerSize(record: SourceRecord, { width, height }: Size): void {
  if (Math.max(width, height) <= LIMITS.layerSide && width * height <= LIMITS.tileEntries) return;
  const most = `${LIMITS.layerSide} a side and ${countOf(LIMITS.tileEntries, 'cell')} in all`;
  record.fail(`The layer has ${width}×${height} cells; the most is ${most}.`, undefined, 'too-large');
}

/** Calls `visit` for each run with where it is in `data`, and returns the number of cells, or NaN if it is cut short. */
function forEachRun(data: readonly number[], visit?: (cell: number, count: number, at: number) => void): number {
  let cell = 0;
  for (let at = 0; at < data.length;) {
    // A negative count repeats the next number, and a positive one takes that many as they stand.
    const count = data[at++] ?? 0;
    if (count === 0 || at + Math.max(1, count) > data.length) return NaN;
    visit?.(cell, count, at);
    cell += Math.abs(count);
    at += Math.max(1, count);
  }
  return cell;
}

export function readCells(tiles: SourceRecord): Cells {
  const size = { width: tiles.whole('SerialiseWidth', 0, 0), height: tiles.whole('SerialiseHeight', 0, 0) };
  checkLayerSize(tiles, size);
  const runs = cellList(tiles, 'TileCompressedData');
  const data = runs ?? cellList(tiles, 'TileSerialiseData') ?? [];
  const format = tiles.whole('TileDataFormat', 1);
  if (runs && format !== 1) tiles.fail(`The tiles are in format ${format}; only format 1 is known.`);
  if (!data.every((value) => Number.isInteger(value) && value >= -(2 ** 31) && value < 2 ** 32)) {
    tiles.fail('The tile data holds something other than whole numbers of 32 bits.');
  }
  const count = runs ? forEachRun(runs) : data.length;
  if (Number.isNaN(count)) tiles.fail('A run in the tile data is empty or cut short.');
  if (count !== size.width * size.height) {
    tiles.fail(`The tile data has ${countOf(count, 'cell')}, but the layer is ${size.width}×${size.height}.`);
  }
  if (!runs) return { ...size, values: Uint32Array.from(data) };
  const values = new Uint32Array(count);
  forEachRun(runs, (cell, length, at) => {
    if (length < 0) values.fill(runs[at] ?? 0, cell, cell - length);
    else values.set(runs.slice(at, at + length), cell);
  });
  return { ...size, values };
}
