// What an entity takes from its type. Its sprite must hold all of it, since the game reads no types.
import type { Size } from '../../core/geometry';
import { sameValue } from '../../core/sameValue';
import { shapeOf, withFieldValues, type Entity } from '../../entities/entity';
import { isEntityReference, type SingleValue } from '../../entities/fields';
import { geometryOf } from '../../entities/geometry';
import { referenceTo } from '../../entities/projectEntities';
import { hasPoints, hasSize, type EntityType, type Shape } from '../../entities/types';
import { mapValues } from '../../entities/values';
import { frameKey, ZERO_GUID } from '../../formats/common';
import type { Layer } from '../../formats/gscn/model';
import { DEFAULT_SPRITE } from '../../formats/gspr/model';
import { changed } from '../../formats/references/visitor';
import { projectionOf } from '../../grid/projections';
import { blankEntity, reshaped, withGeometry, withTypeCollision } from './shaping';

function sizeOfType({ shape, frame, size }: EntityType): Size {
  return (hasSize(shape) || frame ? size : undefined) ?? DEFAULT_SPRITE.renderSize;
}

function withTypePicture(entity: Entity, { frame, animationKey }: EntityType): Entity {
  return changed(entity, { frame, animationKey, startAnimation: animationKey !== undefined });
}

/** In the layer's first cell. */
export function newEntity(id: string, name: string, type: EntityType, sceneId: string, layer: Layer): Entity {
  const blank = blankEntity(id, { type: name, shape: type.shape }, sceneId, layer);
  // A picture stands in its cell as any sprite does.
  const { horizAlign, vertAlign } = type.frame ? DEFAULT_SPRITE : blank;
  return withTypeCollision(
    withTypePicture({ ...blank, horizAlign, vertAlign, renderSize: sizeOfType(type) }, type),
    type,
  );
}

export function withShape(entity: Entity, shape: Shape, layer: Layer | undefined): Entity {
  if (!layer || !entity.data || entity.data.shape === shape) return entity;
  const projection = projectionOf(layer);
  const data = changed(entity.data, { shape, points: undefined });
  // A picture stays exactly where it is.
  if (entity.frame && !hasPoints(shape)) return { ...entity, data };
  const cell = { width: projection.tileWidth, height: projection.tileHeight };
  const geometry = reshaped(geometryOf(projection, entity), shape, cell);
  const bare = entity.frame ? entity : { ...entity, renderSize: DEFAULT_SPRITE.renderSize };
  const shaped = withGeometry(projection, bare, geometry);
  return hasPoints(shape) ? withTypeCollision(shaped, {}) : shaped;
}

/** Follows a change of its type in all that it has not been given of its own. The same entity if nothing changes. */
export function restyled(
  entity: Entity,
  old: EntityType,
  type: EntityType,
  layerOf: (entity: Entity) => Layer | undefined,
): Entity {
  let result = entity;
  const pictureOfType = ({ frame, animationKey }: Pick<EntityType, 'frame' | 'animationKey'>): unknown => [
    frame && frameKey(frame),
    animationKey,
  ];
  if (!sameValue(pictureOfType(old), pictureOfType(type)) && sameValue(pictureOfType(entity), pictureOfType(old)))
    result = withTypePicture(result, type);
  if (old.shape !== type.shape && shapeOf(entity) === old.shape)
    result = withShape(result, type.shape, layerOf(entity));
  const [oldSize, size] = [sizeOfType(old), sizeOfType(type)];
  if (!sameValue(oldSize, size) && sameValue(entity.renderSize, oldSize)) result = { ...result, renderSize: size };
  const isFollowing =
    entity.collisionType === withTypeCollision(entity, old).collisionType && !entity.collisionTypeByFrame;
  if (isFollowing && (old.collision !== type.collision || old.shape !== type.shape))
    result = withTypeCollision(result, type);
  return sameValue(result, entity) ? entity : result;
}

/** Gives a sprite a type, or another one. It keeps its place, its picture and the values that it has. */
export function withType(
  entity: Entity,
  name: string,
  type: EntityType,
  layer: Layer | undefined,
  newId: () => string,
): Entity {
  const id = entity.id === ZERO_GUID ? newId() : entity.id;
  const typed = withShape({ ...entity, id, data: { shape: 'box', ...entity.data, type: name } }, type.shape, layer);
  const pictured = (typed.frame ?? !type.frame) ? typed : withTypePicture(typed, type);
  return type.collision ? withTypeCollision(pictured, type) : pictured;
}

/** With these Ids. References among them lead to the copies, in the scene where those now stand. */
export function withNewIds(entities: readonly Entity[], idOf: (entity: Entity) => string): Entity[] {
  const renewed = entities.map((entity) => ({ ...entity, id: idOf(entity) }));
  const targets = new Map(entities.map(({ id }, index) => [id, renewed[index]]));
  function follow(value: SingleValue): SingleValue {
    const target = isEntityReference(value) && targets.get(value.entity);
    return target ? referenceTo(target) : value;
  }
  return renewed.map((entity) => withFieldValues(entity, (values) => mapValues(values, follow)));
}
