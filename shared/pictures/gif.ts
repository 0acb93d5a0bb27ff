import { GifReader } from 'omggif';
import { ContentError } from '../core/diagnostics';
import { countOf } from '../core/text';
import { copyPixels } from './paint';
import { createPixels, type Pixels } from './pixels';

export interface GifFrames {
  /** Each as a viewer shows it, of the GIF's whole size. */
  readonly frames: readonly Pixels[];
  readonly seconds: readonly number[];
  readonly loops: boolean;
}

const DISPOSAL = { clear: 2, restore: 3 };
const MOST_PIXELS = 2 ** 26;

export function isGif(bytes: Uint8Array): boolean {
  return /^GIF8[79]a$/.test(String.fromCharCode(...bytes.subarray(0, 6)));
}

function framesIn(gif: GifReader): GifFrames {
  const count = gif.numFrames();
  if (count === 0) throw new RangeError('It has no frame.');
  if (count * gif.width * gif.height > MOST_PIXELS) {
    const message = `The GIF's ${countOf(count, 'frame')} of ${gif.width}×${gif.height} px are too much for one sheet.`;
    throw new ContentError({ code: 'too-large', message, remedy: 'Make it smaller or shorter.' });
  }
  const [frames, seconds]: [Pixels[], number[]] = [[], []];
  let under = createPixels(gif.width, gif.height);
  for (let index = 0; index < count; index++) {
    const { delay, disposal, ...area } = gif.frameInfo(index);
    if (area.x + area.width > gif.width || area.y + area.height > gif.height)
      throw new RangeError('A frame lies outside it.');
    const shown = { ...under, data: under.data.slice() };
    gif.decodeAndBlitFrameRGBA(index, shown.data);
    frames.push(shown);
    // As in browsers, for which such GIFs are made.
    seconds.push(delay < 2 ? 0.1 : delay / 100);
    if (disposal === DISPOSAL.restore) continue;
    under = { ...shown, data: shown.data.slice() };
    if (disposal === DISPOSAL.clear) copyPixels(under, createPixels(area.width, area.height), area);
  }
  // The library's types leave out that a GIF which plays once has no count.
  return { frames, seconds, loops: (gif.loopCount() as number | null) !== null };
}

/** Throws a `ContentError` with no location, for the caller to place. */
export function decodeGif(bytes: Uint8Array): GifFrames {
  try {
    return framesIn(new GifReader(bytes));
  } catch (error) {
    if (error instanceof ContentError) throw error;
    throw new ContentError({
      code: 'bad-picture',
      message: 'The GIF is damaged.',
      remedy: 'Save it again from its own program.',
    });
  }
}

export function isAnimatedGif(bytes: Uint8Array): boolean {
  try {
    return isGif(bytes) && new GifReader(bytes).numFrames() > 1;
  } catch {
    return false;
  }
}
