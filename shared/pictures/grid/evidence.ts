// What each line of a picture says about being the border of a tile, along one axis.

import type { Pixels } from '../pixels';
import { profileOf, type Profile } from './profile';
import { repeatsOf } from './repeats';
import { rhythmOf } from './rhythm';

export const LARGEST_TILE = 1024;

export interface Evidence extends Profile {
  /** How well each place would do as a cut, as a standard score among all places: by its edge… */
  readonly peak: Float64Array;
  /** …and by how little art runs across it. */
  readonly gap: Float64Array;
  /** How far each distance stands out from its neighbours as one at which details repeat. */
  readonly echo: Float64Array;
  /** How well the amount of art repeats at each distance. */
  readonly rhythm: Float64Array;
  /** How much art runs across a place, on average among those that have any. */
  readonly meanFlow: number;
  /** The variety of a typical line that holds art. */
  readonly usualVariety: number;
  /** The share of places that no art runs across. */
  readonly clearShare: number;
  /** How many lines before each index hold any art. */
  readonly inkedBefore: Uint32Array;
  /** The ink of a well-filled line. */
  readonly fullInk: number;
}

/** Ranks on a bell curve, so that the contrast of the art plays no part. Equal values share a score. */
function standardScores(values: Float64Array): Float64Array {
  const sorted = values.slice(1, -1).sort();
  const scores = new Map<number, number>();
  for (let first = 0, end = 0; first < sorted.length; first = end) {
    while (sorted[end] === sorted[first]) end++;
    const share = (first + end) / 2 / sorted.length;
    scores.set(sorted[first] ?? 0, Math.log(share / (1 - share)) / 1.8);
  }
  return values.map((value) => scores.get(value) ?? 0);
}

function meanAround(values: Float64Array, at: number, reach: number, lowest: number): number {
  let [sum, count] = [0, 0];
  for (let index = Math.max(lowest, at - reach); index <= Math.min(values.length - 2, at + reach); index++) {
    if (index === at) continue;
    sum += values[index] ?? 0;
    count++;
  }
  return sum / Math.max(1, count);
}

export function isClear({ flow }: Profile, at: number): boolean {
  return (flow[at] ?? 0) < 1e-9;
}

export function evidenceOf(pixels: Pixels, axis: 'x' | 'y'): Evidence {
  const profile = profileOf(pixels, axis);
  const { length, ink, edge, flow, variety } = profile;
  const repeats = repeatsOf(pixels, axis, Math.min(length, 2 * LARGEST_TILE));
  const [ofInk, ofVariety] = [rhythmOf(ink, repeats.length - 1), rhythmOf(variety, repeats.length - 1)];
  const flowing = flow.filter((_, at) => !isClear(profile, at));
  const varied = variety.filter((value) => value > 0).sort();
  const inkedBefore = new Uint32Array(length + 1);
  ink.forEach((share, line) => (inkedBefore[line + 1] = (inkedBefore[line] ?? 0) + (share > 0 ? 1 : 0)));
  const peak = standardScores(edge.map((value, at) => (value + 0.01) / (meanAround(edge, at, 4, 1) + 0.01)));
  return {
    ...profile,
    // An empty place has no edge, which is nothing against it.
    peak: peak.map((score, at) => (isClear(profile, at) ? Math.max(0, score) : score)),
    gap: standardScores(edge.map((value, at) => (isClear(profile, at) ? 1 : value / (value + (flow[at] ?? 0))))),
    echo: repeats.map((share, distance) => Math.log((share + 0.01) / (meanAround(repeats, distance, 4, 2) + 0.01))),
    clearShare: flow.filter((_, at) => isClear(profile, at)).length / flow.length,
    rhythm: ofInk.map((value, distance) => Math.max(value, ofVariety[distance] ?? 0)),
    meanFlow: flowing.reduce((a, b) => a + b, 0) / flowing.length || 1,
    usualVariety: varied[varied.length >> 1] ?? 0,
    inkedBefore,
    fullInk: ink.toSorted()[Math.floor(length * 0.9)] || 1,
  };
}
