import { expose, transfer } from 'comlink';
import { decodeInBrowser } from '#renderer/platform/bitmapPixels';
import { attempt, type Attempt } from '#shared/core/attempt';
import { applyColourKey, type ColourKey } from '#shared/pictures/colourKey';
import { decodePicture } from '#shared/pictures/decodePicture';
import type { Pixels } from '#shared/pictures/pixels';

/** A larger picture is held only as a bitmap, which halves its memory. */
const MOST_PIXELS_KEPT = 2048 * 2048;

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that several large pictures are never half decoded together. */
async function inTurn<Value>(
  work: () => Promise<Value>,
  moved: (value: Value) => Transferable[],
): Promise<Attempt<Value>> {
  const turn = queue.then(() => attempt(work));
  queue = turn.then(() => undefined);
  const result = await turn;
  return 'value' in result ? transfer(result, moved(result.value)) : result;
}

async function decodeForDrawing(bytes: Uint8Array, key?: ColourKey): Promise<{ bitmap: ImageBitmap; pixels?: Pixels }> {
  const pixels = await decodePicture(bytes, decodeInBrowser);
  if (key) applyColourKey(pixels, key);
  const image = new ImageData(pixels.data, pixels.width, pixels.height);
  const bitmap = await createImageBitmap(image, { premultiplyAlpha: 'premultiply' });
  return pixels.width * pixels.height > MOST_PIXELS_KEPT ? { bitmap } : { bitmap, pixels };
}

const pictureWorker = {
  pixels: (bytes: Uint8Array) =>
    inTurn(
      () => decodePicture(bytes, decodeInBrowser),
      ({ data }) => [data.buffer],
    ),

  picture: (bytes: Uint8Array, key: ColourKey | undefined) =>
    inTurn(
      () => decodeForDrawing(bytes, key),
      ({ bitmap, pixels }) => (pixels ? [bitmap, pixels.data.buffer] : [bitmap]),
    ),
};

export type PictureWorker = typeof pictureWorker;

expose(pictureWorker);
