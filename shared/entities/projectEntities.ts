// The entities of all scenes, as their sprite sets hold them. No scene is read for this.
import type { Found } from '../content/dependencies';
import type { Finder } from '../content/finder';
import { loadSidecar } from '../content/loader';
import { isWithin, walk } from '../content/walk';
import { baseFolderOf, type Location } from '../core/location';
import { memo, oncePerValue } from '../core/memo';
import { ZERO_GUID } from '../formats/common';
import { formatOf } from '../formats/document';
import type { SpriteSet } from '../formats/gspr/model';
import { entitiesIn, type Entity } from './entity';
import type { EntityReference } from './fields';
import type { FoundWithSections } from './listing';

export interface EntitySet extends FoundWithSections<'gspr'> {
  readonly entities: readonly Entity[];
}

export interface FoundEntity {
  readonly entity: Entity;
  readonly set: EntitySet;
}

const indexesById = oncePerValue(({ sprites }: SpriteSet) => new Map(sprites.map(({ id }, index) => [id, index])));

export class ProjectEntities {
  constructor(
    readonly sets: readonly EntitySet[],
    /** Every definition file and archive entry of the project. */
    readonly files: readonly Location[],
  ) {}

  /** The one in the scene that the reference names, or else one with its Id that has moved to another scene. */
  find({ entity: id, scene }: EntityReference): FoundEntity | undefined {
    let moved: FoundEntity | undefined;
    for (const set of id === ZERO_GUID ? [] : this.sets) {
      const entity = set.entities[indexesById(set.member).get(id) ?? -1];
      if (entity?.sceneId === scene) return { entity, set };
      moved ??= entity && { entity, set };
    }
    return moved;
  }

  filter(isWanted: (entity: Entity) => boolean): FoundEntity[] {
    return this.sets.flatMap((set) => set.entities.filter(isWanted).map((entity) => ({ entity, set })));
  }
}

export function referenceTo({ id, sceneId }: Entity): EntityReference {
  return { entity: id, scene: sceneId };
}

export function entitySetOf(set: FoundWithSections<'gspr'>): EntitySet {
  return { ...set, entities: entitiesIn(set.member, set.sections, baseFolderOf(set.location)) };
}

async function readEntities(finder: Finder, root: string): Promise<ProjectEntities> {
  const { loader, consulted } = finder;
  const files = (await walk(finder.reader, root)).locations.filter(formatOf);
  const found: Found<'gspr'>[] = (loader.unsavedSpriteSets?.() ?? []).filter(({ location }) =>
    isWithin(root, location.path),
  );
  for (const location of files) {
    consulted.add(baseFolderOf(location));
    // Validation tells of a file that cannot be read.
    const definitions =
      formatOf(location) === 'gspr' ? await finder.load('gspr', location).catch(() => undefined) : undefined;
    for (const member of definitions?.members ?? []) found.push({ member, location });
  }
  // An archive usually holds copies of loose files.
  const looseKeys = new Set(found.flatMap(({ member, location }) => (location.entry ? [] : member.key)));
  const sets: EntitySet[] = [];
  for (const set of found.filter(({ member, location }) => !location.entry || !looseKeys.has(member.key))) {
    sets.push(entitySetOf({ ...set, sections: (await loadSidecar(loader, set.location)).sidecar.get(set.member.key) }));
  }
  return new ProjectEntities(sets, files);
}

const readsOf = oncePerValue((_: Finder) => new Map<string, Promise<ProjectEntities>>());

/** Of all that lies under the project file's folder. It is read once for a finder. */
export function loadProjectEntities(finder: Finder, root: string): Promise<ProjectEntities> {
  return memo(readsOf(finder), root, () => readEntities(finder, root));
}
