import { BrickWall, Eye, EyeOff, Layers, Lock, LockOpen } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useEditorValue, useSceneState } from '#renderer/studio/hooks';
import { classes } from '#renderer/ui/classes';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { List } from '#renderer/ui/lists/List';
import type { ListHandle } from '#renderer/ui/lists/listProps';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { reorderGroupedLayers } from '#shared/editing/scene/layerGroups';
import { frontToBack, layerIdProblem } from '#shared/editing/scene/layers';
import { isWallLayer } from '#shared/editing/walls/wallLayers';
import { LAYER_COMMANDS, toggleVisible } from '#shared/studio/scene/commands/layerCommands';
import {
  groupNameProblemIn,
  renameLayerGroup,
  SEVERAL_LAYER_COMMANDS,
} from '#shared/studio/scene/commands/severalLayerCommands';
import { VIEW_COMMANDS } from '#shared/studio/scene/commands/viewCommands';
import { editGrouping, renameLayer } from '#shared/studio/scene/layerEdits';
import { isLocked, setLocked } from '#shared/studio/scene/layerLocks';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { CommandButton, commandItem } from '../../common/frame/CommandButton';
import { askToRenameEverywhere, referenceItems } from '../../common/frame/referenceItems';
import { layerRows, type LayerRow } from './layerRows';

const { add, duplicate, rename, resize, raise, lower, updateDerived, detach, removeStrays, remove } = LAYER_COMMANDS;

const { selectAll, group, ungroup, mergeDown } = SEVERAL_LAYER_COMMANDS;

/** The scene's layers and their groups, the frontmost first. */
export function StructurePane({ editor }: { editor: SceneEditor }): ReactNode {
  const { document } = editor;
  const scene = useEditorValue(editor, () => editor.scene);
  useEditorValue(editor, () => document.state.selection);
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  useEditorValue(editor, () => document.value.sidecar);
  const request = useSceneState(editor, (state) => state.renameRequest);
  const list = useRef<ListHandle>(null);
  useEffect(() => {
    if (!request) return;
    list.current?.rename(String(editor.layerIndex));
    editor.set({ renameRequest: undefined });
  }, [editor, request]);

  const rows = layerRows(editor.derivationInput, collapsed);
  const chosen = editor.layerIndexes;
  const isChosen = ({ indexes }: LayerRow): boolean => indexes.every((index) => chosen.includes(index));
  const isVisible = ({ indexes }: LayerRow): boolean => indexes.some((index) => scene.layers[index]?.visible);

  function choose(keys: readonly string[]): void {
    const picked = rows.filter(({ key }) => keys.includes(key));
    // A heading stands for its layers only when it has just been picked or they are out of sight, so that one can be dropped.
    const meant = picked.filter(
      (row) => row.index !== undefined || picked.length === 1 || !isChosen(row) || collapsed.has(row.name),
    );
    editor.chooseLayers([...new Set(meant.flatMap(({ indexes }) => indexes))]);
  }

  /** One step for all the layers of a row. */
  function changeEach({ indexes }: LayerRow, change: (index: number) => void): void {
    document.begin();
    indexes.forEach(change);
    document.commit();
  }

  function reorder(from: readonly number[], before: number): void {
    const order = frontToBack(scene);
    const moved = new Set(from.flatMap((at) => rows[at]?.indexes ?? []));
    const positions = order.flatMap((index, position) => (moved.has(index) ? position : []));
    const next = rows[before]?.indexes[0];
    editGrouping(
      editor,
      'Reorder Layers',
      reorderGroupedLayers(editor.derivationInput, positions, next === undefined ? order.length : order.indexOf(next)),
    );
  }

  function menu(row: LayerRow | undefined): MenuItem[] {
    const item = (command: typeof add): MenuItem => commandItem(command, editor);
    if (!row) return [item(add)];
    const { index, indexes } = row;
    if (!isChosen(row)) editor.chooseLayers(indexes);
    if (index === undefined)
      return [{ label: 'Rename Group', icon: 'Pencil', onSelect: () => list.current?.rename(row.key) }, item(ungroup)];
    editor.chooseLayer(index, editor.layerIndexes);
    const mending = [
      ...(editor.isDerived(index) ? [updateDerived, detach] : []),
      ...(editor.layer?.tiles.strays.length ? [removeStrays] : []),
    ];
    return [
      ...[add, duplicate, rename, resize].map(item),
      'separator',
      ...[raise, lower, mergeDown, group].map(item),
      'separator',
      ...referenceItems(document, { kind: 'layer', part: row.name }),
      'separator',
      ...[...mending, remove].map(item),
    ];
  }

  return (
    <>
      <Toolbar label="Layers">
        {[add, duplicate, resize, remove].map((command) => (
          <CommandButton key={command.id} command={command} context={editor} />
        ))}
        <ToolbarSpacer /> <CommandButton command={selectAll} context={editor} />
        <CommandButton command={VIEW_COMMANDS.dim} context={editor} />
      </Toolbar>
      <List
        ref={list}
        label="Layers"
        items={rows}
        rowHeight={28}
        multiple
        getKey={({ key }) => key}
        getText={({ name }) => name}
        selected={rows.filter(isChosen).map(({ key }) => key)}
        onSelect={choose}
        tree={
          rows.some(({ index }) => index === undefined)
            ? {
                depth: ({ depth }) => depth,
                expanded: ({ index, name }) => (index === undefined ? !collapsed.has(name) : undefined),
                onToggle: ({ name }, isExpanded) =>
                  setCollapsed(
                    new Set(isExpanded ? [...collapsed].filter((one) => one !== name) : [...collapsed, name]),
                  ),
              }
            : undefined
        }
        renderItem={(row) => (
          <span className={classes('truncate', (!row.name || !isVisible(row)) && 'muted')}>
            {chosen.length > 1 && row.index === editor.layerIndex ? (
              <b>{row.name || '(no name)'}</b>
            ) : (
              row.name || '(no name)'
            )}
            {row.index !== undefined && isWallLayer(editor.derivationInput, row.name) && (
              <BrickWall className="scene-layer-kind" role="img" aria-label="Wall layer" />
            )}
          </span>
        )}
        renderLeading={(row) => {
          const shows = isVisible(row);
          const toggle = (): void =>
            changeEach(row, (index) => scene.layers[index]?.visible === shows && toggleVisible(editor, index));
          return (
            <IconButton icon={shows ? Eye : EyeOff} label={`${shows ? 'Hide' : 'Show'} ${row.name}`} onClick={toggle} />
          );
        }}
        renderTrailing={(row) => {
          const locked = row.indexes.every((index) => isLocked(document, index));
          return (
            <IconButton
              icon={locked ? Lock : LockOpen}
              className={locked ? undefined : 'scene-unlocked'}
              label={`${locked ? 'Unlock' : 'Lock'} ${row.name}`}
              onClick={() => changeEach(row, (index) => setLocked(document, index, !locked))}
            />
          );
        }}
        validateName={(row, name) =>
          row.index === undefined ? groupNameProblemIn(editor, name, row.name) : layerIdProblem(scene, row.index, name)
        }
        onRename={({ index, name: old }, name) =>
          editor.studio.tasks.run(() =>
            index === undefined ? renameLayerGroup(editor, old, name) : renameLayer(editor, index, name),
          )
        }
        onRenameEverywhere={({ index, name }) =>
          index !== undefined && askToRenameEverywhere(document, { kind: 'layer', part: name })
        }
        onReorder={reorder}
        menu={menu}
        empty={
          <EmptyState
            icon={Layers}
            title="No layers"
            action={<CommandButton command={add} context={editor} caption />}
          />
        }
      />
    </>
  );
}
