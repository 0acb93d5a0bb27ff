// Entities go into a sprite set and its sidecar together.
import { withItems } from '../../content/sections';
import type { Content } from '../../content/sidecar';
import { sameValue } from '../../core/sameValue';
import { entitiesIn, partsOfEntity, storedEntities, type Entity } from '../../entities/entity';
import { ENTITIES_SECTION, type StoredEntity } from '../../entities/sidecarSections';
import type { Sprite } from '../../formats/gspr/model';
import { changed, visitEach } from '../../formats/references/visitor';
import { removeMember, updateMember } from '../members';

/** The entities of one set of a file that lies in `folder`. */
export function entitiesAt(
  { definitions, sidecar }: Content<'gspr'>,
  index: number,
  folder: string,
): readonly Entity[] {
  const set = definitions.members[index];
  return set ? entitiesIn(set, sidecar.get(set.key), folder) : [];
}

/** Entities as the sprites of a set in `folder`, and the items of its `ENTITIES_SECTION`. */
export function splitEntities(
  entities: readonly Entity[],
  folder: string,
): { sprites: Sprite[]; stored: StoredEntity[] } {
  const parts = entities.map((entity) => partsOfEntity(entity, folder));
  return { sprites: parts.map(({ sprite }) => sprite), stored: parts.flatMap(({ stored }) => stored ?? []) };
}

function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((one, index) => one === b[index] || sameValue(one, b[index]));
}

/** Replaces all the entities of one set. Data that had no sprite before stays, for validation to tell of. */
export function withEntities(
  content: Content<'gspr'>,
  index: number,
  folder: string,
  entities: readonly Entity[],
): Content<'gspr'> {
  const set = content.definitions.members[index];
  if (!set) return content;
  const { sprites, stored } = splitEntities(entities, folder);
  const old = storedEntities(content.sidecar.get(set.key));
  const ids = new Set(old.size === 0 ? [] : [...set.sprites, ...stored].map(({ id }) => id));
  const items = [...stored, ...[...old.values()].filter(({ id }) => !ids.has(id))];
  // A field's value is no reason to write the sprite set.
  const placed = sameItems(sprites, set.sprites) ? content : updateMember(content, index, () => ({ ...set, sprites }));
  if (sameItems(items, [...old.values()])) return placed;
  return { ...placed, sidecar: withItems(content.sidecar, set.key, ENTITIES_SECTION, items) };
}

/** Changes or, with undefined, removes entities in every set of a file. The same content if none changes. */
export function mapEntities(
  content: Content<'gspr'>,
  folder: string,
  change: (entity: Entity) => Entity | undefined,
): Content<'gspr'> {
  return content.definitions.members.reduce((result, _, index) => {
    const before = entitiesAt(result, index, folder);
    const after = before.flatMap((entity) => change(entity) ?? []);
    const isSame = after.length === before.length && after.every((one, at) => one === before[at]);
    return isSame ? result : withEntities(result, index, folder, after);
  }, content);
}

/** Without the sprites of some scenes and their data. A set that this empties goes too, unless it is the last. */
export function withoutScenes(content: Content<'gspr'>, folder: string, ids: readonly string[]): Content<'gspr'> {
  const cleared = mapEntities(content, folder, (entity) => (ids.includes(entity.sceneId) ? undefined : entity));
  return cleared.definitions.members.reduceRight((result, set, index) => {
    const sceneSources = visitEach(set.sceneSources, (source) => (ids.includes(source.selector) ? undefined : source));
    const unlisted = updateMember(result, index, () => changed(set, { sceneSources }));
    const isEmptied = set.sprites.length === 0 && set !== content.definitions.members[index];
    return isEmptied ? removeMember(unlisted, index) : unlisted;
  }, cleared);
}
