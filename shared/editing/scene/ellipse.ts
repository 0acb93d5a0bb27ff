import { clamp, type Rect } from '../../core/geometry';
import { combineMasks, EMPTY_MASK, maskOfRows, translateMask, type SelectionMask } from '../../grid/selectionMask';

/** The cells whose middles lie in the ellipse that fills a rectangle. It touches all four sides. */
export function ellipseCells({ x, y, width, height }: Rect): SelectionMask {
  if (width <= 0 || height <= 0) return EMPTY_MASK;
  // A little smaller than the rectangle, so that three by three cells give a cross and no square.
  const [across, down] = [width / 2 - 0.1, height / 2 - 0.1];
  const rows = Array.from({ length: height }, (_, row) => {
    const half = across * Math.sqrt(Math.max(0, 1 - ((row + 0.5 - height / 2) / down) ** 2));
    const isMiddle = Math.abs(row + 0.5 - height / 2) <= 0.5;
    const inset = isMiddle ? 0 : clamp(Math.ceil(width / 2 - half - 0.5), 0, (width - 1) >> 1);
    return [x + inset, x + width - inset];
  });
  return maskOfRows(y, rows);
}

const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** Those that have a side on the outside. */
export function rimOf(cells: SelectionMask): SelectionMask {
  const inner = SIDES.reduce((rest, way) => combineMasks(rest, 'intersect', translateMask(cells, way)), cells);
  return combineMasks(cells, 'subtract', inner);
}
