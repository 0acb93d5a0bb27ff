import type { Command } from '../../commands/command';
import type { IconName } from '../../view/icons';
import type { SceneEditor } from '../sceneEditor';
import type { SceneState } from '../sceneState';
import { viewScene } from '../viewScene';

type Switch = { [Name in keyof SceneState]-?: SceneState[Name] extends boolean ? Name : never }[keyof SceneState];

function toggle(name: Switch, id: string, title: string, icon: IconName, key: string): Command<SceneEditor> {
  return {
    ...{ id: `scene.view.${id}`, title, icon, keys: [key] },
    menu: { name: 'View', group: 'scene' },
    checked: ({ state }) => state[name],
    run: (editor) => editor.set({ [name]: !editor.state[name] }),
  };
}

export const VIEW_COMMANDS = {
  grid: toggle('showsGrid', 'grid', 'Grid', 'Grid3x3', 'Ctrl+G'),
  collision: toggle('showsCollision', 'collision', 'Show Collision', 'BrickWall', 'Shift+C'),
  fog: toggle('showsFog', 'fog', 'Show Fog', 'CloudFog', 'Shift+O'),
  dim: toggle('dimsOthers', 'dim', 'Dim Other Layers', 'Layers2', 'H'),
  play: toggle('isPlaying', 'play', 'Play Animations', 'Clapperboard', 'A'),
  game: toggle('isGameView', 'game', 'Game View', 'Gamepad2', 'G'),
  viewScene: {
    id: 'scene.viewScene',
    title: 'View Scene',
    icon: 'Play',
    keys: ['F5'],
    whileTyping: true,
    menu: { name: 'View', group: 'viewer' },
    run: viewScene,
  } satisfies Command<SceneEditor>,
};
