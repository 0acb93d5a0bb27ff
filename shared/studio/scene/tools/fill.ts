import { countOf } from '#shared/core/text';
import { alikeCells, connectedCells } from '#shared/editing/scene/regions';
import type { SceneTool } from '../contributions';
import { Pen, shapeDrag } from './painting';

export const FILL: SceneTool = {
  id: 'fill',
  title: 'Fill',
  icon: 'PaintBucket',
  keys: ['F'],
  role: 'paint',
  floods: true,
  hint: 'Shift: all that are alike · Ctrl: erase',
  press(editor, { layer, cell, shift, ctrl }) {
    const pen = Pen.take(editor, 'area', ctrl);
    if (!pen) return undefined;
    const cells = (shift ? alikeCells : connectedCells)(layer, cell, editor.reachOn(layer), pen.ink.likeness);
    const shape = { cells, start: cells.bounds, holdsWithin: cells, note: countOf(cells.count, 'cell') };
    return shapeDrag(pen, 'Fill with', () => shape);
  },
};
