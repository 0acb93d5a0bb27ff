import { entryNameProblem } from '../core/entryNames';
import { baseFolderOf, type Location } from '../core/location';
import { fileNameOf, resolvePath } from '../core/paths';
import { isBlank } from '../core/text';
import type { Definitions, FormatId } from '../formats/document';
import { imageAt, type Tilesheet } from '../formats/gts/model';
import type { DefinitionLoader } from './dependencies';
import { loaderOver } from './loader';
import { Locator } from './locator';

/** The file that a loose tilesheet's entry name stands for: by its path from `root` or the sheet, or by its last part. */
async function pictureBeside(
  locator: Locator,
  { image }: Tilesheet,
  folder: string,
  root = folder,
): Promise<Location | undefined> {
  const name = image.assetEntryName;
  if (isBlank(name) || !isBlank(image.filePath) || !isBlank(image.assetsFilePath) || entryNameProblem(name))
    return undefined;
  for (const path of new Set([
    resolvePath(root, name),
    resolvePath(folder, name),
    resolvePath(folder, fileNameOf(name)),
  ])) {
    const { location, diagnostic } = await locator.locate({ path }, folder);
    if (location && diagnostic?.code !== 'foreign-path') return location;
  }
  return undefined;
}

/**
 * For packing. A loose tilesheet may name its picture by entry alone, ready to be packed with it. This loader gives
 * such a one with the path of that picture. `root` is the folder from which entries will be named.
 */
export function withPicturesBeside(loader: DefinitionLoader, root?: string): DefinitionLoader {
  const locator = new Locator(loader.reader);
  return loaderOver(loader, {
    async load(format, location) {
      const definitions = await loader.load(format, location);
      if (format !== 'gts' || location.entry) return definitions;
      const members: Tilesheet[] = [];
      for (const sheet of definitions.members as readonly Tilesheet[]) {
        const picture = await pictureBeside(locator, sheet, baseFolderOf(location), root);
        members.push(picture ? { ...sheet, image: { ...imageAt(picture), extra: sheet.image.extra } } : sheet);
      }
      return { ...definitions, members } as Definitions<FormatId> as typeof definitions;
    },
  });
}
