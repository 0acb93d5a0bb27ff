import { FileSearch, Folder, FolderOpen, FileUp, Sparkles } from 'lucide-react';
import { fileNameOf, folderOf } from '#shared/core/paths';
import type { PathItem } from '#shared/ipc/values';
import { closeDocuments } from '#renderer/documents/closing';
import type { Command } from '#renderer/documents/commands';
import { allOpeners, type EditorDescriptor } from '#renderer/documents/editors';
import { reportFailure } from '#renderer/documents/failures';
import { allKinds, openLocation } from '#renderer/documents/opening';
import { openProject, projectFolder } from '#renderer/documents/project';
import { saveEach } from '#renderer/documents/saving';
import { hasUnsavedWork, workspace } from '#renderer/documents/workspace';
import { host } from '#renderer/platform/host';
import { commitActiveField } from '#renderer/ui/fields';
import { EDITORS } from './editorList';
import { iconOf } from './explorer/FileIcon';
import { pickFile } from './palette/pickFile';
import { pickFrom } from './palette/Picker';

/** One that fails does not stop the others. */
export async function openItems(items: readonly PathItem[]): Promise<void> {
  for (const { path, kind } of items) {
    if (path === projectFolder()) continue;
    await (kind === 'folder' ? openProject(path) : openLocation({ path })).catch(reportFailure);
  }
}

export function titleOf({ kind }: EditorDescriptor): string {
  return kind.noun.replace(/\b\w/g, (letter) => letter.toUpperCase());
}

const OPENING = { name: 'File', group: 'open' } as const;

export const NEW_COMMANDS: readonly Command<unknown>[] = EDITORS.map((descriptor) => ({
  id: `file.new.${descriptor.kind.id}`,
  title: `New ${titleOf(descriptor)}`,
  icon: descriptor.icon,
  menu: { name: 'File', group: 'new', submenu: 'New' },
  run: () => descriptor.createNew(projectFolder()),
}));

export const FILE_COMMANDS = {
  create: {
    id: 'file.new',
    title: 'New…',
    keys: ['Ctrl+N'],
    whileTyping: true,
    menu: { name: 'File', group: 'new' },
    async run() {
      const items = EDITORS.map((value) => ({
        value,
        text: titleOf(value),
        icon: value.icon,
        detail: `.${value.kind.id}`,
      }));
      await (await pickFrom('What do you want to make?', items))?.createNew(projectFolder());
    },
  },
  openFile: {
    id: 'file.open',
    title: 'Open File…',
    icon: FileUp,
    keys: ['Ctrl+O'],
    whileTyping: true,
    menu: OPENING,
    async run() {
      const extensions = [
        ...allKinds().map(({ id }) => `.${id}`),
        ...allOpeners().flatMap((opener) => opener.extensions),
      ];
      const filters = [
        { name: 'All that the studio opens', extensions: [...new Set(extensions)] },
        { name: 'All files', extensions: ['*'] },
      ];
      const paths = await host.chooseFiles({ title: 'Open', defaultPath: projectFolder(), filters, multiple: true });
      await openItems(paths.map((path) => ({ path, kind: 'file' })));
    },
  },
  openFolder: {
    id: 'file.openFolder',
    title: 'Open Folder…',
    icon: FolderOpen,
    keys: ['Ctrl+Shift+O'],
    whileTyping: true,
    menu: OPENING,
    async run() {
      const folder = await host.chooseFolder({ title: 'Open a project folder', defaultPath: projectFolder() });
      if (folder !== undefined) await openProject(folder);
    },
  },
  openRecent: {
    id: 'file.openRecent',
    title: 'Open Recent…',
    keys: ['Ctrl+R'],
    whileTyping: true,
    menu: OPENING,
    async run() {
      const items = (await host.listRecent()).map((value) => ({
        value,
        text: fileNameOf(value.path) || value.path,
        icon: value.kind === 'folder' ? Folder : iconOf({ path: value.path }),
        detail: folderOf(value.path),
      }));
      const chosen = await pickFrom('Open a recent file or folder', items);
      await openItems(chosen ? [chosen] : []);
    },
  },
  goToFile: {
    id: 'file.goTo',
    title: 'Go to File…',
    icon: FileSearch,
    keys: ['Ctrl+P'],
    whileTyping: true,
    menu: OPENING,
    run: pickFile,
  },
  openSample: {
    id: 'help.sample',
    title: 'Open the Sample',
    icon: Sparkles,
    menu: { name: 'Help', group: 'start' },
    async run() {
      const folder = await host.copySample();
      await openProject(folder);
      await openLocation({ path: `${folder}/island.gscn` });
    },
  },
  saveAll: {
    id: 'file.saveAll',
    title: 'Save All',
    keys: ['Ctrl+K'],
    whileTyping: true,
    menu: { name: 'File', group: 'save' },
    enabled: () => workspace.getState().tabs.length > 0,
    run() {
      commitActiveField();
      return saveEach(workspace.getState().tabs.filter(hasUnsavedWork));
    },
  },
  closeAll: {
    id: 'file.closeAll',
    title: 'Close All Tabs',
    keys: ['Ctrl+Shift+W'],
    whileTyping: true,
    menu: { name: 'File', group: 'close' },
    enabled: () => workspace.getState().tabs.length > 0,
    run: () => closeDocuments(workspace.getState().tabs),
  },
  closeFolder: {
    id: 'file.closeFolder',
    title: 'Close Folder',
    menu: { name: 'File', group: 'close' },
    enabled: () => projectFolder() !== undefined,
    run: () => openProject(undefined),
  },
  quit: {
    id: 'file.quit',
    title: 'Quit',
    keys: ['Ctrl+Q'],
    whileTyping: true,
    menu: { name: 'File', group: 'quit' },
    run: () => host.quit(),
  },
} satisfies Record<string, Command<unknown>>;
