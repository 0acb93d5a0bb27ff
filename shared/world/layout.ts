// Where the project's scenes lie in its world: a section of the project file.
import { z } from 'zod';
import {
  asSidecar,
  NO_PROJECT_DATA,
  type ProjectData,
  type ProjectFile,
  type ProjectSection,
} from '../content/projectFile';
import { itemsOf, withItems } from '../content/sections';
import { clamp, ORIGIN, type Point } from '../core/geometry';
import { baseFolderOf } from '../core/location';
import { relativePath, resolvePath } from '../core/paths';
import { sceneExtent } from '../formats/gscn/extent';
import type { Scene } from '../formats/gscn/model';
import { changed } from '../formats/references/visitor';

/** `x` and `y` say where the scene's pixel 0, 0 lies in the world. */
export interface ScenePlace extends Point {
  /** The scene's ID. */
  readonly scene: string;
  /** The file or archive that holds it. It is relative where it is stored, and absolute in all that is given here. */
  readonly file: string;
}

/** Further out than this, a place is taken for a mistake. */
export const WORLD_REACH = 2 ** 30;
const coordinate = z.number().min(-WORLD_REACH).max(WORLD_REACH);

/** A place keeps no scene in use. It has both ID and file, so that it outlasts a change of either by any program. */
export const WORLD_SECTION: ProjectSection<ScenePlace> = {
  name: 'world',
  noun: 'scene place',
  format: 'project',
  schema: z.object({ scene: z.string(), file: z.string(), x: coordinate, y: coordinate }),
  mergeKey: keyOfPlace,
  visit: (place, at) =>
    changed(place, {
      scene: at.visitor.name({ kind: 'gscn', name: place.scene, isSource: false, ...at.mention }).name,
      file: at.mentionPath(place.file),
    }),
};

export function keyOfPlace({ scene, file }: Pick<ScenePlace, 'scene' | 'file'>): string {
  return `${file}#${scene}`;
}

export function placesIn({ location, data }: ProjectFile): ScenePlace[] {
  const folder = baseFolderOf(location);
  return Array.from(itemsOf(WORLD_SECTION, data).values(), (place) => ({
    ...place,
    file: resolvePath(folder, place.file),
  }));
}

/** The file's data with exactly these places, in order of file, so that git merges changes to different scenes. */
export function withPlaces({ location, data }: ProjectFile, places: readonly ScenePlace[]): ProjectData {
  const folder = baseFolderOf(location);
  const whole = (value: number): number => clamp(Math.round(value), -WORLD_REACH, WORLD_REACH) + 0;
  const stored = places
    .map(({ scene, file, x, y, ...more }) => ({
      scene,
      file: relativePath(folder, file),
      x: whole(x),
      y: whole(y),
      ...more,
    }))
    .sort((a, b) => (keyOfPlace(a) < keyOfPlace(b) ? -1 : 1));
  return withItems(asSidecar(data), '', WORLD_SECTION, stored).get('') ?? NO_PROJECT_DATA;
}

/** The place that puts the top left corner of a scene's cells at a point of the world. */
export function placeByCorner(scene: Scene, file: string, corner: Point): ScenePlace {
  const { x, y } = sceneExtent(scene)?.bounds ?? ORIGIN;
  return { scene: scene.id, file, x: corner.x - x, y: corner.y - y };
}

/** Places do not say how large their scenes are, so this is more than most are wide. */
const ROOM_BETWEEN_GROUPS = 4096;

/**
 * For an import. The scenes keep their arrangement, and their very coordinates in a world that has no others.
 * Otherwise they go to the right of those.
 */
export function withScenesPlaced(file: ProjectFile, added: readonly ScenePlace[]): ProjectData {
  if (added.length === 0) return file.data;
  const keys = new Set(added.map(keyOfPlace));
  const others = placesIn(file).filter((place) => !keys.has(keyOfPlace(place)));
  const right = others.reduce((most, { x }) => Math.max(most, x), -Infinity);
  const left = added.reduce((least, { x }) => Math.min(least, x), Infinity);
  const shift = Math.max(0, right + ROOM_BETWEEN_GROUPS - left);
  return withPlaces(file, [...others, ...added.map((place) => ({ ...place, x: place.x + shift }))]);
}
