import { cellSpan, samePoint } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { alikeCells, connectedCells } from '#shared/editing/scene/regions';
import {
  EMPTY_MASK,
  clipMask,
  combineMasks,
  maskHas,
  maskOfCell,
  maskOfRect,
  type SelectionMask,
} from '#shared/grid/selectionMask';
import { raisePane } from '../../view/layouts';
import type { SceneDrag, ScenePointer, SceneTool } from '../contributions';
import type { SceneEditor } from '../sceneEditor';
import type { SceneState } from '../sceneState';
import { moveDrag } from './move';

const MODIFIERS = 'Shift: add · Ctrl: subtract · both: intersect';

function modeOf(editor: SceneEditor, { shift, ctrl }: ScenePointer): SceneState['selectionMode'] {
  if (shift) return ctrl ? 'intersect' : 'add';
  return ctrl ? 'subtract' : editor.state.selectionMode;
}

function combined(editor: SceneEditor, pointer: ScenePointer, cells: SelectionMask): SelectionMask {
  const mode = modeOf(editor, pointer);
  return mode === 'replace' ? cells : combineMasks(editor.selected ?? EMPTY_MASK, mode, cells);
}

function choose(editor: SceneEditor, cells: SelectionMask): void {
  if (!editor.selected && cells.count > 0) raisePane(editor.document, 'tile');
  editor.select(cells);
}

function rectangleDrag(editor: SceneEditor, first: ScenePointer): SceneDrag {
  const cellsTo = ({ layer, cell }: ScenePointer): SelectionMask =>
    clipMask(maskOfRect(cellSpan(first.cell, cell)), cellsOf(layer));
  return {
    move(pointer) {
      const cells = cellsTo(pointer);
      if (!pointer.button) return { cells };
      return { selection: combined(editor, first, cells), note: `${cells.bounds.width} × ${cells.bounds.height}` };
    },
    release: (pointer) => choose(editor, combined(editor, first, cellsTo(pointer))),
  };
}

export const SELECT: SceneTool = {
  id: 'select',
  title: 'Select',
  icon: 'SquareDashed',
  keys: ['R'],
  role: 'select',
  hint: `${MODIFIERS} · drag inside: move`,
  press(editor, first) {
    const { selected, tileObstacle } = editor;
    const isInside = selected && selected.count > 1 && maskHas(selected, first.cell.x, first.cell.y);
    if (!isInside || tileObstacle || modeOf(editor, first) !== 'replace') return rectangleDrag(editor, first);
    const moving = moveDrag(editor, first, selected);
    let hasMoved = false;
    return {
      move(pointer) {
        hasMoved ||= !samePoint(pointer.cell, first.cell);
        return moving.move(pointer);
      },
      release: (pointer) => (hasMoved ? moving.release(pointer) : choose(editor, maskOfCell(first.cell))),
    };
  },
};

function regionPress(find: typeof connectedCells): SceneTool['press'] {
  return (editor, pointer) => {
    const { layer, cell } = pointer;
    const cells = find(layer, cell, maskOfRect(cellsOf(layer)));
    return {
      move: () => ({ cells, holdsWithin: cells, note: countOf(cells.count, 'cell') }),
      release: () => choose(editor, combined(editor, pointer, cells)),
    };
  };
}

export const WAND: SceneTool = {
  id: 'wand',
  title: 'Wand',
  icon: 'WandSparkles',
  keys: ['W'],
  role: 'select',
  hint: MODIFIERS,
  press: regionPress(connectedCells),
};

export const SAME_TILE: SceneTool = {
  id: 'same',
  title: 'Select Same Tile',
  icon: 'ScanSearch',
  keys: ['S'],
  role: 'select',
  hint: MODIFIERS,
  press: regionPress(alikeCells),
};
