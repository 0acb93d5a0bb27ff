import type { ContentReader } from '../core/reader';

/** The names in a folder, as `claimFileName` takes them. None if there is no such folder yet. */
export async function namesTakenIn(reader: ContentReader, folder: string): Promise<Set<string>> {
  const items = (await reader.stat({ path: folder })) ? await reader.listFolder(folder) : [];
  return new Set(items.map(({ name }) => name.toUpperCase()));
}
