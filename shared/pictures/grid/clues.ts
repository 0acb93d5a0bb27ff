// How well a cut suits a picture: a weighted sum of clues.

import { clamp } from '../../core/geometry';
import { isGutter, isPlain, restOf, type Cut } from './cuts';
import { isClear, type Evidence } from './evidence';

/**
 * Roughly log-odds, fitted to real sheets and to recuts of them with gutters, lines and extruded edges.
 * test/corpus/grids.test.ts shows what a change does.
 */
const WEIGHTS = {
  /** Little art runs across the borders. */

  gaps: 0.4,
  /** That, and sharp edges, without every second or third border, which a tile that is too small would live on. */
  weakPeaks: 0.6,
  weakGaps: 1.2,
  /** Borders as good lie inside the tiles, or details repeat within them: the tile is too large. */
  skipped: -3.5,
  innerEcho: -0.6,
  /** Details repeat whole tiles apart. */
  echoes: 4.4,
  /** The amount of art repeats with the tiles, or as well with a part of one. */
  rhythm: 3.3,

  innerRhythm: -2.4,
  /** The art is at its narrowest on the borders; also without every second or third one; also inside the tiles. */
  waists: 1.9,
  weakWaists: 2.1,
  skippedWaists: -2.8,

  /** Both at once inside tiles that have no gutters: each holds several figures. */
  crowded: -7,
  /** No art crosses any border, where chance would have had some do so. */
  clear: 0.8,
  /** Borders run through art that stands free of the picture's edges, as figures do. */
  severed: -1.7,
  /** Blank tiles among the others, and tiles filled to unlike degrees. */
  blank: -4,
  uneven: -3,
  /** The tiles fill the picture: with equal margins, or with none or a gap at the end. */
  exact: 5.1,
  padded: 0.6,
  /** Art is left in the gaps or after the last tile. */
  lostArt: -0.7,
  /** Gutters need evidence: sharp sides, or extruded tiles. The space around a sprite is no gutter. */
  spaced: -1.5,
  gutterEdge: 4.8,
  extruded: 6.7,
  /** Both sides of the gutters are sharp, as those of a drawn line are. */
  ruled: 2.7,
  /** Art spills into the gutters. */
  spilled: -1.6,

  untouched: -4.2,
  margin: -1.7,
  oddMargin: -3.7,
  /** What sizes artists use. */
  powerOfTwo: 2.1,
  ofEight: 1.3,
  tiny: -2.3,
  large: -0.2,
  single: -0.5,
};

type Clue = keyof typeof WEIGHTS;
type Clues = Partial<Record<Clue, number>>;

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

function mean(values: readonly number[]): number {
  return sum(values) / Math.max(1, values.length);
}

/** A mean that counts for more the more values it has, but ever less so. */
function strength(values: readonly number[]): number {
  return Math.asinh(mean(values) * Math.sqrt(values.length));
}

function withoutEvery(scores: readonly number[], every: number): number[] {
  return scores.filter((_, index) => (index + 1) % every !== 0);
}

/** A long sheet has said all it has to say after this many tiles. */
const MOST_TILES = 64;

function inkedLines({ inkedBefore }: Evidence, from: number, to: number): number {
  return (inkedBefore[to] ?? 0) - (inkedBefore[from] ?? 0);
}

/** Where each tile starts, from the first that holds art to the last. */
function startsOf(evidence: Evidence, { tile, margin, spacing, count }: Cut): number[] {
  const starts: number[] = [];
  let used = 0;
  for (let index = 0; index < count && starts.length < MOST_TILES; index++) {
    const start = margin + index * (tile + spacing);
    const isInked = inkedLines(evidence, start, start + tile) > 0;
    if (isInked || used > 0) starts.push(start);
    if (isInked) used = starts.length;
  }
  return starts.slice(0, used);
}

/** Whether the gap that ends at `at` is filled with copies of the tiles' outer lines. */
function isExtruded(evidence: Evidence, at: number, spacing: number): boolean {
  if (spacing === 0 || spacing % 2 !== 0 || (isPlain(evidence, at - 1) && isPlain(evidence, at - spacing)))
    return false;
  return evidence.edge.subarray(at - spacing, at + 1).every((edge, index) => edge === 0 || index === spacing / 2);
}

function borderClues(evidence: Evidence, { tile, spacing }: Cut, starts: readonly number[]): Clues {
  const { peak, gap, echo, ink, clearShare } = evidence;
  const pitch = tile + spacing;
  const borders = starts.slice(1);
  const scoresIn = (scores: Float64Array): number[] =>
    borders.map((at) =>
      isExtruded(evidence, at, spacing)
        ? (scores[at - spacing / 2] ?? 0)
        : ((scores[at] ?? 0) + (scores[at - spacing] ?? 0)) / 2,
    );
  const [peaks, gaps] = [scoresIn(peak), scoresIn(gap)];
  const weakest = (scores: number[]): number =>
    Math.min(...[2, 3].map((every) => strength(withoutEvery(scores, every))));
  const parts = [2, 3, 5, 7].filter((part) => pitch % part === 0 && pitch / part >= 6);
  const skipped = (part: number): number[] =>
    starts
      .flatMap((start) =>
        Array.from({ length: part - 1 }, (_, index) => start + ((index + 1) * pitch) / part).filter(
          (at) => at < start + tile,
        ),
      )
      .map((at) => ((peak[at] ?? 0) + (gap[at] ?? 0)) / 2);
  const level = Math.max(0.1, mean([...peaks, ...gaps]));
  const isAllClear = borders.length > 0 && borders.every((at) => isClear(evidence, at));
  const fills = starts.map((start) => inkedLines(evidence, start, start + tile) / tile);
  const meanFill = mean(fills);
  return {
    gaps: strength(gaps),
    weakPeaks: weakest(peaks),
    weakGaps: weakest(gaps),
    skipped: Math.max(
      0,
      ...parts.map((part) => skipped(part)).map((scores) => strength(scores) * clamp(mean(scores) / level, 0, 1) ** 3),
    ),
    echoes: strength(borders.slice(0, 8).map((_, index) => echo[(index + 1) * pitch] ?? 0)),
    innerEcho: Math.max(0, ...parts.map((part) => echo[pitch / part] ?? 0)),
    clear: isAllClear ? Math.asinh(-borders.length * Math.log(clearShare)) : 0,
    severed: ink[0] || ink.at(-1) ? 0 : mean(borders.map((at) => Number(!isClear(evidence, at)))),
    blank: mean(fills.map((fill) => Number(fill === 0))),
    uneven: mean(fills.map((fill) => Math.abs(fill - meanFill))),
  };
}

/** What the outline of the art says, where its colours say little. */
function outlineClues(evidence: Evidence, { tile, spacing }: Cut, starts: readonly number[]): Clues {
  const { rhythm, flow, meanFlow } = evidence;
  const pitch = tile + spacing;
  const parts = [2, 3].filter((part) => pitch % part === 0 && pitch / part >= 6);
  const waistAt = (at: number): number => Math.max(-1, 1 - (flow[at] ?? 0) / meanFlow);
  const waists = starts.slice(1).map((at) => waistAt(at - (spacing >> 1)));

  const innerWaist = (part: number): number => mean(starts.map((start) => waistAt(start + pitch / part)));
  return {
    rhythm: rhythm[pitch] ?? 0,

    innerRhythm: Math.max(0, ...parts.map((part) => rhythm[pitch / part] ?? 0)),
    waists: mean(waists),
    weakWaists: Math.min(...[2, 3].map((every) => mean(withoutEvery(waists, every)))),
    skippedWaists: Math.max(0, ...parts.map(innerWaist)),
    crowded:
      spacing > 0
        ? 0
        : Math.max(0, ...parts.map((part) => Math.max(0, innerWaist(part)) * (rhythm[pitch / part] ?? 0))) ** 2,
  };
}

function gutterClues(evidence: Evidence, cut: Cut, starts: readonly number[]): Clues {
  const { length, edge, ink, fullInk } = evidence;
  const { tile, margin, spacing, count } = cut;
  const rest = restOf(length, cut);
  const hasGutter = spacing + margin > 0;
  const ends = starts.map((start) => start + tile);
  const gaps = spacing > 0 ? starts.slice(1) : [];
  const sides = spacing > 0 ? gaps.flatMap((at) => [at - spacing, at]) : margin > 0 ? [margin, length - rest] : [];
  const isTouched = starts.some((at) => ink[at]) && ends.some((at) => ink[at - 1]);
  const drawnIn = (from: number, to: number): number => {
    let lines = 0;
    for (let line = from; line < to; line++) if (evidence.variety[line] && edge[line] && edge[line + 1]) lines++;
    return lines;
  };
  return {
    exact: Number(rest === margin),
    padded: Number(rest !== margin && (rest === 0 || rest === spacing)),
    lostArt: Math.asinh(
      (rest === margin ? 0 : inkedLines(evidence, length - rest, length)) +
        sum(gaps.map((at) => drawnIn(at - spacing, at))),
    ),
    spaced: Number(spacing > 0 && count > 1),
    gutterEdge: Math.min(1, (2 * mean(sides.map((at) => edge[at] ?? 0))) / fullInk),
    extruded: gaps.length > 1 ? mean(gaps.map((at) => Number(isExtruded(evidence, at, spacing)))) : 0,
    ruled: mean(gaps.map((at) => Math.min(edge[at] ?? 0, edge[at - spacing] ?? 0))) / fullInk,
    spilled: mean(gaps.map((at) => Number(!isGutter(evidence, at - spacing, at)))),

    untouched: Number(hasGutter && !isTouched),
    margin: Number(margin > 0),
    oddMargin: Number(margin > 0 && margin !== spacing && 2 * margin !== spacing),
  };
}

function sizeClues({ tile, count }: Cut): Clues {
  return {
    powerOfTwo: Number(tile >= 8 && (tile & (tile - 1)) === 0),
    ofEight: Number(tile % 8 === 0),
    tiny: Math.max(0, Math.log2(16 / tile)) ** 2,
    large: Math.max(0, Math.log2(tile / 32)),
    single: Number(count === 1),
  };
}

export function cluesOf(evidence: Evidence, cut: Cut): Clues {
  const starts = startsOf(evidence, cut);
  return Object.assign(
    borderClues(evidence, cut, starts),
    outlineClues(evidence, cut, starts),
    gutterClues(evidence, cut, starts),
    sizeClues(cut),
  );
}

export function scoreOf(evidence: Evidence, cut: Cut): number {
  return sum(Object.entries(cluesOf(evidence, cut)).map(([clue, value]) => WEIGHTS[clue as Clue] * value));
}
