import { countOf } from '#shared/core/text';
import { lineCells, systemOf } from '#shared/editing/scene/cellSpace';
import type { SceneTool } from '../contributions';
import { Pen, shapeDrag } from './painting';

export const LINE: SceneTool = {
  id: 'line',
  title: 'Line',
  icon: 'Slash',
  keys: ['L'],
  role: 'paint',
  hasSize: true,
  hint: 'Drag · Ctrl: erase',
  press(editor, { cell: start, ctrl }) {
    const pen = Pen.take(editor, 'brush', ctrl);
    if (!pen) return undefined;
    return shapeDrag(pen, 'Draw a Line of', ({ layer, cell }) => {
      const path = lineCells(systemOf(layer), start, cell);
      const note = path.length > 1 ? `${countOf(path.length, 'cell')} long` : undefined;
      return { cells: pen.dabs(layer, path, start), start, note };
    });
  },
};
