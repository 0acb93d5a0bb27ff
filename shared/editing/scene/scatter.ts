// Sprinkling tiles: each cell has its own lot, so going over a place twice adds nothing.
import type { Point } from '../../core/geometry';
import { edgesUpTo, forEachCellOf, maskOfRows, type Runs, type SelectionMask } from '../../grid/selectionMask';
import { tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import type { Ink } from './ink';
import { cellNoise } from './inks';
import { withMarksOf } from './marks';
import { mapCells } from './scan';
import { pictureKey } from './tiles';

export const MAX_SPACING = 16;

export interface Scattering {
  readonly tiles: readonly { readonly state: TileState; readonly weight: number }[];
  /** The share of cells that get a tile, from 0 to 1, before spacing thins them. */
  readonly density: number;
  /** How many cells stay free of these tiles around each. */
  readonly spacing: number;
  readonly seed: number;
  isAllowed?(x: number, y: number): boolean;
}

/** Erasing takes away only these tiles. */
export function scatterInk({ tiles, density, spacing, seed, isAllowed }: Scattering): Ink {
  const pictures = new Set(tiles.map(({ state }) => pictureKey(state)));
  const isScattered = (state: TileState | undefined): boolean => state !== undefined && pictures.has(pictureKey(state));
  let total = 0;
  const thresholds = tiles.map(({ weight }) => (total += weight));
  return {
    name: 'Scattered Tiles',
    paint(editor, { layer, cells }) {
      const verdicts: boolean[] = [];
      function isCrowded(x: number, y: number): boolean {
        for (let row = y - spacing; row <= y + spacing; row++) {
          for (let column = x - spacing; column <= x + spacing; column++) {
            const value = editor.getValue(column, row);
            if ((verdicts[value] ??= isScattered(editor.stateOf(value)))) return true;
          }
        }
        return false;
      }
      forEachCellOf(cells, (x, y) => {
        if (cellNoise(x, y, seed) >= density || isAllowed?.(x, y) === false || isCrowded(x, y)) return;
        const chosen = tiles[edgesUpTo(thresholds, cellNoise(x, y, seed + 1) * total)];
        if (chosen) editor.set(x, y, withMarksOf(chosen.state, tileAt(layer.tiles, x, y)));
      });
    },
    erase: (editor, { layer, cells }) =>
      mapCells(editor, layer.tiles, cells, (state) => (isScattered(state) ? undefined : state)),
  };
}

/** The cells of a round brush, `size` across. */
export function discAround({ x, y }: Point, size: number): SelectionMask {
  const back = (size - 1) >> 1;
  const rows = Array.from({ length: size }, (_, row): Runs => {
    const inset = Math.round(size / 2 - Math.sqrt((size / 2) ** 2 - (row + 0.5 - size / 2) ** 2));
    return [x - back + inset, x - back + size - inset];
  });
  return maskOfRows(y - back, rows);
}
