import { editGrid } from '../../grid/gridEditor';
import {
  CHUNK_SIDE,
  chunkOrigin,
  forEachTile,
  identityAt,
  isAddressable,
  type TileEntry,
  type TileGrid,
} from '../../grid/tileGrid';
import type { ValuePlace } from '../schema/place';
import type { Layer } from './model';

/** Visits the cells of the grid that lie beyond the layer's size. Only the chunks at its edge are read. */
export function forEachOutside({ tiles, columns, rows }: Layer, visit: Parameters<typeof forEachTile>[1]): void {
  const chunks = new Map<number, Uint32Array>();
  for (const [key, cells] of tiles.chunks) {
    const { x, y } = chunkOrigin(key);
    if (x + CHUNK_SIDE > columns || y + CHUNK_SIDE > rows) chunks.set(key, cells);
  }
  forEachTile({ ...tiles, chunks }, (x, y, state) => {
    if (x >= columns || y >= rows) visit(x, y, state);
  });
}

export function countOutside(layer: Layer, place: ValuePlace): Layer {
  forEachOutside(layer, () => place.spend('strays', 1));
  return layer;
}

/** Makes strays of the tiles that lie beyond the layer's size. */
export function withStraysSetAside(layer: Layer, place: ValuePlace): Layer {
  countOutside(layer, place);
  const outside: TileEntry[] = [];
  forEachOutside(layer, (x, y, state) => outside.push({ x, y, state, ...identityAt(layer.tiles, x, y) }));
  if (outside.length === 0) return layer;
  const inside = editGrid(layer.tiles, (editor) => outside.forEach(({ x, y }) => editor.set(x, y, undefined)));
  // In front, because each came earlier in the file than any stray that repeats its cell.
  return { ...layer, tiles: { ...inside, strays: outside.concat(inside.strays) } };
}

/** As if the entries of the second had followed those of the first in one list. */
export function joinGrids(first: TileGrid, second: TileGrid): TileGrid {
  return editGrid(first, (editor) => {
    function add(entry: TileEntry): void {
      const { x, y, state, ...identity } = entry;
      if (!isAddressable(x, y) || editor.getValue(x, y) !== 0) return editor.addStray(entry);
      editor.set(x, y, state);
      editor.setIdentity(x, y, identity);
    }
    forEachTile(second, (x, y, state) => add({ x, y, state, ...identityAt(second, x, y) }));
    second.strays.forEach(add);
  });
}

/** Row order. Sorting by it is stable, so entries of one cell keep their order. */
export function byRow(a: TileEntry, b: TileEntry): number {
  return a.y - b.y || a.x - b.x;
}
