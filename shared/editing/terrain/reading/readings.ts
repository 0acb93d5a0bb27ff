// The ways to take a block of frames for a terrain, likeliest first. A reading is likely if tiles that it says have
// the same side do look the same along it, and if it uses many of the frames for many different pieces.
import type { Edges } from '../../../core/geometry';
import type { Pixels } from '../../../pictures/pixels';
import { masksOf } from '../model';
import type { TileShape } from '../shape';
import { readingsByColour, swapped } from './byColour';
import { layoutsFor } from './layouts';
import { patchReadings } from './patches';
import { probe } from './probes';
import { fitOf, type ProbedBlock, type Reading } from './reading';

export interface Frames extends TileShape {
  /** Row by row. */
  readonly pixels: readonly Pixels[];
  readonly columns: number;
  readonly overhang: Edges;
}

/** What whole tiles with no edges score, and so the least that any other reading needs to come first. */
const PLAIN_SCORE = 0.12;
/** A reading that scores less than this part of the best is not worth showing. */
const LEAST_SHOWN = 0.3;
const MOST_READINGS = 3;

function layoutReadings({ probes, columns, hex }: ProbedBlock): Reading[] {
  return (hex ? [] : layoutsFor(columns, probes.length / columns)).map(({ title, kind, masks }) => ({
    title,
    kind,
    masks: masks.map((mask, index) => probes[index] && mask),
    favour: 1.13,
  }));
}

function scoreOf(reading: Reading, block: ProbedBlock): number {
  const { kind, masks, extras, favour = 1, area = 0 } = reading;
  const pieces = masks.filter((mask) => mask !== undefined);
  const used = pieces.length + [...(extras?.values() ?? [])].flat().length;
  const coverage = Math.max(used, (3 * used + area) / 4) / block.probes.filter(Boolean).length;
  const different = new Set(pieces).size;
  // Nine pieces make a patch, and fewer a poor set. Beyond that each one counts for less.
  const variety = Math.min(1, different / 9) ** 2 * (different / masksOf(kind, block.hex).length) ** 0.25;
  return Math.max(0, fitOf(reading, block)) * favour * variety * Math.min(1, coverage) ** 0.5;
}

export function readingsOf(frames: Frames): Reading[] {
  const { pixels, columns, overhang, diamond, hex } = frames;
  const probes = pixels.map((one) => probe({ pixels: one, overhang, diamond, hex }));
  const block = { probes, columns, diamond, hex };
  const plain: Reading = { title: 'No edges', kind: 'plain', masks: probes.map((one) => one && 0) };
  const scored = [...layoutReadings(block), ...patchReadings(block), ...readingsByColour(block)]
    .map((reading) => ({ reading, score: scoreOf(reading, block) }))
    .concat({ reading: plain, score: PLAIN_SCORE })
    .sort((a, b) => b.score - a.score);
  const least = (scored[0]?.score ?? 0) * LEAST_SHOWN;
  const likely = distinct(scored.flatMap(({ reading, score }) => (score >= least ? reading : []))).slice(
    0,
    MOST_READINGS,
  );
  const [best = plain] = likely;
  const canSwap =
    best.kind === 'corner' && !best.extras?.size && best.masks.includes(0) && new Set(best.masks).size > 10;
  return distinct([best, ...(canSwap ? [swapped(best, block)] : []), ...likely, plain]);
}

/** Without those that only repeat a part of a likelier one, or are a worse try of its sort. */
function distinct(readings: readonly Reading[]): Reading[] {
  const repeats = (reading: Reading, other: Reading): boolean =>
    reading.title === other.title ||
    (reading.kind === other.kind &&
      (reading.extras?.size ?? 0) === (other.extras?.size ?? 0) &&
      reading.masks.every(
        (mask, index) =>
          mask === undefined ||
          mask === other.masks[index] ||
          (mask === 0 && reading.kind === 'corner' && other.masks[index] === undefined),
      ));
  return readings.reduce<Reading[]>(
    (kept, reading) => (kept.some((other) => repeats(reading, other)) ? kept : [...kept, reading]),
    [],
  );
}
