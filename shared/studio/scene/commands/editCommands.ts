import { cellsOf } from '#shared/editing/scene/cellSpace';
import { EMPTY_MASK, combineMasks, maskOfRect } from '#shared/grid/selectionMask';
import type { Command } from '../../commands/command';
import { ARROWS } from '../../view/pointer';
import { hasCopiedTiles, pasteInPlace } from '../clipboard';
import type { EditActions } from '../contributions';
import { editActionsOf } from '../editActions';
import type { SceneEditor } from '../sceneEditor';

type SceneCommand = Command<SceneEditor>;

const CLIPBOARD = { name: 'Edit', group: 'clipboard' } as const;
const SELECTION = { name: 'Edit', group: 'selection' } as const;

function action(
  name: Exclude<keyof EditActions, 'turn' | 'nudge'>,
  command: Omit<SceneCommand, 'id' | 'run'>,
): SceneCommand {
  return {
    ...command,
    id: `scene.${name}`,
    enabled: (editor) => editActionsOf(editor)[name] !== undefined,
    run: (editor) => editActionsOf(editor)[name]?.(),
  };
}

export const DESELECT = action('deselect', { title: 'Deselect', keys: ['Escape', 'Ctrl+Shift+A'], menu: SELECTION });

export const EDIT_COMMANDS: readonly SceneCommand[] = [
  action('cut', { title: 'Cut', icon: 'Scissors', keys: ['Ctrl+X'], menu: CLIPBOARD }),
  action('copy', { title: 'Copy', icon: 'Copy', keys: ['Ctrl+C'], menu: CLIPBOARD }),
  action('paste', { title: 'Paste', icon: 'ClipboardPaste', keys: ['Ctrl+V'], menu: CLIPBOARD }),
  {
    id: 'scene.pasteInPlace',
    title: 'Paste in Place',
    keys: ['Ctrl+Shift+V'],
    menu: CLIPBOARD,
    enabled: (editor) => hasCopiedTiles(editor) && !editor.tileObstacle,
    run: pasteInPlace,
  },
  action('delete', { title: 'Delete', icon: 'Trash2', keys: ['Delete', 'Backspace'], menu: CLIPBOARD }),
  action('selectAll', { title: 'Select All', keys: ['Ctrl+A'], menu: SELECTION }),
  DESELECT,
  {
    id: 'scene.invertSelection',
    title: 'Invert Selection',
    keys: ['Ctrl+I'],
    menu: SELECTION,
    enabled: ({ layer }) => layer !== undefined,
    run(editor) {
      const { layer, selected = EMPTY_MASK } = editor;
      if (layer) editor.select(combineMasks(maskOfRect(cellsOf(layer)), 'subtract', selected));
    },
  },
  ...ARROWS.map(({ key, name, way }): SceneCommand => ({
    id: `scene.nudge${name}`,
    title: `Nudge ${name}`,
    keys: [key],
    enabled: (editor) => editActionsOf(editor).nudge !== undefined,
    run: (editor) => editActionsOf(editor).nudge?.(way),
  })),
];
