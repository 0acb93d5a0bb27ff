import { cellSpan, shrink } from '#shared/core/geometry';
import { combineMasks, maskOfRect } from '#shared/grid/selectionMask';
import type { SceneTool } from '../contributions';
import { Pen, shapeDrag } from './painting';

const BORDER = { left: 1, top: 1, right: 1, bottom: 1 };

export const RECTANGLE: SceneTool = {
  id: 'rectangle',
  title: 'Rectangle',
  icon: 'RectangleHorizontal',
  keys: ['P'],
  role: 'paint',
  hint: 'Shift: outline only · Ctrl: erase',
  press(editor, { cell: corner, ctrl }) {
    const pen = Pen.take(editor, 'area', ctrl);
    if (!pen) return undefined;
    return shapeDrag(pen, 'Draw a Rectangle of', ({ cell, shift }) => {
      const span = cellSpan(corner, cell);
      const solid = maskOfRect(span);
      const cells = shift ? combineMasks(solid, 'subtract', maskOfRect(shrink(span, BORDER))) : solid;
      return { cells, start: span, note: solid.count > 1 ? `${span.width} × ${span.height}` : undefined };
    });
  },
};
