// Finds known frames anywhere in a picture, on a grid or not. A table of running sums gives the sum in the print of any
// rectangle in a few steps, so a search takes one pass for each size of frame.
import type { Point, Size } from '../../core/geometry';
import { numberAt, PRINT, printOf, stirred, SUM_STEPS, type ShownPixels } from './prints';

const MOST_PIXELS = 4096 * 4096;
/** Pixels times passes: a few seconds. */
const MOST_WORK = 2 ** 30;
/** A frame that turns up more often, as a plain colour does, tells nothing of where it has gone. */
const MOST_FINDS = 8;

function powersOf(base: number, count: number): Int32Array {
  const powers = new Int32Array(count).fill(1);
  for (let at = 1; at < count; at++) powers[at] = Math.imul(powers[at - 1] ?? 0, base);
  return powers;
}

/** In 32-bit arithmetic, by Newton's method. */
function inverseOf(odd: number): number {
  let inverse = odd;
  for (let step = 0; step < 5; step++) inverse = Math.imul(inverse, 2 - Math.imul(odd, inverse));
  return inverse;
}

function runningSums({ width, height, values }: ShownPixels): Int32Array {
  const sums = new Int32Array((width + 1) * (height + 1));
  const [across, down] = [powersOf(SUM_STEPS.x, width), powersOf(SUM_STEPS.y, height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0, at = (y + 1) * (width + 1) + 1; x < width; x++, at++) {
      row = (row + Math.imul(stirred(values[y * width + x] ?? 0), across[x] ?? 0)) | 0;
      sums[at] = (sums[at - width - 1] ?? 0) + Math.imul(row, down[y] ?? 0);
    }
  }
  return sums;
}

export class PictureSearch {
  private sums: Int32Array | undefined;
  private work = 0;

  constructor(private readonly picture: ShownPixels) {}

  /** The top left corners at which each of these prints, all of frames of one size, is found. */
  find(size: Size, prints: readonly string[]): Map<string, Point[]> {
    const { picture } = this;
    const { width, height } = picture;
    this.work += width * height;
    if (width * height > MOST_PIXELS || this.work > MOST_WORK) return new Map();
    const sums = (this.sums ??= runningSums(picture));
    const [across, down] = [powersOf(inverseOf(SUM_STEPS.x), width), powersOf(inverseOf(SUM_STEPS.y), height)];
    const sumOf = (print: string): number => numberAt(print, PRINT.sum, PRINT.colours);
    const corners = new Map(prints.map((print): [number, Point[]] => [sumOf(print), []]));
    // Rules out nearly every place without a look into the map.
    const sieve = new Uint8Array(1 << 16);
    for (const sum of corners.keys()) sieve[sum >>> 16] = 1;
    const [right, below] = [size.width, size.height * (width + 1)];
    for (let y = 0; y + size.height <= height; y++) {
      for (let x = 0, at = y * (width + 1); x + right <= width; x++, at++) {
        const inside =
          (sums[at + below + right] ?? 0) - (sums[at + below] ?? 0) - (sums[at + right] ?? 0) + (sums[at] ?? 0);
        const sum = Math.imul(Math.imul(inside, across[x] ?? 0), down[y] ?? 0);
        const found = sieve[sum >>> 16] ? corners.get(sum) : undefined;
        if (found && found.length <= MOST_FINDS) found.push({ x, y });
      }
    }
    return new Map(
      prints.map((print) => {
        const found = corners.get(sumOf(print)) ?? [];
        const isIt = (corner: Point): boolean => printOf(picture, { ...size, ...corner }) === print;
        return [print, found.length > MOST_FINDS ? [] : found.filter(isIt)];
      }),
    );
  }
}
