import type { SoundClip } from '#shared/studio/sounds/soundPlayer';
import type { CanvasColours } from '#renderer/ui/theme/canvasColours';

/** Finer than any pane is wide, so that a resize need not read the samples again. */
const BUCKETS = 4096;
const MOST_LANES = 2;

interface Peaks {
  readonly lows: Float32Array;
  readonly highs: Float32Array;
}

const known = new WeakMap<SoundClip, Peaks[]>();

/** The least and greatest of the values in each of `count` equal stretches. */
function peaksOf(lows: Float32Array, highs: Float32Array, count: number): Peaks {
  const peaks = { lows: new Float32Array(count), highs: new Float32Array(count) };
  for (let bucket = 0; bucket < count; bucket++) {
    let [low, high] = [0, 0];
    const end = Math.ceil(((bucket + 1) * lows.length) / count);
    for (let at = Math.floor((bucket * lows.length) / count); at < end; at++) {
      low = Math.min(low, lows[at] ?? 0);
      high = Math.max(high, highs[at] ?? 0);
    }
    peaks.lows[bucket] = low;
    peaks.highs[bucket] = high;
  }
  return peaks;
}

function lanesOf(buffer: SoundClip): Peaks[] {
  const lanes =
    known.get(buffer) ??
    Array.from({ length: Math.min(MOST_LANES, buffer.numberOfChannels) }, (_, channel) => {
      const samples = buffer.getChannelData(channel);
      return peaksOf(samples, samples, BUCKETS);
    });
  known.set(buffer, lanes);
  return lanes;
}

/** Fills the canvas, a lane for each channel. The file's own level is faint, and its level at `volume` solid. */
export function drawWaveform(
  context: CanvasRenderingContext2D,
  buffer: SoundClip,
  volume: number,
  colours: CanvasColours,
): void {
  const { width, height } = context.canvas;
  const lanes = lanesOf(buffer);
  const half = height / lanes.length / 2;
  context.clearRect(0, 0, width, height);
  context.fillStyle = colours.accent;
  lanes.forEach((lane, index) => {
    const { lows, highs } = peaksOf(lane.lows, lane.highs, width);
    const middle = Math.round(half * (2 * index + 1));
    for (const [alpha, level] of [
      [0.25, 1],
      [1, volume],
    ] as const) {
      const reach = half * 0.92 * level;
      context.globalAlpha = alpha;
      highs.forEach((high, x) =>
        context.fillRect(x, middle - high * reach, 1, Math.max(1, (high - (lows[x] ?? 0)) * reach)),
      );
    }
  });
}
