// Files and folders as wholes, and the ways in which the user grants them.
import { normalize } from 'node:path';
import { shell } from 'electron';
import { ContentError } from '#shared/core/diagnostics';
import type { DialogOptions } from '#shared/ipc/values';
import { copyOnce, makeFolder } from '../../node/fileOperations';
import { askToOpen, askToSave } from '../dialogs';
import { SAMPLE_FOLDER } from '../pages';
import type { Handlers, Services } from '../services';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The contract gives the types.
export function fileHandlers({ access, userData }: Services) {
  /** A dialog would visit the folder that it starts in. */
  const safe = (options: DialogOptions): DialogOptions =>
    access.mayVisit(options.defaultPath?.replaceAll('\\', '/') ?? '')
      ? options
      : { ...options, defaultPath: undefined };

  function granted(paths: string[], kind: 'file' | 'folder'): string[] {
    access.grant(paths.map((path) => ({ path, kind })));
    return paths;
  }

  return {
    makeFolder(_, path) {
      access.checkOpened(path);
      return makeFolder(path);
    },

    async moveToTrash(_, path) {
      access.checkWrite({ path });
      await shell.trashItem(normalize(path)).catch((error: Error) => {
        const message = `It could not be moved to the trash, and is still there (${error.message}).`;
        throw new ContentError({ code: 'io', location: { path }, message, remedy: 'Remove it in your file manager.' });
      });
    },
    reveal(_, path) {
      access.checkVisit(path);
      shell.showItemInFolder(normalize(path));
    },

    chooseFiles: async ({ window }, options) => granted(await askToOpen(window, 'file', safe(options)), 'file'),
    chooseFolder: async ({ window }, options) => granted(await askToOpen(window, 'folder', safe(options)), 'folder')[0],
    async chooseSavePath({ window }, options) {
      const path = await askToSave(window, safe(options));
      return granted(path ? [path] : [], 'file')[0];
    },
    async copySample() {
      const path = `${userData}/Sample`;
      await copyOnce(SAMPLE_FOLDER, path);
      granted([path], 'folder');
      return path;
    },
  } satisfies Partial<Handlers>;
}
