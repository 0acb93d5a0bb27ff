import type { Point } from '../../core/geometry';
import { SQUARE_STEPS, f32, floored, fromOrigin, half, points, type ProjectionFamily, type Metrics } from './family';

/** A column is only as wide as the parallelogram's top edge, its face; each row slides by the rest of the tile. */
export function oblique({ width, height, origin }: Metrics, lean: 'right' | 'left'): ProjectionFamily {
  const skew = half(width);
  const face = width - skew;
  const slide = lean === 'right' ? skew : -skew;
  const faceStart = lean === 'right' ? 0 : skew;
  function toGrid(world: Point): Point {
    const { x, y } = fromOrigin(world, origin);
    const row = f32(y / height);
    return { x: f32(f32(x - f32(row * slide)) / face), y: row };
  }
  return {
    anchorX: (column, row) => Math.floor(f32(f32(f32(f32(column) * face) - origin.x) + f32(f32(row) * slide))),
    anchorY: (_, row) => Math.floor(f32(f32(f32(row) * height) - origin.y)),
    boxOffsetX: 0,
    outline: points(
      [faceStart, 0],
      [faceStart + face, 0],
      [faceStart + slide + face, height],
      [faceStart + slide, height],
    ),
    columnStep: { x: face, y: 0 },
    rowStep: { x: slide, y: height },
    toGrid,
    nearCell: (world) => floored(toGrid({ x: world.x - faceStart, y: world.y })),
    across: () => SQUARE_STEPS,
  };
}
