import './gsnd.css';
import { AudioLines, Link, Package, Repeat } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { moveEach } from '#shared/editing/lists';
import { soundKeyProblem } from '#shared/editing/sounds';
import { known } from '#shared/formats/common';
import type { SoundSourceKind } from '#shared/formats/gsnd/model';
import { runCommand } from '#shared/studio/commands/command';
import { SOUND_COMMANDS } from '#shared/studio/sounds/commands';
import type { SoundPaneProps } from '#shared/studio/sounds/soundEditor';
import { useCommittedMember, useContent, useSelection } from '#renderer/studio/hooks';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { List } from '#renderer/ui/lists/List';
import type { ListHandle } from '#renderer/ui/lists/listProps';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { CommandButton, commandItem } from '../common/frame/CommandButton';
import { dropHandlers } from './dropHandlers';

const ICONS = { LooseFile: AudioLines, PackedAsset: Package, Uri: Link };

export function SoundsPane({ editor }: SoundPaneProps): ReactNode {
  const { document, selection } = editor;
  const set = useCommittedMember(document);
  const rows = useMemo(() => set.resources.map((sound, index) => ({ sound, index })), [set]);
  const { indexes } = useSelection(selection);
  const { diagnostics } = useContent(document);
  const faulty = new Set(
    diagnostics.flatMap(({ member, path, severity }) =>
      member === set.key && severity === 'error' ? [path?.[1]] : [],
    ),
  );
  const list = useRef<ListHandle>(null);
  useEffect(() => editor.renameRequested.subscribe((index) => list.current?.rename(String(index))), [editor]);

  function reorder(from: number[], before: number): void {
    const moved = moveEach(set.resources, from, before);
    document.editMember('Reorder sounds', (now) => ({ ...now, resources: moved.list }));
    selection.set({ indexes: moved.indexes });
  }

  const { addFiles, addEntries, addUri, play, duplicate, rename, locate, remove } = SOUND_COMMANDS;
  const menu = (row: unknown): MenuItem[] =>
    (row ? [play, rename, duplicate, locate, remove] : [addFiles, addEntries, addUri]).map((command) =>
      commandItem(command, editor),
    );
  return (
    <div className="pane" {...dropHandlers(editor)}>
      <Toolbar label="Sound list">
        {[addFiles, addEntries, addUri].map((command) => (
          <CommandButton key={command.id} command={command} context={editor} />
        ))}
        <ToolbarSpacer />
        <CommandButton command={duplicate} context={editor} />
        <CommandButton command={remove} context={editor} />
      </Toolbar>
      <List
        ref={list}
        label="Sounds"
        items={rows}
        multiple
        getKey={({ index }) => String(index)}
        getText={({ sound }) => sound.key}
        selected={indexes.map(String)}
        onSelect={(keys) => selection.set({ indexes: keys.map(Number) })}
        onActivate={() => runCommand(play, editor)}
        validateName={({ index }, key) => soundKeyProblem(set, index, key)}
        onRename={({ index }, key) => editor.editSelected('Rename sound', (sound) => ({ ...sound, key }), [index])}
        onReorder={reorder}
        menu={menu}
        empty={
          <EmptyState icon={AudioLines} title="No sounds yet">
            Add some with the buttons above, or drop files here.
          </EmptyState>
        }
        renderItem={({ sound, index }) => {
          const Icon = ICONS[known<SoundSourceKind>(sound.sourceKind, 'LooseFile')];
          return (
            <span className="sound-item">
              <Icon />
              <span className="truncate">{sound.key}</span>
              {sound.isLooping && <Repeat role="img" aria-label="loops" />}
              {faulty.has(index) && <SeverityIcon severity="error" />}
            </span>
          );
        }}
      />
    </div>
  );
}
