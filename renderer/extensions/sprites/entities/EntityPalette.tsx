import { MapPin, Pencil } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '#renderer/editors/common/frame/CommandButton';
import { useSceneState, useSignal } from '#renderer/studio/hooks';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Toolbar, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { List } from '#renderer/ui/lists/List';
import { formatDiagnostic } from '#shared/core/diagnostics';
import { oncePerValue } from '#shared/core/memo';
import type { Entity } from '#shared/entities/entity';
import type { Shape } from '#shared/entities/types';
import { trackedProjectFile } from '#shared/studio/documents/projectFiles';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { chooseType, ENTITY_COMMANDS, PROJECT_ENTITY_COMMANDS } from '#shared/studio/sprites/entities/entityCommands';
import { editType, offerArtOfTypes } from '#shared/studio/sprites/entities/projectTypes';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import { SPRITE_TOOL } from '#shared/studio/sprites/spriteTool';
import { useTypes } from './hooks';
import { TypeBadge } from './TypeBadge';

const countsOf = oncePerValue((sprites: readonly Entity[]) => {
  const counts = new Map<string | undefined, number>();
  for (const { data } of sprites) counts.set(data?.type, (counts.get(data?.type) ?? 0) + 1);
  return counts;
});

const HINTS: Readonly<Record<Shape, string>> = {
  point: 'Click to place one.',
  box: 'Click to place one, or drag it out.',
  ellipse: 'Click to place one, or drag it out.',
  path: 'Click each point. Enter finishes.',
  polygon: 'Click each corner. Enter finishes.',
};

export function EntityPalette({ editor }: { editor: SceneEditor }): ReactNode {
  const { studio, document } = editor;
  const { board } = spritesOf(editor);
  const { types } = useTypes(document);
  const problem = useStore(trackedProjectFile(document), (tracked) => tracked.problem);
  const isInHand = useSceneState(editor, ({ tool }) => tool === SPRITE_TOOL);
  useSignal(board.changed);
  useEffect(() => studio.tasks.run(() => offerArtOfTypes(document, types.values())), [studio, document, types]);
  if (problem) return <EmptyState title="The project file cannot be read">{formatDiagnostic(problem)}</EmptyState>;
  const create = (
    <CommandButton
      command={ENTITY_COMMANDS.newType}
      context={editor}
      caption="New Type…"
      variant={types.size === 0 ? 'primary' : 'ghost'}
    />
  );
  if (types.size === 0) {
    return (
      <EmptyState icon={MapPin} title="No entity types yet" action={create}>
        Spawn points, doors, zones and paths, each with fields of your own.
      </EmptyState>
    );
  }
  const chosen = isInHand ? board.typeInHand : undefined;
  const counts = countsOf(board.sprites);
  const edit = (name: string): void => studio.tasks.run(() => editType(document, name));
  return (
    <>
      <List
        label="Entity types"
        items={[...types]}
        rowHeight={32}
        getKey={([name]) => name}
        getText={([name]) => name}
        renderLeading={([, type]) => <TypeBadge type={type} art={editor.art} />}
        renderTrailing={([name, { limit }]) => (
          <>
            <span className="sprite-layer">
              {limit?.per === 'scene'
                ? `${counts.get(name) ?? 0} of ${limit.count}`
                : counts.get(name)?.toLocaleString('en')}
            </span>
            <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => edit(name)} />
          </>
        )}
        selected={chosen ? [chosen.name] : []}
        onSelect={([name]) => name !== undefined && chooseType(editor, name)}
        onActivate={([name]) => edit(name)}
      />
      {chosen && <p className="entity-hint muted">{HINTS[chosen.type.shape]}</p>}
      <Toolbar label="Entity types">
        {create}
        <ToolbarSpacer />
        <CommandButton command={ENTITY_COMMANDS.show} context={editor} />
        <CommandButton command={PROJECT_ENTITY_COMMANDS.table} context={editor} />
      </Toolbar>
    </>
  );
}
