import { samePoint } from '#shared/core/geometry';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { clipMask, maskOfCell, type SelectionMask } from '#shared/grid/selectionMask';
import { tileAt } from '#shared/grid/tileGrid';
import { pickUp, type Carried } from '../carried';
import type { SceneDrag, ScenePointer, SceneTool } from '../contributions';
import type { SceneEditor } from '../sceneEditor';

/** Carries the tiles of some cells with the pointer. They stay selected if they were. */
export function moveDrag(editor: SceneEditor, { layer, cell: from }: ScenePointer, cells: SelectionMask): SceneDrag {
  const isSelection = cells === editor.selected;
  const pickedUp = new Map<boolean, Carried>();
  let moved: Carried | undefined;
  return {
    move({ cell, alt }) {
      const isMoved = !samePoint(cell, from);
      if (isMoved && !pickedUp.has(alt))
        pickedUp.set(alt, alt ? pickUp(editor, layer, cells, true) : editor.floating.pickUp(layer, cells));
      const held = isMoved ? pickedUp.get(alt) : undefined;
      moved = held?.moved(from, cell);
      const outline = { [isSelection ? 'selection' : 'cells']: moved ? clipMask(moved.cells, cellsOf(layer)) : cells };
      const note = moved && `${alt ? 'copy' : 'move'} by ${cell.x - from.x}, ${cell.y - from.y}`;
      const { scene, entities } = moved?.putDown(true).level ?? {};
      return {
        ...outline,
        note,
        scene,
        entities: entities === editor.entities ? undefined : entities,
        cursor: alt ? 'copy' : 'move',
      };
    },
    release: () => moved && editor.floating.place(moved.isCopy ? 'Copy Tiles' : 'Move Tiles', moved, isSelection),
  };
}

export const MOVE: SceneTool = {
  id: 'move',
  title: 'Move',
  icon: 'Move',
  keys: ['M'],
  role: 'other',
  cursor: 'default',
  hint: 'Drag the selection, or any one tile · Alt: copy · arrows: nudge',
  press(editor, pointer) {
    const { layer, cell } = pointer;
    const cells = editor.selected ?? (tileAt(layer.tiles, cell.x, cell.y) && maskOfCell(cell));
    return cells && !editor.tileObstacle ? moveDrag(editor, pointer, cells) : undefined;
  },
};
