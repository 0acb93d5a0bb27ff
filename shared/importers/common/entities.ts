// Entities for an import. `SceneBuilder` puts them in a scene, and `ImportedTypes` describes them.
import { memo } from '../../core/memo';
import { blankEntity, withGeometry } from '../../editing/entities/shaping';
import { splitEntities } from '../../editing/entities/storing';
import type { Entity } from '../../entities/entity';
import type { Geometry } from '../../entities/geometry';
import { ENTITIES_SECTION, FRAME_FIELDS_SECTION, type EntityData } from '../../entities/sidecarSections';
import { mapValues, toRelativePaths } from '../../entities/values';
import type { Layer } from '../../formats/gscn/model';
import { EMPTY_SPRITE_SET } from '../../formats/gspr/model';
import { changed, ownFrameKey, type OwnFrame } from '../../formats/references/visitor';
import { projectionOf } from '../../grid/projections';
import type { FrameRef } from '../../grid/tileState';
import { digest } from '../../core/digest';
import type { ImportedValue } from './importedTypes';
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

/** Adds a sprite set and its sidecar data to a plan. `key` comes from `claim`. */
export function addEntitySet(builder: PlanBuilder, key: string, entities: readonly Entity[]): void {
  const { sprites, stored } = splitEntities(entities, builder.folder);
  builder.add('gspr', [{ ...EMPTY_SPRITE_SET, key, sprites }]);
  if (stored.length > 0) builder.addSection('gspr', key, ENTITIES_SECTION.name, stored);
}

/** Gives frames their fields. Their tilesheets must be in the plan by its end. */
export function addFrameFields(
  plan: PlanBuilder,
  frames: readonly { ref: FrameRef; values: readonly ImportedValue[] }[],
): void {
  const sheets = new Map<string, Map<string, { frame: OwnFrame; values: ImportedValue[] }>>();
  for (const {
    ref: { tilesheet, regionName, xTile, yTile },
    values,
  } of frames.filter(({ values }) => values.length > 0)) {
    const frame = { regionName, xTile, yTile };
    memo(
      memo(sheets, tilesheet, () => new Map()),
      ownFrameKey(frame),
      () => ({ frame, values: [] }),
    ).values.push(...values);
  }
  for (const [tilesheet, own] of sheets) {
    const entered = Array.from(own.values(), ({ frame, values }) => ({
      frame,
      fields: plan.types.enter({ holder: 'frame' }, values),
    }));
    plan.afterTypes(() => {
      const items = entered.flatMap(({ frame, fields }) =>
        fields() ? { ...frame, fields: mapValues(fields(), toRelativePaths(plan.folder)) } : [],
      );
      if (items.length > 0) plan.addSection('gts', tilesheet, FRAME_FIELDS_SECTION.name, items);
    });
  }
}
