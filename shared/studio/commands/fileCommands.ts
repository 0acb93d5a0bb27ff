import { ARCHIVE_EXTENSIONS } from '#shared/core/location';
import { fileNameOf, folderOf } from '#shared/core/paths';
import { closeDocuments } from '../documents/closing';
import { creatableEditors } from '../documents/editors';
import { iconOf, openItems, openLocation } from '../documents/opening';
import { hasUnsavedWork } from '../documents/workspace';
import { saveEach } from '../storage/saving';
import type { Command } from './command';
import { titleOf } from './commandTable';
import { pickFile } from './pickFile';

const OPENING = { name: 'File', group: 'open' } as const;

export const FILE_COMMANDS = {
  create: {
    id: 'file.new',
    title: 'New…',
    keys: ['Ctrl+N'],
    whileTyping: true,
    menu: { name: 'File', group: 'new' },
    async run({ studio }) {
      const items = creatableEditors(studio).map((value) => ({
        value,
        text: titleOf(value),
        icon: value.icon,
        detail: `.${value.kind.id}`,
      }));
      await (
        await studio.prompts.pickFrom('What do you want to make?', items)
      )?.createNew?.(studio, studio.folder.path);
    },
  },
  openFile: {
    id: 'file.open',
    title: 'Open File…',
    icon: 'FileUp',
    keys: ['Ctrl+O'],
    whileTyping: true,
    menu: OPENING,
    async run({ studio }) {
      const extensions = [
        ...creatableEditors(studio).map(({ kind }) => `.${kind.id}`),
        ...ARCHIVE_EXTENSIONS,
        ...studio.extensions.flatMap(({ opener }) => opener?.extensions(studio) ?? []),
      ];
      const filters = [
        { name: 'All that the studio opens', extensions: [...new Set(extensions)] },
        { name: 'All files', extensions: ['*'] },
      ];
      const paths = await studio.prompts.chooseFiles({
        title: 'Open',
        defaultPath: studio.folder.path,
        filters,
        multiple: true,
      });
      await openItems(
        studio,
        paths.map((path) => ({ path, kind: 'file' })),
      );
    },
  },
  openFolder: {
    id: 'file.openFolder',
    title: 'Open Folder…',
    icon: 'FolderOpen',
    keys: ['Ctrl+Shift+O'],
    whileTyping: true,
    menu: OPENING,
    async run({ studio }) {
      const folder = await studio.prompts.chooseFolder({
        title: 'Open a project folder',
        defaultPath: studio.folder.path,
      });
      if (folder !== undefined) await studio.folder.open(folder);
    },
  },
  openRecent: {
    id: 'file.openRecent',
    title: 'Open Recent…',
    keys: ['Ctrl+R'],
    whileTyping: true,
    menu: OPENING,
    async run({ studio }) {
      const items = (await studio.host.listRecent()).map((value) => ({
        value,
        text: fileNameOf(value.path) || value.path,
        icon: value.kind === 'folder' ? 'Folder' : iconOf(studio, { path: value.path }),
        detail: folderOf(value.path),
      }));
      const chosen = await studio.prompts.pickFrom('Open a recent file or folder', items);
      await openItems(studio, chosen ? [chosen] : []);
    },
  },
  goToFile: {
    id: 'file.goTo',
    title: 'Go to File…',
    icon: 'FileSearch',
    keys: ['Ctrl+P'],
    whileTyping: true,
    menu: OPENING,
    run: ({ studio }) => pickFile(studio),
  },
  openSample: {
    id: 'help.sample',
    title: 'Open the Sample',
    icon: 'Sparkles',
    menu: { name: 'Help', group: 'start' },
    async run({ studio }) {
      const folder = await studio.host.copySample();
      await studio.folder.open(folder);
      await openLocation(studio, { path: `${folder}/island.gscn` });
    },
  },
  saveAll: {
    id: 'file.saveAll',
    title: 'Save All',
    keys: ['Ctrl+K'],
    whileTyping: true,
    menu: { name: 'File', group: 'save' },
    enabled: ({ studio }) => studio.workspace.state.tabs.length > 0,
    run({ studio }) {
      studio.prompts.commitTyping();
      return saveEach(studio.workspace.state.tabs.filter(hasUnsavedWork));
    },
  },
  closeAll: {
    id: 'file.closeAll',
    title: 'Close All Tabs',
    keys: ['Ctrl+Shift+W'],
    whileTyping: true,
    menu: { name: 'File', group: 'close' },
    enabled: ({ studio }) => studio.workspace.state.tabs.length > 0,
    run: ({ studio }) => closeDocuments(studio, studio.workspace.state.tabs),
  },
  closeFolder: {
    id: 'file.closeFolder',
    title: 'Close Folder',
    menu: { name: 'File', group: 'close' },
    enabled: ({ studio }) => studio.folder.path !== undefined,
    run: ({ studio }) => studio.folder.open(undefined),
  },
  quit: {
    id: 'file.quit',
    title: 'Quit',
    keys: ['Ctrl+Q'],
    whileTyping: true,
    menu: { name: 'File', group: 'quit' },
    run: ({ studio }) => studio.host.quit(),
  },
} satisfies Record<string, Command>;
