import { ContentError } from '#shared/core/diagnostics';
import { ARCHIVE_EXTENSIONS, extensionsOf, isArchivePath, type AssetType, type Location } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import type { Studio } from '../studio';

/** Asks for a loose file of a type, or for an archive and then one of its entries of that type. */
export async function chooseAsset(
  studio: Studio,
  type: AssetType,
  title: string,
  folder: string | undefined,
): Promise<Location | undefined> {
  const extensions = [...extensionsOf(type), ...ARCHIVE_EXTENSIONS];
  const filters = [{ name: extensions.map((extension) => `*${extension}`).join(', '), extensions }];
  const [path] = await studio.prompts.chooseFiles({ title, defaultPath: folder, filters });
  if (path === undefined) return undefined;
  if (!isArchivePath(path)) return { path };
  const names = (await studio.host.reader.listArchive(path)).flatMap((entry) =>
    entry.type === type ? [entry.name] : [],
  );
  if (names.length === 0) {
    throw new ContentError({ code: 'not-found', message: `The archive has no ${type} entry.`, location: { path } });
  }
  const name = await studio.prompts.chooseOne({
    title: `Choose from ${fileNameOf(path)}`,
    label: 'Entry',
    names: names.toSorted(),
  });
  return name === undefined ? undefined : { path, entry: { type, name } };
}
