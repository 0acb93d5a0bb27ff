// The image cache. Ask again whenever a file may have changed: an unchanged one costs a `stat` and gives the same object.

import type { Dependencies } from '#shared/content/dependencies';
import type { Location } from '#shared/core/location';
import type { ContentReader } from '#shared/core/reader';
import type { Picture } from '#shared/drawing/art';
import { gatherArt, type LoadedArt } from '#shared/drawing/gatherArt';
import type { ColourKey } from '#shared/pictures/colourKey';
import { cropPixels, type Pixels } from '#shared/pictures/pixels';
import { linkTo, type WorkerLink } from '#renderer/platform/workers';
import { bitmapPixels } from '#renderer/platform/bitmapPixels';
import { FileCache } from './fileCache';
import type { PictureWorker } from './pictureWorker';

export interface BitmapPicture extends Picture {
  readonly image: ImageBitmap;
}

const MIB = 1024 * 1024;

// A picture may be held twice, as a bitmap and as pixels.
const pictures = new FileCache<BitmapPicture>(128 * MIB, ({ width, height }) => width * height * 8);
const storedPixels = new FileCache<Pixels>(32 * MIB, ({ data }) => data.length);

let decoder: WorkerLink<PictureWorker> | undefined;

/** Calling it early lets it start beside the rest of a launch, and not when the first picture is waiting for it. */
export function pictureDecoder(): WorkerLink<PictureWorker> {
  if (!decoder || decoder.hasEnded) {
    decoder = linkTo(new Worker(new URL('./pictureWorker.ts', import.meta.url), { type: 'module' }));
  }
  return decoder;
}

/** For drawing, with a colour key applied. Rejects with a `ContentError` that names the file. */
export function loadPicture(reader: ContentReader, location: Location, mask?: ColourKey): Promise<BitmapPicture> {
  const key = mask && { red: mask.red, green: mask.green, blue: mask.blue, tolerance: mask.tolerance };
  return pictures.get(reader, location, JSON.stringify(key ?? null), async (bytes) => {
    const { bitmap, pixels } = await pictureDecoder().call((remote) => remote.picture(bytes, key));
    return {
      image: bitmap,
      width: bitmap.width,
      height: bitmap.height,
      read: (area) => (pixels ? cropPixels(pixels, area) : bitmapPixels(bitmap, area)),
    };
  });
}

/** The stored values, with no colour key: for the eyedropper and for finding a grid. They are shared; do not change them. */
export function loadPixels(reader: ContentReader, location: Location): Promise<Pixels> {
  return storedPixels.get(reader, location, '', (bytes) => pictureDecoder().call((remote) => remote.pixels(bytes)));
}

/** For the viewer, which has no library. Pictures that did not change are the same objects as last time, so a painter keeps its pages. Never rejects. */
export function loadArt(reader: ContentReader, dependencies: Dependencies): Promise<LoadedArt> {
  return gatherArt(dependencies, (location, key) => loadPicture(reader, location, key));
}
