import type { Pixels } from '../pixels';
import { FAINTEST_INK, type RgbColour } from './colour';

/** The colour that stands for "nothing here" in a picture without transparency. */
export interface Background extends RgbColour {
  /** Nobody paints with it, so it is surely a colour key. A plain white or black ground may be part of the art. */
  readonly isKey: boolean;
}

const MOST_SAMPLES = 250_000;

/** Magenta, cyan, pure green and the like. */
function isGarish({ red, green, blue }: RgbColour): boolean {
  const channels = [red, green, blue];
  const isExtreme = channels.every((value) => value <= 8 || value >= 247);
  return isExtreme && Math.max(...channels) - Math.min(...channels) > 200;
}

function unpack(value: number): RgbColour {
  return { red: value >> 16, green: (value >> 8) & 255, blue: value & 255 };
}

/** Each opaque colour's share of these pixels, the commonest first. Transparency is -1. */
function shares({ data }: Pixels, indexes: readonly number[]): [colour: number, share: number][] {
  const counts = new Map<number, number>();
  for (const index of indexes) {
    const at = index * 4;
    const colour = ((data[at] ?? 0) << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0);
    const key = (data[at + 3] ?? 0) < FAINTEST_INK ? -1 : colour;
    counts.set(key, (counts.get(key) ?? 0) + 1 / indexes.length);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function rimOf({ width, height }: Pixels): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const down = Array.from({ length: height }, (_, y) => [y * width, y * width + width - 1]);
  return [...across, ...down].flat();
}

/** `count` whole numbers below `length`, spread evenly but in step with no grid; all of them if there are no more. */
export function spreadSample(length: number, count: number): number[] {
  if (length <= count) return Array.from({ length }, (_, index) => index);
  const goldenRatio = (Math.sqrt(5) - 1) / 2;
  return Array.from({ length: count }, (_, index) =>
    Math.floor(((index + ((index * goldenRatio) % 1)) * length) / count),
  );
}

export function findBackground(pixels: Pixels): Background | undefined {
  const all = shares(pixels, spreadSample(pixels.width * pixels.height, MOST_SAMPLES));
  const transparent = all.find(([colour]) => colour === -1)?.[1] ?? 0;
  if (transparent > 0.02 || all.length < 2) return undefined;
  const key = all.find(([colour, share]) => colour >= 0 && share >= 0.02 && isGarish(unpack(colour)));
  const [commonest, share] = all[0] ?? [-1, 0];
  const rim = new Map(shares(pixels, rimOf(pixels)));
  // Red, yellow and blue are also honest paint, so they must lie around the art as well.
  const isMagenta = key !== undefined && (key[0] & 0xf0f0f0) === 0xf000f0;
  if (key && (isMagenta || (rim.get(key[0]) ?? 0) >= 0.3)) return { ...unpack(key[0]), isKey: true };
  const onRim = rim.get(commonest) ?? 0;
  if (commonest < 0 || share < 0.2 || onRim < 0.5) return undefined;
  return { ...unpack(commonest), isKey: false };
}
