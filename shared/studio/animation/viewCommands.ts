import type { Command } from '../commands/command';
import { playbackMode, type AnimationEditor, type ViewOptions } from './animationEditor';
import { SPEEDS } from './transport';

type AnimationCommand = Command<AnimationEditor>;

const PLAYBACK = { name: 'View', group: 'playback', submenu: 'Playback' } as const;
const PREVIEW = { name: 'View', group: 'preview' } as const;
const TIMELINE = { name: 'View', group: 'playback', submenu: 'Timeline' } as const;
const TIMELINE_ZOOM_STEP = 1.5;

const hasFrames = ({ animation }: AnimationEditor): boolean => animation.frames.length > 0;

function step(editor: AnimationEditor, by: number): void {
  const { transport, animation } = editor;
  const count = animation.frames.length;
  const from = transport.player.phase === 'successor' ? count - 1 : transport.player.shown.index;
  transport.pause();
  editor.goTo([(from + by + count) % count]);
}

function changeSpeed({ transport: { store } }: AnimationEditor, by: number): void {
  store.setState(({ speed }) => ({ speed: SPEEDS[SPEEDS.findIndex((one) => one === speed) + by] ?? speed }));
}

function toggle(option: keyof ViewOptions, command: Omit<AnimationCommand, 'id' | 'run'>): AnimationCommand {
  return {
    id: `gani.${option}`,
    menu: PREVIEW,
    ...command,
    checked: ({ options }) => options.getState()[option],
    run: ({ options }) => options.setState((now) => ({ [option]: !now[option] })),
  };
}

export const VIEW_COMMANDS = {
  play: {
    id: 'gani.play',
    title: 'Play or Pause',
    icon: 'Play',
    keys: ['Enter'],
    menu: PLAYBACK,
    enabled: hasFrames,
    run: ({ transport }) => (transport.isPlaying ? transport.pause() : transport.play()),
  },
  rewind: {
    id: 'gani.rewind',
    title: 'Back to the Start',
    icon: 'SkipBack',
    keys: ['Home'],
    menu: PLAYBACK,
    enabled: hasFrames,
    run({ transport, frameRevealed }) {
      transport.restart();
      frameRevealed.emit(0);
    },
  },
  previous: {
    id: 'gani.previous',
    title: 'Previous Frame',
    icon: 'StepBack',
    keys: [','],
    menu: PLAYBACK,
    enabled: hasFrames,
    run: (editor) => step(editor, -1),
  },
  next: {
    id: 'gani.next',
    title: 'Next Frame',
    icon: 'StepForward',
    keys: ['.'],
    menu: PLAYBACK,
    enabled: hasFrames,
    run: (editor) => step(editor, 1),
  },
  slower: {
    id: 'gani.slower',
    title: 'Play Slower',
    keys: ['<'],
    menu: PLAYBACK,
    run: (editor) => changeSpeed(editor, -1),
  },
  faster: {
    id: 'gani.faster',
    title: 'Play Faster',
    keys: ['>'],
    menu: PLAYBACK,
    run: (editor) => changeSpeed(editor, 1),
  },
  replay: {
    id: 'gani.replay',
    title: 'Replay When It Ends',
    icon: 'RotateCw',
    menu: PLAYBACK,
    checked: ({ transport }) => transport.store.getState().replays,
    run: ({ transport }) => transport.store.setState(({ replays }) => ({ replays: !replays })),
  },
  engineMode: {
    id: 'gani.engineMode',
    title: 'Play as the Engine Does Today',
    menu: PLAYBACK,
    checked: ({ studio }) => studio.settings.get(playbackMode) === 'engine',
    run: ({ studio }) =>
      studio.settings.set(playbackMode, studio.settings.get(playbackMode) === 'engine' ? 'specified' : 'engine'),
  },
  onionSkin: toggle('onionSkin', { title: 'Onion Skin', icon: 'Layers2', keys: ['F3'] }),
  tiled: toggle('tiled', { title: 'Tile 3×3', icon: 'Grid3x3', keys: ['T'] }),
  collision: toggle('collision', { title: 'Collision Box', icon: 'SquareDashed', keys: ['C'] }),
  replaces: toggle('replaces', {
    title: 'Picking Replaces the Selected Frames',
    icon: 'Replace',
    menu: { name: 'Edit', group: 'frames' },
  }),
  zoomOut: {
    id: 'gani.timelineOut',
    title: 'Zoom Timeline Out',
    icon: 'ZoomOut',
    keys: ['Alt+Minus'],
    menu: TIMELINE,
    enabled: hasFrames,
    run: ({ timelineZoomed }) => timelineZoomed.emit(1 / TIMELINE_ZOOM_STEP),
  },
  zoomIn: {
    id: 'gani.timelineIn',
    title: 'Zoom Timeline In',
    icon: 'ZoomIn',
    keys: ['Alt+Plus'],
    menu: TIMELINE,
    enabled: hasFrames,
    run: ({ timelineZoomed }) => timelineZoomed.emit(TIMELINE_ZOOM_STEP),
  },
  zoomToFit: {
    id: 'gani.timelineFit',
    title: 'Fit Timeline',
    icon: 'ScanLine',
    keys: ['Alt+0'],
    menu: TIMELINE,
    enabled: hasFrames,
    run: ({ timelineZoomed }) => timelineZoomed.emit('fit'),
  },
} satisfies Record<string, AnimationCommand>;
