// Comparing the colours of parts of tiles.
import { clamp, type Point } from '../../../core/geometry';
import type { Pixels } from '../../../pictures/pixels';

/** Premultiplied red, green and blue, and alpha; or several of these in a row. */
export type Colour = readonly number[];

/** Clear against solid matters more than any two colours. */
const ALPHA_WEIGHT = 2;

export function colourAt({ data, width, height }: Pixels, { x, y }: Point): Colour {
  const at = (clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1)) * 4;
  const alpha = data[at + 3] ?? 0;
  return [...[0, 1, 2].map((channel) => ((data[at + channel] ?? 0) * alpha) / 255), alpha * ALPHA_WEIGHT];
}

export function isSeeThrough(colour: Colour): boolean {
  return (colour[3] ?? 0) < 128 * ALPHA_WEIGHT;
}

export function mean(colours: readonly Colour[]): Colour {
  return (colours[0] ?? []).map(
    (_, at) => colours.reduce((sum, colour) => sum + (colour[at] ?? 0), 0) / colours.length,
  );
}

/** Squared. */
export function distance(a: Colour, b: Colour): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += ((a[at] ?? 0) - (b[at] ?? 0)) ** 2;
  return sum;
}

export function scatter(colours: readonly Colour[]): number {
  const centre = mean(colours);
  return colours.reduce((sum, colour) => sum + distance(colour, centre), 0);
}

/** What an area looks like, wherever in it each colour lies. */
export interface Look {
  readonly mean: Colour;
  /** The share of the area that each rounded colour has. */
  readonly shares: ReadonlyMap<number, number>;
}

export function lookOf(colours: readonly Colour[]): Look {
  const shares = new Map<number, number>();
  for (const colour of colours) {
    const rounded = colour.reduce((bits, value) => (bits << 5) | (value >> 4), 0);
    shares.set(rounded, (shares.get(rounded) ?? 0) + 1 / colours.length);
  }
  return { mean: mean(colours), shares };
}

/** From 0 to 1: how much of one area could be drawn with the pixels of the other. */
export function overlap(a: Look, b: Look): number {
  let sum = 0;
  for (const [colour, share] of a.shares) sum += Math.min(share, b.shares.get(colour) ?? 0);
  return sum;
}

/** Whether two areas show one material. Where shades are many, the means must do. */
export function looksAlike(a: Look, b: Look): boolean {
  const apart = Math.sqrt(distance(a.mean, b.mean));
  return apart < 6 || apart < 32 * overlap(a, b);
}
