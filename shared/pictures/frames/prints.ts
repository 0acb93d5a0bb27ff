// A frame's print is a short text from which it can be known again, even after it has been recoloured or retouched.
// Prints are stored, so what goes into one must never change.
import type { Rect, Size } from '../../core/geometry';
import { applyColourKey, type ColourKey } from '../colourKey';
import type { Pixels } from '../pixels';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const DIGIT_VALUES = Uint8Array.from({ length: 128 }, (_, code) =>
  Math.max(0, DIGITS.indexOf(String.fromCharCode(code))),
);

/** Of a frame that shows nothing. */
export const BLANK_PRINT = '.';

/** Where each part of a print starts. Each digit holds six bits. */
export const PRINT = {
  /** A sum over all pixels, which can be searched for in a picture. */
  sum: 0,
  /** A hash of the pixels of each of 4×4 blocks, or 0 for a transparent one. A retouch leaves most of them. */
  colours: 6,
  /** A hash of where the colour changes in each block, and then in the whole frame. Another palette leaves them. */
  edges: 22,
  /** A bit for whether the light rises from each of 7×7 parts to the next. A tint or a filter leaves most of them. */
  slopes: 40,
  length: 54,
} as const;

/** The edges of a block that is all one colour, or that has no two like pixels side by side, tell nothing. */
export const PLAIN_BLOCK = 1;

/** What a pixel's weight in the sum is multiplied by for each step right, and down. */
export const SUM_STEPS = { x: 0x2c1b3c6d, y: 0x297a2d39 } as const;

const [BLOCKS, PARTS] = [4, 7];

export function stirred(value: number): number {
  const product = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  return Math.imul(product ^ (product >>> 15), 0x9e3779b1);
}

function digitsOf(value: number, count: number): string {
  let text = '';
  for (let place = 0; place < count; place++) text += DIGITS[(value >>> (6 * place)) & 63];
  return text;
}

export function digitAt(print: string, index: number): number {
  return DIGIT_VALUES[print.charCodeAt(index)] ?? 0;
}

export function numberAt(print: string, start: number, count: number): number {
  let value = 0;
  for (let place = 0; place < count; place++) value |= digitAt(print, start + place) << (6 * place);
  return value;
}

/** A picture with one number for each pixel, which is 0 wherever nothing shows. */
export interface ShownPixels extends Size {
  readonly values: Int32Array;
}

export function shownPixels(pixels: Pixels, key?: ColourKey): ShownPixels {
  const { width, height } = pixels;
  const data = pixels.data.slice();
  if (key) applyColourKey({ width, height, data }, key);
  const values = new Int32Array(data.buffer);
  for (let at = 0; at < values.length; at++) if ((values[at] ?? 0) >>> 24 === 0) values[at] = 0;
  return { width, height, values };
}

function slopeDigits(light: Float64Array, counts: Int32Array): string {
  // A frame too small to fill every part has none.
  if (counts.includes(0)) return digitsOf(0, 2 * PARTS);
  for (let part = 0; part < light.length; part++) light[part] = (light[part] ?? 0) / (counts[part] ?? 1);
  let text = '';
  for (const [along, across] of [
    [1, PARTS],
    [PARTS, 1],
  ] as const) {
    for (let line = 0; line < PARTS; line++) {
      let bits = 0;
      for (let step = 0, part = line * across; step < PARTS - 1; step++, part += along) {
        if ((light[part + along] ?? 0) > (light[part] ?? 0)) bits |= 1 << step;
      }
      text += DIGITS[bits];
    }
  }
  return text;
}

/** `area` must lie inside the picture. */
export function printOf({ values, width: stride }: ShownPixels, area: Rect): string {
  const { width, height } = area;
  const [colours, edges] = [new Int32Array(BLOCKS ** 2), new Int32Array(BLOCKS ** 2)];
  // For each block: 1 if anything shows, 2 if two neighbours are alike, 4 if two differ.
  const traits = new Uint8Array(BLOCKS ** 2);
  const [light, counts] = [new Float64Array(PARTS ** 2), new Int32Array(PARTS ** 2)];
  let sum = 0;
  for (let y = 0, rowWeight = 1; y < height; y++, rowWeight = Math.imul(rowWeight, SUM_STEPS.y)) {
    const [blockRow, partRow] = [(((y * BLOCKS) / height) | 0) * BLOCKS, (((y * PARTS) / height) | 0) * PARTS];
    let at = (area.y + y) * stride + area.x;
    for (let x = 0, weight = rowWeight; x < width; x++, at++, weight = Math.imul(weight, SUM_STEPS.x)) {
      const value = values[at] ?? 0;
      const block = blockRow + (((x * BLOCKS) / width) | 0);
      const part = partRow + (((x * PARTS) / width) | 0);
      const left = x === 0 ? 0 : value === values[at - 1] ? 2 : 4;
      const above = y === 0 ? 0 : value === values[at - stride] ? 2 : 4;
      const shows = value === 0 ? 0 : 1;
      sum = (sum + Math.imul(stirred(value), weight)) | 0;
      colours[block] = stirred((colours[block] ?? 0) + value + 1);
      edges[block] = stirred((edges[block] ?? 0) + (shows | left | (above << 2)) + 1);
      traits[block] = (traits[block] ?? 0) | shows | left | above;
      // Black must still differ from nothing.
      const brightness = 256 + 2 * (value & 255) + 5 * ((value >> 8) & 255) + ((value >> 16) & 255);
      light[part] = (light[part] ?? 0) + brightness * (value >>> 24);
      counts[part] = (counts[part] ?? 0) + 1;
    }
  }
  let [colourText, edgeText, allEdges] = ['', '', 0];
  traits.forEach((trait, block) => {
    const edge = edges[block] ?? 0;
    colourText += DIGITS[trait & 1 ? 1 + (((colours[block] ?? 0) >>> 8) % 63) : 0];
    edgeText += DIGITS[trait === 7 ? 2 + ((edge >>> 8) % 62) : trait & PLAIN_BLOCK];
    allEdges = stirred(allEdges + edge);
  });
  if (traits.every((trait) => !(trait & 1))) return BLANK_PRINT;
  return digitsOf(sum, 6) + colourText + edgeText + digitsOf(allEdges >>> 8, 2) + slopeDigits(light, counts);
}
