import { entryNameProblem } from '#shared/core/entryNames';
import { nameOf, sameLocation, type Location } from '#shared/core/location';
import { extensionOf, folderOf, resolvePath } from '#shared/core/paths';
import type { ContentReader } from '#shared/core/reader';
import { sameCaseless } from '#shared/core/text';
import { FORMATS, type FormatId } from '#shared/formats/document';
import type { Studio } from '../studio';

/** Why nothing in `folder` can be given this name. `own` is the path that is being renamed. */
export function fileNameProblem(studio: Studio, folder: string, name: string, own?: string): string | undefined {
  if (/[/\\]/.test(name)) return 'A name cannot hold a slash.';
  const { files, folders } = studio.folder.listing;
  const path = resolvePath(folder, name);
  // Caseless, so that the project also works on Windows and macOS.
  const clash = [...files, ...folders].find(
    (other) => other !== own && other.length === path.length && sameCaseless(other, path),
  );
  return entryNameProblem(name) ?? (clash && `${nameOf({ path: clash })} is already here.`);
}

export function withFileName({ path, entry }: Location, name: string): Location {
  return entry ? { path, entry: { ...entry, name } } : { path: resolvePath(folderOf(path), name) };
}

/** The first free place beside a file or entry whose name is `stem`, with or without a number, and an extension. */
export async function freePlaceBeside(
  reader: ContentReader,
  location: Location,
  { format, taken = [] }: { format?: FormatId; taken?: readonly Location[] } = {},
): Promise<Location> {
  const { entry } = location;
  const name = entry?.name ?? nameOf(location);
  const stem = name.slice(0, name.length - extensionOf(name).length);
  const extension = format ? `.${format}` : name.slice(stem.length);
  const base = entry && format ? { ...location, entry: { ...entry, type: FORMATS[format].assetType } } : location;
  for (let number = 1; ; number++) {
    const place = withFileName(base, `${stem}${number > 1 ? `-${number}` : ''}${extension}`);
    if (!taken.some((other) => sameLocation(other, place)) && !(await reader.stat(place))) return place;
  }
}
