// Drawing on straight (not premultiplied) pixels, for what an import bakes into its pictures.

import { boxOf, intersection, type Point, type Rect, type Size } from '../core/geometry';
import type { Transform } from '../grid/tileState';
import { TURN_MATRICES, swapsAxes } from '../grid/transforms';
import { createPixels, type Pixels } from './pixels';

/** Each channel from 0 to 255. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

export const WHITE: Rgba = [255, 255, 255, 255];

/** Calls `visit` with the byte offsets of each row that the two pictures share. */
function forEachSharedRow(
  target: Pixels,
  source: Pixels,
  at: Point,
  visit: (to: number, from: number, length: number) => void,
): void {
  const whole = boxOf(target);
  const shared = intersection(whole, { x: at.x, y: at.y, width: source.width, height: source.height });
  if (!shared) return;
  for (let y = shared.y; y < shared.y + shared.height; y++) {
    visit((y * target.width + shared.x) * 4, ((y - at.y) * source.width + shared.x - at.x) * 4, shared.width * 4);
  }
}

/** Replaces the pixels of `target` from `at` on. What falls outside is dropped. */
export function copyPixels(target: Pixels, source: Pixels, at: Point): void {
  forEachSharedRow(target, source, at, (to, from, length) =>
    target.data.set(source.data.subarray(from, from + length), to),
  );
}

/** Lays `source` over `target` with normal blending. `opacity` is from 0 to 1. */
export function blendPixels(target: Pixels, source: Pixels, at: Point, opacity = 1): void {
  const [under, over] = [target.data, source.data];
  forEachSharedRow(target, source, at, (to, from, length) => {
    for (const end = from + length; from < end; from += 4, to += 4) {
      const top = (over[from + 3] ?? 0) * opacity;
      if (top === 0) continue;
      const bottom = (under[to + 3] ?? 0) * (1 - top / 255);
      for (let channel = 0; channel < 3; channel++) {
        under[to + channel] =
          ((over[from + channel] ?? 0) * top + (under[to + channel] ?? 0) * bottom) / (top + bottom);
      }
      under[to + 3] = top + bottom;
    }
  });
}

/** A copy of `area`, transparent where that leaves the picture. */
export function copyArea(pixels: Pixels, area: Rect): Pixels {
  const piece = createPixels(area.width, area.height);
  copyPixels(piece, pixels, { x: -area.x, y: -area.y });
  return piece;
}

export function filledPixels({ width, height }: Size, colour: Rgba): Pixels {
  const pixels = createPixels(width, height);
  for (let at = 0; at < pixels.data.length; at += 4) pixels.data.set(colour, at);
  return pixels;
}

/** A copy with each channel multiplied by the colour's, and alpha by `opacity` as well. */
export function tinted({ width, height, data }: Pixels, colour: Rgba, opacity = 1): Pixels {
  const factors = colour.map((channel, index) => (channel / 255) * (index === 3 ? opacity : 1));
  return { width, height, data: data.map((value, at) => value * (factors[at & 3] ?? 1)) };
}

/** A new picture whose pixel (x, y) is that of `source` at `from(x, y)`, or transparent outside it. */
export function resampled(source: Pixels, size: Size, from: (x: number, y: number) => Point): Pixels {
  const result = createPixels(size.width, size.height);
  for (let y = 0, to = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, to += 4) {
      const point = from(x + 0.5, y + 0.5);
      const [column, row] = [Math.floor(point.x), Math.floor(point.y)];
      if (column < 0 || row < 0 || column >= source.width || row >= source.height) continue;
      const at = (row * source.width + column) * 4;
      for (let channel = 0; channel < 4; channel++) result.data[to + channel] = source.data[at + channel] ?? 0;
    }
  }
  return result;
}

/** Flipped or turned. The same picture for `Identity`. */
export function turned(pixels: Pixels, transform: Transform): Pixels {
  if (transform === 'Identity') return pixels;
  const [a, b, c, d] = TURN_MATRICES[transform];
  const size = swapsAxes(transform) ? { width: pixels.height, height: pixels.width } : pixels;
  return resampled(pixels, size, (x, y) => {
    const [u, v] = [x - size.width / 2, y - size.height / 2];
    return { x: a * u + b * v + pixels.width / 2, y: c * u + d * v + pixels.height / 2 };
  });
}

/** To the nearest pixel. The same picture if it has that size. */
export function stretched(pixels: Pixels, { width, height }: Size): Pixels {
  if (width === pixels.width && height === pixels.height) return pixels;
  return resampled(pixels, { width, height }, (x, y) => ({
    x: (x * pixels.width) / width,
    y: (y * pixels.height) / height,
  }));
}
