import { Copy, FilePlus, FolderInput, FolderPlus, FolderSearch, Pencil, Trash2 } from 'lucide-react';
import { host } from '#renderer/platform/host';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { describeLocation, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import { titleOf } from '#shared/studio/commands/commandTable';
import { creatableEditors } from '#shared/studio/documents/editors';
import { openLocation } from '#shared/studio/documents/opening';
import { duplicateFile } from '#shared/studio/project/duplicating';
import { chooseWhereToMove, createFolder, trashFiles } from '#shared/studio/project/fileOperations';
import type { Studio } from '#shared/studio/studio';
import type { ExplorerRow } from './tree';

function reporting(studio: Studio, work: () => unknown): () => void {
  return () => studio.tasks.run(work);
}

export function newItems(studio: Studio, folder: string): MenuItem[] {
  return [
    ...creatableEditors(studio).map((descriptor) => ({
      label: titleOf(descriptor),
      icon: descriptor.icon,
      onSelect: reporting(studio, () => descriptor.createNew?.(studio, folder)),
    })),
    'separator',
    { label: 'Folder…', icon: FolderPlus, onSelect: reporting(studio, () => createFolder(studio, folder)) },
  ];
}

function moveItem(studio: Studio, locations: readonly Location[]): MenuItem {
  return {
    label: 'Move to…',
    icon: FolderInput,
    onSelect: reporting(studio, () => chooseWhereToMove(studio, locations)),
  };
}

function trashItem(studio: Studio, locations: readonly Location[]): MenuItem {
  const label = locations.some(({ entry }) => entry) ? 'Delete' : 'Move to Trash';
  return { label, icon: Trash2, danger: true, onSelect: reporting(studio, () => trashFiles(studio, locations)) };
}

export function selectionMenu(studio: Studio, locations: readonly Location[]): MenuItem[] {
  return [moveItem(studio, locations), trashItem(studio, locations)];
}

/** `row` is absent for the project folder itself. */
export function rowMenu(
  studio: Studio,
  root: string,
  row: ExplorerRow | undefined,
  rename: (row: ExplorerRow) => void,
): MenuItem[] {
  const location = row?.location ?? { path: root };
  const isFolder = !row || row.kind === 'folder';
  const groups: MenuItem[][] = [
    [
      ...(isFolder ? [] : [{ label: 'Open', onSelect: reporting(studio, () => openLocation(studio, location)) }]),
      { label: 'New', icon: FilePlus, submenu: newItems(studio, isFolder ? location.path : folderOf(location.path)) },
    ],
    ...studio.extensions.map(({ fileActions = [] }) =>
      fileActions
        .filter((action) => action.isOffered(studio, location, isFolder))
        .map(({ title, icon, run }) => ({
          label: title,
          icon,
          onSelect: reporting(studio, () => run(studio, location)),
        })),
    ),
    row
      ? [
          { label: 'Rename', icon: Pencil, shortcut: 'F2', onSelect: () => rename(row) },
          moveItem(studio, [location]),
          { label: 'Duplicate', icon: Copy, onSelect: reporting(studio, () => duplicateFile(studio, location)) },
          trashItem(studio, [location]),
        ]
      : [],
    [
      { label: 'Copy Path', onSelect: reporting(studio, () => host.writeClipboard(describeLocation(location))) },
      {
        label: 'Reveal in File Manager',
        icon: FolderSearch,
        onSelect: reporting(studio, () => host.reveal(location.path)),
      },
    ],
  ];
  return groups
    .filter((group) => group.length > 0)
    .flatMap((group, index) => (index > 0 ? ['separator', ...group] : group));
}
