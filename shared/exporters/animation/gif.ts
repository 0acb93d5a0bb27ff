import type { Pixels } from '../../pictures/pixels';
import { compressLzw } from './lzw';
import { choosePalette, type Palette } from './palette';

export interface GifFrame {
  /** All of one size. A picture that is given twice is compressed once. */
  readonly pixels: Pixels;
  /** In hundredths of a second. */
  readonly delay: number;
}

/** Browsers play anything shorter as a tenth of a second. */
const SHORTEST_DELAY = 2;
const LONGEST_DELAY = 0xffff;
/** A GIF pixel is either clear or opaque. */
const LEAST_OPAQUE_ALPHA = 128;
const RESTORE_TO_BACKGROUND = 2;

/**
 * Rounds the moment at which each frame ends, and not its length, so that errors do not add up. A frame that would be
 * too short for browsers gets 0, and its time goes to a neighbour.
 */
export function gifDelays(durations: readonly number[]): number[] {
  let [seconds, given] = [0, 0];
  const delays = durations.map((duration) => {
    const due = Math.round((seconds += duration) * 100 + 1e-6) - given;
    if (due < SHORTEST_DELAY) return 0;
    given += due;
    return due;
  });
  const last = Math.max(
    0,
    delays.findLastIndex((delay) => delay > 0),
  );
  const rest = Math.round(seconds * 100 + 1e-6) - given;
  return delays.map((delay, index) => (index === last ? Math.max(SHORTEST_DELAY, delay + rest) : delay));
}

/** Undefined for a clear pixel. */
function colourAt({ data }: Pixels, pixel: number): number | undefined {
  const at = pixel * 4;
  if ((data[at + 3] ?? 0) < LEAST_OPAQUE_ALPHA) return undefined;
  return ((data[at] ?? 0) << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0);
}

function countColours(pictures: Iterable<Pixels>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const pixels of pictures) {
    for (let pixel = 0; pixel < pixels.width * pixels.height; pixel++) {
      const colour = colourAt(pixels, pixel);
      if (colour !== undefined) counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
  }
  return counts;
}

/** Index 0 is the clear one, and the palette's colours follow. */
function indexesOf(pixels: Pixels, { indexOf }: Palette, scale: number): Uint8Array {
  const stride = pixels.width * scale;
  const indexes = new Uint8Array(stride * pixels.height * scale);
  for (let y = 0; y < pixels.height; y++) {
    const row = y * scale * stride;
    for (let x = 0; x < pixels.width; x++) {
      const index = indexOf.get(colourAt(pixels, y * pixels.width + x) ?? -1);
      if (index !== undefined) indexes.fill(index + 1, row + x * scale, row + (x + 1) * scale);
    }
    for (let copy = 1; copy < scale; copy++) indexes.copyWithin(row + copy * stride, row, row + stride);
  }
  return indexes;
}

/** Runs of at most 255 bytes, each after its length, and then an empty one. */
function inBlocks(bytes: Uint8Array): Uint8Array {
  const blocks = new Uint8Array(bytes.length + Math.ceil(bytes.length / 255) + 1);
  for (let from = 0, to = 0; from < bytes.length; from += 255, to += 256) {
    const run = bytes.subarray(from, from + 255);
    blocks[to] = run.length;
    blocks.set(run, to + 1);
  }
  return blocks;
}

const word = (value: number): number[] => [value & 255, value >> 8];
const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));

/** A GIF89a file, piece by piece, with one palette for all frames so that nothing flickers. */
export function* encodeGif(
  frames: readonly GifFrame[],
  { loops, scale }: { loops: boolean; scale: number },
): Generator<Uint8Array> {
  const palette = choosePalette(countColours(new Set(frames.map(({ pixels }) => pixels))), 255);
  const bits = Math.max(2, Math.ceil(Math.log2(palette.colours.length + 1)));
  const { width = 1, height = 1 } = frames[0]?.pixels ?? {};
  const size = [...word(width * scale), ...word(height * scale)];
  const table = Array.from({ length: 1 << bits }, (_, index) => palette.colours[index - 1] ?? 0);
  yield Uint8Array.of(...ascii('GIF89a'), ...size, 0xf0 | (bits - 1), 0, 0);
  yield Uint8Array.from(table.flatMap((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]));
  if (loops) yield Uint8Array.of(0x21, 0xff, 11, ...ascii('NETSCAPE2.0'), 3, 1, ...word(0), 0);

  const compressed = new Map<Pixels, Uint8Array>();
  for (const { pixels, delay } of frames) {
    const data = compressed.get(pixels) ?? inBlocks(compressLzw(indexesOf(pixels, palette, scale), bits));
    compressed.set(pixels, data);
    for (let left = delay; left > 0; left -= LONGEST_DELAY) {
      yield Uint8Array.of(
        0x21,
        0xf9,
        4,
        (RESTORE_TO_BACKGROUND << 2) | 1,
        ...word(Math.min(left, LONGEST_DELAY)),
        0,
        0,
      );
      yield Uint8Array.of(0x2c, ...word(0), ...word(0), ...size, 0, bits);
      yield data;
    }
  }
  yield Uint8Array.of(0x3b);
}
