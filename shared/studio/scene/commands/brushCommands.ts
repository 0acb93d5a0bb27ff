import { clamp } from '#shared/core/geometry';
import type { Turn } from '#shared/editing/scene/stamp';
import type { Command } from '../../commands/command';
import type { IconName } from '../../view/icons';
import type { InkKind, SceneTool } from '../contributions';
import { editActionsOf } from '../editActions';
import type { SceneEditor } from '../sceneEditor';
import { MAX_BRUSH_SIZE } from '../sceneState';

type SceneCommand = Command<SceneEditor>;

export const BRUSH_MENU = { name: 'Tools', group: 'brush' } as const;

export function toolCommand(tool: SceneTool): SceneCommand {
  const { id, title, icon, keys } = tool;
  return {
    ...{ id: `scene.tool.${id}`, title, icon, keys },
    menu: { name: 'Tools', group: 'tools' },
    checked: ({ state }) => state.tool === tool,
    run: (editor) => editor.chooseTool(tool),
  };
}

/** An ink's key also leads back to tiles. */
export function inkCommand(inkKind: InkKind): SceneCommand {
  const { id, title, icon, keys } = inkKind;
  const isInUse = ({ state }: SceneEditor): boolean => state.inkKind === inkKind && state.tool.role === 'paint';
  return {
    ...{ id: `scene.ink.${id}`, title: `Paint ${title}`, icon, keys },
    menu: { name: 'Tools', group: 'inks' },
    checked: isInUse,
    run: (editor) => editor.chooseInk(isInUse(editor) ? editor.parts.inks[0] : inkKind),
  };
}

export const RANDOM: SceneCommand = {
  id: 'scene.random',
  title: 'Random Tiles',
  icon: 'Dices',
  keys: ['D'],
  menu: BRUSH_MENU,
  checked: ({ state }) => state.isRandom,
  run: (editor) => editor.set({ isRandom: !editor.state.isRandom }),
};

function turnCommand(turn: Turn, title: string, icon: IconName, key: string): SceneCommand {
  return {
    ...{ id: `scene.turn.${turn}`, title, icon, keys: [key] },
    menu: { name: 'Edit', group: 'turn' },
    enabled: (editor) => editActionsOf(editor).turn !== undefined,
    run: (editor) => editActionsOf(editor).turn?.(turn),
  };
}

export const TURN_COMMANDS: readonly SceneCommand[] = [
  turnCommand('FlipHorizontal', 'Flip Horizontally', 'TrianglesCenterlineDashedVertical', 'X'),
  turnCommand('FlipVertical', 'Flip Vertically', 'TrianglesCenterlineDashedHorizontal', 'Y'),
  turnCommand('Rotate90', 'Rotate Right', 'RotateCw', 'Z'),
  turnCommand('Rotate270', 'Rotate Left', 'RotateCcw', 'Shift+Z'),
];

function sizeCommand(word: string, key: string, step: number): SceneCommand {
  return {
    id: `scene.brush${word}`,
    title: `${word} Brush`,
    keys: [key],
    menu: BRUSH_MENU,
    run: (editor) => editor.set({ brushSize: clamp(editor.state.brushSize + step, 1, MAX_BRUSH_SIZE) }),
  };
}

export const BRUSH_COMMANDS: readonly SceneCommand[] = [
  RANDOM,
  sizeCommand('Larger', ']', 1),
  sizeCommand('Smaller', '[', -1),
  ...TURN_COMMANDS,
];
