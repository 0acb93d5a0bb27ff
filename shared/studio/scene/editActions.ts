// What Cut, Delete, Flip and the like mean at this moment.

import type { Point } from '#shared/core/geometry';
import { cellsOf, systemOf } from '#shared/editing/scene/cellSpace';
import { clearTiles, pickUpTiles, turnTiles, type Rearranged } from '#shared/editing/scene/selectionEdits';
import { turnStamp, type Turn } from '#shared/editing/scene/stamp';
import type { Layer } from '#shared/formats/gscn/model';
import { maskOfRect, type SelectionMask } from '#shared/grid/selectionMask';
import { copyTiles, hasCopiedTiles, pasteAsBrush } from './clipboard';
import type { EditActions } from './contributions';
import type { SceneEditor } from './sceneEditor';

function rearrange(editor: SceneEditor, label: string, { layer, cells }: Rearranged): void {
  editor.editScene(label, editor.sceneWith(layer), () => editor.select(cells));
}

function changingTiles(editor: SceneEditor, layer: Layer, cells: SelectionMask): EditActions {
  const clear = (label: string): void => editor.editLayer(label, () => clearTiles(layer, cells));
  const always = {
    delete: () => clear('Clear Tiles'),
    cut: () => (copyTiles(editor, layer, cells), clear('Cut Tiles')),
  };
  // With a painting tool in hand, the same keys are for its stamp.
  if (editor.state.tool.role === 'paint') return always;
  const turn = (how: Turn): void =>
    rearrange(editor, how.startsWith('Flip') ? 'Flip Tiles' : 'Rotate Tiles', turnTiles(layer, cells, how));
  function nudge(step: Point): void {
    const from = cells.bounds;
    const moved = pickUpTiles(layer, cells, editor.spareTileCount)(from, { x: from.x + step.x, y: from.y + step.y });
    // A key that is held down must not push tiles over the edge.
    if (moved.cells.count === cells.count) rearrange(editor, 'Move Tiles', moved);
  }
  return { ...always, turn, nudge };
}

export function editActionsOf(editor: SceneEditor): EditActions {
  for (const attachment of editor.attachments) {
    const own = attachment.editActions?.();
    if (own) return own;
  }
  const { layer, selected, stamp } = editor;
  if (!layer) return {};
  const turn = (how: Turn): void =>
    stamp && editor.set({ brush: { ...editor.state.brush, stamp: turnStamp(stamp, how, systemOf(layer)) } });
  return {
    selectAll: () => editor.select(maskOfRect(cellsOf(layer))),
    paste: hasCopiedTiles(editor) ? () => pasteAsBrush(editor) : undefined,
    turn: stamp && editor.state.tool.role === 'paint' ? turn : undefined,
    ...(selected && { deselect: () => editor.select(undefined), copy: () => copyTiles(editor, layer, selected) }),
    ...(selected && !editor.obstacle && changingTiles(editor, layer, selected)),
  };
}
