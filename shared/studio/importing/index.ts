import { assetTypeOf, type Location } from '#shared/core/location';
import { extensionOf } from '#shared/core/paths';
import { IMPORTER_KINDS, openedExtensions, type ImporterKind } from '#shared/importers/kinds';
import type { Command } from '../commands/command';
import type { Extension } from '../extension';
import type { Studio } from '../studio';
import { importFiles } from './importFile';

function importersOf({ extensions }: Studio): ImporterKind[] {
  return extensions.flatMap(({ importers = [] }) => importers);
}

/** For dialogs and menus. The kind of a file is told by its content. */
function importedExtensions(studio: Studio): string[] {
  return openedExtensions(importersOf(studio));
}

export const IMPORT_COMMAND: Command = {
  id: 'file.import',
  title: 'Import…',
  icon: 'Import',
  keys: ['Ctrl+Shift+I'],
  whileTyping: true,
  menu: { name: 'File', group: 'import' },
  async run({ studio }) {
    const name = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      importersOf(studio).map(({ title }) => title),
    );
    const filters = [
      { name, extensions: importedExtensions(studio) },
      { name: 'All files', extensions: ['*'] },
    ];
    const paths = await studio.prompts.chooseFiles({
      title: 'Import',
      defaultPath: studio.folder.path,
      filters,
      multiple: true,
    });
    if (paths.length > 0) await importFiles(studio, paths);
  },
};

const IMPORT_FOLDER_COMMAND: Command = {
  id: 'file.importFolder',
  title: 'Import Folder…',
  icon: 'Import',
  menu: { name: 'File', group: 'import' },
  async run({ studio }) {
    const path = await studio.prompts.chooseFolder({ title: 'Import a Folder', defaultPath: studio.folder.path });
    if (path !== undefined) await importFiles(studio, [path]);
  },
};

function importFile(studio: Studio, { path }: Location): Promise<void> {
  return importFiles(studio, [path]);
}

export const IMPORT_EXTENSION: Extension = {
  importers: IMPORTER_KINDS,
  commands: [IMPORT_COMMAND, IMPORT_FOLDER_COMMAND],
  opener: {
    extensions: importedExtensions,
    accepts: (location) => !location.entry && assetTypeOf(location) === 'Misc',
    open: importFile,
    openTogether: importFiles,
  },
  fileActions: [
    {
      id: 'import',
      title: 'Import…',
      icon: 'Import',
      isOffered: (studio, { path, entry }, isFolder) =>
        !isFolder && !entry && importedExtensions(studio).includes(extensionOf(path)),
      run: importFile,
    },
  ],
};
