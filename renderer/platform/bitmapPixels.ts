import type { Rect } from '#shared/core/geometry';
import { checkPictureSize, type Pixels } from '#shared/pictures/pixels';

/** A canvas rounds the colour of translucent pixels; opaque ones are exact. */
export function bitmapPixels(bitmap: ImageBitmap, { x, y, width, height }: Rect): Pixels {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`There is no memory for a picture of ${width}×${height} px.`);
  context.drawImage(bitmap, x, y, width, height, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

export async function decodeInBrowser(bytes: Uint8Array): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes.slice()]), { colorSpaceConversion: 'none' });
  try {
    checkPictureSize(bitmap);
    return bitmapPixels(bitmap, { x: 0, y: 0, width: bitmap.width, height: bitmap.height });
  } finally {
    bitmap.close();
  }
}
