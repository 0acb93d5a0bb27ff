// A sprite together with its entity data, as editors hold it. A plain sprite is the simplest entity.
import { itemsOf } from '../content/sections';
import type { Sections } from '../content/sidecar';
import { memo, oncePerValue } from '../core/memo';
import { sameValue } from '../core/sameValue';
import { isBlank } from '../core/text';
import type { Sprite, SpriteSet } from '../formats/gspr/model';
import { changed } from '../formats/references/visitor';
import {
  isEntityReference,
  NO_VALUES,
  singleValuesOf,
  unlessEmpty,
  type EntityReference,
  type FieldValues,
} from './fields';
import { ENTITIES_SECTION, type EntityData, type StoredEntity } from './sidecarSections';
import type { Shape } from './types';
import { mapValues, toAbsolutePaths, toRelativePaths } from './values';

export interface Entity extends Sprite {
  /** With absolute paths. Absent for a plain sprite. */
  readonly data?: EntityData;
}

const NO_ENTITIES: ReadonlyMap<string, StoredEntity> = new Map();

const storedIn = oncePerValue((_list: object, sections: Sections) => itemsOf(ENTITIES_SECTION, sections));

/** By Id. The same map for as long as the section is unchanged. */
export function storedEntities(sections: Sections | undefined): ReadonlyMap<string, StoredEntity> {
  const list = sections?.[ENTITIES_SECTION.name];
  return sections && Array.isArray(list) ? storedIn(list, sections) : NO_ENTITIES;
}

interface Parts {
  readonly sprite: Sprite;
  readonly stored: StoredEntity;
  readonly folder: string;
}

/** Both ways, so that an entity keeps its identity for as long as its parts do. */
const [partsOfEntities, entitiesOfSprites] = [new WeakMap<Entity, Parts>(), new WeakMap<Sprite, Entity>()];

function remember(entity: Entity, parts: Parts): Entity {
  partsOfEntities.set(entity, parts);
  entitiesOfSprites.set(parts.sprite, entity);
  return entity;
}

function joined(sprite: Sprite, stored: StoredEntity | undefined, folder: string): Entity {
  if (!stored) return sprite;
  const last = entitiesOfSprites.get(sprite);
  const parts = last && partsOfEntities.get(last);
  if (last && parts?.stored === stored && parts.folder === folder) return last;
  const { id, ...own } = stored;
  const data = changed(own, { fields: mapValues(own.fields, toAbsolutePaths(folder)) });
  // A set that has no file yet is also read as if it lay beside its scene.
  if (last && parts?.stored === stored && sameValue(last.data, data)) return last;
  return remember({ ...sprite, data }, { sprite, stored, folder });
}

const joinedLists = oncePerValue((_: readonly Sprite[]) => new WeakMap<object, Map<string, readonly Entity[]>>());

/** The sprites of a set that lies in `folder`, each with its data. The same list for the same parts. */
export function entitiesIn({ sprites }: SpriteSet, sections: Sections | undefined, folder: string): readonly Entity[] {
  const stored = storedEntities(sections);
  if (stored.size === 0) return sprites;
  const byFolder = memo(joinedLists(sprites), stored, () => new Map<string, readonly Entity[]>());
  return memo(byFolder, folder, () => sprites.map((sprite) => joined(sprite, stored.get(sprite.id), folder)));
}

/** As a set in `folder` and its sidecar store it. An entity must have an Id. */
export function partsOfEntity(entity: Entity, folder: string): { sprite: Sprite; stored?: StoredEntity } {
  if (!('data' in entity)) return { sprite: entity };
  const known = partsOfEntities.get(entity);
  if (known?.folder === folder) return known;
  const { data, ...sprite } = entity;
  if (!data) return { sprite };
  const fields = unlessEmpty(mapValues(data.fields, toRelativePaths(folder)));
  const { fields: _entered, ...rest } = data;
  const parts = { sprite, stored: { id: sprite.id, ...rest, ...(fields && { fields }) }, folder };
  remember(entity, parts);
  return parts;
}

export function shapeOf({ data }: Entity): Shape {
  return data?.shape ?? 'box';
}

export function withFieldValues(
  entity: Entity,
  update: (values: FieldValues | undefined) => FieldValues | undefined,
): Entity {
  const { data } = entity;
  return data ? changed(entity, { data: changed(data, { fields: update(data.fields) }) }) : entity;
}

/** Its nickname, or else its type or picture. */
export function describeEntity({ nickname, data, animationKey, frame }: Entity): string {
  if (!isBlank(nickname)) return nickname;
  return (
    data?.type ??
    animationKey ??
    (frame ? `${frame.tilesheet}/${frame.regionName} ${frame.xTile}, ${frame.yTile}` : 'no picture')
  );
}

const referencesIn = oncePerValue((values: FieldValues) =>
  Object.entries(values).flatMap(([field, value]) =>
    singleValuesOf(value)
      .filter(isEntityReference)
      .map((reference) => ({ field, reference })),
  ),
);

/** The entities that it points at, each with the name of its field. */
export function referencesOf({ data }: Entity): readonly { field: string; reference: EntityReference }[] {
  return referencesIn(data?.fields ?? NO_VALUES);
}

/** In a sentence: `the Door at 3, 4`. */
export function mentionEntity({ nickname, data, position }: Entity): string {
  return `the ${data?.type ?? 'sprite'} ${isBlank(nickname) ? `at ${position.x}, ${position.y}` : `"${nickname}"`}`;
}
