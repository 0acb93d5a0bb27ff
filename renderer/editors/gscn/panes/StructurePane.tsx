import { BrickWall, Eye, EyeOff, Layers, Lock, LockOpen } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useEditorValue, useSceneState } from '#renderer/studio/hooks';
import { classes } from '#renderer/ui/classes';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { List } from '#renderer/ui/lists/List';
import type { ListHandle } from '#renderer/ui/lists/listProps';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { frontToBack, layerIdProblem, reorderLayers } from '#shared/editing/scene/layers';
import { isWallLayer } from '#shared/editing/walls/wallLayers';
import { LAYER_COMMANDS, toggleVisible } from '#shared/studio/scene/commands/layerCommands';
import { VIEW_COMMANDS } from '#shared/studio/scene/commands/viewCommands';
import { renameLayer } from '#shared/studio/scene/layerEdits';
import { isLocked, setLocked } from '#shared/studio/scene/layerLocks';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { CommandButton, commandItem } from '../../common/frame/CommandButton';
import { askToRenameEverywhere, referenceItems } from '../../common/frame/referenceItems';

const { add, duplicate, rename, resize, raise, lower, updateDerived, detach, removeStrays, remove } = LAYER_COMMANDS;

/** The scene's layers, the frontmost first. Each row stands for an index into `layers`. */
export function StructurePane({ editor }: { editor: SceneEditor }): ReactNode {
  const { document } = editor;
  const scene = useEditorValue(editor, () => editor.scene);
  const active = useEditorValue(editor, () => editor.layerIndex);
  useEditorValue(editor, () => document.value.sidecar);
  const request = useSceneState(editor, (state) => state.renameRequest);
  const list = useRef<ListHandle>(null);
  useEffect(() => {
    if (!request) return;
    list.current?.rename(String(editor.layerIndex));
    editor.set({ renameRequest: undefined });
  }, [editor, request]);

  const nameOf = (index: number): string => scene.layers[index]?.id ?? '';
  function menu(index: number | undefined): MenuItem[] {
    const item = (command: typeof add): MenuItem => commandItem(command, editor);
    if (index === undefined) return [item(add)];
    editor.chooseLayer(index);
    const mending = [
      ...(editor.isDerived(index) ? [updateDerived, detach] : []),
      ...(editor.layer?.tiles.strays.length ? [removeStrays] : []),
    ];
    return [
      ...[add, duplicate, rename, resize].map(item),
      'separator',
      ...[raise, lower].map(item),
      'separator',
      ...referenceItems(document, { kind: 'layer', part: nameOf(index) }),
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
        <ToolbarSpacer />
        <CommandButton command={VIEW_COMMANDS.dim} context={editor} />
      </Toolbar>
      <List
        ref={list}
        label="Layers"
        items={frontToBack(scene)}
        rowHeight={28}
        getKey={String}
        getText={nameOf}
        selected={[String(active)]}
        onSelect={([key]) => key !== undefined && editor.chooseLayer(Number(key))}
        renderItem={(index) => (
          <span className={classes('truncate', (!nameOf(index) || !scene.layers[index]?.visible) && 'muted')}>
            {nameOf(index) || '(no name)'}
            {isWallLayer(editor.derivationInput, nameOf(index)) && (
              <BrickWall className="scene-layer-kind" role="img" aria-label="Wall layer" />
            )}
          </span>
        )}
        renderLeading={(index) => {
          const isVisible = scene.layers[index]?.visible;
          const label = `${isVisible ? 'Hide' : 'Show'} ${nameOf(index)}`;
          return (
            <IconButton icon={isVisible ? Eye : EyeOff} label={label} onClick={() => toggleVisible(editor, index)} />
          );
        }}
        renderTrailing={(index) => {
          const locked = isLocked(document, index);
          return (
            <IconButton
              icon={locked ? Lock : LockOpen}
              className={locked ? undefined : 'scene-unlocked'}
              label={`${locked ? 'Unlock' : 'Lock'} ${nameOf(index)}`}
              onClick={() => setLocked(document, index, !locked)}
            />
          );
        }}
        validateName={(index, name) => layerIdProblem(scene, index, name)}
        onRename={(index, name) => editor.studio.tasks.run(() => renameLayer(editor, index, name))}
        onRenameEverywhere={(index) => askToRenameEverywhere(document, { kind: 'layer', part: nameOf(index) })}
        onReorder={(from, before) => editor.editScene('Reorder Layers', reorderLayers(scene, from, before))}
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
