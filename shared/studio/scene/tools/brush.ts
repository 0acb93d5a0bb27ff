import type { Point } from '#shared/core/geometry';
import { lineCells, systemOf } from '#shared/editing/scene/cellSpace';
import { cornerWhenHeldAt } from '#shared/editing/scene/inks';
import { withPastedIdentities } from '#shared/editing/scene/selectionEdits';
import { stampCells } from '#shared/editing/scene/stamp';
import type { Layer } from '#shared/formats/gscn/model';
import { combineMasks, EMPTY_MASK } from '#shared/grid/selectionMask';
import { idsOfCopies } from '../clipboard';
import type { SceneDrag, ScenePointer, SceneTool } from '../contributions';
import { TILES } from '../inkKinds';
import type { SceneEditor } from '../sceneEditor';
import { Pen } from './painting';
import { pieceStroke } from './piece';

function withIdentitiesOfPaste(editor: SceneEditor, layer: Layer, start: Point): Layer {
  const {
    brush: { stamp, isCut },
    inkKind,
    isRandom,
  } = editor.state;
  if (!stamp || isCut === undefined || isRandom || inkKind !== TILES) return layer;
  const corner = cornerWhenHeldAt(stamp, start);
  const cells = combineMasks(stampCells(stamp, systemOf(layer), corner), 'intersect', editor.reachOn(layer));
  return withPastedIdentities(editor.scene, { layer, cells }, { stamp, isCut }, corner, idsOfCopies(editor));
}

function stroke(editor: SceneEditor, pointer: ScenePointer, erases: boolean): SceneDrag | undefined {
  const { brush, inkKind } = editor.state;
  if (brush.piece && inkKind === TILES && !erases) return pieceStroke(editor, pointer, brush.piece);
  const pen = Pen.take(editor, 'brush', erases);
  if (!pen) return undefined;
  const start = (pointer.shift && editor.lastCell) || pointer.cell;
  let [draft, last, covered] = [pointer.layer, start, EMPTY_MASK];
  return {
    move({ layer, cells, cell }) {
      // Joined by lines, so that a fast stroke leaves no gap.
      const path = cells.flatMap((next, index) => lineCells(systemOf(layer), cells[index - 1] ?? last, next));
      const dabs = pen.dabs(layer, path, start);
      draft = pen.apply(draft, dabs, start);
      if (pen.reachesSeveralLayers) covered = combineMasks(covered, 'add', dabs);
      last = cell;
      return { ...pen.preview(draft, { cells: covered, start }), cells: pen.dabs(layer, [cell], start) };
    },
    release() {
      editor.lastCell = last;
      pen.commit('Paint', erases ? draft : withIdentitiesOfPaste(editor, draft, start), { cells: covered, start });
    },
  };
}

export const BRUSH: SceneTool = {
  id: 'brush',
  title: 'Brush',
  icon: 'Paintbrush',
  keys: ['B'],
  hint: 'Shift: line · Ctrl: erase · Alt: pick',
  role: 'paint',
  hasSize: true,
  press: (editor, pointer) => stroke(editor, pointer, pointer.ctrl),
};

export const ERASER: SceneTool = {
  id: 'eraser',
  title: 'Eraser',
  icon: 'Eraser',
  keys: ['E'],
  hint: 'Shift: line from the last cell',
  role: 'paint',
  erases: true,
  hasSize: true,
  press: (editor, pointer) => stroke(editor, pointer, true),
};
