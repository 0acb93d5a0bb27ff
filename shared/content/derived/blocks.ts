// Layers are derived a chunk at a time. These functions find the chunks that are worth looking at, by `chunkKey`.
import { boxOf, cellSpan, intersection, type Rect } from '../../core/geometry';
import { sameValue } from '../../core/sameValue';
import type { Layer } from '../../formats/gscn/model';
import {
  CHUNK_CELLS,
  CHUNK_SHIFT,
  CHUNK_SIDE,
  chunkKey,
  chunkOrigin,
  EMPTY_GRID,
  type TileGrid,
} from '../../grid/tileGrid';
import { tileKey, type TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import type { LayerFunction, StoredAndDerived } from './derivation';

export function cellsOfChunk(key: number): Rect {
  return { ...chunkOrigin(key), width: CHUNK_SIDE, height: CHUNK_SIDE };
}

function clipToLayer(cells: Rect, { columns, rows }: Layer): Rect | undefined {
  return intersection(cells, boxOf({ width: columns, height: rows }));
}

/** Undefined for a chunk that lies outside the layer. */
export function blockOfChunk(layer: Layer, key: number): Rect | undefined {
  return clipToLayer(cellsOfChunk(key), layer);
}

export function chunksUnder(layer: Layer, cells: Rect): number[] {
  const { x, y, width, height } = clipToLayer(cells, layer) ?? boxOf({ width: 0, height: 0 });
  const keys: number[] = [];
  for (let row = y - (y % CHUNK_SIDE); row < y + height; row += CHUNK_SIDE) {
    for (let column = x - (x % CHUNK_SIDE); column < x + width; column += CHUNK_SIDE) keys.push(chunkKey(column, row));
  }
  return keys;
}

function reachedFrom({ layer, wanted }: StoredAndDerived, source: number, keys: Iterable<number>): number[] {
  return [...keys].flatMap((key) => chunksUnder(layer, wanted.reachOf(source, cellsOfChunk(key))));
}

/** Those that have tiles, or may get some. */
export function occupiedChunks(derived: StoredAndDerived): Set<number> {
  const reached = derived.wanted.sources.flatMap(({ tiles }, source) =>
    reachedFrom(derived, source, tiles.chunks.keys()),
  );
  const { layer, wanted } = derived;
  const filled = wanted.fillsEmptyCells ? chunksUnder(layer, wanted.fillsEmptyCells) : [];
  return new Set([...filled, ...layer.tiles.chunks.keys(), ...reached]);
}

export function differingChunks(old: TileGrid, now: TileGrid): number[] {
  if (old === now) return [];
  const isSamePalette = old.palette.every((state, index) => state === now.palette[index]);
  const keys = [...new Set([...old.chunks.keys(), ...now.chunks.keys()])];
  return isSamePalette ? keys.filter((key) => old.chunks.get(key) !== now.chunks.get(key)) : keys;
}

/** The box around the changed cells of each chunk, which mostly reaches fewer chunks than the whole would. */
function differingAreas(old: TileGrid, now: TileGrid): Rect[] {
  return differingChunks(old, now).flatMap((key) => {
    const [was, is] = [old.chunks.get(key), now.chunks.get(key)];
    let [left, top, right, bottom] = [CHUNK_SIDE, CHUNK_SIDE, -1, -1];
    for (let index = 0; index < CHUNK_CELLS; index++) {
      const before = was?.[index];
      const after = is?.[index];
      if ((before ? old.palette[before - 1] : undefined) === (after ? now.palette[after - 1] : undefined)) continue;
      left = Math.min(left, index % CHUNK_SIDE);
      right = Math.max(right, index % CHUNK_SIDE);
      bottom = index >> CHUNK_SHIFT;
      top = Math.min(top, bottom);
    }
    const { x, y } = chunkOrigin(key);
    return right < 0 ? [] : cellSpan({ x: x + left, y: y + top }, { x: x + right, y: y + bottom });
  });
}

function isSameRule(old: LayerFunction, now: LayerFunction): boolean {
  if (old.sources.length !== now.sources.length || !sameValue(old.settings, now.settings)) return false;
  return old.sources.every(({ tiles }, source) =>
    usedStates(tiles).every(({ state }) => sameValue(old.meaningOf(source, state), now.meaningOf(source, state))),
  );
}

/** Those for which the two functions may give different tiles. */
export function changedChunks(old: StoredAndDerived, now: StoredAndDerived): Set<number> {
  if (!isSameRule(old.wanted, now.wanted)) return new Set([...occupiedChunks(old), ...occupiedChunks(now)]);
  return new Set(
    now.wanted.sources.flatMap(({ tiles }, source) =>
      differingAreas(old.wanted.sources[source]?.tiles ?? EMPTY_GRID, tiles).flatMap((cells) =>
        chunksUnder(now.layer, now.wanted.reachOf(source, cells)),
      ),
    ),
  );
}

export function forEachCellIn({ x, y, width, height }: Rect, visit: (x: number, y: number) => void): void {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) visit(column, row);
  }
}

export function sameTile(a: TileState | undefined, b: TileState | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && tileKey(a) === tileKey(b));
}
