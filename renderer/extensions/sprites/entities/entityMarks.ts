// The shapes, labels and arrows of entities, and the labels of named tiles. The game draws none of them.

import { itemsOf } from '#shared/content/sections';
import type { Sections } from '#shared/content/sidecar';
import { centreOf, contains, union, type Point, type Rect } from '#shared/core/geometry';
import { oncePerValue } from '#shared/core/memo';
import { describeEntity, referencesOf, type Entity } from '#shared/entities/entity';
import {
  isPoint,
  NO_VALUES,
  singleValuesOf,
  type EntityReference,
  type FieldDefinition,
  type FieldValues,
} from '#shared/entities/fields';
import { CELL_FIELDS_SECTION } from '#shared/entities/sidecarSections';
import { hasSize, type ProjectTypes } from '#shared/entities/types';
import { describeValue, isEmptyValue, valueOf } from '#shared/entities/values';
import type { Layer } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { cellOfKey } from '#shared/grid/tileGrid';
import type { SpriteBoard } from '#shared/studio/sprites/spriteBoard';
import { HANDLE_RADIUS } from '#shared/studio/sprites/spriteHandles';
import { isNear, markerRadius, type EntityPlace } from '#shared/studio/sprites/spritePlaces';
import type { SpritePointer } from '#shared/studio/sprites/spritePointer';
import type { View } from '#shared/studio/view/viewport';
import { discAt, drawArrow, outlineOf, strokeTwice, type Labels } from './marks';
import { Patches, UNKNOWN_COLOUR } from './patches';

/** With more in view, each is a plain patch of its colour, and then without a label. */
const MOST_OUTLINED = 300;
const MOST_LABELLED = 120;
/** In CSS pixels. */
const SMALLEST_LABELLED_CELL = 10;

/** The entities among some places, with the arrows between them. */
const layoutOf = oncePerValue((all: readonly EntityPlace[]) => {
  const places = all.filter(({ entity }) => entity.data);
  const sources = places.filter(({ entity }) => referencesOf(entity).length > 0);
  const targets = new Set(
    sources.flatMap(({ entity }) => referencesOf(entity).map(({ reference }) => reference.entity)),
  );
  const byId = new Map(all.filter(({ entity }) => targets.has(entity.id)).map((place) => [place.entity.id, place]));
  const arrows = sources.flatMap((from) =>
    referencesOf(from.entity).flatMap(({ reference }) => {
      const to = byId.get(reference.entity);
      return to ? { from, to, bounds: union(from.bounds, to.bounds) } : [];
    }),
  );
  return { places, byId, arrows };
});

const patchesOf = oncePerValue((_: SpritePointer) => new Patches());

function colourOf({ types }: ProjectTypes, { data }: Entity): string {
  return types.get(data?.type ?? '')?.colour ?? UNKNOWN_COLOUR;
}

function middleOf({ geometry }: EntityPlace): Point {
  return centreOf(geometry);
}

/** For one entity, which may be the ghost of the next. */
export function drawEntityShape(
  context: CanvasRenderingContext2D,
  zoom: number,
  types: ProjectTypes,
  place: EntityPlace,
): void {
  const {
    entity,
    geometry: { shape, points },
  } = place;
  const colour = colourOf(types, entity);
  const hasPicture = entity.frame !== undefined && entity.visible;
  if (shape === 'point' && hasPicture) return;
  const outline = outlineOf(place, zoom);
  context.fillStyle = shape === 'point' ? colour : `${colour}38`;
  if (shape !== 'path' && !hasPicture) context.fill(outline);
  strokeTwice(context, zoom, outline, colour);
  context.fillStyle = colour;
  points.forEach((point, index) => context.fill(discAt(point, (index === 0 ? 4.5 : 2.5) / zoom)));
}

function shownLines(
  fields: readonly FieldDefinition[],
  values: FieldValues | undefined,
  nameOfEntity?: (reference: EntityReference) => string | undefined,
): string[] {
  return fields
    .filter(({ isShown }) => isShown)
    .flatMap((field) => {
      const value = valueOf(field, values);
      return isEmptyValue(value) ? [] : `${field.name}: ${describeValue(value, nameOfEntity)}`;
    });
}

function labelOf(types: ProjectTypes, entity: Entity, byId: ReadonlyMap<string, EntityPlace>): string[] {
  const { data, sceneId } = entity;
  const nameOfEntity = ({ entity: id }: EntityReference): string | undefined => {
    const target = byId.get(id)?.entity;
    return target && describeEntity(target);
  };
  const exits = new Set(
    referencesOf(entity).flatMap(({ reference: { scene } }) => (scene === sceneId ? [] : `→ ${scene}`)),
  );
  return [
    describeEntity(entity),
    ...shownLines(types.types.get(data?.type ?? '')?.fields ?? [], data?.fields, nameOfEntity),
    ...exits,
  ];
}

/** Calls `draw` for each layer that shows, in its own pixels, with the part of it that is in view. */
export function onEachLayer(
  context: CanvasRenderingContext2D,
  { visible }: View,
  { host }: SpriteBoard,
  draw: (layer: Layer, area: Rect) => void,
): void {
  for (const layer of host.scene?.layers.filter((one) => one.visible) ?? []) {
    const { x, y } = host.offsetOf(layer);
    context.save();
    context.translate(x, y);
    draw(layer, { ...visible, x: visible.x - x, y: visible.y - y });
    context.restore();
  }
}

export function drawEntities(
  context: CanvasRenderingContext2D,
  view: View,
  pointer: SpritePointer,
  labels: Labels,
): void {
  const { zoom } = view;
  const { board } = pointer;
  const { types } = board;
  const { places, byId, arrows } = layoutOf(pointer.places);
  if (places.length === 0) return;
  const patches = patchesOf(pointer);
  const labelled = new Map<Layer, EntityPlace[]>();
  onEachLayer(context, view, board, (layer, area) => {
    const margin = markerRadius(layer, zoom);
    const inView: EntityPlace[] = [];
    for (const place of places) {
      if (place.layer === layer && isNear(place.bounds, area, margin) && inView.push(place) > MOST_OUTLINED)
        return patches.draw(context, view, types, places, layer, area);
    }
    patches.release(layer);
    for (const place of inView) drawEntityShape(context, zoom, types, place);
    for (const { from, to } of arrows
      .filter((arrow) => arrow.from.layer === layer && isNear(arrow.bounds, area, margin))
      .slice(0, MOST_OUTLINED))
      drawArrow(context, zoom, middleOf(from), middleOf(to), colourOf(types, from.entity), 0.62);
    if (inView.length <= MOST_LABELLED && layer.tileWidth * zoom >= SMALLEST_LABELLED_CELL) labelled.set(layer, inView);
  });
  const [only, other] = board.selected;
  const turnHandles = pointer.handles.filter(({ kind }) => kind === 'turn');
  const foremost = [pointer.hovered, other ? undefined : only].flatMap((one) =>
    one?.data ? (pointer.placeOf(pointer.draftOf(one)) ?? []) : [],
  );
  onEachLayer(context, view, board, (layer) => {
    for (const place of new Set([...foremost.filter((one) => one.layer === layer), ...(labelled.get(layer) ?? [])])) {
      const { entity, geometry, bounds } = place;
      const colour = colourOf(types, entity);
      const isBare = !hasSize(geometry.shape) && !entity.frame;
      const above = isBare
        ? { x: geometry.x, y: geometry.y - markerRadius(layer, zoom) }
        : { x: centreOf(bounds).x, y: bounds.y };
      for (const point of Object.values(entity.data?.fields ?? NO_VALUES)
        .flatMap(singleValuesOf)
        .filter(isPoint))
        drawArrow(context, zoom, middleOf(place), point, colour, 1);
      const knob = turnHandles.find((handle) => handle.entity === entity)?.at.y ?? Infinity;
      labels.draw(
        labelOf(types, entity, byId),
        { ...above, y: Math.min(above.y, knob - HANDLE_RADIUS / zoom) },
        colour,
      );
    }
  });
}

const cellFieldsIn = oncePerValue((sections: Sections) => itemsOf(CELL_FIELDS_SECTION, sections));

/** A tile with a nickname gets a label, and one with values a mark in its corner. */
export function drawNamedTiles(
  context: CanvasRenderingContext2D,
  view: View,
  board: SpriteBoard,
  labels: Labels,
): void {
  const { zoom } = view;
  const { sections } = board.host.document;
  const stored = sections && cellFieldsIn(sections);
  onEachLayer(context, view, board, (layer, area) => {
    if (layer.tileWidth * zoom < SMALLEST_LABELLED_CELL || layer.tiles.identities.size === 0) return;
    const projection = projectionOf(layer);
    const cells = projection.cellsIn(area);
    let count = 0;
    for (const [key, { id = '', nickname }] of layer.tiles.identities) {
      const values = stored?.get(id)?.fields;
      const cell = (values ?? nickname) ? cellOfKey(key) : undefined;
      if (!cell || !contains(cells, cell)) continue;
      if (++count > MOST_OUTLINED) return;
      const middle = centreOf(projection.box(cell.x, cell.y));
      if (values) strokeTwice(context, zoom, discAt(middle, 2 / zoom), '#ffffff');
      const lines = [...(nickname ? [nickname] : []), ...(values ? shownLines(board.types.fields.cell, values) : [])];
      if (lines.length > 0 && count <= MOST_LABELLED) labels.draw(lines, middle, '#ffffff');
    }
  });
}
