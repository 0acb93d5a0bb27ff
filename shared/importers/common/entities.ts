// Entities for an import. Describe their types with `fieldForValues`, and join those to a project's with `addTypes`.
import { blankEntity, withGeometry } from '../../editing/entities/shaping';
import { splitEntities } from '../../editing/entities/storing';
import type { Entity } from '../../entities/entity';
import type { Geometry } from '../../entities/geometry';
import { ENTITIES_SECTION, type EntityData } from '../../entities/sidecarSections';
import type { Layer } from '../../formats/gscn/model';
import { EMPTY_SPRITE_SET } from '../../formats/gspr/model';
import { changed } from '../../formats/references/visitor';
import { projectionOf } from '../../grid/projections';
import { digest } from './digest';
import type { PlanBuilder } from './planBuilder';

/** A GUID that is the same at every import. The parts must tell the entity, or tile, from all others in the project. */
export function importedId(...parts: readonly string[]): string {
  return digest(...parts).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export interface ImportedEntity extends Pick<EntityData, 'type' | 'fields'> {
  readonly id: string;
  /** It must be unique in its scene. */
  readonly nickname?: string;
  /** In the layer's world pixels. */
  readonly geometry: Geometry;
}

/** One without a picture. To make an entity of a sprite that has one, give that an `id` and `data`. */
export function importedEntity(
  { id, nickname, type, fields, geometry }: ImportedEntity,
  sceneId: string,
  layer: Layer,
): Entity {
  const blank = blankEntity(id, { type, shape: geometry.shape, fields }, sceneId, layer);
  return withGeometry(projectionOf(layer), changed(blank, { nickname }), geometry);
}

/** Adds a sprite set and its sidecar data to a plan whose output folder is `folder`. `key` comes from `claim`. */
export function addEntitySet(builder: PlanBuilder, folder: string, key: string, entities: readonly Entity[]): void {
  const { sprites, stored } = splitEntities(entities, folder);
  builder.add('gspr', [{ ...EMPTY_SPRITE_SET, key, sprites }]);
  if (stored.length > 0) builder.addSection('gspr', key, ENTITIES_SECTION.name, stored);
}
