import type { DefinitionLoader } from '../../content/dependencies';
import { loaderOver } from '../../content/loader';
import type { Location } from '../../core/location';
import { folderOf, resolvePath } from '../../core/paths';
import { foldCase } from '../../core/text';
import { formatOf } from '../../formats/document';

/** The archives that hold copies of loose definitions. With those, everything would be there twice. */
export function packedCopies(root: string, locations: readonly Location[]): Set<string> {
  const loose = new Set(locations.flatMap(({ path, entry }) => (entry ? [] : foldCase(path))));
  const isCopy = ({ path, entry }: Location): boolean =>
    entry !== undefined && [root, folderOf(path)].some((base) => loose.has(foldCase(resolvePath(base, entry.name))));
  return new Set(locations.flatMap((location) => (formatOf(location) && isCopy(location) ? location.path : [])));
}

export function withoutArchives(loader: DefinitionLoader, hidden: ReadonlySet<string>): DefinitionLoader {
  const { reader } = loader;
  return loaderOver(loader, {
    reader: {
      stat: (location) => reader.stat(location),
      read: (location) => reader.read(location),
      stream: (location) => reader.stream(location),
      listArchive: (path) => reader.listArchive(path),
      listFolder: async (folder) =>
        (await reader.listFolder(folder)).filter(({ name }) => !hidden.has(resolvePath(folder, name))),
    },
  });
}
