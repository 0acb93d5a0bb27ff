import type { Preview, SceneTool } from '../scene/contributions';
import type { SceneEditor } from '../scene/sceneEditor';
import { spritesOf } from './sceneSprites';

function previewOf(editor: SceneEditor): Preview {
  const { note, cursor } = spritesOf(editor).pointer;
  return { note, cursor };
}

export const SPRITE_TOOL: SceneTool = {
  id: 'sprites',
  title: 'Sprites and Entities',
  icon: 'PersonStanding',
  keys: ['V'],
  role: 'other',
  followsPixels: true,
  hint: 'Click: place · drag: move · Alt: copy · Ctrl: switch snapping',

  hover: (editor, at) => (spritesOf(editor).pointer.hover(at), previewOf(editor)),
  press(editor, at) {
    const { pointer } = spritesOf(editor);
    if (at.button === 'right') return void pointer.pressRight();
    pointer.press(at);
    return {
      move: (to) => (pointer.move(to), previewOf(editor)),
      release: (to) => pointer.release(to),
      cancel: () => pointer.cancel(),
    };
  },
};
