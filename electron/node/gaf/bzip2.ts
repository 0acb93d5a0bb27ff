// The engine loads BZip2 entries, which zip.js lacks. Checksums are left to the archive's own.
// The decoder is ours because it must stop between pieces: 208 bytes can stand for 256 MiB. unbzip2-stream unpacks all
// that it is given even while paused, and seek-bzip and the WebAssembly builds do so in one synchronous call.
import { registerCodec } from '@zip.js/zip.js/lib/zip-core-native.js';

const ZIP_METHOD = 12;
const FILE_MARK = 0x425a68;
const [BLOCK_MARK, END_MARK] = [0x314159265359, 0x177245385090];
const LONGEST_CODE = 20;
const SYMBOLS_A_SELECTOR = 50;
const PIECE_BYTES = 1 << 16;

function check(isSound: unknown): asserts isSound {
  if (!isSound) throw new Error('The BZip2 data is damaged.');
}

class Bits {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  one(): number {
    const byte = this.bytes[Math.floor(this.at / 8)];
    check(byte !== undefined);
    return (byte >> (7 - (this.at++ % 8))) & 1;
  }

  number(length: number): number {
    let value = 0;
    for (let bit = 0; bit < length; bit++) value = value * 2 + this.one();
    return value;
  }

  /** Which of the next 16 are set. */
  flags(): number[] {
    return Array.from({ length: 16 }, (_, index) => index).filter(() => this.one());
  }
}

/** Reads a canonical Huffman table, and returns what reads one symbol by it. */
function readTable(bits: Bits, symbolCount: number): () => number {
  const byLength = Array.from({ length: LONGEST_CODE + 1 }, (): number[] => []);
  for (let symbol = 0, length = bits.number(5); symbol < symbolCount; symbol++) {
    while (bits.one()) length += bits.one() ? -1 : 1;
    check(length > 0 && byLength[length]?.push(symbol));
  }
  return () => {
    for (let length = 1, rank = 0; ; length++) {
      const symbols = byLength[length];
      check(symbols);
      rank = rank * 2 + bits.one();
      if (rank < symbols.length) return symbols[rank] ?? 0;
      rank -= symbols.length;
    }
  };
}

function moveToFront(list: Uint8Array, index: number): number {
  const value = list[index];
  check(value !== undefined);
  list.copyWithin(1, 0, index);
  return (list[0] = value);
}

/** The last column of a block's sorted rotations. */
function readColumn(bits: Bits, capacity: number): Uint8Array {
  const values = Uint8Array.from(bits.flags().flatMap((high) => bits.flags().map((low) => high * 16 + low)));
  const order = Uint8Array.from({ length: bits.number(3) }, (_, index) => index);
  const selectors = Array.from({ length: bits.number(15) }, () => {
    let index = 0;
    while (bits.one()) index++;
    return moveToFront(order, index);
  });
  const tables = Array.from(order, () => readTable(bits, values.length + 2));

  const column = new Uint8Array(capacity);
  for (let read = 0, size = 0, weight = 1; ; read++) {
    const nextSymbol = tables[selectors[Math.floor(read / SYMBOLS_A_SELECTOR)] ?? -1];
    check(nextSymbol);
    const symbol = nextSymbol();
    if (symbol === values.length + 1) return column.subarray(0, size);
    // Symbols 0 and 1 are the digits of a count of repeats, lowest first.
    const isDigit = symbol < 2;
    const count = isDigit ? weight * (symbol + 1) : 1;
    weight = isDigit ? weight * 2 : 1;
    check(size + count <= capacity);
    column.fill(moveToFront(values, isDigit ? 0 : symbol - 1), size, (size += count));
  }
}

/** Undoes the sorting, and then the runs: four equal bytes are followed by a count of further ones. */
function* unsorted(column: Uint8Array, origin: number): Generator<Uint8Array> {
  check(origin < column.length);
  const starts = new Uint32Array(257);
  for (const byte of column) starts[byte + 1] = (starts[byte + 1] ?? 0) + 1;
  for (let byte = 1; byte < 256; byte++) starts[byte] = (starts[byte] ?? 0) + (starts[byte - 1] ?? 0);
  const next = new Uint32Array(column.length);
  column.forEach((byte, row) => {
    const start = starts[byte] ?? 0;
    next[start] = row;
    starts[byte] = start + 1;
  });

  const piece = new Uint8Array(PIECE_BYTES + 255);
  let [row, size, previous, run] = [origin, 0, 0, 0];
  for (let left = column.length; left > 0; left--) {
    row = next[row] ?? 0;
    const byte = column[row] ?? 0;
    if (run === 4) {
      piece.fill(previous, size, (size += byte));
      run = 0;
    } else {
      run = byte === previous ? run + 1 : 1;
      piece[size++] = previous = byte;
    }
    if (size < PIECE_BYTES && left > 1) continue;
    yield piece.slice(0, size);
    size = 0;
  }
}

function* decompress(bytes: Uint8Array): Generator<Uint8Array> {
  const bits = new Bits(bytes);
  check(bits.number(24) === FILE_MARK);
  const level = bits.number(8) - '0'.charCodeAt(0);
  check(level >= 1 && level <= 9);
  for (let mark = bits.number(48); mark !== END_MARK; mark = bits.number(48)) {
    check(mark === BLOCK_MARK);
    // After the checksum comes a flag for the long-obsolete randomised blocks.
    check(bits.number(33) % 2 === 0);
    const origin = bits.number(24);
    yield* unsorted(readColumn(bits, level * 100_000), origin);
  }
}

/** Unpacks no faster than it is read, since a few bytes can stand for gigabytes. */
class Bzip2Stream {
  private readonly input = new TransformStream<Uint8Array, Uint8Array>();
  private pieces: Generator<Uint8Array> | undefined;
  readonly writable = this.input.writable;
  readonly readable = new ReadableStream<Uint8Array>({
    pull: async (controller) => {
      this.pieces ??= decompress(new Uint8Array(await new Response(this.input.readable).arrayBuffer()));
      const piece = this.pieces.next();
      if (piece.done) controller.close();
      else controller.enqueue(piece.value);
    },
  });
}

export function registerBzip2(): void {
  registerCodec({
    compressionMethod: ZIP_METHOD,
    format: 'bzip2',
    DecompressionStream: Bzip2Stream,
    versionNeeded: 46,
  });
}
