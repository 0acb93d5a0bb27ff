// The ways to cut one axis of a picture into tiles.

import { LARGEST_TILE, type Evidence } from './evidence';

export interface Cut {
  readonly tile: number;
  readonly margin: number;
  readonly spacing: number;
  readonly count: number;
}

const SMALLEST_TILE = 4;
const WIDEST_GUTTER = 32;

/** A line of one colour, or of none, but for a speck. */
export function isPlain({ variety, ink }: Evidence, line: number): boolean {
  return (variety[line] ?? 0) <= 0.015 || (ink[line] ?? 0) <= 0.025;
}

/** A line that would be plain but for some art that spills over it. */
function isNearlyPlain({ variety, ink, usualVariety, fullInk }: Evidence, line: number): boolean {
  return (variety[line] ?? 0) <= usualVariety / 4 || (ink[line] ?? 0) <= fullInk / 8;
}

/** The lines from `from` up to `to` are plain, or repeat the tiles beside them, as in an extruded sheet. */
export function isGutter(evidence: Evidence, from: number, to: number, isEmpty = isPlain): boolean {
  const middle = from === 0 ? 0 : (from + to) / 2;
  for (let line = from; line < to; line++) {
    const isCopy = Number.isInteger(middle) && evidence.edge[line < middle ? line : line + 1] === 0;
    if (!isCopy && !isPlain(evidence, line) && !isEmpty(evidence, line)) return false;
  }
  return true;
}

function hasGutters(evidence: Evidence, { tile, margin, spacing, count }: Cut): boolean {
  // An artist may have drawn across one here and there.
  let spare = Math.floor(count / 3);
  for (let index = 1; index < count && spacing > 0; index++) {
    const start = margin + index * (tile + spacing);
    if (!isGutter(evidence, start - spacing, start, isNearlyPlain) && spare-- === 0) return false;
  }
  return true;
}

/** Whether art starts right after a gutter somewhere, and ends right before one. */
function hasSharpSides({ edge, fullInk }: Evidence, { tile, margin, spacing, count }: Cut): boolean {
  let [opens, closes] = [false, false];
  for (let index = 0, start = margin; index < count && !(opens && closes); index++, start += tile + spacing) {
    opens ||= (edge[start] ?? 0) > fullInk / 8;
    closes ||= (edge[start + tile] ?? 0) > fullInk / 8;
  }
  return opens && closes;
}

/** Every cut whose margin and gaps hold no art of their own. */
export function* possibleCuts(evidence: Evidence): Generator<Cut> {
  const { length } = evidence;
  let widestMargin = 0;
  while (widestMargin < Math.min(WIDEST_GUTTER, length / 3) && isGutter(evidence, 0, widestMargin + 1)) widestMargin++;
  if (length > LARGEST_TILE) yield { tile: length, margin: 0, spacing: 0, count: 1 };
  for (let tile = Math.min(SMALLEST_TILE, length); tile <= Math.min(LARGEST_TILE, length); tile++) {
    for (let spacing = 0; spacing <= Math.min(tile, WIDEST_GUTTER); spacing++) {
      for (let margin = 0; margin <= widestMargin; margin++) {
        const count = Math.floor((length - margin + spacing) / (tile + spacing));
        const cut = { tile, margin, spacing, count };
        const rest = restOf(length, cut);
        const isUsual = margin === 0 || margin === spacing || 2 * margin === spacing;
        if (count === 0 || (count === 1 && rest !== margin && rest !== spacing)) continue;
        const fits = rest === margin || margin + spacing === 0;
        const isLikely = fits || ((isUsual || margin === widestMargin) && hasSharpSides(evidence, cut));
        if (isLikely && hasGutters(evidence, cut)) yield cut;
      }
    }
  }
}

/** What is left after the last tile. */
export function restOf(length: number, { tile, margin, spacing, count }: Cut): number {
  return length - margin - count * (tile + spacing) + spacing;
}
