// A scene's entities, and the sources that it needs, for scenes that may not be open.
import type { FileChange } from '#shared/content/changeSet';
import type { DefinitionLocator } from '#shared/content/dependencies';
import type { Finder } from '#shared/content/finder';
import { loadSidecar } from '#shared/content/loader';
import { spriteFilesOf } from '#shared/content/plans/archive';
import { bytesOf } from '#shared/content/plans/encoding';
import { encodeSidecar, NO_SIDECAR, sidecarLocation, type Content } from '#shared/content/sidecar';
import { findSource, sourcesOf, withSource } from '#shared/content/sources';
import { baseFolderOf, sameLocation, type Location } from '#shared/core/location';
import { entitiesAt, withEntities } from '#shared/editing/entities/storing';
import { updateMember } from '#shared/editing/members';
import { withSourcesFor } from '#shared/editing/sprites/sprites';
import type { Entity } from '#shared/entities/entity';
import type { Scene } from '#shared/formats/gscn/model';
import { EMPTY_SPRITE_SET } from '#shared/formats/gspr/model';
import { nameReferences } from '#shared/formats/references';
import { spriteDocumentsOf } from '../documents/spriteSets';
import { planLoader } from '../project/openContent';
import { documentAt, isUntitled, placeOfDocument } from '../project/places';
import type { Studio } from '../studio';

export interface SetFile {
  /** For one that has no file yet, its place among the open documents. */
  readonly location: Location;
  readonly content: Content<'gspr'>;
  readonly folder: string;
}

export function folderOfData(location: Location): string {
  return isUntitled(location) ? '' : baseFolderOf(location);
}

/** The sprite sets of a scene, with unsaved edits. */
export async function setFilesOf(studio: Studio, finder: Finder, location: Location): Promise<SetFile[]> {
  const open = documentAt(studio, location);
  const own = (open ? spriteDocumentsOf(open) : []).map(placeOfDocument);
  const beside = isUntitled(location) ? [] : await spriteFilesOf(finder, [location]);
  const loader = planLoader(studio);
  return Promise.all(
    [...own, ...beside.filter((one) => !own.some((other) => sameLocation(one, other)))].map(async (place) => ({
      location: place,
      folder: folderOfData(place),
      content: {
        definitions: await (isUntitled(place) ? loader : finder.loader).load('gspr', place),
        sidecar: (await loadSidecar(loader, place)).sidecar,
      },
    })),
  );
}

export function entitiesOfScene(sets: readonly SetFile[], sceneId: string): Entity[] {
  return sets
    .flatMap(({ content, folder }) =>
      content.definitions.members.flatMap((_, index) => entitiesAt(content, index, folder)),
    )
    .filter((entity) => entity.sceneId === sceneId);
}

/** With a source for each tilesheet and animation that it names and does not list. */
export function withSourcesOfTiles(scene: Scene, locate: DefinitionLocator): Scene {
  return nameReferences('gscn', scene).reduce((result, { kind, name }) => {
    const location = kind === 'gscn' || findSource(sourcesOf(result), kind, name) ? undefined : locate(kind, name);
    return location?.path ? withSource('gscn', result, kind, name, location) : result;
  }, scene);
}

/** Adds entities to the first set of a file, with their sources. */
export function withAddedEntities(
  { content, folder }: SetFile,
  added: readonly Entity[],
  locate: DefinitionLocator,
): Content<'gspr'> {
  const all = [...entitiesAt(content, 0, folder), ...added];
  return updateMember(withEntities(content, 0, folder, all), 0, (set) => withSourcesFor(set, added, locate));
}

export function emptySetFile(location: Location, key: string): SetFile {
  const content = {
    definitions: { format: 'gspr', members: [{ ...EMPTY_SPRITE_SET, key }] },
    sidecar: NO_SIDECAR,
  } as const;
  return { location, content, folder: baseFolderOf(location) };
}

export function writesOfNewFile(location: Location, { definitions, sidecar }: Content): FileChange[] {
  const own: FileChange = { kind: 'write', location, bytes: bytesOf(definitions, location), expected: null };
  if (sidecar.size === 0) return [own];
  return [
    own,
    { kind: 'write', location: sidecarLocation(location), bytes: [encodeSidecar(sidecar, location)], expected: null },
  ];
}
