import { ContentError } from '../core/diagnostics';
import { pictureSize } from './pictureSize';
import { checkPictureSize, type Pixels } from './pixels';
import { decodePng } from './png';
import { isPng } from './pngChunks';

/** PNG exactly, and any other format through the host's own `decodeOther`. Errors have no location. */
export async function decodePicture(
  bytes: Uint8Array,
  decodeOther: (bytes: Uint8Array) => Promise<Pixels>,
): Promise<Pixels> {
  if (isPng(bytes)) return decodePng(bytes);
  const size = pictureSize(bytes);
  if (size) checkPictureSize(size);
  try {
    return await decodeOther(bytes);
  } catch (error) {
    if (error instanceof ContentError) throw error;
    throw new ContentError({
      code: 'bad-picture',
      message: size ? 'The picture is damaged.' : 'The file is not a picture that can be shown.',
      remedy: 'Save it as PNG, JPEG, GIF, BMP or WebP.',
    });
  }
}

export function isSvg(bytes: Uint8Array): boolean {
  const head = new TextDecoder().decode(bytes.subarray(0, 4096));
  return /^\s*</.test(head) && /<svg[\s>]/.test(head);
}
