import type { Point } from '../../core/geometry';
import { f32, floored, fromOrigin, half, points, type ProjectionFamily, type Metrics } from './family';

// Both start at the edge that runs from the top vertex down to the right.
const RHOMBIC_STEPS = points([0, -1], [1, 0], [0, 1], [-1, 0]);
const AXIAL_STEPS = points([1, -1], [0, 1], [-1, 1], [0, -1]);

/** The anchor is the top vertex. */
function diamond({ width, height }: Metrics): Pick<ProjectionFamily, 'boxOffsetX' | 'outline'> {
  const [halfWidth, halfHeight] = [half(width), half(height)];
  return {
    boxOffsetX: -halfWidth,
    outline: points([0, 0], [halfWidth, halfHeight], [0, height], [-halfWidth, halfHeight]),
  };
}

export function isometricRhombic(metrics: Metrics): ProjectionFamily {
  const { origin } = metrics;
  const [stepX, stepY] = [metrics.width / 2, metrics.height / 2];
  function toGrid(world: Point): Point {
    const { x, y } = fromOrigin(world, origin);
    const [sideways, down] = [f32(x / stepX), f32(y / stepY)];
    return { x: f32(sideways + down) / 2, y: f32(down - sideways) / 2 };
  }
  return {
    ...diamond(metrics),
    anchorX: (column, row) => Math.floor(f32(f32(f32(f32(column) - f32(row)) * stepX) - origin.x)),
    anchorY: (column, row) => Math.floor(f32(f32(f32(f32(column) + f32(row)) * stepY) - origin.y)),
    columnStep: { x: stepX, y: stepY },
    rowStep: { x: -stepX, y: stepY },
    toGrid,
    nearCell: (world) => floored(toGrid(world)),
    across: () => RHOMBIC_STEPS,
  };
}

export function isometricAxial(metrics: Metrics): ProjectionFamily {
  const { width, origin } = metrics;
  const [stepX, stepY] = [width / 2, metrics.height / 2];
  function toGrid(world: Point): Point {
    const { x, y } = fromOrigin(world, origin);
    const row = f32(y / stepY);
    return { x: f32(f32(x - f32(row * stepX)) / width), y: row };
  }
  return {
    ...diamond(metrics),
    anchorX: (column, row) => Math.floor(f32(f32(f32(f32(column) * width) - origin.x) + f32(f32(row) * stepX))),
    anchorY: (_, row) => Math.floor(f32(f32(f32(row) * stepY) - origin.y)),
    columnStep: { x: width, y: 0 },
    rowStep: { x: stepX, y: stepY },
    toGrid,
    nearCell(world) {
      const { x, y } = toGrid(world);
      const column = Math.ceil(x) + 0;
      return { x: column, y: Math.floor(x + y) - column };
    },
    across: () => AXIAL_STEPS,
  };
}
