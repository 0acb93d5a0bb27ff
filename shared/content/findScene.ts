import { ContentError } from '../core/diagnostics';
import { isArchivePath, type Location } from '../core/location';
import type { DefinitionLoader } from './dependencies';

/** The command line can name only an archive, not an entry of it: this finds the entry that holds the scene. */
export async function findScene(loader: DefinitionLoader, location: Location, id?: string): Promise<Location> {
  const { path } = location;
  if (location.entry || !isArchivePath(path)) return location;
  const scenes: { id: string; name: string }[] = [];
  for (const { type, name } of await loader.reader.listArchive(path)) {
    if (type !== 'SceneDefinition') continue;
    const { members } = await loader.load('gscn', { path, entry: { type, name } });
    scenes.push(...members.map((scene) => ({ id: scene.id, name })));
  }
  const [match, ...others] = scenes.filter((scene) => id === undefined || scene.id === id);
  if (match && others.length === 0) return { path, entry: { type: 'SceneDefinition', name: match.name } };
  const listed = scenes.map((scene) => `"${scene.id}" in ${scene.name}`).join(', ');
  throw new ContentError({
    code: match ? 'ambiguous-member' : 'missing-member',
    message: `The archive holds ${match ? 'several scenes' : 'no scene'}${id === undefined ? '' : ` with the ID "${id}"`}.`,
    remedy: listed ? `Name one with --id, or open it in the studio: ${listed}.` : undefined,
    location,
  });
}

/** The identity that `id` has become between two versions of a file, if it is the only one that changed. */
export function renamedIdentity(before: readonly string[], after: readonly string[], id: string): string | undefined {
  const [gone, fresh] = [before.filter((one) => !after.includes(one)), after.filter((one) => !before.includes(one))];
  return gone.length === 1 && gone[0] === id && fresh.length === 1 ? fresh[0] : undefined;
}
