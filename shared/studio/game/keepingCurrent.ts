import { isProjectFile, readProjectFile, type ProjectFile } from '#shared/content/projectFile';
import { isSidecar } from '#shared/content/sidecar';
import { isWithin } from '#shared/content/walk';
import { assetTypeOf, isArchivePath } from '#shared/core/location';
import { extensionOf, folderOf } from '#shared/core/paths';
import { formatOf } from '#shared/formats/document';
import type { Studio } from '../studio';
import { codeSettingOf } from './codeSetting';

/** Long enough for a scene and its sprites to be saved one after the other. */
const SETTLE_MS = 150;

/** A path without an extension is most likely a folder, which stands for all that it holds. */
function mayChangeCode(path: string): boolean {
  const location = { path };
  return (
    formatOf(location) !== undefined ||
    isSidecar(location) ||
    isProjectFile(location) ||
    isArchivePath(path) ||
    assetTypeOf(location) === 'Image' ||
    extensionOf(path) === ''
  );
}

/** Writes a project's C# again after its content has changed on the disk, whoever changed it. */
export function keepCodeCurrent(studio: Studio): void {
  const folders = new Set<string>();

  const update = studio.tasks.coalescedAfterLaunch(async () => {
    const changed = [...folders];
    folders.clear();
    const projects = new Map<string, ProjectFile>();
    for (const folder of changed) {
      // Validation tells of a project file that cannot be read.
      const file = await readProjectFile(studio.library.reader, folder).catch(() => undefined);
      if (file) projects.set(folderOf(file.location.path), file);
    }
    for (const [root, file] of projects) {
      const setting = codeSettingOf(file);
      if (setting?.keepCurrent)
        await studio.part((await import('./codeWriter')).CodeWriter).writeQuietly(root, setting);
    }
  }, SETTLE_MS);

  studio.files.changed.subscribe((paths) => {
    const opened = studio.folder.path;
    const relevant = paths.filter((path) => opened !== undefined && isWithin(opened, path) && mayChangeCode(path));
    for (const path of relevant) folders.add(path === opened ? path : folderOf(path));
    if (relevant.length > 0) update();
  });
}
