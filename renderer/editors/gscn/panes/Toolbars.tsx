import { Square, SquaresIntersect, SquaresSubtract, SquaresUnite } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Command } from '#shared/studio/commands/command';
import { TURN_COMMANDS, inkCommand, toolCommand } from '#shared/studio/scene/commands/brushCommands';
import { VIEW_COMMANDS } from '#shared/studio/scene/commands/viewCommands';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { MAX_BRUSH_SIZE } from '#shared/studio/scene/sceneState';
import { MAX_FRAME_SIDE, cameraFrame } from '#shared/studio/scene/settings';
import { ZoomControls } from '#renderer/canvas/ZoomControls';
import { useStudio, useViews } from '#renderer/studio/context';
import { useSceneState, useSetting } from '#renderer/studio/hooks';
import { IS_MAC, shortcutLabel } from '#renderer/studio/shortcuts';
import type { ScenePaneView, SceneViews } from '#renderer/studio/views';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Toolbar, ToolbarSeparator, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { NumberField } from '#renderer/ui/fields/NumberField';
import { ICONS } from '#renderer/ui/theme/icons';
import { CommandButton } from '../../common/frame/CommandButton';
import { DefinitionToolbar } from '../../common/frame/DefinitionToolbar';

interface Props {
  editor: SceneEditor;
}

const SELECTION_MODES = [
  { value: 'replace', label: 'New selection', icon: Square },
  { value: 'add', label: 'Add to the selection', icon: SquaresUnite },
  { value: 'subtract', label: 'Subtract from the selection', icon: SquaresSubtract },
  { value: 'intersect', label: 'Intersect with the selection', icon: SquaresIntersect },
] as const;

function Buttons({ editor, commands }: Props & { commands: readonly Command<SceneEditor>[] }): ReactNode {
  return commands.map((command) => <CommandButton key={command.id} command={command} context={editor} />);
}

export function SceneToolbar({ editor }: Props): ReactNode {
  return (
    <DefinitionToolbar editor={editor}>
      <span className="scene-views">
        <CommandButton command={VIEW_COMMANDS.play} context={editor} caption variant="ghost" />
        <CommandButton command={VIEW_COMMANDS.game} context={editor} caption variant="ghost" />
      </span>
      <CommandButton command={VIEW_COMMANDS.viewScene} context={editor} caption variant="primary" />
    </DefinitionToolbar>
  );
}

export function ToolsBar({ editor }: Props): ReactNode {
  const { tools } = editor.parts;
  const { grid, collision } = VIEW_COMMANDS;
  return (
    <Toolbar label="Tools">
      {tools.map((tool, index) => (
        <Fragment key={tool.id}>
          {tool.role === 'select' && tools[index - 1]?.role !== 'select' && <ToolbarSeparator />}
          <CommandButton command={toolCommand(tool)} context={editor} />
        </Fragment>
      ))}
      <ToolbarSpacer />
      <span className="scene-views">
        <ZoomControls viewport={editor.viewport} />
        <CommandButton command={grid} context={editor} caption variant="ghost" />
        <CommandButton command={collision} context={editor} />
      </span>
    </Toolbar>
  );
}

/** What the extensions put in the options bar for one tool or ink. */
function AddedOptions({ editor, pick }: Props & { pick(views: SceneViews): ScenePaneView | undefined }): ReactNode {
  return useViews().scene.map((views, index) => {
    const Options = pick(views);
    return Options && <Options key={index} editor={editor} />;
  });
}

function InkOptions({ editor }: Props): ReactNode {
  const studio = useStudio();
  const { tool, inkKind, brushSize } = useSceneState(editor, (state) => state);
  const options = editor.parts.inks.map((value) => ({
    value,
    label: `Paint ${value.title}`,
    icon: ICONS[value.icon],
    shortcut: shortcutLabel(studio, inkCommand(value)),
  }));
  // Erasing tiles, collision or fog is chosen here too, so the tool stays.
  const choose = (chosen: typeof inkKind): void => (editor.chooseInk(chosen), editor.chooseTool(tool));
  return (
    <>
      {!tool.takesOnlyTiles && (
        <SegmentedControl label="What to paint" value={inkKind} options={options} onChange={choose} />
      )}
      {tool.hasSize && (
        <NumberField
          label="Brush size"
          prefix="Size"
          {...{ min: 1, max: MAX_BRUSH_SIZE, integer: true }}
          value={brushSize}
          onCommit={(size) => editor.set({ brushSize: size })}
        />
      )}
      {!tool.erases && <AddedOptions editor={editor} pick={({ inkOptions }) => inkOptions?.[inkKind.id]} />}
    </>
  );
}

function SelectionOptions({ editor }: Props): ReactNode {
  const mode = useSceneState(editor, (state) => state.selectionMode);
  return (
    <>
      <SegmentedControl
        label="Selection mode"
        value={mode}
        options={SELECTION_MODES}
        onChange={(selectionMode) => editor.set({ selectionMode })}
      />
      <Buttons editor={editor} commands={TURN_COMMANDS} />
    </>
  );
}

/** Lies over the canvas in the game view. */
export function CameraOptions({ editor }: Props): ReactNode {
  const studio = useStudio();
  const frame = useSetting(cameraFrame);
  const isGameView = useSceneState(editor, (state) => state.isGameView);
  if (!isGameView) return null;
  return (
    <div className="scene-camera surface">
      <span className="muted">Camera</span>
      {(['width', 'height'] as const).map((side) => (
        <NumberField
          key={side}
          label={`Camera ${side}`}
          prefix={side === 'width' ? 'W' : 'H'}
          {...{ min: 1, max: MAX_FRAME_SIDE, integer: true }}
          value={frame[side]}
          onCommit={(value) => (studio.settings.set(cameraFrame, { ...frame, [side]: value }), editor.refresh())}
        />
      ))}
    </div>
  );
}

/** Its height follows only the pane's width, so that choosing a tool never moves the canvas. */
export function OptionsBar({ editor }: Props): ReactNode {
  const tool = useSceneState(editor, (state) => state.tool);
  const hint = IS_MAC ? tool.hint.replace('Ctrl', 'Cmd').replace('Alt', 'Option') : tool.hint;
  return (
    <div className="scene-options">
      <Toolbar label="Tool options">
        {tool.role === 'paint' && <InkOptions editor={editor} />}
        {tool.role === 'select' && <SelectionOptions editor={editor} />}
        <AddedOptions editor={editor} pick={({ toolOptions }) => toolOptions?.[tool.id]} />
        <span className="scene-hint muted truncate" title={hint}>
          {hint}
        </span>
      </Toolbar>
    </div>
  );
}
