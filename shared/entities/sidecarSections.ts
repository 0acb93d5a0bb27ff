// Where entities and field values are stored: in the sidecar of the file that holds the sprite, cell, layer or frame.
import { z } from 'zod';
import type { SidecarSection } from '../content/sections';
import type { Point } from '../core/geometry';
import { changed, ownFrameKey, visitOwnFrame, visitPart, type OwnFrame } from '../formats/references/visitor';
import { isPoint, listSchema, valuesSchema, type FieldValues } from './fields';
import { ENUMS_SECTION, HOLDER_FIELDS_SECTION, SHAPES, TYPES_SECTION, type Shape } from './types';
import { visitValues } from './values';

/** What makes a sprite an entity. */
export interface EntityData {
  readonly type: string;
  readonly shape: Shape;
  /** Of a path or a polygon: in pixels from the sprite's point, which is the first. */
  readonly points?: readonly Point[];
  /** Only those that have been entered. */
  readonly fields?: FieldValues;
}

export interface StoredEntity extends EntityData {
  /** Of its sprite. */
  readonly id: string;
}

export const ENTITIES_SECTION: SidecarSection<StoredEntity> = {
  name: 'entities',
  noun: 'entity',
  format: 'gspr',
  schema: z.object({
    id: z.string(),
    type: z.string(),
    shape: z.enum(SHAPES),
    points: listSchema<Point>(isPoint).optional(),
    fields: valuesSchema.optional(),
  }),
  mergeKey: ({ id }) => id,
  isKeyedBySprite: true,
  visit: (entity, at) =>
    changed(entity, {
      id: at.spriteId(entity.id),
      fields: visitValues(entity.fields, at, entity.type),
    }),
};

export const SCENE_FIELDS_SECTION: SidecarSection<FieldValues> = {
  name: 'sceneFields',
  noun: 'fields',
  format: 'gscn',
  schema: valuesSchema,
  mergeKey: 'whole',
  visit: (values, at) => visitValues(values, at, 'scene'),
};

export interface LayerFields {
  readonly layer: string;
  readonly fields: FieldValues;
}

export const LAYER_FIELDS_SECTION: SidecarSection<LayerFields> = {
  name: 'layerFields',
  noun: 'layer field',
  format: 'gscn',
  schema: z.object({ layer: z.string(), fields: valuesSchema }),
  mergeKey: ({ layer }) => layer,
  visit: (item, at) =>
    changed(item, {
      layer: visitPart(at.visitor, 'layer', at.owner, item.layer, at.mention),
      fields: visitValues(item.fields, at, 'layer'),
    }),
};

/** A cell is known by its tile's Id, which goes with the tile when that is moved, cut, turned or shifted by a resize. */
export interface CellFields {
  readonly tile: string;
  readonly fields: FieldValues;
}

export const CELL_FIELDS_SECTION: SidecarSection<CellFields> = {
  name: 'cellFields',
  noun: 'cell field',
  format: 'gscn',
  schema: z.object({ tile: z.string(), fields: valuesSchema }),
  mergeKey: ({ tile }) => tile,
  visit: (item, at) => changed(item, { fields: visitValues(item.fields, at, 'cell') }),
};

export interface FrameFields extends OwnFrame {
  readonly fields: FieldValues;
}

export const FRAME_FIELDS_SECTION: SidecarSection<FrameFields> = {
  name: 'frameFields',
  noun: 'frame field',
  format: 'gts',
  schema: z.object({ regionName: z.string(), xTile: z.int(), yTile: z.int(), fields: valuesSchema }),
  mergeKey: ownFrameKey,
  visit(item, at) {
    const moved = visitOwnFrame(at.visitor, at.owner, item, at.mention);
    return moved && changed(moved, { fields: visitValues(item.fields, at, 'frame') });
  },
};

export const ENTITY_SECTIONS: readonly SidecarSection[] = [
  TYPES_SECTION,
  ENUMS_SECTION,
  HOLDER_FIELDS_SECTION,
  ENTITIES_SECTION,
  SCENE_FIELDS_SECTION,
  LAYER_FIELDS_SECTION,
  CELL_FIELDS_SECTION,
  FRAME_FIELDS_SECTION,
];
