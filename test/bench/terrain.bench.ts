import { applyInk } from '#shared/editing/scene/ink';
import { connectedCells } from '#shared/editing/scene/regions';
import { frameOfTile } from '#shared/editing/terrain/model';
import { terrainInk } from '#shared/editing/terrain/terrainInk';
import { EMPTY_LAYER, type Layer } from '#shared/formats/gscn/model';
import { maskOfCell, maskOfRect } from '#shared/grid/selectionMask';
import { DEFAULT_TILE } from '#shared/grid/tileState';
import { terrains } from '../../scripts/sample/terrain/terrains';
import { atMost } from './support/rows';

const SIDE = 1000;

function medianMs(work: () => unknown, runs: number) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[runs >> 1]!;
}

export default async () => {
  const sheet = { tilesheet: 'terrain', terrains: terrains() };
  const all = maskOfRect({ x: 0, y: 0, width: SIDE, height: SIDE });
  const start = { x: SIDE / 2, y: SIDE / 2 };
  const inkOf = (name: string) =>
    terrainInk(
      sheet,
      sheet.terrains.find((one) => one.name === name)!,
      (tile) => ({ ...DEFAULT_TILE, frame: frameOfTile('terrain', tile) }),
    );
  const fill = (layer: Layer, name: string, erases = false) => {
    const ink = inkOf(name);
    return applyInk(layer, ink, connectedCells(layer, start, all, ink.likeness), {
      start,
      erases,
      spareTiles: Infinity,
    });
  };
  const empty = { ...EMPTY_LAYER, columns: SIDE, rows: SIDE };
  const grass = fill(empty, 'grass');
  const path = inkOf('path');
  const shared = { tilesheet: 'terrain', terrains: sheet.terrains.slice(0, 4).map((one) => ({ ...one, set: 'land' })) };
  const sharedSand = terrainInk(shared, shared.terrains[0]!, (tile) => ({
    ...DEFAULT_TILE,
    frame: frameOfTile('terrain', tile),
  }));
  return [
    atMost(
      'Terrain: fill a million empty cells with varied grass',
      medianMs(() => fill(empty, 'grass'), 5),
      100,
    ),
    atMost(
      'Terrain: fill a million cells of grass with path',
      medianMs(() => fill(grass, 'path'), 5),
      100,
    ),
    atMost(
      'Terrain: fill a million cells of grass with a blob set',
      medianMs(() => fill(grass, 'field'), 5),
      100,
    ),
    atMost(
      'Terrain: erase a million cells of grass',
      medianMs(() => fill(grass, 'grass', true), 5),
      100,
    ),
    atMost(
      'Terrain: fill a million cells in a set that shares tiles',
      medianMs(() => applyInk(grass, sharedSand, all, { start, spareTiles: Infinity }), 5),
      100,
    ),
    atMost(
      'Terrain: one dab in a set that shares tiles',
      medianMs(() => applyInk(grass, sharedSand, maskOfCell(start), { start, spareTiles: Infinity }), 201),
      2,
    ),
    atMost(
      'Terrain: one dab among a million cells',
      medianMs(() => applyInk(grass, path, maskOfCell(start), { start, spareTiles: Infinity }), 201),
      2,
    ),
  ];
};
