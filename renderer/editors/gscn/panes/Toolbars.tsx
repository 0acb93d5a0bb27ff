import { Square, SquaresIntersect, SquaresSubtract, SquaresUnite } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { ZoomControls } from '#renderer/canvas/ZoomControls';
import { IS_MAC, shortcutLabel, type Command } from '#renderer/documents/commands';
import { NumberField } from '#renderer/ui/NumberField';
import { SegmentedControl } from '#renderer/ui/SegmentedControl';
import { Toolbar, ToolbarSeparator, ToolbarSpacer } from '#renderer/ui/Toolbar';
import { CommandButton } from '../../common/CommandButton';
import { DefinitionToolbar } from '../../common/DefinitionToolbar';
import { TURN_COMMANDS, inkCommand, toolCommand } from '../commands/brushCommands';
import { VIEW_COMMANDS } from '../commands/viewCommands';
import { useSceneState, type SceneEditor } from '../sceneEditor';
import { MAX_BRUSH_SIZE } from '../sceneState';
import { MAX_FRAME_SIDE, cameraFrame } from '../settings';

interface Props {
  editor: SceneEditor;
}

const SIZED_TOOLS = ['brush', 'eraser', 'line'];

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

function InkOptions({ editor }: Props): ReactNode {
  const { tool, inkKind, brushSize } = useSceneState(editor, (state) => state);
  const options = editor.parts.inks.map((value) => ({
    value,
    label: `Paint ${value.title}`,
    icon: value.icon,
    shortcut: shortcutLabel(inkCommand(value)),
  }));
  // Erasing tiles, collision or fog is chosen here too, so the tool stays.
  const choose = (chosen: typeof inkKind): void => (editor.chooseInk(chosen), editor.chooseTool(tool));
  return (
    <>
      {tool.id !== 'replace' && (
        <SegmentedControl label="What to paint" value={inkKind} options={options} onChange={choose} />
      )}
      {SIZED_TOOLS.includes(tool.id) && (
        <NumberField
          label="Brush size"
          prefix="Size"
          {...{ min: 1, max: MAX_BRUSH_SIZE, integer: true }}
          value={brushSize}
          onCommit={(size) => editor.set({ brushSize: size })}
        />
      )}
      {inkKind.Options && tool.id !== 'eraser' && <inkKind.Options editor={editor} />}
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
  const frame = cameraFrame.use();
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
          onCommit={(value) => (cameraFrame.set({ ...frame, [side]: value }), editor.refresh())}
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
        {tool.Options && <tool.Options editor={editor} />}
        <span className="scene-hint muted truncate" title={hint}>
          {hint}
        </span>
      </Toolbar>
    </div>
  );
}
