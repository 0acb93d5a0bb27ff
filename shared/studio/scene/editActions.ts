// What Cut, Delete, Flip and the like mean at this moment.

import type { Point } from '#shared/core/geometry';
import { clearPiece } from '#shared/editing/pieces/capturing';
import { turnPiece } from '#shared/editing/pieces/turning';
import { cellsOf, systemOf } from '#shared/editing/scene/cellSpace';
import { clearTiles } from '#shared/editing/scene/selectionEdits';
import { turnStamp, type Turn } from '#shared/editing/scene/stamp';
import type { Layer } from '#shared/formats/gscn/model';
import { clipMask, maskOfRect, type SelectionMask } from '#shared/grid/selectionMask';
import { copyTiles, hasCopiedTiles, pasteAsBrush } from './clipboard';
import type { EditActions } from './contributions';
import { editLevel, levelOf, pieceSelected } from './levels';
import { brushOfPiece } from './pieceInHand';
import type { SceneEditor } from './sceneEditor';

function changingTiles(editor: SceneEditor, layer: Layer, cells: SelectionMask): EditActions {
  function clear(label: string): void {
    const selected = pieceSelected(editor, layer, cells);
    if (selected) editLevel(editor, label, clearPiece(levelOf(editor), selected));
    else editor.editLayer(label, () => clearTiles(layer, cells));
  }
  const always = {
    delete: () => clear('Clear Tiles'),
    cut: () => (copyTiles(editor, layer, cells, { isCut: true }), clear('Cut Tiles')),
  };
  // With a painting tool in hand, the same keys are for its stamp.
  if (editor.state.tool.role === 'paint') return always;
  const { floating } = editor;
  const turn = (how: Turn): void =>
    floating.place(how.startsWith('Flip') ? 'Flip Tiles' : 'Rotate Tiles', floating.pickUp(layer, cells).turned(how));
  function nudge(step: Point): void {
    const held = floating.pickUp(layer, cells);
    const moved = held.moved(held.corner, { x: held.corner.x + step.x, y: held.corner.y + step.y });
    // Once wholly outside, it could not be brought back.
    if (clipMask(moved.cells, cellsOf(layer)).count > 0) floating.place('Move Tiles', moved);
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
  const turn = (how: Turn): void => {
    const { brush } = editor.state;
    if (brush.piece) editor.set({ brush: brushOfPiece(turnPiece(brush.piece, how), brush.isCut) });
    else if (stamp) editor.set({ brush: { ...brush, stamp: turnStamp(stamp, how, systemOf(layer)) } });
  };
  return {
    selectAll: () => editor.select(maskOfRect(cellsOf(layer))),
    paste: hasCopiedTiles(editor) ? () => pasteAsBrush(editor) : undefined,
    turn: stamp && editor.state.tool.role === 'paint' ? turn : undefined,
    ...(selected && { deselect: () => editor.select(undefined), copy: () => copyTiles(editor, layer, selected) }),
    ...(selected && !editor.tileObstacle && changingTiles(editor, layer, selected)),
  };
}
