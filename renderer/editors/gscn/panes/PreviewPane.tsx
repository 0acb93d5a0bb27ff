import { Layers } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { ZoomView } from '#renderer/canvas/ZoomView';
import { useViews } from '#renderer/studio/context';
import { useEditorValue } from '#renderer/studio/hooks';
import { Button } from '#renderer/ui/controls/Button';
import { EmptyState } from '#renderer/ui/feedback/EmptyState';
import { SeverityIcon } from '#renderer/ui/feedback/SeverityIcon';
import { countOf } from '#shared/core/text';
import { sceneBounds } from '#shared/formats/gscn/extent';
import { BACKGROUND_OF_FRAME } from '#shared/studio/backgrounds';
import { isEnabled, runCommand, type Command } from '#shared/studio/commands/command';
import { GO_TO_GROUND } from '#shared/studio/rules/goToGround';
import { DESELECT } from '#shared/studio/scene/commands/editCommands';
import { LAYER_COMMANDS } from '#shared/studio/scene/commands/layerCommands';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { squeezeWarning } from '#shared/studio/scene/squeezing';
import { CommandButton } from '../../common/frame/CommandButton';
import { SceneCanvas } from '../canvas/sceneCanvas';
import { CameraOptions, OptionsBar, ToolsBar } from './Toolbars';

const NO_CELLS = { x: 0, y: 0, width: 0, height: 0 };

interface Notice {
  readonly text: string;
  readonly remedy?: readonly [caption: string, command: Command<SceneEditor>];
}

/** Why a click would do nothing, or less than it seems. */
function noticeOf(editor: SceneEditor): Notice | undefined {
  const { layer, obstacle, selected, state } = editor;
  const { tool, inkKind } = state;
  const name = `The layer "${layer?.id}"`;
  if (obstacle === 'locked') return { text: `${name} is locked.`, remedy: ['Unlock', LAYER_COMMANDS.lock] };
  if (obstacle === 'hidden') return { text: `${name} is hidden.`, remedy: ['Show', LAYER_COMMANDS.show] };
  if (layer && layer.columns * layer.rows <= 0)
    return { text: `${name} has no cells.`, remedy: ['Resize…', LAYER_COMMANDS.resize] };
  if (tool.role !== 'paint') return undefined;
  if (isEnabled(GO_TO_GROUND, editor))
    return { text: `${name} is drawn by rules. Paint its ground.`, remedy: [GO_TO_GROUND.title, GO_TO_GROUND] };
  if (editor.tileObstacle === 'derived')
    return {
      text: `${name} is made from the other layers. Paint on one of those.`,
      remedy: ['Go Below', LAYER_COMMANDS.below],
    };
  if (inkKind.lack && !inkKind.ink(editor, tool.erases ? 'erase' : 'brush')) return { text: inkKind.lack(editor) };
  const squeezed = squeezeWarning(editor);
  if (squeezed)
    return {
      text: squeezed,
      remedy: isEnabled(BACKGROUND_OF_FRAME, editor) ? ['Use as Background…', BACKGROUND_OF_FRAME] : undefined,
    };
  return (
    selected && {
      text: `Painting stays inside the ${countOf(selected.count, 'selected cell')}.`,
      remedy: ['Deselect', DESELECT],
    }
  );
}

function CanvasNotice({ editor }: { editor: SceneEditor }): ReactNode {
  const text = useEditorValue(editor, () => noticeOf(editor)?.text);
  if (text === undefined) return null;
  const [caption, command] = noticeOf(editor)?.remedy ?? [];
  return (
    <div className="scene-notice surface" role="status">
      <SeverityIcon severity="note" />
      <span>{text}</span>
      {command && <Button onClick={() => runCommand(command, editor)}>{caption}</Button>}
    </div>
  );
}

function Canvas({ editor }: { editor: SceneEditor }): ReactNode {
  const views = useViews().scene;
  const canvas = useMemo(() => new SceneCanvas(editor, views), [editor, views]);
  useEffect(() => canvas.connect(), [canvas]);
  // As text, so that only a change of size renders again.
  useEditorValue(editor, () => JSON.stringify(sceneBounds(editor.scene)));
  const { input, draw, drawOverlay, onDragOver, onDrop } = canvas;
  const { onPointerDown, onPointerMove, onPointerUp, onPointerLeave, onCancel } = input;
  return (
    <ZoomView
      label="Scene"
      viewport={editor.viewport}
      bounds={sceneBounds(editor.scene) ?? NO_CELLS}
      cursor={() => input.cursor}
      {...{
        draw,
        drawOverlay,
        onPointerDown,
        onPointerMove,
        onPointerUp,
        onPointerLeave,
        onCancel,
        onDragOver,
        onDrop,
      }}
    >
      <CameraOptions editor={editor} />
      <CanvasNotice editor={editor} />
    </ZoomView>
  );
}

export function PreviewPane({ editor }: { editor: SceneEditor }): ReactNode {
  const hasLayers = useEditorValue(editor, () => editor.scene.layers.length > 0);
  const add = <CommandButton command={LAYER_COMMANDS.add} context={editor} caption variant="primary" />;
  return (
    <>
      <ToolsBar editor={editor} />
      <OptionsBar editor={editor} />
      {hasLayers ? (
        <Canvas editor={editor} />
      ) : (
        <EmptyState icon={Layers} title="This scene has no layers" action={add}>
          Tiles are painted on layers. Add one to begin.
        </EmptyState>
      )}
    </>
  );
}
