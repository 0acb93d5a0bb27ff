import { samePoint } from '#shared/core/geometry';
import { pickUpTiles, type Rearranged } from '#shared/editing/scene/selectionEdits';
import { maskOfCell, type SelectionMask } from '#shared/grid/selectionMask';
import { tileAt } from '#shared/grid/tileGrid';
import type { SceneDrag, ScenePointer, SceneTool } from '../contributions';
import type { SceneEditor } from '../sceneEditor';

/** Carries the tiles of some cells with the pointer. They stay selected if they were. */
export function moveDrag(editor: SceneEditor, { layer, cell: from }: ScenePointer, cells: SelectionMask): SceneDrag {
  const isSelection = cells === editor.selected;
  let putDown: ReturnType<typeof pickUpTiles> | undefined;
  let moved: Rearranged | undefined;
  return {
    move({ cell, alt }) {
      moved = samePoint(cell, from)
        ? undefined
        : (putDown ??= pickUpTiles(layer, cells, editor.spareTileCount))(from, cell, alt);
      const outline = { [isSelection ? 'selection' : 'cells']: moved?.cells ?? cells };
      const note = moved && `${alt ? 'copy' : 'move'} by ${cell.x - from.x}, ${cell.y - from.y}`;
      return { ...outline, note, scene: moved && editor.sceneWith(moved.layer), cursor: alt ? 'copy' : 'move' };
    },
    release({ alt }) {
      const result = moved;
      if (!result) return;
      const reselect = (): void => editor.select(isSelection ? result.cells : undefined);
      editor.editScene(alt ? 'Copy Tiles' : 'Move Tiles', editor.sceneWith(result.layer), reselect);
    },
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
    return cells && !editor.obstacle ? moveDrag(editor, pointer, cells) : undefined;
  },
};
