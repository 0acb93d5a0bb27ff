import { GifWriter } from 'omggif';
import type { Pixels } from '../../pictures/pixels';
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
/** Where a frame's bytes hold its delay. */
const DELAY_OFFSET = 4;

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

/** A GIF89a file, piece by piece, with one palette for all frames so that nothing flickers. */
export function* encodeGif(
  frames: readonly GifFrame[],
  { loops, scale }: { loops: boolean; scale: number },
): Generator<Uint8Array> {
  const palette = choosePalette(countColours(new Set(frames.map(({ pixels }) => pixels))), 255);
  const tableSize = 2 ** Math.max(1, Math.ceil(Math.log2(palette.colours.length + 1)));
  const table = Array.from({ length: tableSize }, (_, index) => palette.colours[index - 1] ?? 0);
  const [width, height] = [(frames[0]?.pixels.width ?? 1) * scale, (frames[0]?.pixels.height ?? 1) * scale];
  // At worst each pixel takes a code of 12 bits. The header and the palette take less than a kilobyte.
  const buffer = new Uint8Array(Math.ceil(width * height * 1.52) + 1024);
  const writer = new GifWriter(buffer, width, height, { palette: table, loop: loops ? 0 : undefined });

  function takeWritten(): Uint8Array {
    const written = buffer.slice(0, writer.getOutputBufferPosition());
    writer.setOutputBufferPosition(0);
    return written;
  }

  function compress(pixels: Pixels): Uint8Array {
    // The writer takes any list of numbers, though its types ask for an array.
    const indexes = indexesOf(pixels, palette, scale) as unknown as number[];
    writer.addFrame(0, 0, width, height, indexes, { transparent: 0, disposal: RESTORE_TO_BACKGROUND });
    return takeWritten();
  }

  yield takeWritten();
  const compressed = new Map<Pixels, Uint8Array>();
  for (const { pixels, delay } of frames) {
    const data = compressed.get(pixels) ?? compress(pixels);
    compressed.set(pixels, data);
    for (let left = delay; left > 0; left -= LONGEST_DELAY) {
      const timed = data.slice();
      new DataView(timed.buffer).setUint16(DELAY_OFFSET, Math.min(left, LONGEST_DELAY), true);
      yield timed;
    }
  }
  writer.end();
  yield takeWritten();
}
