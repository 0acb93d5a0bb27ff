import { remainder, samePoint, type Point } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import { withGroundsFor } from '#shared/editing/pieces/grounds';
import { cellOver, cellsOver, type LevelContent, type LevelPiece } from '#shared/editing/pieces/piece';
import { placePiece } from '#shared/editing/pieces/placing';
import { withNewLayersDrawn } from '#shared/editing/rules/setup';
import { cellsOf, systemOf } from '#shared/editing/scene/cellSpace';
import { cornerWhenHeldAt } from '#shared/editing/scene/inks';
import { stampCells } from '#shared/editing/scene/stamp';
import type { Scene } from '#shared/formats/gscn/model';
import { clipMask } from '#shared/grid/selectionMask';
import type { SceneDrag, ScenePointer } from '../contributions';
import { editLevel, layerForPiece, levelOf } from '../levels';
import { isStillCut } from '../pieceInHand';
import type { SceneEditor } from '../sceneEditor';

export function describePiece({ layers, entities, instances }: LevelPiece): string {
  const parts = [
    layers.length > 0 && countOf(layers.length, 'layer'),
    entities.length > 0 && countOf(entities.length, 'entity', 'entities'),
    instances.length > 1 && countOf(instances.length, 'prefab'),
  ];
  return parts.filter(Boolean).join(', ');
}

/** The name of the prefab that a piece is, if it is one. */
export function prefabNameOf({ instances: [first], sceneId }: LevelPiece): string | undefined {
  return first?.version.prefab === sceneId ? sceneId : undefined;
}

/** The brush with a piece in hand: a click places it, and a drag places one beside the other. */
export function pieceStroke(editor: SceneEditor, first: ScenePointer, inHand: LevelPiece): SceneDrag {
  const { derivationInput: input } = editor;
  const { content, piece } = withGroundsFor(input, inHand, first.layer);
  const drawn = ({ scene, sidecar }: LevelContent): Scene =>
    withNewLayersDrawn(input, { ...input, scene, sidecar }).scene;
  const layer = layerForPiece(editor, piece, first.layer);
  const { outline } = piece;
  const cellOf = ({ cell }: ScenePointer): Point => cellOver(first.layer, cell, layer);
  const start = cornerWhenHeldAt(outline, cellOf(first));
  const corners: Point[] = [];
  const before = { ...levelOf(editor), ...content };
  let shown: LevelContent = before;
  const name = prefabNameOf(piece);
  const spareAfter = ({ scene }: LevelContent): number =>
    editor.spareTileCount + tileCountOf(editor.scene) - tileCountOf(scene);
  return {
    move(pointer) {
      const { x, y } = cellOf(pointer);
      const corner = { x: x - remainder(x - start.x, outline.width), y: y - remainder(y - start.y, outline.height) };
      const cells = stampCells(outline, systemOf(layer), corner);
      if (clipMask(cells, cellsOf(layer)).count > 0 && !corners.some((other) => samePoint(other, corner))) {
        corners.push(corner);
        shown = placePiece(shown, piece, { layer, corner, isPreview: true, spareTiles: spareAfter(shown) }).level;
      }
      const note = [name, describePiece(piece)].filter(Boolean).join(': ');
      return { scene: drawn(shown), entities: shown.entities, cells: cellsOver(layer, cells, first.layer), note };
    },
    release() {
      const isCut = editor.state.brush.isCut === true && isStillCut(editor, piece);
      const level = corners.reduce<LevelContent>(
        (result, corner, index) =>
          placePiece(result, piece, { layer, corner, keepsIds: isCut && index === 0, spareTiles: spareAfter(result) })
            .level,
        before,
      );
      editLevel(
        editor,
        name ? `Place ${name}` : 'Paint Layers',
        corners.length > 0 ? { ...level, scene: drawn(level) } : levelOf(editor),
      );
    },
  };
}

function tileCountOf({ layers }: Scene): number {
  return layers.reduce((sum, { tiles }) => sum + tiles.count, 0);
}
