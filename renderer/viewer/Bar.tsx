import {
  Activity,
  Camera,
  Footprints,
  Grid3x3,
  Keyboard,
  Layers,
  Monitor,
  Pause,
  Play,
  SquareDashed,
  StepForward,
  type LucideIcon,
  Shapes,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Toolbar, ToolbarSeparator } from '#renderer/ui/controls/Toolbar';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { PLAYBACK_MODE_LABELS, PLAYBACK_MODES } from '#shared/runtime/animator';
import { layersInDrawOrder } from '#shared/runtime/placement';
import { layerName } from '#shared/runtime/walker';
import type { Command } from '#shared/studio/commands/command';
import { describeShortcut } from '#shared/studio/commands/keys';
import { BarMenu, ChoiceMenu } from './BarMenu';
import { COMMANDS, setResolution, showLayer, SPEEDS } from './commands';
import { setPlaybackMode } from './loading';
import type { Stage } from './stage';
import { useViewer, withOverrides } from './state';

const RESOLUTIONS = [
  [320, 180],
  [320, 240],
  [480, 270],
  [640, 360],
  [640, 480],
  [800, 600],
  [1024, 768],
  [1280, 720],
  [1280, 800],
  [1920, 1080],
] as const;

function layerItems(): MenuItem[] {
  const { content, overrides } = useViewer.getState();
  const layers = content ? withOverrides(content.resolved.scene, overrides).layers : [];
  if (layers.length === 0) return [{ label: 'The scene has no layers', disabled: true }];
  const named = layers.map((layer, index) => ({ ...layer, name: layerName(layer, index) }));
  return layersInDrawOrder(named)
    .reverse()
    .map(({ name, visible }) => ({ label: name, checked: visible, onSelect: () => showLayer(name, !visible) }));
}

function resolutionItems(): MenuItem[] {
  const { resolution } = useViewer.getState();
  return [
    ...RESOLUTIONS.map(([width, height]) => ({
      label: `${width} × ${height}`,
      checked: resolution?.width === width && resolution.height === height,
      onSelect: () => setResolution({ width, height }),
    })),
    'separator',
    { label: 'Follow the window', checked: !resolution, onSelect: () => setResolution(undefined) },
  ];
}

function speedItems(): MenuItem[] {
  return SPEEDS.map((speed) => ({
    label: speed === 1 ? 'Full speed' : `${speed}× speed`,
    checked: speed === useViewer.getState().speed,
    onSelect: () => useViewer.setState({ speed }),
  }));
}

function modeItems(): MenuItem[] {
  return PLAYBACK_MODES.map((mode) => ({
    label: PLAYBACK_MODE_LABELS[mode],
    checked: mode === useViewer.getState().mode,
    onSelect: () => setPlaybackMode(mode),
  }));
}

export function Bar({ stage }: { stage: Stage }): ReactNode {
  const state = useViewer();
  const button = (icon: LucideIcon, command: Command<Stage>): ReactNode => (
    <IconButton
      icon={icon}
      label={command.title}
      shortcut={describeShortcut(command.keys?.[0] ?? '', false)}
      pressed={command.checked?.(stage)}
      onClick={() => command.run(stage)}
    />
  );
  const item = (command: Command<Stage>): MenuItem => ({
    label: command.title,
    shortcut: describeShortcut(command.keys?.[0] ?? '', false),
    onSelect: () => command.run(stage),
  });
  return (
    <div className="surface viewer-bar">
      <Toolbar label="Viewer">
        {button(state.paused ? Play : Pause, COMMANDS.pause)}
        {button(StepForward, COMMANDS.step)}
        <ChoiceMenu
          name="Speed"
          value={`${state.speed}×`}
          items={() => [...speedItems(), 'separator', item(COMMANDS.stepBack), item(COMMANDS.restart)]}
        />
        <ChoiceMenu name="Playback" value={PLAYBACK_MODE_LABELS[state.mode]} items={modeItems} />
        <ToolbarSeparator />
        <BarMenu items={layerItems}>
          <IconButton icon={Layers} label="Layers" />
        </BarMenu>
        {button(Grid3x3, COMMANDS.grid)}
        {button(SquareDashed, COMMANDS.collision)}
        {button(Shapes, COMMANDS.entities)}
        {button(Footprints, COMMANDS.walk)}
        <ToolbarSeparator />
        <ChoiceMenu
          name="Zoom"
          value={`${state.zoom}%`}
          items={() => [COMMANDS.zoomIn, COMMANDS.zoomOut, COMMANDS.fit, COMMANDS.home].map(item)}
        />
        <BarMenu items={resolutionItems}>
          <IconButton icon={Monitor} label="Resolution" />
        </BarMenu>
        {button(Camera, COMMANDS.screenshot)}
        <ToolbarSeparator />
        {button(Activity, COMMANDS.figures)}
        {button(Keyboard, COMMANDS.keys)}
      </Toolbar>
    </div>
  );
}
