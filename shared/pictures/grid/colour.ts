import type { Point } from '../../core/geometry';
import type { Pixels } from '../pixels';

export interface RgbColour {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
}

/** A fainter pixel is a stray mark or the rim of a glow, not art. */
export const FAINTEST_INK = 16;

/** `#rrggbb`. */
export function hexOf({ red, green, blue }: RgbColour): string {
  return `#${[red, green, blue].map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export function colourOfHex(hex: string): RgbColour {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return { red: channel(1), green: channel(3), blue: channel(5) };
}

export function colourAt({ data, width }: Pixels, { x, y }: Point): RgbColour & { readonly alpha: number } {
  const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray((y * width + x) * 4, (y * width + x + 1) * 4);
  return { red, green, blue, alpha };
}
