import type { Point } from '../../core/geometry';
import { SQUARE_STEPS, f32, floored, fromOrigin, points, type ProjectionFamily, type Metrics } from './family';

export function orthogonal({ width, height, origin }: Metrics): ProjectionFamily {
  function toGrid(world: Point): Point {
    const { x, y } = fromOrigin(world, origin);
    return { x: f32(x / width), y: f32(y / height) };
  }
  return {
    // The only system that truncates; adding 0 turns a -0 into 0.
    anchorX: (column) => Math.trunc(f32(width * f32(column))) - origin.x + 0,
    anchorY: (_, row) => Math.trunc(f32(height * f32(row))) - origin.y + 0,
    boxOffsetX: 0,
    outline: points([0, 0], [width, 0], [width, height], [0, height]),
    columnStep: { x: width, y: 0 },
    rowStep: { x: 0, y: height },
    toGrid,
    nearCell: (world) => floored(toGrid(world)),
    across: () => SQUARE_STEPS,
  };
}
