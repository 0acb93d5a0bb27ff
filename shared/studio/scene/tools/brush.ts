import { lineCells, systemOf } from '#shared/editing/scene/cellSpace';
import type { SceneDrag, ScenePointer, SceneTool } from '../contributions';
import type { SceneEditor } from '../sceneEditor';
import { Pen } from './painting';

function stroke(editor: SceneEditor, pointer: ScenePointer, erases: boolean): SceneDrag | undefined {
  const pen = Pen.take(editor, 'brush', erases);
  if (!pen) return undefined;
  const start = (pointer.shift && editor.lastCell) || pointer.cell;
  let [draft, last] = [pointer.layer, start];
  return {
    move({ layer, cells, cell }) {
      // Joined by lines, so that a fast stroke leaves no gap.
      const path = cells.flatMap((next, index) => lineCells(systemOf(layer), cells[index - 1] ?? last, next));
      draft = pen.apply(draft, pen.dabs(layer, path, start), start);
      last = cell;
      return { scene: editor.sceneWith(draft), cells: pen.dabs(layer, [cell], start) };
    },
    release() {
      editor.lastCell = last;
      pen.commit('Paint', draft);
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
