import type { ProjectData, ProjectFile } from '../../content/projectFile';
import { keyOfPlace, placesIn, withPlaces, withScenesPlaced, type ScenePlace } from '../../world/layout';

/**
 * The project file's data with the scenes of one world. Those that have a place keep it, since it may have been
 * chosen here, and the others join them.
 */
export function withImportedWorld(file: ProjectFile, world: readonly ScenePlace[]): ProjectData {
  const own = placesIn(file);
  const placed = new Map(own.map((place) => [keyOfPlace(place), place]));
  const anchor = world.find((place) => placed.has(keyOfPlace(place)));
  const moved = anchor && placed.get(keyOfPlace(anchor));
  if (!anchor || !moved) return withScenesPlaced(file, world);
  const added = world
    .filter((place) => !placed.has(keyOfPlace(place)))
    .map((place) => ({ ...place, x: place.x + moved.x - anchor.x, y: place.y + moved.y - anchor.y }));
  return added.length === 0 ? file.data : withPlaces(file, [...own, ...added]);
}
