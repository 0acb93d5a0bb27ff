// A prefab is a scene that is marked as one. An instance is plain tiles and sprites, and a note of where they came from.
import { z } from 'zod';
import { PREFAB_SECTION, visitAnchor, type Anchor } from '../../content/prefabMark';
import type { ItemVisit, SidecarSection } from '../../content/sections';
import type { Point, Size } from '../../core/geometry';
import { sameValue } from '../../core/sameValue';
import { withFieldValues, type Entity } from '../../entities/entity';
import { isPoint, listSchema, valuesSchema, type FieldValues } from '../../entities/fields';
import { SHAPES } from '../../entities/types';
import { mapValues, visitingValues } from '../../entities/values';
import { visitSprite } from '../../formats/references/visitMembers';
import { changed, visitEach, visitPart } from '../../formats/references/visitor';
import { COORDINATE_SYSTEMS } from '../../grid/projections/geometry';
import type { CellShape } from '../pieces/piece';
import type { Turn } from '../scene/stamp';
import { MAX_STORED_CELLS, STAMPS_SECTION, type StoredStamp } from '../scene/storedStamps';

export const MAX_PREFAB_CELLS = MAX_STORED_CELLS;

/** A prefab as it was when instances were made of it. Comparing them with this tells what was changed on them. */
export interface PrefabVersion extends Size, CellShape {
  /** The ID of the prefab's scene. */
  readonly prefab: string;
  readonly parity: Point;
  readonly origin: Point;
  readonly layers: readonly {
    readonly id: string;
    readonly stamp: StoredStamp;
    readonly values: readonly (Point & { readonly fields: FieldValues })[];
  }[];
  readonly entities: readonly Entity[];
}

export interface InstanceLayer {
  /** The prefab's layer, and the scene's that took it. */
  readonly from: string;
  readonly to: string;
  /** What the instance covers, which shows again where the prefab loses a tile. */
  readonly under?: StoredStamp;
}

export interface PrefabInstance {
  readonly id: string;
  readonly prefab: string;
  /** Its key in `VERSIONS_SECTION`. */
  readonly version: string;
  /** Where the prefab's origin lies. */
  readonly at: Anchor;
  readonly turns: readonly Turn[];
  readonly layers: readonly InstanceLayer[];
  /** The Ids of its entities, by their Ids in the prefab. */
  readonly entities: Readonly<Record<string, string>>;
}

function listOf<T>(schema: z.ZodType): z.ZodType<readonly T[]> {
  return listSchema<T>((item) => schema.safeParse(item).success);
}

const cell = z.object({ x: z.int(), y: z.int() });

const side = z.int().min(1).max(MAX_PREFAB_CELLS);
const bit = z.literal([0, 1]);
const anyEnum = z.union([z.string(), z.int()]);

const entitySchema = z.object({
  id: z.string(),
  nickname: z.string().optional(),
  sceneId: z.string(),
  sceneLayerId: z.string(),
  position: z.object({ x: z.number(), y: z.number() }),
  frame: z.object({ tilesheet: z.string(), regionName: z.string(), xTile: z.int(), yTile: z.int() }).optional(),
  animationKey: z.string().optional(),
  collisionProfileName: z.string().optional(),
  rotation: z.number(),
  horizAlign: anyEnum,
  vertAlign: anyEnum,
  nudgeX: z.number(),
  nudgeY: z.number(),
  renderSize: z.object({ width: z.number(), height: z.number() }),
  data: z
    .object({
      type: z.string(),
      shape: z.enum(SHAPES),
      points: listSchema(isPoint).optional(),
      fields: valuesSchema.optional(),
    })
    .optional(),
});

/** An instance works without its prefab, so nothing that it remembers is kept in use. */
function mentioning(at: ItemVisit): ItemVisit {
  const { visitor, mention } = at;
  return {
    ...at,
    use: mention,
    path: (relative) => at.mentionPath(relative),
    visitor: { ...visitor, name: (reference) => visitor.name({ ...reference, ...mention }) },
  };
}

function visitScene({ visitor, mention }: ItemVisit, name: string): string {
  return visitor.name({ kind: 'gscn', name, isSource: false, ...mention }).name;
}

export function visitVersion(version: PrefabVersion, given: ItemVisit): PrefabVersion {
  const { prefab } = version;
  const at = { ...mentioning(given), owner: prefab };
  const visitValue = visitingValues(at);
  return changed(version, {
    prefab: visitScene(at, prefab),
    layers: visitEach(version.layers, (layer) =>
      changed(layer, {
        id: visitPart(at.visitor, 'layer', prefab, layer.id, at.mention),
        stamp: STAMPS_SECTION.visit(layer.stamp, at),
        values: visitEach(layer.values, (one) => changed(one, { fields: mapValues(one.fields, visitValue) })),
      }),
    ),
    entities: visitEach(version.entities, (entity) =>
      withFieldValues(changed(visitSprite(at.visitor, entity), { id: at.spriteId(entity.id, prefab) }), (values) =>
        mapValues(values, visitValue),
      ),
    ),
  });
}

export const VERSIONS_SECTION: SidecarSection<PrefabVersion> = {
  name: 'prefabVersions',
  noun: 'prefab instance',
  format: 'gscn',
  schema: z
    .object({
      prefab: z.string(),
      coordinateSystemType: z.union([z.enum(COORDINATE_SYSTEMS), z.int()]),
      tileWidth: z.int(),
      tileHeight: z.int(),
      width: side,
      height: side,
      parity: z.object({ x: bit, y: bit }),
      origin: cell,
      layers: listOf<PrefabVersion['layers'][number]>(
        z.object({
          id: z.string(),
          stamp: STAMPS_SECTION.schema,
          values: listOf(cell.extend({ fields: valuesSchema })),
        }),
      ),
      entities: listOf<Entity>(entitySchema),
    })
    .refine(({ width, height }) => width * height <= MAX_PREFAB_CELLS),
  mergeKey: 'property',
  visit: visitVersion,
};

export function visitInstanceLayers(
  layers: readonly InstanceLayer[],
  prefab: string,
  given: ItemVisit,
): readonly InstanceLayer[] {
  const at = mentioning(given);
  return visitEach(layers, (layer) =>
    changed(layer, {
      from: visitPart(at.visitor, 'layer', prefab, layer.from, at.mention),
      to: visitPart(at.visitor, 'layer', at.owner, layer.to, at.mention),
      under: layer.under && STAMPS_SECTION.visit(layer.under, at),
    }),
  );
}

export const INSTANCES_SECTION: SidecarSection<PrefabInstance> = {
  name: 'prefabInstances',
  noun: 'prefab instance',
  format: 'gscn',
  schema: z.object({
    id: z.string(),
    prefab: z.string(),
    version: z.string(),
    at: PREFAB_SECTION.schema,
    turns: listOf<Turn>(z.enum(['FlipHorizontal', 'FlipVertical', 'Rotate90', 'Rotate270'])),
    layers: listOf<InstanceLayer>(
      z.object({ from: z.string(), to: z.string(), under: STAMPS_SECTION.schema.optional() }),
    ),
    entities: z.record(z.string(), z.string()),
  }),
  mergeKey: ({ id }) => id,
  visit(instance, at) {
    const { prefab } = instance;
    const entities = Object.fromEntries(
      Object.entries(instance.entities).map(([from, to]) => [at.spriteId(from, prefab), at.spriteId(to, at.owner)]),
    );
    return changed(instance, {
      prefab: visitScene(at, prefab),
      at: visitAnchor(at, instance.at),
      layers: visitInstanceLayers(instance.layers, prefab, at),
      entities: sameValue(entities, instance.entities) ? instance.entities : entities,
    });
  },
};
