import type { ImportReport } from '../../importers/common/report';

export interface Ticks {
  readonly perSecond: number;
  /** Whole, one for each frame. */
  readonly lengths: readonly number[];
}

const FINEST_RATE = 1000;
const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-3;

/** The longest tick of which each duration is a whole number. `preferred` is a rate to keep, if it serves. */
export function ticksFor(seconds: readonly number[], preferred: number, report: ImportReport): Ticks {
  const timed = seconds.filter((duration) => duration > 0 && Number.isFinite(duration));
  if (timed.length === 0) return { perSecond: 0, lengths: seconds.map(() => 1) };
  if (timed.length < seconds.length)
    report.loss('timing', 'A frame on which the animation stops lasts one tick in GameMaker.');
  const shortest = timed.reduce((least, duration) => Math.min(least, duration));
  const serves = (rate: number): boolean =>
    shortest * rate > 0.5 && timed.every((duration) => isWhole(duration * rate));
  let perSecond = serves(preferred) ? preferred : undefined;
  for (let parts = 1; perSecond === undefined && parts <= Math.min(shortest, 60) * FINEST_RATE; parts++) {
    if (serves(parts / shortest)) perSecond = parts / shortest;
  }
  if (perSecond === undefined) report.note('timing', 'Durations are rounded to whole milliseconds.');
  const rate = perSecond ?? FINEST_RATE;
  return {
    perSecond: rate,
    lengths: seconds.map((duration) => (timed.includes(duration) ? Math.max(1, Math.round(duration * rate)) : 1)),
  };
}
