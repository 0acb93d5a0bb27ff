import { assetTypeOf, isArchivePath, locationKey, nameOf, type Location } from '#shared/core/location';
import { folderOf, relativePath } from '#shared/core/paths';
import { iconOf, openLocation } from '../documents/opening';
import type { Studio } from '../studio';

/** Quick open: the other open documents first, then the project's definitions, archives and pictures. */
export async function pickFile(studio: Studio): Promise<void> {
  const { folder, files } = studio.folder.listing;
  const open = studio.workspace.state.recent.flatMap(({ location }) => location ?? []);
  const others = files.filter((path) => isArchivePath(path) || assetTypeOf({ path }) === 'Image');
  const all: Location[] = [...open.slice(1), ...(await studio.catalogue.places()), ...others.map((path) => ({ path }))];
  const items = [...new Map(all.map((location) => [locationKey(location), location])).values()].map((value) => {
    const holder = value.entry ? value.path : folderOf(value.path);
    return {
      value: () => openLocation(studio, value),
      text: nameOf(value),
      icon: iconOf(studio, value),
      detail: folder === undefined ? holder : relativePath(folder, holder),
    };
  });
  // Keys that were typed while the list waited for these would go to the editor.
  const later = Promise.all(
    studio.extensions.map(async (extension) => (await extension.placesToGoTo?.(studio)) ?? []),
  ).then(
    (lists) => lists.flat(),
    (error: unknown) => (studio.tasks.report(error), []),
  );
  const go = await studio.prompts.pickFrom<() => unknown>('Type a file name', items, later);
  await go?.();
}
