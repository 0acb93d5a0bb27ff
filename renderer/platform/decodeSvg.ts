import { checkPictureSize, type Pixels } from '#shared/pictures/pixels';
import { bitmapPixels } from './bitmapPixels';

/** At its own size. As an image, an SVG runs no script and loads nothing else. */
export async function decodeSvg(bytes: Uint8Array): Promise<Pixels> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes.slice()], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    checkPictureSize({ width, height });
    const bitmap = await createImageBitmap(image, { resizeWidth: width, resizeHeight: height });
    const pixels = bitmapPixels(bitmap, { x: 0, y: 0, width, height });
    bitmap.close();
    return pixels;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
