import type { Command } from '../commands/command';
import { chooseAsset } from '../documents/chooseAsset';
import { startFolderOf } from '../project/locate';
import { ARROWS } from '../view/pointer';
import { actionsOf, spriteCommands, type SpriteActions } from './spriteActions';
import type { SpriteSetEditor } from './spriteSetEditor';

type SpriteCommand = Command<SpriteSetEditor>;
type Looks = Omit<SpriteCommand, 'run' | 'enabled'>;

const CLIPBOARD = { name: 'Edit', group: 'clipboard' } as const;
const SELECTION = { name: 'Edit', group: 'selection' } as const;

function action(name: keyof SpriteActions, looks: Looks, run: (actions: SpriteActions) => unknown): SpriteCommand {
  return {
    ...looks,
    enabled: ({ board }) => actionsOf(board)[name] !== undefined,
    run: ({ board }) => run(actionsOf(board)),
  };
}

function plain(name: Exclude<keyof SpriteActions, 'rotate' | 'nudge'>, looks: Omit<Looks, 'id'>): SpriteCommand {
  return action(name, { ...looks, id: `spriteSet.${name}` }, (actions) => actions[name]?.());
}

function toggle(name: 'showsGrid' | 'showsCollision' | 'isPlaying', looks: Omit<Looks, 'id'>): SpriteCommand {
  return {
    ...looks,
    id: `spriteSet.${name}`,
    menu: { name: 'View', group: 'scene' },
    checked: ({ store }) => store.getState()[name],
    run: ({ store }) => store.setState((state) => ({ [name]: !state[name] })),
  };
}

export const VIEW_COMMANDS = [
  toggle('showsGrid', { title: 'Grid', icon: 'Grid3x3', keys: ['Ctrl+G'] }),
  toggle('showsCollision', { title: 'Show Collision', icon: 'BrickWall' }),
];

export const PLAY = toggle('isPlaying', { title: 'Play Animations', icon: 'Clapperboard' });

export const OPEN_SCENE: SpriteCommand = {
  id: 'spriteSet.openScene',
  title: 'Place Sprites on Another Scene…',
  icon: 'FolderOpen',
  menu: { name: 'Tools', group: 'sprites' },
  async run(editor) {
    const location = await chooseAsset(
      editor.studio,
      'SceneDefinition',
      'Choose the scene',
      startFolderOf(editor.document),
    );
    if (location) await editor.openScenes(location);
  },
};

export const SPRITE_SET_COMMANDS: readonly SpriteCommand[] = [
  plain('cut', { title: 'Cut', icon: 'Scissors', keys: ['Ctrl+X'], menu: CLIPBOARD }),
  plain('copy', { title: 'Copy', icon: 'Copy', keys: ['Ctrl+C'], menu: CLIPBOARD }),
  plain('paste', { title: 'Paste', icon: 'ClipboardPaste', keys: ['Ctrl+V'], menu: CLIPBOARD }),
  plain('delete', { title: 'Delete', icon: 'Trash2', keys: ['Delete', 'Backspace'], menu: CLIPBOARD }),
  plain('selectAll', { title: 'Select All', keys: ['Ctrl+A'], menu: SELECTION }),
  plain('deselect', { title: 'Deselect', keys: ['Escape', 'Ctrl+Shift+A'], menu: SELECTION }),
  action('rotate', { id: 'spriteSet.rotateRight', title: 'Rotate Right', keys: ['Z'] }, ({ rotate }) => rotate?.(90)),
  action('rotate', { id: 'spriteSet.rotateLeft', title: 'Rotate Left', keys: ['Shift+Z'] }, ({ rotate }) =>
    rotate?.(-90),
  ),
  ...ARROWS.map(({ key, name, way }) =>
    action('nudge', { id: `spriteSet.nudge${name}`, title: `Nudge ${name}`, keys: [key] }, ({ nudge }) => nudge?.(way)),
  ),
  ...spriteCommands((editor: SpriteSetEditor) => editor.board),
  ...VIEW_COMMANDS,
  PLAY,
  OPEN_SCENE,
];
