// Pairs frames that were retouched, or recoloured in a way that merges or adds colours.
import { memo } from '../../core/memo';
import { bandsOf, LEAST_LIKENESS, likeness, sketchOf, type Sketch } from './likeness';
import type { Pairing } from './pairing';

/** By how much the best candidate must beat the next. Otherwise only its neighbours can place a frame. */
const LEAD = 0.08;
/** While nothing else has moved, by how much it must beat what lies in the frame's own cell. */
const LEAD_OVER_OWN_CELL = 0.3;
/** Up to so many pairs are all compared. */
const MOST_PAIRS = 100_000;
/** A band that more frames share tells nothing. */
const MOST_IN_BAND = 48;
const ROUNDS = 3;

/** The best candidate of one frame, and the score of the best that looks different from it. */
class Ranking {
  index = -1;
  score = 0;
  runnerUp = 0;
  private print = '';

  offer(index: number, print: string, score: number): void {
    if (print === this.print) return;
    this.runnerUp = Math.max(this.runnerUp, Math.min(score, this.score));
    if (score > this.score) [this.index, this.print, this.score] = [index, print, score];
  }

  get isClear(): boolean {
    return this.score >= LEAST_LIKENESS && this.score - this.runnerUp >= LEAD;
  }
}

type Side = 'before' | 'after';

class SimilarFrames {
  /** By index, made when first needed. */
  private readonly sketches: Record<Side, (Sketch | undefined)[]>;

  constructor(private readonly pairing: Pairing) {
    this.sketches = { before: pairing.before.map(() => undefined), after: pairing.after.map(() => undefined) };
  }

  /** False once it has paired nothing. */
  round(): boolean {
    const { pairing } = this;
    const [waiting, free] = [pairing.waiting(), pairing.free()];
    const candidatesOf = waiting.length * free.length <= MOST_PAIRS ? () => free : this.indexOf(free);
    const [ofOld, ofNew] = [new Map<number, Ranking>(), new Map<number, Ranking>()];
    for (const old of waiting) {
      const ranking = memo(ofOld, old, () => new Ranking());
      // Its own cell comes first, and so wins a tie.
      for (const now of [pairing.ownCell(old), ...candidatesOf(old)]) {
        if (!pairing.canPair(old, now)) continue;
        const score = this.score(old, now);
        if (score < LEAST_LIKENESS - LEAD) continue;
        ranking.offer(now, pairing.after[now]?.print ?? '', score);
        memo(ofNew, now, () => new Ranking()).offer(old, pairing.before[old]?.print ?? '', score);
      }
    }
    const { hasMoves } = pairing;
    for (const [old, { index: now, score, isClear }] of ofOld) {
      const [rival, own] = [ofNew.get(now), pairing.ownCell(old)];
      if (!isClear || !rival?.isClear || rival.score !== score || !pairing.canPair(old, now)) continue;
      const mayBeRepainted = !hasMoves && own !== now && pairing.canPair(old, own);
      if (!mayBeRepainted || score - this.score(old, own) >= LEAD_OVER_OWN_CELL) pairing.pair(old, now, 'retouched');
    }
    pairing.spread(
      'retouched',
      (old, now) => this.score(old, now) >= Math.max(LEAST_LIKENESS, (ofOld.get(old)?.score ?? 0) - LEAD),
    );
    return pairing.waiting().length < waiting.length;
  }

  private sketch(side: Side, index: number): Sketch | undefined {
    return (this.sketches[side][index] ??= sketchOf(this.pairing[side][index]?.print ?? ''));
  }

  private score(old: number, now: number): number {
    const [a, b] = [this.pairing.before[old], this.pairing.after[now]];
    return (
      likeness(this.sketch('before', old), this.sketch('after', now)) - (a?.tag?.name === b?.tag?.name ? 0 : 2 * LEAD)
    );
  }

  private indexOf(free: readonly number[]): (old: number) => number[] {
    const bands = (side: Side, index: number): number[] => {
      const sketch = this.sketch(side, index);
      return sketch ? bandsOf(sketch) : [];
    };
    const byBand = new Map<number, number[]>();
    for (const now of free) for (const band of bands('after', now)) memo(byBand, band, () => []).push(now);
    // For each new frame, the last old one that has shared one band with it, and two.
    const [once, twice] = [0, 1].map(() => new Int32Array(this.pairing.after.length).fill(-1)) as [
      Int32Array,
      Int32Array,
    ];
    return (old) => {
      const found: number[] = [];
      for (const band of bands('before', old)) {
        const sharing = byBand.get(band) ?? [];
        if (sharing.length > MOST_IN_BAND) continue;
        for (const now of sharing) {
          if (once[now] === old && twice[now] !== old) found.push(now);
          (once[now] === old ? twice : once)[now] = old;
        }
      }
      return found;
    };
  }
}

export function pairSimilar(pairing: Pairing): void {
  const similar = new SimilarFrames(pairing);
  for (let round = 0; round < ROUNDS; round++) if (!similar.round()) return;
}
