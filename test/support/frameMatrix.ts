import type { Rect } from '#shared/core/geometry';
import type { Transform } from '#shared/grid/tileState';
import { TURN_MATRICES } from '#shared/grid/transforms';

/** For a canvas's `transform`: lays the unit square, which stands for the frame, over a tile's draw rectangle. */
export function frameMatrix(
  transform: Transform,
  { x, y, width, height }: Rect,
): [a: number, b: number, c: number, d: number, e: number, f: number] {
  const [a, b, c, d] = TURN_MATRICES[transform];
  return [a * width, b * height, c * width, d * height, a + c < 0 ? x + width : x, b + d < 0 ? y + height : y];
}
