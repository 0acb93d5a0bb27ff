import { centreOf, type Point } from '#shared/core/geometry';
import { capturePiece, clearPiece } from '#shared/editing/pieces/capturing';
import type { LevelContent, LevelPiece } from '#shared/editing/pieces/piece';
import { placePiece } from '#shared/editing/pieces/placing';
import { turnPiece } from '#shared/editing/pieces/turning';
import { movedTiles, pickUpTiles, putDownTiles, turnedTiles, type Floating } from '#shared/editing/scene/floating';
import { updateLayer } from '#shared/editing/scene/layers';
import type { Turn } from '#shared/editing/scene/stamp';
import type { Layer } from '#shared/formats/gscn/model';
import type { SelectionMask } from '#shared/grid/selectionMask';
import { idsOfCopies, noteCopiedTiles } from './clipboard';
import { levelOf, pieceSelected } from './levels';
import type { SceneEditor } from './sceneEditor';

/** What a move or a turn has picked up. It stays whole, and so does all under it, wherever it is carried. */
export interface Carried {
  /** The level under it. */
  readonly below: LevelContent;
  readonly corner: Point;
  /** The selection. It may reach outside the layer. */
  readonly cells: SelectionMask;
  readonly isCopy: boolean;
  /** As if dragged from one cell to another. */
  moved(from: Point, to: Point): Carried;
  turned(turn: Turn): Carried;
  /** `outside` counts the tiles that are lost beyond the edge. */
  putDown(isPreview?: boolean): { level: LevelContent; outside: number };
}

function carriedTiles(below: LevelContent, index: number, floating: Floating, editor: SceneEditor): Carried {
  const { corner, cells, isCopy } = floating;
  return {
    ...{ below, corner, cells, isCopy },
    moved: (from, to) => carriedTiles(below, index, movedTiles(floating, from, to), editor),
    turned: (turn) => carriedTiles(below, index, turnedTiles(floating, turn), editor),
    putDown(isPreview) {
      if (isCopy && !isPreview) noteCopiedTiles(editor, floating.stamp);
      const { layer, outside } = putDownTiles(
        floating,
        editor.spareTileCount,
        isPreview ? undefined : idsOfCopies(editor),
      );
      return { level: { ...below, scene: updateLayer(below.scene, index, () => layer) }, outside };
    },
  };
}

/** `outline` floats as tiles would, and the piece goes where that goes. */
function carriedPiece(below: LevelContent, piece: LevelPiece, outline: Floating, spareTiles: number): Carried {
  const { below: layer, corner, cells, isCopy } = outline;
  return {
    ...{ below, corner, cells, isCopy },
    moved: (from, to) => carriedPiece(below, piece, movedTiles(outline, from, to), spareTiles),
    turned: (turn) => carriedPiece(below, turnPiece(piece, turn), turnedTiles(outline, turn), spareTiles),
    putDown(isPreview) {
      const placed = placePiece(below, piece, { layer, corner, isPreview, keepsIds: !isCopy, spareTiles });
      return isCopy ? { ...placed, outside: 0 } : placed;
    },
  };
}

export function pickUp(editor: SceneEditor, layer: Layer, cells: SelectionMask, isCopy = false): Carried {
  const level = levelOf(editor);
  const selected = pieceSelected(editor, layer, cells);
  if (!selected) return carriedTiles(level, editor.layerIndex, pickUpTiles(layer, cells, isCopy), editor);
  const piece = capturePiece(level, selected);
  const { bounds: corner } = cells;
  const outline = { below: layer, stamp: piece.outline, corner, middle: centreOf(corner), cells, isCopy };
  return carriedPiece(
    isCopy ? level : clearPiece(level, selected),
    piece,
    outline,
    isCopy ? editor.spareTileCount : Infinity,
  );
}
