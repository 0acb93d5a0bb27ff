import { cellSpan } from '#shared/core/geometry';
import { blockOf } from '#shared/editing/frameBlock';
import { capturePiece } from '#shared/editing/pieces/capturing';
import { isEmptyPiece } from '#shared/editing/pieces/piece';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { frontToBack } from '#shared/editing/scene/layers';
import { captureStamp, type Stamp } from '#shared/editing/scene/stamp';
import { isWallLayer } from '#shared/editing/walls/wallLayers';
import { projectionOf } from '#shared/grid/projections';
import { clipMask, maskOfCell, maskOfRect, type SelectionMask } from '#shared/grid/selectionMask';
import { tileAt } from '#shared/grid/tileGrid';
import type { ScenePointer, SceneTool } from '../contributions';
import { levelOf, selectedThrough } from '../levels';
import { takeUpPiece } from '../pieceInHand';
import type { SceneEditor } from '../sceneEditor';
import { ERASER } from './brush';

/** The frontmost tile at a point, on any layer that shows. */
function tileSeenAt(editor: SceneEditor, { world }: ScenePointer): Stamp | undefined {
  for (const layer of frontToBack(editor.scene).flatMap((index) => editor.scene.layers[index] ?? [])) {
    const offset = editor.offsetOf(layer);
    const cell = projectionOf(layer).cellAt({ x: world.x - offset.x, y: world.y - offset.y });
    if (isWallLayer(editor.derivationInput, layer.id)) continue;
    if (layer.visible && tileAt(layer.tiles, cell.x, cell.y)) return captureStamp(layer.tiles, maskOfCell(cell));
  }
  return undefined;
}

function takeUp(editor: SceneEditor, stamp: Stamp): void {
  const only = stamp.width * stamp.height === 1 ? tileAt(stamp.tiles, 0, 0) : undefined;
  const animation = only?.animationKey === undefined ? undefined : editor.art.animation(only.animationKey);
  const { paintTool } = editor.state;
  editor.chooseTool(only ? paintTool : editor.parts.tools[0]);
  editor.chooseBrush({ stamp, animation, block: only?.frame && !animation ? blockOf(only.frame) : undefined });
}

/** Also what Alt+click and the right button do. */
export const PICKER: SceneTool = {
  id: 'picker',
  title: 'Picker',
  icon: 'Pipette',
  keys: ['I'],
  role: 'other',
  cursor: 'copy',
  hint: 'Click a tile, or drag over several, to paint with them',
  press(editor, { cell: corner }) {
    const cellsTo = ({ layer, cell }: ScenePointer): SelectionMask =>
      clipMask(maskOfRect(cellSpan(corner, cell)), cellsOf(layer));
    return {
      move(pointer) {
        const cells = cellsTo(pointer);
        return { cells, note: cells.count > 1 ? `capture ${cells.bounds.width} × ${cells.bounds.height}` : undefined };
      },
      release(pointer) {
        const cells = cellsTo(pointer);
        if (cells.count === 1 && editor.state.inkKind.pick?.(editor, pointer)) return;
        const piece =
          editor.hasSeveralLayers &&
          cells.count > 0 &&
          capturePiece(levelOf(editor), selectedThrough(editor, pointer.layer, cells));
        if (piece && !isEmptyPiece(piece)) return takeUpPiece(editor, piece);
        const own = captureStamp(pointer.layer.tiles, cells);
        const stamp = own.tiles.count > 0 ? own : cells.count <= 1 ? tileSeenAt(editor, pointer) : undefined;
        if (stamp) takeUp(editor, stamp);
        // To paint with nothing is to erase.
        else if (cells.count > 0) editor.chooseTool(ERASER);
      },
    };
  },
};
