import pLimit from 'p-limit';
import type { StoreApi } from 'zustand/vanilla';
import type { Dependencies } from '#shared/content/dependencies';
import { Finder } from '#shared/content/finder';
import { prefabOriginIn } from '#shared/content/prefabMark';
import { resolveMember } from '#shared/content/resolve';
import { sidecarOwner } from '#shared/content/sidecar';
import { baseFolderOf, type Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { compareNames } from '#shared/core/text';
import type { LevelContent } from '#shared/editing/pieces/piece';
import { readPrefab } from '#shared/editing/prefabs/making';
import type { PrefabVersion } from '#shared/editing/prefabs/sections';
import { versionOf } from '#shared/editing/prefabs/versions';
import { formatOf } from '#shared/formats/document';
import type { CollisionProfile } from '#shared/formats/gscn/model';
import { isUntitled } from '../project/places';
import type { Studio } from '../studio';
import { entitiesOfScene, setFilesOf } from './levelFiles';

/** A prefab of the project, with unsaved edits. */
export interface Prefab {
  readonly name: string;
  readonly location: Location;
  readonly level: LevelContent;
  /** Of its tiles and its sprites. */
  readonly dependencies: Dependencies;
}

const DELAY_MS = 200;
const LOADS_AT_ONCE = 16;

export function contentOfPrefab(
  studio: Studio,
  { level, location }: Prefab,
): { version: PrefabVersion; profiles: readonly CollisionProfile[] } {
  const read = readPrefab(level, studio.sections, location);
  return { version: versionOf(read), profiles: read.piece.profiles };
}

/** The prefabs that one scene file holds. */
export async function prefabsAt(studio: Studio, location: Location): Promise<Prefab[]> {
  const { library } = studio;
  const { sidecar } = await library.loadSidecar(location);
  if (![...sidecar.keys()].some((id) => prefabOriginIn(sidecar, id))) return [];
  const sets = await setFilesOf(studio, new Finder(library), location);
  const scenes = (await library.load('gscn', location)).members.filter(({ id }) => prefabOriginIn(sidecar, id));
  const prefabs: Prefab[] = [];
  for (const scene of scenes) {
    let dependencies = await resolveMember(library, 'gscn', scene, location);
    for (const { content, location: place } of sets) {
      for (const set of content.definitions.members) {
        // Without its scenes, looking a set's art up loads none.
        const sprites = set.sprites.flatMap((sprite) =>
          sprite.sceneId === scene.id ? { ...sprite, sceneId: '' } : [],
        );
        const own = await resolveMember(
          library,
          'gspr',
          { ...set, sprites, sceneSources: [] },
          isUntitled(place) ? undefined : place,
        );
        dependencies = {
          ...dependencies,
          tilesheets: new Map([...own.tilesheets, ...dependencies.tilesheets]),
          animations: new Map([...own.animations, ...dependencies.animations]),
        };
      }
    }
    const level = { scene, sidecar, entities: entitiesOfScene(sets, scene.id), folder: baseFolderOf(location) };
    prefabs.push({ name: scene.id, location, level, dependencies });
  }
  return prefabs;
}

/** The prefabs of the opened folder, in order of name. */
export class PrefabLibrary {
  readonly store: StoreApi<{ readonly prefabs?: readonly Prefab[] }>;

  constructor(private readonly studio: Studio) {
    this.store = studio.createStore({});
    const refresh = studio.tasks.coalesced(async () => void (await this.load()), DELAY_MS);
    studio.folder.store.subscribe(refresh);
    studio.library.changed.subscribe(refresh);
  }

  async load(): Promise<readonly Prefab[]> {
    const { studio, store } = this;
    const files = studio.folder.listing.files
      .flatMap((path) => sidecarOwner(path) ?? [])
      .filter((path) => formatOf({ path }) === 'gscn');
    // The Problems pane tells of a file that cannot be read.
    const found = await pLimit(LOADS_AT_ONCE).map(files, (path) => prefabsAt(studio, { path }).catch(() => []));
    const { prefabs: known } = store.getState();
    const prefabs = found
      .flat()
      .map((prefab) => known?.find((old) => old.name === prefab.name && sameValue(old, prefab)) ?? prefab)
      .sort((a, b) => compareNames(a.name, b.name));
    if (!sameValue(prefabs, known)) store.setState({ prefabs });
    return prefabs;
  }
}
