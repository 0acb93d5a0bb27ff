// Reaching and changing entities in any scene of the project.
import { Finder } from '#shared/content/finder';
import { findSource, sourcesOf } from '#shared/content/sources';
import { ContentError } from '#shared/core/diagnostics';
import { baseFolderOf, locationKey, type Location } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import { isBlank } from '#shared/core/text';
import { mapEntities } from '#shared/editing/entities/storing';
import { describeEntity, type Entity } from '#shared/entities/entity';
import type { EntityReference } from '#shared/entities/fields';
import type { FoundEntity } from '#shared/entities/projectEntities';
import { ENTITIES_SECTION } from '#shared/entities/sidecarSections';
import { ZERO_GUID } from '#shared/formats/common';
import type { StudioDocument } from '../../documents/document';
import { asDefinitionDocument } from '../../documents/documentTypes';
import type { Place } from '../../documents/editors';
import { goTo, loadDocument } from '../../documents/opening';
import { homeFolderOf } from '../../documents/projectFiles';
import { unsavedSetAt } from '../../documents/spriteSets';
import { addCompanion } from '../../documents/workspace';
import { placeOfDocument } from '../../project/places';
import type { PickerItem } from '../../prompts';
import type { Studio } from '../../studio';
import { entitiesAround, sidecarFolderOf } from './projectTypes';

export function entityItem<T>({ entity }: FoundEntity, value: T): PickerItem<T> {
  const { nickname, data, sceneId, position } = entity;
  const text = `${describeEntity(entity)} in ${sceneId}`;
  return {
    value,
    text,
    icon: 'MapPin',
    detail: [!isBlank(nickname) && data?.type, `${position.x}, ${position.y}`].filter(Boolean).join(' at '),
  };
}

/** An older sprite may have a nickname and no Id. */
export function placeOfEntity({ id, nickname = '', sceneId }: Entity): Place {
  return { member: sceneId, path: [ENTITIES_SECTION.name, id === ZERO_GUID ? nickname : id] };
}

/** The Id or nickname that a place names, if it is that of an entity. */
export function entityKeyOf({ path = [] }: Place): string | undefined {
  return path[0] === ENTITIES_SECTION.name ? String(path.at(-1)) : undefined;
}

async function sceneOf(studio: Studio, { entity: { sceneId }, set }: FoundEntity): Promise<Location | undefined> {
  const finder = new Finder(studio.library);
  const folder = baseFolderOf(set.location);
  const source = findSource(sourcesOf(set.member), 'gscn', sceneId);
  const { found } = source ? await finder.follow('gscn', sceneId, source.location, folder) : {};
  const scene = found ?? (await finder.inFolder('gscn', sceneId, folder))[0];
  // The scene editor shows only the sprites that lie beside it.
  return scene && baseFolderOf(scene.location) === folder ? scene.location : undefined;
}

/** Opens its scene with it selected, or else its sprite set. */
export async function goToEntity(studio: Studio, found: FoundEntity): Promise<void> {
  const place = placeOfEntity(found.entity);
  const unsaved = unsavedSetAt(studio, found.set.location);
  const scene = unsaved ? placeOfDocument(unsaved.host) : await sceneOf(studio, found);
  await (scene
    ? goTo(studio, scene, place)
    : goTo(studio, found.set.location, { ...place, member: found.set.member.key }));
}

export async function targetOfReference(host: StudioDocument, reference: EntityReference): Promise<FoundEntity> {
  const found = (await entitiesAround(host.studio, homeFolderOf(host))).find(reference);
  if (found) return found;
  const message = `The entity of "${reference.scene}" that this points at is gone.`;
  throw new ContentError({ code: 'dangling-reference', message, remedy: 'Choose another, or clear the field.' });
}

export async function followReference(host: StudioDocument, reference: EntityReference): Promise<void> {
  await goToEntity(host.studio, await targetOfReference(host, reference));
}

/** For Go to File: every entity, and every sprite with a nickname. */
export async function entitiesToGoTo(studio: Studio): Promise<PickerItem<() => unknown>[]> {
  // A file that was opened by itself may lie in a huge folder, such as the user's home.
  const entities = await entitiesAround(studio, studio.folder.path);
  return entities
    .filter(({ data, nickname }) => data !== undefined || !isBlank(nickname))
    .map((found) => entityItem(found, () => goToEntity(studio, found)));
}

/** One step of `host`, which also saves the sprite sets that it changes. */
export function editEntities(
  host: StudioDocument,
  label: string,
  chosen: readonly FoundEntity[],
  change: (entity: Entity) => Entity,
): Promise<void> {
  const { studio } = host;
  const bySet = new Map<string, { location: Location; ids: Set<string> }>();
  for (const {
    entity,
    set: { location },
  } of chosen)
    memo(bySet, locationKey(location), () => ({ location, ids: new Set<string>() })).ids.add(entity.id);
  return host.prepareEdit(async () => {
    const edits: (() => void)[] = [];
    const options = { from: host, serial: studio.history.nextSerial() };
    for (const { location, ids } of bySet.values()) {
      const loaded = unsavedSetAt(studio, location)?.document ?? (await loadDocument(studio, location));
      const document = asDefinitionDocument(loaded, 'gspr');
      if (document !== host) addCompanion(host, document);
      const update = (entity: Entity): Entity => (ids.has(entity.id) ? change(entity) : entity);
      edits.push(() =>
        document.edit(label, (content) => mapEntities(content, sidecarFolderOf(document), update), options),
      );
    }
    // Only now, so that a file that cannot be read leaves no step half made.
    for (const edit of edits) edit();
  });
}
