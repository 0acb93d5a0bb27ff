// Giving an entity its place and its shape, in its layer's world pixels. A sprite lies on whole pixels.
import { shapeOf } from '#shared/entities/entity';
import { centreOf, hasArea, type Point, type Rect, type Size } from '../../core/geometry';
import type { Entity } from '../../entities/entity';
import { boundsOfGeometry, pointOf, tidyPoint, type Geometry } from '../../entities/geometry';
import type { EntityData } from '../../entities/sidecarSections';
import { hasPoints, hasSize, type EntityType, type Shape } from '../../entities/types';
import type { Layer } from '../../formats/gscn/model';
import { DEFAULT_SPRITE } from '../../formats/gspr/model';
import { changed } from '../../formats/references/visitor';
import { projectionOf } from '../../grid/projections';
import type { Projection } from '../../grid/projections/projection';
import { spriteRect } from '../../runtime/placement';
import { movedBy } from '../sprites/placing';

/** The nudge takes whatever no position reaches, as between the staggered lines of a hex layer. */
function shifted(projection: Projection, entity: Entity, by: Point): Entity {
  const from = pointOf(projection, entity);
  const moved = movedBy(projection, entity, by);
  const reached = pointOf(projection, moved);
  const [x, y] = [from.x + Math.round(by.x) - reached.x, from.y + Math.round(by.y) - reached.y];
  return changed(moved, { nudgeX: moved.nudgeX + x, nudgeY: moved.nudgeY + y });
}

export function withPoint(projection: Projection, entity: Entity, point: Point): Entity {
  const { x, y } = pointOf(projection, entity);
  return shifted(projection, entity, { x: point.x - x, y: point.y - y });
}

/** `rect` is before rotation. It is at least a pixel each way, since the engine takes no size for a cell's. */
export function withRect(projection: Projection, entity: Entity, rect: Rect): Entity {
  const renderSize = { width: Math.max(1, Math.round(rect.width)), height: Math.max(1, Math.round(rect.height)) };
  const sized = { ...entity, renderSize };
  const { x, y } = spriteRect(projection, sized);
  return shifted(projection, sized, { x: rect.x - x, y: rect.y - y });
}

/** For a path or a polygon. Its sprite goes to the first point, and the points keep their fractions. */
export function withPoints(projection: Projection, entity: Entity, points: readonly Point[]): Entity {
  const [first] = points;
  if (!first || !entity.data) return entity;
  const placed = withPoint(projection, entity, first);
  const origin = pointOf(projection, placed);
  const offsets = points.map(({ x, y }) => tidyPoint({ x: x - origin.x, y: y - origin.y }));
  return { ...placed, rotation: 0, data: { ...entity.data, points: offsets } };
}

/** The reverse of `geometryOf`. The entity takes the shape too. */
export function withGeometry(projection: Projection, entity: Entity, geometry: Geometry): Entity {
  const { shape, rotation } = geometry;
  const shaped = {
    ...entity,
    rotation,
    ...(entity.data && { data: changed(entity.data, { shape, points: undefined }) }),
  };
  if (hasSize(shape)) return withRect(projection, shaped, geometry);
  return hasPoints(shape) && geometry.points.length > 0
    ? withPoints(projection, shaped, geometry.points)
    : withPoint(projection, shaped, geometry);
}

/** The nearest thing to a geometry in another shape. `size` is for one that has no extent. */
export function reshaped(geometry: Geometry, shape: Shape, size: Size): Geometry {
  if (hasSize(shape) === hasSize(geometry.shape) && hasPoints(shape) === hasPoints(geometry.shape))
    return { ...geometry, shape };
  const bounds = boundsOfGeometry(geometry);
  const middle = centreOf(bounds);
  const { x, y, width, height } = hasArea(bounds)
    ? bounds
    : { x: middle.x - size.width / 2, y: middle.y - size.height / 2, ...size };
  const plain = { shape, rotation: 0, width: 0, height: 0, points: [] };
  if (shape === 'point') return { ...plain, ...middle };
  if (hasSize(shape)) return { ...plain, x, y, width, height };
  return {
    ...plain,
    x,
    y,
    points: [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ],
  };
}

export function withTypeCollision(entity: Entity, { collision = 'None' }: Pick<EntityType, 'collision'>): Entity {
  const collisionType = hasPoints(shapeOf(entity)) ? 'None' : collision;
  return { ...entity, collisionType, collisionTypeByFrame: false, collisionsEnabled: collisionType !== 'None' };
}

/** An entity without a picture, in the layer's first cell. Put it in its place with `withGeometry`. */
export function blankEntity(id: string, data: EntityData, sceneId: string, layer: Layer): Entity {
  // A box then has a whole cell as its position whenever its top left corner is that cell's.
  const alignment = hasSize(data.shape) && ({ horizAlign: 'Left', vertAlign: 'Top' } as const);
  return {
    ...DEFAULT_SPRITE,
    ...alignment,
    id,
    sceneId,
    sceneLayerId: layer.id,
    nudgeX: projectionOf(layer).boxOffsetX + 0,
    data,
  };
}
