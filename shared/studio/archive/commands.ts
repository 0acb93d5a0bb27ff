import type { EditedEntry } from '#shared/content/archiveEdits';
import { entryKey } from '#shared/core/entryNames';
import type { Command } from '../commands/command';
import { unpackArchive } from '../project';
import { showPane } from '../view/layouts';
import {
  chooseFilesToAdd,
  chooseFolderToAdd,
  deleteEntries,
  extractEntries,
  openEntry,
  removePassword,
  replaceEntry,
  setPassword,
  withDependencies,
} from './actions';
import type { ArchiveEditor } from './archiveEditor';

type ArchiveCommand = Command<ArchiveEditor>;

const ADDING = { name: 'Edit', group: 'archive-add' } as const;
const ENTRIES = { name: 'Edit', group: 'archive-entries' } as const;
const PASSWORD = { name: 'Edit', group: 'archive-password' } as const;

function forOne(
  run: (editor: ArchiveEditor, entry: EditedEntry) => unknown,
): Pick<ArchiveCommand, 'menu' | 'enabled' | 'run'> {
  return {
    menu: ENTRIES,
    enabled: ({ only }) => only !== undefined,
    run: (editor) => editor.only && run(editor, editor.only),
  };
}

function forSelected(
  run: (editor: ArchiveEditor, entries: EditedEntry[]) => unknown,
): Pick<ArchiveCommand, 'menu' | 'enabled' | 'run'> {
  return {
    menu: ENTRIES,
    enabled: ({ selected }) => selected.length > 0,
    run: (editor) => run(editor, editor.selected),
  };
}

export const ARCHIVE_COMMANDS = {
  addFiles: {
    id: 'archive.addFiles',
    title: 'Add Files…',
    icon: 'FilePlus',
    keys: ['Insert'],
    menu: ADDING,
    run: chooseFilesToAdd,
  },
  addFolder: {
    id: 'archive.addFolder',
    title: 'Add Folder…',
    icon: 'FolderPlus',
    menu: ADDING,
    run: chooseFolderToAdd,
  },
  dependencies: {
    id: 'archive.dependencies',
    title: 'Add Dependencies Too',
    menu: ADDING,
    checked: ({ studio }) => studio.settings.get(withDependencies),
    run: ({ studio }) => studio.settings.set(withDependencies, !studio.settings.get(withDependencies)),
  },
  open: { id: 'archive.open', title: 'Open Entry', icon: 'FileInput', ...forOne(openEntry) },
  replace: { id: 'archive.replace', title: 'Replace Entry…', icon: 'Replace', ...forOne(replaceEntry) },
  rename: {
    id: 'archive.rename',
    title: 'Rename Entry',
    icon: 'Pencil',
    keys: ['F2'],
    ...forOne((editor, entry) => {
      showPane(editor.document, 'entries');
      editor.renameRequested.emit(entryKey(entry));
    }),
  },
  extract: { id: 'archive.extract', title: 'Extract…', icon: 'Download', ...forSelected(extractEntries) },
  remove: {
    id: 'archive.delete',
    title: 'Delete Entries',
    icon: 'Trash2',
    keys: ['Delete'],
    ...forSelected(deleteEntries),
  },
  setPassword: {
    id: 'archive.setPassword',
    title: 'Set Password…',
    icon: 'KeyRound',
    menu: PASSWORD,
    label: ({ document }) => (document.hasPassword ? 'Change Password…' : 'Set Password…'),
    run: ({ document }) => setPassword(document),
  },
  removePassword: {
    id: 'archive.removePassword',
    title: 'Remove Password',
    icon: 'LockOpen',
    menu: PASSWORD,
    enabled: ({ document }) => document.hasPassword,
    run: ({ document }) => removePassword(document),
  },
} satisfies Record<string, ArchiveCommand>;

/** For the toolbar alone: the Tools menu has the same for any archive. */
export const UNPACK: ArchiveCommand = {
  id: 'project.unpack',
  title: 'Unpack…',
  icon: 'PackageOpen',
  enabled: ({ document }) => document.location !== undefined && !document.isDirty && document.info.entries.length > 0,
  run: ({ studio, document: { location } }) => location && unpackArchive(studio, location.path),
};
