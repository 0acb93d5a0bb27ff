import { ContentError } from '../../core/diagnostics';
import type { Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { countOf } from '../../core/text';

/** Refuses frames that no one picture can hold, before any of them is read or drawn. */
export function checkFramesFit(count: number, { width, height }: Size): void {
  if (count <= Math.floor(LIMITS.imageSide / width) * Math.floor(LIMITS.imageSide / height)) return;
  throw new ContentError({
    code: 'picture-size',
    message: `A picture of ${LIMITS.imageSide} px a side cannot hold ${countOf(count, 'frame')} of ${width}×${height} px.`,
    remedy: 'Split the sprite into several, or make it smaller.',
  });
}
