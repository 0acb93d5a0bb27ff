// Where the sprites of a scene are, and which of them the pointer is on.
import { clamp, totalArea, union, type Point, type Rect } from '#shared/core/geometry';
import { oncePerValue } from '#shared/core/memo';
import type { Art } from '#shared/drawing/art';
import { frontFirst, hitOn } from '#shared/editing/sprites/placing';
import type { Entity } from '#shared/entities/entity';
import {
  boundsOfGeometry,
  distanceToSegment,
  geometryContains,
  geometryOf,
  segmentsOf,
  type Geometry,
} from '#shared/entities/geometry';
import { hasSize } from '#shared/entities/types';
import type { Layer } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { layersInDrawOrder, spriteRect, visualBounds } from '#shared/runtime/placement';
import type { SpriteBoard } from './spriteBoard';

/** In CSS pixels: how near to a line counts as on it, and the least radius of a point's marker. */
const REACH = 5;
const LEAST_MARKER = 5;

/** In its layer's own pixels: add the layer's offset. */
export interface EntityPlace {
  readonly entity: Entity;
  readonly layer: Layer;
  readonly geometry: Geometry;
  /** Around its shape and its picture. */
  readonly bounds: Rect;
}

const knownPlaces = oncePerValue((_: Layer) => new WeakMap<Entity, EntityPlace>());

export function placeOn(layer: Layer, entity: Entity): EntityPlace {
  const known = knownPlaces(layer).get(entity);
  if (known) return known;
  const projection = projectionOf(layer);
  const geometry = geometryOf(projection, entity);
  const own = boundsOfGeometry(geometry);
  const bounds =
    entity.frame && !hasSize(geometry.shape)
      ? union(own, visualBounds(spriteRect(projection, entity), entity.rotation))
      : own;
  const place = { entity, layer, geometry, bounds };
  knownPlaces(layer).set(entity, place);
  return place;
}

/** Of the dot that stands for a point, in world pixels. */
export function markerRadius({ tileWidth, tileHeight }: Layer, zoom: number): number {
  return clamp(Math.min(tileWidth, tileHeight) * 0.3, LEAST_MARKER / zoom, (2 * LEAST_MARKER) / zoom);
}

/** Unlike `overlaps`, it holds for a rectangle of no size. */
export function isNear({ x, y, width, height }: Rect, area: Rect, margin: number): boolean {
  return (
    x - margin <= area.x + area.width &&
    x + width + margin >= area.x &&
    y - margin <= area.y + area.height &&
    y + height + margin >= area.y
  );
}

/** `solid`: on its picture, its line or its dot. `clear`: inside it, where it hides nothing. */
function hitOnPlace(
  { entity, layer, geometry }: EntityPlace,
  art: Art,
  point: Point,
  zoom: number,
): 'solid' | 'clear' | undefined {
  const onSprite = (entity.frame ?? !entity.data) ? hitOn(projectionOf(layer), entity, art, point) : undefined;
  if (onSprite === 'picture') return 'solid';
  const isOnDot =
    !hasSize(geometry.shape) && Math.hypot(point.x - geometry.x, point.y - geometry.y) <= markerRadius(layer, zoom);
  if (isOnDot || segmentsOf(geometry).some(([from, to]) => distanceToSegment(point, from, to) * zoom <= REACH))
    return 'solid';
  return (onSprite ?? (entity.data && geometryContains(geometry, point))) ? 'clear' : undefined;
}

/** The frontmost that is solid there, or else the smallest that `takesClear` allows, so that a zone hides nothing in it. */
export function entityAt(
  { host }: SpriteBoard,
  places: readonly EntityPlace[],
  world: Point,
  zoom: number,
  takesClear: (entity: Entity) => boolean,
): Entity | undefined {
  const { art } = host;
  const clear: EntityPlace[] = [];
  for (const layer of layersInDrawOrder(host.scene?.layers ?? []).reverse()) {
    const offset = host.offsetOf(layer);
    const spot = { x: world.x - offset.x, y: world.y - offset.y, width: 0, height: 0 };
    const margin = markerRadius(layer, zoom);
    const near = places.filter((place) => place.layer === layer && isNear(place.bounds, spot, margin));
    if (near.length === 0 || !host.isInReach(layer)) continue;
    const hits = new Map(near.map((place) => [place.entity, { place, hit: hitOnPlace(place, art, spot, zoom) }]));
    for (const entity of frontFirst(projectionOf(layer), [...hits.keys()], art)) {
      const { place, hit } = hits.get(entity) ?? {};
      if (hit === 'solid') return entity;
      if (place && hit && takesClear(entity)) clear.push(place);
    }
  }
  return clear.sort((a, b) => totalArea([a.bounds]) - totalArea([b.bounds]))[0]?.entity;
}
