// Pairs frames that were retouched, or recoloured in a way that merges or adds colours.
import { memo } from '../../core/memo';
import { bandsOf, likeness, sketchOf, type Sketch } from './likeness';
import type { Pairing, SeenFrame } from './pairing';

const LEAST_LIKENESS = 0.5;
/** By how much the best candidate must beat the next. Otherwise only its neighbours can place a frame. */
const LEAD = 0.08;
/** While nothing else has moved, by how much it must beat what lies in the frame's own cell. */
const LEAD_OVER_OWN_CELL = 0.3;
/** Up to so many pairs are all compared. */
const MOST_PAIRS = 100_000;
/** A band that more frames share tells nothing. */
const MOST_IN_BAND = 24;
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

class SimilarFrames {
  private readonly sketches = new Map<string, Sketch | undefined>();

  constructor(private readonly pairing: Pairing) {}

  /** False once it has paired nothing. */
  round(): boolean {
    const { pairing } = this;
    const [waiting, free] = [pairing.waiting(), pairing.free()];
    const candidatesOf = waiting.length * free.length <= MOST_PAIRS ? () => free : this.indexOf(free);
    const [ofOld, ofNew] = [new Map<number, Ranking>(), new Map<number, Ranking>()];
    for (const old of waiting) {
      const ranking = memo(ofOld, old, () => new Ranking());
      // Its own cell comes first, and so wins a tie.
      for (const now of new Set([pairing.ownCell(old), ...candidatesOf(old)])) {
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

  private sketch(frame: SeenFrame | undefined): Sketch | undefined {
    return frame && memo(this.sketches, frame.print, () => sketchOf(frame.print));
  }

  private score(old: number, now: number): number {
    const [a, b] = [this.pairing.before[old], this.pairing.after[now]];
    return likeness(this.sketch(a), this.sketch(b)) - (a?.tag?.name === b?.tag?.name ? 0 : 2 * LEAD);
  }

  private indexOf(free: readonly number[]): (old: number) => number[] {
    const bands = (frame: SeenFrame | undefined): number[] => {
      const sketch = this.sketch(frame);
      return sketch ? bandsOf(sketch) : [];
    };
    const byBand = new Map<number, number[]>();
    for (const now of free) for (const band of bands(this.pairing.after[now])) memo(byBand, band, () => []).push(now);
    return (old) => {
      const found: number[] = [];
      for (const band of bands(this.pairing.before[old])) {
        const sharing = byBand.get(band) ?? [];
        if (sharing.length <= MOST_IN_BAND) found.push(...sharing);
      }
      return found;
    };
  }
}

export function pairSimilar(pairing: Pairing): void {
  const similar = new SimilarFrames(pairing);
  for (let round = 0; round < ROUNDS; round++) if (!similar.round()) return;
}
