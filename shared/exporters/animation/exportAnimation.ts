import { ContentError } from '../../core/diagnostics';
import { union, type Rect, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import type { Art, FrameArt } from '../../drawing/art';
import type { Animation, AnimationFrame } from '../../formats/gani/model';
import { blendPixels, copyPixels, filledPixels, stretched } from '../../pictures/paint';
import { createPixels, type Pixels } from '../../pictures/pixels';
import { encodePng } from '../../pictures/png';
import { stageRect } from '../../editing/animation/stage';
import { durationOf, lapOf, LONGEST_DURATION } from '../../editing/animation/timing';
import { encodeGif, gifDelays } from './gif';

export interface ExportOptions {
  readonly format: 'gif' | 'png';
  /** A whole number. */
  readonly scale: number;
  /** For a GIF. */
  readonly loops: boolean;
  /** As `#rrggbb`. Without it, what is clear stays clear. */
  readonly background?: string;
}

export interface ExportPlan extends Size {
  readonly frameCount: number;
  /** Frames of a GIF that are too short for it to show. */
  readonly skipped: number;
  encode(): Iterable<Uint8Array>;
}

const MOST_PIXELS = 2 ** 26;
/** For the frame of no length at which playback stops. */
const STOPPED_SECONDS = 0.1;

function checkArt({ key, frames }: Animation, art: Art): void {
  if (frames.length === 0)
    throw new ContentError({ code: 'no-frames', message: 'The animation has no frames.', remedy: 'Add at least one.' });
  const index = frames.findIndex((frame) => art.frame(frame).missing);
  if (index < 0) return;
  throw new ContentError({
    code: 'missing-picture',
    message: `Frame ${index + 1} has no picture.`,
    remedy: 'Locate its tilesheet and picture, or remove the frame.',
    member: key,
    path: ['Frames', index],
  });
}

function checkSize({ width, height }: Size, pictures: number): void {
  if (Math.max(width, height) <= LIMITS.imageSide && width * height * pictures <= MOST_PIXELS) return;
  throw new ContentError({
    code: 'too-large',
    message: `At ${width}×${height} px the export would be too large.`,
    remedy: 'Choose a smaller scale, or export fewer frames.',
  });
}

/** The frame standing on a stage that all frames fit. */
function staged({ picture, source }: FrameArt, stage: Rect, background: string | undefined): Pixels {
  const [red = 0, green = 0, blue = 0] = background?.match(/[\da-f]{2}/gi)?.map((pair) => parseInt(pair, 16)) ?? [];
  const result = filledPixels(stage, [red, green, blue, background === undefined ? 0 : 255]);
  const { x, y } = stageRect(source);
  if (picture) blendPixels(result, picture.read(source), { x: x - stage.x, y: y - stage.y });
  return result;
}

/** One lap, as far as the runtime would get in it. */
function playedFrames(animation: Animation): readonly AnimationFrame[] {
  const lap = lapOf(animation);
  const stop = lap.findIndex((frame) => durationOf(animation, frame) === 0);
  return stop < 0 ? lap : lap.slice(0, stop + 1);
}

function planGif(animation: Animation, art: Art, stage: Rect, options: ExportOptions): ExportPlan {
  const played = playedFrames(animation);
  const delays = gifDelays(
    played.map((frame) => Math.min(LONGEST_DURATION, durationOf(animation, frame) || STOPPED_SECONDS)),
  );
  const shown = played
    .map((frame, index) => ({ frame: art.frame(frame), delay: delays[index] ?? 0 }))
    .filter(({ delay }) => delay > 0);
  const size = { width: stage.width * options.scale, height: stage.height * options.scale };
  checkSize(size, new Set(shown.map(({ frame }) => frame)).size);
  function encode(): Iterable<Uint8Array> {
    const pictures = new Map<FrameArt, Pixels>();
    const frames = shown.map(({ frame, delay }) => {
      const pixels = pictures.get(frame) ?? staged(frame, stage, options.background);
      pictures.set(frame, pixels);
      return { pixels, delay };
    });
    return encodeGif(frames, options);
  }
  return { ...size, frameCount: shown.length, skipped: played.length - shown.length, encode };
}

/** One row, unless that would be wider than a picture may be. */
function planStrip({ frames }: Animation, art: Art, stage: Rect, { scale, background }: ExportOptions): ExportPlan {
  const [width, height] = [stage.width * scale, stage.height * scale];
  const columns = Math.min(frames.length, Math.max(1, Math.floor(LIMITS.imageSide / width)));
  const size = { width: columns * width, height: Math.ceil(frames.length / columns) * height };
  checkSize(size, 1);
  function encode(): Iterable<Uint8Array> {
    const strip = createPixels(size.width, size.height);
    frames.forEach((frame, index) => {
      const pixels = stretched(staged(art.frame(frame), stage, background), { width, height });
      copyPixels(strip, pixels, { x: (index % columns) * width, y: Math.floor(index / columns) * height });
    });
    return [encodePng(strip)];
  }
  return { ...size, frameCount: frames.length, skipped: 0, encode };
}

/** Quick, and reads no pixels until `encode`. Throws a `ContentError` for what cannot be exported. */
export function planExport(animation: Animation, art: Art, options: ExportOptions): ExportPlan {
  checkArt(animation, art);
  const stage = animation.frames.map((frame) => stageRect(art.frame(frame).source)).reduce(union);
  return (options.format === 'gif' ? planGif : planStrip)(animation, art, stage, options);
}
