import { ArrowRightToLine, Pause, Play, Repeat, Repeat2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { CYCLE_TYPES } from '#shared/formats/gani/model';
import type { AnimationEditor, AnimationPaneProps } from '#shared/studio/animation/animationEditor';
import { CYCLE_LABELS } from '#shared/studio/animation/descriptions';
import { FRAME_COMMANDS } from '#shared/studio/animation/frameCommands';
import { VIEW_COMMANDS } from '#shared/studio/animation/viewCommands';
import { runCommand, type Command } from '#shared/studio/commands/command';
import { useStudio } from '#renderer/studio/context';
import { shortcutLabel } from '#renderer/studio/shortcuts';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { SegmentedControl } from '#renderer/ui/controls/SegmentedControl';
import { Toolbar, ToolbarSeparator, ToolbarSpacer } from '#renderer/ui/controls/Toolbar';
import { CommandButton } from '../../common/frame/CommandButton';
import { CycleTime } from '../CycleTime';
import { Timeline } from './Timeline';

const CYCLE_ICONS = { Simple: ArrowRightToLine, Repeating: Repeat, PingPong: Repeat2 };
const CYCLE_OPTIONS = CYCLE_TYPES.map((value) => ({ value, label: CYCLE_LABELS[value], icon: CYCLE_ICONS[value] }));

function PlayButton({ editor }: AnimationPaneProps): ReactNode {
  const studio = useStudio();
  const disabled = useStore(editor.document.store, () => editor.animation.frames.length === 0);
  const isPlaying = useStore(editor.transport.store, (state) => state.isPlaying) && !disabled;
  return (
    <IconButton
      className="timeline-play"
      icon={isPlaying ? Pause : Play}
      label={isPlaying ? 'Pause' : 'Play'}
      shortcut={shortcutLabel(studio, VIEW_COMMANDS.play)}
      disabled={disabled}
      onClick={() => runCommand(VIEW_COMMANDS.play, editor)}
    />
  );
}

function CycleSwitch({ editor: { document } }: AnimationPaneProps): ReactNode {
  return (
    <SegmentedControl
      label="Cycle type"
      value={useStore(document.store, () => document.member.cycleType)}
      options={CYCLE_OPTIONS}
      onChange={(cycleType) => document.editMember('Set cycle type', (animation) => ({ ...animation, cycleType }))}
    />
  );
}

export function TimelinePane({ editor }: AnimationPaneProps): ReactNode {
  const { rewind, previous, next, zoomOut, zoomIn, zoomToFit } = VIEW_COMMANDS;
  const { duplicate, reverse, setDuration, clearDuration, scale, remove } = FRAME_COMMANDS;
  const buttons = (...commands: Command<AnimationEditor>[]): ReactNode =>
    commands.map((command) => <CommandButton key={command.id} command={command} context={editor} />);
  return (
    <div className="pane timeline-pane">
      <Toolbar label="Timeline tools">
        {buttons(rewind, previous)}
        <PlayButton editor={editor} />
        {buttons(next)}
        <CycleSwitch editor={editor} />
        <ToolbarSeparator />
        {buttons(duplicate, reverse, remove)}
        <ToolbarSeparator />
        {buttons(setDuration, clearDuration, scale)}
        <ToolbarSpacer />
        <span className="timeline-total muted">
          Cycle <CycleTime editor={editor} />
        </span>
        {buttons(zoomOut, zoomIn, zoomToFit)}
      </Toolbar>
      <Timeline editor={editor} />
    </div>
  );
}
