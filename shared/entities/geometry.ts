// Where an entity is, in its layer's world pixels.
import { centreOf, clamp, contains, ORIGIN, union, type Point, type Rect } from '../core/geometry';
import type { Sprite } from '../formats/gspr/model';
import type { Projection } from '../grid/projections/projection';
import { spriteRect, visualBounds } from '../runtime/placement';
import { shapeOf, type Entity } from './entity';
import { hasPoints, hasSize, type Shape } from './types';

export interface Geometry extends Rect {
  readonly shape: Shape;
  /** Degrees clockwise about the centre of a box or an ellipse. `points` are turned already. */
  readonly rotation: number;
  /** Of a path or a polygon; otherwise none. */
  readonly points: readonly Point[];
}

/** Clockwise. */
export function rotateAbout(point: Point, centre: Point, degrees: number): Point {
  if (degrees === 0) return point;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [x, y] = [point.x - centre.x, point.y - centre.y];
  return { x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos };
}

/** The middle of the cell-sized box that a sprite stands in, so that another picture does not move it. */
export function pointOf(projection: Projection, sprite: Sprite): Point {
  const { x, y } = projection.anchor(sprite.position.x, sprite.position.y);
  return { x: x + sprite.nudgeX + (projection.tileWidth >> 1), y: y + sprite.nudgeY + (projection.tileHeight >> 1) };
}

const NO_POINTS: readonly Point[] = [];

/** Drops the noise that adding and turning leave. */
export function tidyPoint({ x, y }: Point): Point {
  return { x: Math.round(x * 1e4) / 1e4 + 0, y: Math.round(y * 1e4) / 1e4 + 0 };
}

/** A box or an ellipse has its rectangle before rotation. Any other shape has its first point, and no size. */
export function geometryOf(projection: Projection, entity: Entity): Geometry {
  const { rotation } = entity;
  const shape = shapeOf(entity);
  if (hasSize(shape)) {
    const { x, y, width, height } = spriteRect(projection, entity);
    return { shape, x, y, width, height, rotation, points: NO_POINTS };
  }
  const origin = pointOf(projection, entity);
  const offsets = hasPoints(shape) ? (entity.data?.points ?? [ORIGIN]) : NO_POINTS;
  const points = offsets.map(({ x, y }) =>
    tidyPoint(rotateAbout({ x: origin.x + x, y: origin.y + y }, origin, rotation)),
  );
  return { shape, x: origin.x, y: origin.y, width: 0, height: 0, rotation, points };
}

export function boundsOfGeometry(geometry: Geometry): Rect {
  if (hasSize(geometry.shape)) return visualBounds(geometry, geometry.rotation);
  const { x, y, points } = geometry;
  return points.reduce<Rect>((all, point) => union(all, { ...point, width: 0, height: 0 }), {
    x,
    y,
    width: 0,
    height: 0,
  });
}

/** Whether a point lies in a box, an ellipse or a polygon. */
export function geometryContains(geometry: Geometry, point: Point): boolean {
  const { shape, points, width, height } = geometry;
  if (shape === 'polygon') {
    const crossings = points.filter((from, index) => {
      const to = points[(index + 1) % points.length] ?? from;
      return (
        from.y > point.y !== to.y > point.y &&
        point.x < from.x + ((point.y - from.y) / (to.y - from.y)) * (to.x - from.x)
      );
    });
    return crossings.length % 2 === 1;
  }
  const centre = centreOf(geometry);
  const upright = rotateAbout(point, centre, -geometry.rotation);
  if (shape !== 'ellipse') return contains(geometry, upright);
  return Math.hypot((upright.x - centre.x) / width, (upright.y - centre.y) / height) <= 0.5;
}

/** Each stretch of a path or side of a polygon. */
export function segmentsOf({ shape, points }: Geometry): [from: Point, to: Point][] {
  const starts = shape === 'polygon' && points.length > 2 ? points : points.slice(0, -1);
  return starts.map((from, index) => [from, points[(index + 1) % points.length] ?? from]);
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  return Math.hypot(point.x - from.x - along * dx, point.y - from.y - along * dy);
}
