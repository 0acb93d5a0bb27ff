import { Archive } from 'lucide-react';
import { createElement, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { entryRenameProblem } from '#shared/content/archiveEdits';
import type { AssetType } from '#shared/core/location';
import { describeSize } from '#shared/core/text';
import { contentOf, openEntry, renameEntry } from '#shared/studio/archive/actions';
import type { ArchiveEditor } from '#shared/studio/archive/archiveEditor';
import { ARCHIVE_COMMANDS } from '#shared/studio/archive/commands';
import { useStudio } from '#renderer/studio/context';
import { useSelection } from '#renderer/studio/hooks';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SearchField } from '#renderer/ui/fields/SearchField';
import { List, type ListHandle } from '#renderer/ui/lists/List';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { CommandButton, commandItem } from '../common/frame/CommandButton';
import { targetItems } from '../common/frame/referenceItems';
import { DropZone } from './DropZone';
import { iconOfType, rowsOf, type EntryRow } from './rows';
import { useEdited } from './useEdited';

const keyOf = ({ key }: EntryRow): string => key;

function menuOf(editor: ArchiveEditor, row: EntryRow | undefined): MenuItem[] {
  const { addFiles, addFolder, open, replace, rename, extract, remove } = ARCHIVE_COMMANDS;
  if (!row?.entry) return [commandItem(addFiles, editor), commandItem(addFolder, editor)];
  return [
    commandItem(open, editor),
    ...targetItems(editor.studio, { kind: 'file', location: contentOf(editor.document, row.entry) }),
    'separator',
    ...[replace, rename, extract, remove].map((command) => commandItem(command, editor)),
  ];
}

export function EntriesPane({ editor }: { editor: ArchiveEditor }): ReactNode {
  const studio = useStudio();
  const { entries } = useEdited(editor);
  const isGone = useStore(editor.document.store, () => editor.document.isGone);
  const { search, collapsed } = useStore(editor.view);
  const { keys } = useSelection(editor.selection);
  const list = useRef<ListHandle>(null);
  const rows = useMemo(() => rowsOf(entries, search, collapsed), [entries, search, collapsed]);
  useEffect(() => editor.renameRequested.subscribe((key) => list.current?.rename(key)), [editor]);

  function setExpanded(type: AssetType, isExpanded: boolean): void {
    editor.view.setState({
      collapsed: new Set(isExpanded ? [...collapsed].filter((other) => other !== type) : [...collapsed, type]),
    });
  }
  const empty =
    entries.length > 0 ? (
      <EmptyState title="No entry matches">Try fewer words.</EmptyState>
    ) : isGone ? (
      <EmptyState icon={Archive} title="The archive is gone">
        The studio holds no copy of its entries.
      </EmptyState>
    ) : (
      <EmptyState
        icon={Archive}
        title="This archive is empty"
        action={<CommandButton command={ARCHIVE_COMMANDS.addFiles} context={editor} caption variant="primary" />}
      >
        Drop files or folders here, from the project or from your file manager.
      </EmptyState>
    );
  return (
    <DropZone editor={editor}>
      <div className="picker-bar">
        <SearchField
          label="Search entries"
          value={search}
          onChange={(text) => editor.view.setState({ search: text })}
        />
      </div>
      <List
        ref={list}
        label="Entries"
        items={rows}
        getKey={keyOf}
        getText={({ name }) => name}
        multiple
        renderLeading={({ entry, type }) =>
          entry && <span className="archive-icon">{createElement(iconOfType(studio, type))}</span>
        }
        renderTrailing={({ entry, size }) => (
          <>
            {entry?.change && <span className="archive-change">{entry.change}</span>}{' '}
            <span className={entry ? 'archive-size' : 'archive-size archive-total'}>{describeSize(size)}</span>
          </>
        )}
        selected={keys}
        onSelect={(chosen) => editor.selection.set({ keys: chosen })}
        onActivate={({ entry, type }) =>
          entry ? studio.tasks.run(() => openEntry(editor, entry)) : setExpanded(type, collapsed.has(type))
        }
        onRename={({ entry }, name) => entry && studio.tasks.run(() => renameEntry(editor, entry, name))}
        validateName={({ entry }, name) =>
          entry ? entryRenameProblem(entries, entry, name) : 'A type cannot be renamed.'
        }
        menu={(row) => menuOf(editor, row)}
        tree={{
          depth: ({ entry }) => (entry ? 1 : 0),
          expanded: ({ entry, type }) => (entry ? undefined : !collapsed.has(type)),
          onToggle: ({ type }, isExpanded) => setExpanded(type, isExpanded),
        }}
        empty={empty}
      />
    </DropZone>
  );
}
