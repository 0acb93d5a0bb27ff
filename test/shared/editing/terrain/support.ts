import fc from 'fast-check';
import { memo } from '#shared/core/memo';
import { applyInk, type InkOptions } from '#shared/editing/scene/ink';
import { frameOfTile, masksOf, type Terrain } from '#shared/editing/terrain/model';
import type { TerrainSheet } from '#shared/editing/terrain/pieces';
import { terrainInk } from '#shared/editing/terrain/terrainInk';
import { EMPTY_LAYER, type Layer } from '#shared/formats/gscn/model';
import { maskOfRect } from '#shared/grid/selectionMask';
import { tileAt } from '#shared/grid/tileGrid';
import { DEFAULT_TILE } from '#shared/grid/tileState';

/** Each piece's column is its mask. */
export const setOf = (name, kind, masks = masksOf(kind).filter((mask) => mask || kind !== 'corner')): Terrain => ({
  name,
  kind,
  tiles: masks.map((mask) => ({ regionName: name, xTile: mask, yTile: 0, mask })),
});
export const LAYER: Layer = { ...EMPTY_LAYER, columns: 10, rows: 10, tileWidth: 32, tileHeight: 16 };
export const rect = (x, y, width = 1, height = 1) => ({ x, y, width, height });
export const stateOf = (tile) => ({ ...DEFAULT_TILE, frame: frameOfTile('sheet', tile) });

/** As in an editor, a sheet's pieces are worked out once for all its strokes. */
const sheets = new WeakMap<object, TerrainSheet>();

export function paint(
  layer: Layer,
  terrain: Terrain,
  area,
  { terrains, ...options }: Partial<InkOptions> & { terrains?: Terrain[] } = {},
) {
  const sheet = memo(sheets, terrains ?? terrain, () => ({ tilesheet: 'sheet', terrains: terrains ?? [terrain] }));
  const ink = terrainInk(sheet, terrain, stateOf);
  return applyInk(layer, ink, maskOfRect(area), { start: area, spareTiles: Infinity, ...options });
}
export const maskAt = (layer, x, y) => tileAt(layer.tiles, x, y)?.frame?.xTile;
export const nameAt = (layer, x, y) => tileAt(layer.tiles, x, y)?.frame?.regionName;
export const cells = Array.from({ length: 100 }, (_, index) => ({ x: index % 10, y: Math.floor(index / 10) }));
export const covers = (area, { x, y }) =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
export const strokes = fc.array(
  fc.record({
    area: fc.record({
      x: fc.nat(9),
      y: fc.nat(9),
      width: fc.integer({ min: 1, max: 5 }),
      height: fc.integer({ min: 1, max: 5 }),
    }),
    erases: fc.boolean(),
    which: fc.nat(3),
  }),
  { maxLength: 10 },
);
export const RUNS = { seed: 6, numRuns: 40 };
