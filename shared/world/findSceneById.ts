import type { DefinitionLoader } from '../content/dependencies';
import { loadProjectFile } from '../content/projectFile';
import { walk } from '../content/walk';
import { ContentError } from '../core/diagnostics';
import { baseFolderOf, isArchivePath, type Location } from '../core/location';
import { resolvePath } from '../core/paths';
import { formatOf } from '../formats/document';
import { placesIn } from './layout';

/** The nearest first, and those that cost a look through the whole project last. */
async function* likelyPlaces(loader: DefinitionLoader, from: Location, id: string): AsyncGenerator<Location> {
  const folder = baseFolderOf(from);
  const scenesUnder = async (path: string): Promise<Location[]> =>
    (await walk(loader.reader, path)).locations.filter((location) => formatOf(location) === 'gscn');
  yield* from.entry ? await scenesUnder(from.path) : [from];
  if (!/[/\\]/.test(id)) yield { path: resolvePath(folder, `${id}.gscn`) };
  const file = await loadProjectFile(loader, folder);
  yield* placesIn(file).flatMap(({ scene, file: path }) => (scene === id && !isArchivePath(path) ? { path } : []));
  const rank = (location: Location): number =>
    2 * Number(location.entry !== undefined) + Number(baseFolderOf(location) !== folder);
  yield* (await scenesUnder(baseFolderOf(file.location))).sort((a, b) => rank(a) - rank(b));
}

/** The file of the scene that a reference in another scene names. Rejects with a `ContentError` if there is none. */
export async function findSceneById(loader: DefinitionLoader, from: Location, id: string): Promise<Location> {
  for await (const location of likelyPlaces(loader, from, id)) {
    const definitions = await loader.load('gscn', location).catch(() => undefined);
    if (definitions?.members.some((scene) => scene.id === id)) return location;
  }
  throw new ContentError({
    code: 'missing-scene',
    message: `The scene "${id}" is not in the project.`,
    remedy: 'Choose the door’s target again.',
  });
}
