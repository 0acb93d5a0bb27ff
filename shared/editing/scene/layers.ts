import { ORIGIN, contains, intersection, type Point, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { isBlank, uniqueName } from '../../core/text';
import { EMPTY_LAYER, type Layer, type Scene } from '../../formats/gscn/model';
import { editGrid } from '../../grid/gridEditor';
import { projectionOf } from '../../grid/projections';
import { maskOfRect, type SelectionMask } from '../../grid/selectionMask';
import { EMPTY_GRID, cellOfKey, type TileEntry } from '../../grid/tileGrid';
import { moveEach, updateAt } from '../lists';
import { cellsOf, staggeredAxis, systemOf } from './cellSpace';
import { scanMask, statesIn } from './scan';

export function updateLayer(scene: Scene, index: number, update: (layer: Layer) => Layer): Scene {
  const layers = updateAt(scene.layers, index, update);
  return layers === scene.layers ? scene : { ...scene, layers };
}

/** Indexes into `layers`, from the front to the back, as a list shows them. */
export function frontToBack({ layers }: Scene): number[] {
  return [...layers.keys()].sort((a, b) => (layers[b]?.zOrder ?? 0) - (layers[a]?.zOrder ?? 0) || b - a);
}

/** Hands out the scene's own `ZOrder` values anew, so that gaps that game code relies on stay. No layer changes its index. */
function stacked(scene: Scene, order: readonly number[]): Scene {
  const values = scene.layers.map(({ zOrder }) => zOrder).sort((a, b) => a - b);
  const layers = [...scene.layers];
  let last = -Infinity;
  order.toReversed().forEach((index, position) => {
    last = Math.max(last + 1, values[position] ?? 0);
    const layer = layers[index];
    if (layer && layer.zOrder !== last) layers[index] = { ...layer, zOrder: last };
  });
  return { ...scene, layers };
}

/** `from` and `before` are positions in `frontToBack`. */
export function reorderLayers(scene: Scene, from: readonly number[], before: number): Scene {
  const order = frontToBack(scene);
  const { list } = moveEach(order, from, before);
  return list.every((index, position) => index === order[position]) ? scene : stacked(scene, list);
}

/** The layer becomes the last of `layers`, and is drawn just in front of the one at `above`. */
export function insertLayer(scene: Scene, layer: Layer, above: number): Scene {
  const order = frontToBack(scene);
  const id = uniqueName(
    layer.id,
    scene.layers.map((other) => other.id),
  );
  const zOrder = (scene.layers[above]?.zOrder ?? -1) + 1;
  const layers = [...scene.layers, { ...layer, id, zOrder }];
  return stacked({ ...scene, layers }, order.toSpliced(Math.max(0, order.indexOf(above)), 0, scene.layers.length));
}

/** An empty layer on the same grid as the one at `above`. */
export function addLayer(scene: Scene, above: number, fallback: Layer): Scene {
  const model = scene.layers[above];
  if (!model) return insertLayer(scene, fallback, above);
  const { coordinateSystemType, columns, rows, tileWidth, tileHeight, originPx } = model;
  const grid = { coordinateSystemType, columns, rows, tileWidth, tileHeight, originPx };
  return insertLayer(scene, { ...EMPTY_LAYER, ...grid, id: 'layer' }, above);
}

/** Tile Ids and nicknames stay with the original. */
export function duplicateLayer(scene: Scene, index: number): Scene {
  const layer = scene.layers[index];
  if (!layer) return scene;
  const tiles = { ...layer.tiles, identities: EMPTY_GRID.identities };
  return insertLayer(scene, { ...layer, id: layer.id || 'layer', tiles }, index);
}

export function layerIdProblem({ layers }: Scene, index: number, id: string): string | undefined {
  if (isBlank(id)) return 'The layer needs a name.';
  return layers.some((layer, at) => at !== index && layer.id === id) ? `Another layer is named "${id}".` : undefined;
}

export function layerSizeProblem({ width, height }: Size): string | undefined {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= LIMITS.layerSide;
  if (fits(width) && fits(height)) return undefined;
  return `A layer has from 1 to ${LIMITS.layerSide.toLocaleString('en')} columns and rows.`;
}

/** `anchor` is 0, 0.5 or 1 on each axis: the part of the layer that stays where it is. */
export interface Resize extends Size {
  readonly anchor: Point;
}

/** How far a resize moves each tile. Hexes move by an even number of lines, or their shapes would shear. */
export function resizeShift(layer: Layer, { width, height, anchor }: Resize): Point {
  const axis = staggeredAxis(systemOf(layer));
  const shift = (growth: number, step: number): number => Math.trunc(growth / step) * step + 0;
  return {
    x: shift((width - layer.columns) * anchor.x, axis === 'x' ? 2 : 1),
    y: shift((height - layer.rows) * anchor.y, axis === 'y' ? 2 : 1),
  };
}

function keptCells(layer: Layer, resize: Resize): SelectionMask {
  const { x, y } = resizeShift(layer, resize);
  const kept = intersection(cellsOf(layer), { x: -x, y: -y, width: resize.width, height: resize.height });
  return maskOfRect(kept ?? { ...ORIGIN, width: 0, height: 0 });
}

export function tilesCutBy(layer: Layer, resize: Resize): number {
  const kept = keptCells(layer, resize);
  return layer.tiles.count - (kept.count - statesIn(layer.tiles, kept).empty);
}

/** A stray whose cell the layer now has, and has free, becomes an ordinary tile. With `inPlace` no tile moves on screen. */
export function resizeLayer(layer: Layer, resize: Resize, inPlace = false): Layer {
  const by = resizeShift(layer, resize);
  const kept = keptCells(layer, resize);
  const resized = { ...layer, columns: resize.width, rows: resize.height };
  const { palette, identities, strays } = layer.tiles;
  const tiles = editGrid({ ...EMPTY_GRID, palette }, (editor) => {
    scanMask(layer.tiles, kept, (y, start, end, value) => {
      if (value !== 0) editor.fillRun(start + by.x, y + by.y, end - start, value);
    });
    for (const [key, identity] of identities) {
      const cell = cellOfKey(key);
      if (contains(kept.bounds, cell)) editor.setIdentity(cell.x + by.x, cell.y + by.y, identity);
    }
    for (const stray of strays) {
      const moved: TileEntry = { ...stray, x: stray.x + by.x, y: stray.y + by.y };
      const { x, y, state, ...identity } = moved;
      if (!contains(cellsOf(resized), moved) || editor.getValue(x, y) !== 0) editor.addStray(moved);
      else {
        editor.set(x, y, state);
        editor.setIdentity(x, y, identity);
      }
    }
  });
  if (!inPlace) return { ...resized, tiles };
  const projection = projectionOf(layer);
  const [from, to] = [projection.anchor(0, 0), projection.anchor(by.x, by.y)];
  const originPx = { ...layer.originPx, x: layer.originPx.x + to.x - from.x, y: layer.originPx.y + to.y - from.y };
  return { ...resized, tiles, originPx };
}

/** Drops the entries that repeat a cell or lie outside the layer. */
export function removeStrays(layer: Layer): Layer {
  const adopted = resizeLayer(layer, { width: layer.columns, height: layer.rows, anchor: ORIGIN });
  return { ...adopted, tiles: { ...adopted.tiles, strays: [] } };
}
