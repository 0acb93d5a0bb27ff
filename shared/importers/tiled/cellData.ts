import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { ContentError } from '../../core/diagnostics';
import type { Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { countOf } from '../../core/text';
import type { SourceRecord } from '../common/sourceRecord';

/** A block of cells, row by row. Each is a global tile ID with its flip bits, or 0. */
export interface Chunk extends Rect {
  readonly cells: Uint32Array;
}

/** Empty cells take memory too. */
const MOST_CELLS = 4 * LIMITS.tileEntries;
/** Deflate packs a thousand to one at best, so a step gives 1 MB at most before its size is checked. */
const INFLATE_STEP = 1024;
/** What a compressor that does not know its input's size asks for, at its usual levels. */
const USUAL_ZSTD_WINDOW = 8 * 1024 * 1024;
export const LARGEST_GID = 2 ** 32 - 1;

export function base64Bytes(fields: SourceRecord, text: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    return fields.fail('The data is not valid base64.');
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** The decoder takes whatever memory a frame's header asks for, so only one frame, with a modest header, is let through. */
function firstZstdFrame(packed: Uint8Array, size: number): Uint8Array {
  const read = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const flags = read(4, 1);
  const isOneSegment = (flags & 32) !== 0;
  const sizeAt = (isOneSegment ? 5 : 6) + ((1 << (flags & 3)) >> 1);
  const sizeLength = flags >> 6 ? 1 << (flags >> 6) : Number(isOneSegment);
  const window = isOneSegment ? read(sizeAt, sizeLength) : 2 ** (10 + (read(5, 1) >> 3));
  if (read(0, 4) !== 0xfd2fb528 || window > Math.max(2 * size, USUAL_ZSTD_WINDOW)) throw new RangeError('Bad header.');
  let end = sizeAt + sizeLength;
  for (let isLast = false; !isLast && end < packed.length;) {
    const block = read(end, 3);
    isLast = (block & 1) === 1;
    end += 3 + ((block & 6) === 2 ? 1 : block >> 3);
  }
  return packed.subarray(0, end + (flags & 4));
}

/** Stops as soon as there is more than `size` bytes. */
function unpack(
  fields: SourceRecord,
  packed: Uint8Array,
  compression: 'zlib' | 'gzip' | 'zstd',
  size: number,
): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const take = (piece: Uint8Array): void => {
    if (length + piece.length > size) fields.fail(`The data unpacks to more than its ${countOf(size / 4, 'cell')}.`);
    bytes.set(piece, length);
    length += piece.length;
  };
  try {
    if (compression === 'zstd') new Decompress(take).push(firstZstdFrame(packed, size), true);
    else {
      // Tiled takes either of the two under either name.
      const stream = packed[0] === 0x1f ? new Gunzip(take) : new Unzlib(take);
      for (let at = 0; at < packed.length; at += INFLATE_STEP) {
        stream.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
      }
    }
  } catch (error) {
    if (error instanceof ContentError) throw error;
    fields.fail(`The ${compression} data is damaged, or too large for its ${countOf(size / 4, 'cell')}.`);
  }
  return bytes.subarray(0, length);
}

function decodeCells(layer: SourceRecord, holder: SourceRecord, count: number): Uint32Array {
  const checkCount = (found: number): void => {
    if (found !== count)
      holder.fail(`The data holds ${countOf(Math.floor(found), 'cell')}, where its size needs ${count}.`);
  };
  const data = holder.raw('data');
  if (typeof data === 'string' && layer.choice('encoding', ['csv', 'base64']) === 'base64') {
    const compression = layer.choice('compression', ['none', 'zlib', 'gzip', 'zstd']);
    const packed = base64Bytes(holder, data);
    const bytes = compression === 'none' ? packed : unpack(holder, packed, compression, count * 4);
    checkCount(bytes.length / 4);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return new Uint32Array(count).map((_, at) => view.getUint32(at * 4, true));
  }
  const items = typeof data === 'string' ? (data.match(/[^\s,]+/g) ?? []).map(Number) : holder.items('data');
  checkCount(items.length);
  return new Uint32Array(count).map((_, at) => {
    const gid = items[at];
    // Some exporters write the flip bits as a negative number.
    const isGid = typeof gid === 'number' && Number.isInteger(gid) && gid >= -(2 ** 31) && gid <= LARGEST_GID;
    return isGid ? gid : holder.fail(`Cell ${at + 1} of the data is not a tile number.`);
  });
}

/** Reads the tile layers of one map, within one budget of memory. */
export class CellReader {
  private cells = 0;

  constructor(private readonly map: SourceRecord) {}

  chunksOf(layer: SourceRecord): Chunk[] {
    return (layer.has('chunks') || !layer.has('data') ? layer.list('chunks') : [layer]).map((holder) => {
      const side = (name: string): number =>
        (holder.has(name) ? holder : this.map).whole(name, undefined, 0, LIMITS.layerSide);
      const [width, height] = [side('width'), side('height')];
      if (this.cells + width * height > MOST_CELLS) {
        const message = `The map's layers have more than ${countOf(MOST_CELLS, 'cell')} in all.`;
        throw new ContentError({ code: 'too-large', message, remedy: 'Split the map.' });
      }
      this.cells += width * height;
      const cells = decodeCells(layer, holder, width * height);
      return { x: holder.whole('x', 0), y: holder.whole('y', 0), width, height, cells };
    });
  }
}

/** Visits the cells that hold a tile. */
export function forEachGid(chunks: readonly Chunk[], visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, cells } of chunks) {
    for (let at = 0; at < cells.length; at++) {
      const gid = cells[at];
      if (gid) visit(x + (at % width), y + Math.floor(at / width), gid);
    }
  }
}
