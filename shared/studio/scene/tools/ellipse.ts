import { cellSpan } from '#shared/core/geometry';
import { ellipseCells, rimOf } from '#shared/editing/scene/ellipse';
import type { SceneTool } from '../contributions';
import { Pen, shapeDrag } from './painting';

export const ELLIPSE: SceneTool = {
  id: 'ellipse',
  title: 'Ellipse',
  icon: 'Circle',
  keys: ['Shift+P'],
  role: 'paint',
  hint: 'Shift: outline only · Ctrl: erase',
  press(editor, { cell: corner, ctrl }) {
    const pen = Pen.take(editor, 'area', ctrl);
    if (!pen) return undefined;
    return shapeDrag(pen, 'Draw an Ellipse of', ({ cell, shift }) => {
      const span = cellSpan(corner, cell);
      const solid = ellipseCells(span);
      const note = solid.count > 1 ? `${span.width} × ${span.height}` : undefined;
      return { cells: shift ? rimOf(solid) : solid, start: span, note };
    });
  },
};
