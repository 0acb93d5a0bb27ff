import { Folder, FolderOpen, Plus } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '#renderer/editors/common/frame/CommandButton';
import { putLocations } from '#renderer/editors/common/pickers/locationData';
import { useStudio } from '#renderer/studio/context';
import { useActiveDocument, useFolderListing } from '#renderer/studio/hooks';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SearchField } from '#renderer/ui/fields/SearchField';
import { List, type ListHandle } from '#renderer/ui/lists/List';
import { Menu } from '#renderer/ui/menus/Menu';
import { entryNameProblem } from '#shared/core/entryNames';
import { isArchivePath, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import { formatOf } from '#shared/formats/document';
import { FILE_COMMANDS } from '#shared/studio/commands/fileCommands';
import { openLocation } from '#shared/studio/documents/opening';
import { fileNameProblem } from '#shared/studio/project/fileNames';
import { moveInto, renameFile, trashFiles } from '#shared/studio/project/fileOperations';
import { canMoveInto } from '#shared/studio/project/moving';
import { isAffected } from '#shared/studio/storage/fileChanges';
import { explorer, selectInExplorer, setExpanded } from './explorerState';
import { FileIcon } from './FileIcon';
import { newItems, rowMenu, selectionMenu } from './rowMenu';
import { childrenOf, searchRows, treeRows, type ArchiveEntries, type ExplorerListing, type ExplorerRow } from './tree';
import './Explorer.css';

/** The entries of these archives, read when first wanted and again when one changes. */
function useArchiveEntries(paths: readonly string[]): ArchiveEntries {
  const studio = useStudio();
  const [entries, setEntries] = useState<ArchiveEntries>(new Map());
  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<void> {
      // A damaged archive shows as empty; opening it says why.
      const lists = paths.map(
        async (path) => [path, await studio.library.reader.listArchive(path).catch(() => [])] as const,
      );
      const loaded = new Map(await Promise.all(lists));
      if (isCurrent) setEntries((old) => (old.size + loaded.size === 0 ? old : loaded));
    }
    void load();
    const unsubscribe = studio.files.changed.subscribe(
      (changed) => paths.some((path) => isAffected(path, changed)) && void load(),
    );
    return () => {
      isCurrent = false;
      unsubscribe();
    };
  }, [studio, paths]);
  return entries;
}

const keyOf = ({ key }: ExplorerRow): string => key;
const locationsOf = (rows: readonly ExplorerRow[]): Location[] => rows.map(({ location }) => location);

/** What is dropped on a file goes to the folder or archive that holds it. */
function containerOf(root: string, row: ExplorerRow | undefined): string {
  if (!row) return root;
  return row.kind === 'file' && !row.location.entry ? folderOf(row.location.path) : row.location.path;
}

function Tree({ listing }: { listing: ExplorerListing }): ReactNode {
  const studio = useStudio();
  const { expanded, selected, search: typed } = useStore(explorer);
  const search = useDeferredValue(typed.trim());
  const isSearching = search !== '';
  const list = useRef<ListHandle>(null);
  const children = useMemo(() => childrenOf(listing), [listing]);
  const allArchives = useMemo(() => listing.files.filter(isArchivePath), [listing]);
  const archives = useArchiveEntries(
    useMemo(
      () => allArchives.filter((path) => isSearching || expanded.has(path)),
      [allArchives, isSearching, expanded],
    ),
  );
  const rows = useMemo(
    () =>
      isSearching ? searchRows(listing, archives, search) : treeRows(listing.folder, children, expanded, archives),
    [isSearching, listing, archives, search, children, expanded],
  );

  const open = ({ location }: ExplorerRow): void => studio.tasks.run(() => openLocation(studio, location));
  const toggle = ({ key }: ExplorerRow): void => setExpanded(key, !expanded.has(key));
  /** The selection if the row is part of it, and otherwise the row. */
  function chosenWith(row: ExplorerRow): Location[] {
    const keys = new Set(explorer.getState().selected);
    return keys.has(row.key) ? locationsOf(rows.filter(({ key }) => keys.has(key))) : [row.location];
  }
  return (
    <List
      ref={list}
      label="Project files"
      items={rows}
      getKey={keyOf}
      multiple
      getText={({ name }) => name}
      keepsExtensions
      renderLeading={({ key, kind, location }) =>
        kind === 'folder' ? (
          <span className="file-icon">{expanded.has(key) ? <FolderOpen /> : <Folder />}</span>
        ) : (
          <FileIcon key={key} location={location} />
        )
      }
      renderTrailing={({ folder }) => folder && <span className="explorer-folder truncate">{folder}</span>}
      selected={selected}
      onSelect={(keys) => explorer.setState({ selected: keys })}
      // One click opens a definition. Anything else starts new work, so it takes two.
      onClickItem={(row) => (row.kind === 'folder' ? toggle(row) : formatOf(row.location) && open(row))}
      onActivate={(row) => (row.kind === 'folder' ? setExpanded(row.key, true) : open(row))}
      onRename={({ location }, name) => studio.tasks.run(() => renameFile(studio, location, name))}
      validateName={({ location: { path, entry } }, name) =>
        entry ? entryNameProblem(name) : fileNameProblem(studio, folderOf(path), name, path)
      }
      onDelete={(chosen) => studio.tasks.run(() => trashFiles(studio, locationsOf(chosen)))}
      menu={(row) =>
        row && chosenWith(row).length > 1
          ? selectionMenu(studio, chosenWith(row))
          : rowMenu(studio, listing.folder, row, ({ key }) => list.current?.rename(key))
      }
      onDragItem={(row, data) => putLocations(data, chosenWith(row))}
      dropTarget={(dragged, over) => {
        const container = containerOf(listing.folder, over);
        if (!dragged.some(({ location }) => canMoveInto(location, container))) return undefined;
        return container === listing.folder ? '' : container;
      }}
      onDropOn={(dragged, over) =>
        studio.tasks.run(() => moveInto(studio, locationsOf(dragged), containerOf(listing.folder, over)))
      }
      tree={{
        depth: ({ depth }) => depth,
        expanded: ({ key, kind }) => (kind === 'file' || isSearching ? undefined : expanded.has(key)),
        onToggle: ({ key }, isExpanded) => setExpanded(key, isExpanded),
      }}
      empty={
        isSearching ? (
          <EmptyState title="No file matches">Try fewer words.</EmptyState>
        ) : (
          <EmptyState
            icon={FolderOpen}
            title="This folder is empty"
            action={<CommandButton command={FILE_COMMANDS.create} context={{ studio }} caption />}
          >
            Drop a picture on the window, or make a file.
          </EmptyState>
        )
      }
    />
  );
}

export function Explorer(): ReactNode {
  const studio = useStudio();
  const { folder, files, folders, truncated } = useFolderListing();
  const search = useStore(explorer, (state) => state.search);
  const listing = useMemo(
    () => (folder === undefined ? undefined : { folder, files, folders }),
    [folder, files, folders],
  );
  // A search typed for one folder would hide the files of the next.
  useEffect(() => explorer.setState({ search: '' }), [folder]);
  const active = useActiveDocument();
  useEffect(() => active?.location && selectInExplorer(active.location), [active]);

  if (!listing) {
    const action = <CommandButton command={FILE_COMMANDS.openFolder} context={{ studio }} caption variant="primary" />;
    return (
      <EmptyState icon={FolderOpen} title="No folder is open" action={action}>
        Open your game’s content folder to see its files here.
      </EmptyState>
    );
  }
  return (
    <>
      <div className="picker-bar">
        <SearchField label="Search files" value={search} onChange={(text) => explorer.setState({ search: text })} />

        <Menu items={() => newItems(studio, listing.folder)}>
          <IconButton icon={Plus} label="New file or folder" />
        </Menu>
      </div>
      <Tree listing={listing} />
      {truncated && <p className="pane-note">This folder is too large to list whole. Open a smaller one.</p>}
    </>
  );
}
