import { Folder, FolderOpen, Plus } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { entryNameProblem } from '#shared/core/entryNames';
import { isArchivePath, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import { runReporting } from '#renderer/documents/failures';
import { filesChanged, isAffected } from '#renderer/documents/fileChanges';
import { library } from '#renderer/documents/library';
import { openLocation } from '#renderer/documents/opening';
import { useProject } from '#renderer/documents/project';
import { fileRevealRequested } from '#renderer/documents/references';
import { useActiveDocument } from '#renderer/documents/workspace';
import { CommandButton } from '#renderer/editors/common/CommandButton';
import { putLocations } from '#renderer/editors/common/locationData';
import { canMoveInto } from '#renderer/features/project/moving';
import { EmptyState } from '#renderer/ui/EmptyState';
import { IconButton } from '#renderer/ui/IconButton';
import { List, type ListHandle } from '#renderer/ui/List';
import { Menu } from '#renderer/ui/Menu';
import { SearchField } from '#renderer/ui/SearchField';
import { formatOf } from '#shared/formats/document';
import { FILE_COMMANDS } from '../fileCommands';
import { explorer, revealInExplorer, selectInExplorer, setExpanded } from './explorerState';
import { FileIcon } from './FileIcon';
import { moveInto, nameProblem, renameFile, trashFiles } from './fileOperations';
import { newItems, rowMenu, selectionMenu } from './rowMenu';
import { childrenOf, searchRows, treeRows, type ArchiveEntries, type Listing, type Row } from './tree';
import './Explorer.css';

/** The entries of these archives, read when first wanted and again when one changes. */
function useArchiveEntries(paths: readonly string[]): ArchiveEntries {
  const [entries, setEntries] = useState<ArchiveEntries>(new Map());
  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<void> {
      // A damaged archive shows as empty; opening it says why.
      const lists = paths.map(async (path) => [path, await library.reader.listArchive(path).catch(() => [])] as const);
      const loaded = new Map(await Promise.all(lists));
      if (isCurrent) setEntries((old) => (old.size + loaded.size === 0 ? old : loaded));
    }
    void load();
    const unsubscribe = filesChanged.subscribe(
      (changed) => paths.some((path) => isAffected(path, changed)) && void load(),
    );
    return () => {
      isCurrent = false;
      unsubscribe();
    };
  }, [paths]);
  return entries;
}

const keyOf = ({ key }: Row): string => key;
const locationsOf = (rows: readonly Row[]): Location[] => rows.map(({ location }) => location);

/** What is dropped on a file goes to the folder or archive that holds it. */
function containerOf(root: string, row: Row | undefined): string {
  if (!row) return root;
  return row.kind === 'file' && !row.location.entry ? folderOf(row.location.path) : row.location.path;
}

function Tree({ listing }: { listing: Listing }): ReactNode {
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

  const open = ({ location }: Row): void => runReporting(() => openLocation(location));
  const toggle = ({ key }: Row): void => setExpanded(key, !expanded.has(key));
  /** The selection if the row is part of it, and otherwise the row. */
  function chosenWith(row: Row): Location[] {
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
      onRename={({ location }, name) => runReporting(() => renameFile(location, name))}
      validateName={({ location: { path, entry } }, name) =>
        entry ? entryNameProblem(name) : nameProblem(folderOf(path), name, path)
      }
      onDelete={(chosen) => runReporting(() => trashFiles(locationsOf(chosen)))}
      menu={(row) =>
        row && chosenWith(row).length > 1
          ? selectionMenu(chosenWith(row))
          : rowMenu(listing.folder, row, ({ key }) => list.current?.rename(key))
      }
      onDragItem={(row, data) => putLocations(data, chosenWith(row))}
      dropTarget={(dragged, over) => {
        const container = containerOf(listing.folder, over);
        if (!dragged.some(({ location }) => canMoveInto(location, container))) return undefined;
        return container === listing.folder ? '' : container;
      }}
      onDropOn={(dragged, over) =>
        runReporting(() => moveInto(locationsOf(dragged), containerOf(listing.folder, over)))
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
            action={<CommandButton command={FILE_COMMANDS.create} context={undefined} caption />}
          >
            Drop a picture on the window, or make a file.
          </EmptyState>
        )
      }
    />
  );
}

export function Explorer(): ReactNode {
  const { folder, files, folders, truncated } = useProject();
  const search = useStore(explorer, (state) => state.search);
  const listing = useMemo(
    () => (folder === undefined ? undefined : { folder, files, folders }),
    [folder, files, folders],
  );
  // A search typed for one folder would hide the files of the next.
  useEffect(() => explorer.setState({ search: '' }), [folder]);
  const active = useActiveDocument();
  useEffect(() => active?.location && selectInExplorer(active.location), [active]);
  useEffect(() => fileRevealRequested.subscribe(revealInExplorer), []);

  if (!listing) {
    const action = <CommandButton command={FILE_COMMANDS.openFolder} context={undefined} caption variant="primary" />;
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
        <Menu items={() => newItems(listing.folder)}>
          <IconButton icon={Plus} label="New file or folder" />
        </Menu>
      </div>
      <Tree listing={listing} />
      {truncated && <p className="pane-note">This folder is too large to list whole. Open a smaller one.</p>}
    </>
  );
}
