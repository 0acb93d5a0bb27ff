// How LDtk draws a tile within bounds of another size.

import type { Edges, Point, Rect, Size } from '../../core/geometry';
import { resampled } from '../../pictures/paint';
import type { AnimatedPiece, TileArt } from '../common/tileArt';

export const FIT_MODES = [
  'Stretch',
  'FitInside',
  'Cover',
  'Repeat',
  'FullSizeCropped',
  'FullSizeUncropped',
  'NineSlice',
] as const;

export interface Fitting {
  readonly mode: (typeof FIT_MODES)[number];
  /** From 0, 0 at the top left to 1, 1. */
  readonly pivot: Point;
  readonly borders: Edges;
}

/** The place in a picture of `from` pixels that shows at `at` of `to`, where the middle repeats between two borders. */
function repeating(at: number, from: number, to: number, before: number, after: number): number {
  if (at < before) return at;
  if (at >= to - after) return from - (to - at);
  return before + ((at - before) % Math.max(1, from - before - after));
}

/** What to draw, and the rectangle that it is stretched over. */
export function fitTileToEntity(
  art: TileArt,
  figure: AnimatedPiece,
  bounds: Rect,
  { mode, pivot, borders }: Fitting,
): { figure: AnimatedPiece; rect: Rect } {
  const { piece } = figure;
  const sized = (width: number, height: number): Rect => ({
    x: Math.round(bounds.x + (bounds.width - width) * pivot.x) + 0,
    y: Math.round(bounds.y + (bounds.height - height) * pivot.y) + 0,
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  });
  const whole = sized(bounds.width, bounds.height);
  const redrawn = ({ width, height }: Size, from: (x: number, y: number) => Point): AnimatedPiece => {
    if (width === piece.width && height === piece.height) return figure;
    const recipe = JSON.stringify([mode, width, height, pivot, borders]);
    return art.redraw(
      figure,
      recipe,
      () => ({ width, height }),
      (pixels) => resampled(pixels, { width, height }, from),
    );
  };
  const cropped = (size: Size): AnimatedPiece =>
    redrawn(size, (x, y) => ({
      x: x + (piece.width - size.width) * pivot.x,
      y: y + (piece.height - size.height) * pivot.y,
    }));
  const scales = [bounds.width / piece.width, bounds.height / piece.height];

  switch (mode) {
    case 'Stretch':
      return { figure, rect: whole };
    case 'FitInside':
      return { figure, rect: sized(piece.width * Math.min(...scales), piece.height * Math.min(...scales)) };
    case 'Cover':
      return {
        figure: cropped(sized(bounds.width / Math.max(...scales), bounds.height / Math.max(...scales))),
        rect: whole,
      };
    case 'FullSizeUncropped':
      return { figure, rect: sized(piece.width, piece.height) };
    case 'FullSizeCropped': {
      const rect = sized(Math.min(bounds.width, piece.width), Math.min(bounds.height, piece.height));
      return { figure: cropped(rect), rect };
    }
    case 'Repeat':
      return { figure: redrawn(whole, (x, y) => ({ x: x % piece.width, y: y % piece.height })), rect: whole };
    case 'NineSlice': {
      const from = (x: number, y: number): Point => ({
        x: repeating(x, piece.width, whole.width, borders.left, borders.right),
        y: repeating(y, piece.height, whole.height, borders.top, borders.bottom),
      });
      return { figure: redrawn(whole, from), rect: whole };
    }
  }
}
