// A small scene painted with a terrain, to show what it does.
import type { Rect } from '../../core/geometry';
import { EMPTY_LAYER, type Layer } from '../../formats/gscn/model';
import { maskOfRect, translateMask, unionOf, type SelectionMask } from '../../grid/selectionMask';
import { cellsOf } from '../scene/cellSpace';
import { applyInk } from '../scene/ink';
import { tileOfFrame } from '../scene/tiles';
import { frameOfTile, type ExtraTile, type Terrain } from './model';
import { basesOf, type TerrainSheet } from './pieces';
import { terrainInk } from './terrainInk';

export type SampleGrid = Pick<Layer, 'coordinateSystemType' | 'tileWidth' | 'tileHeight'>;

/** An L, which has outer corners and an inner one; for roads, a cross with a bend. */
function shapeOf({ kind }: Terrain): Rect[] {
  const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });
  if (kind === 'corner') return [rect(1, 1, 4, 1), rect(1, 1, 1, 3)];
  if (kind === 'edge') return [rect(0, 1, 6, 1), rect(2, 0, 1, 5), rect(2, 4, 3, 1), rect(4, 1, 1, 4)];
  return [rect(0, 0, 6, 3), rect(0, 0, 3, 5)];
}

/** Its tiles are still frames. */
export function paintSample(sheet: TerrainSheet, terrain: Terrain, grid: SampleGrid): Layer {
  const extras = terrain.tiles.flatMap((tile) => tile.extras ?? []);
  const reach = (measure: (extra: ExtraTile) => number): number =>
    extras.reduce((most, extra) => Math.max(most, measure(extra)), 0);
  const start = { x: 1 + reach(({ dx }) => -dx), y: 1 + reach(({ dy }) => -dy) };
  const { coordinateSystemType, tileWidth, tileHeight } = grid;
  const size = { columns: start.x + 7 + reach(({ dx }) => dx), rows: start.y + 6 + reach(({ dy }) => dy) };
  const blank = { ...EMPTY_LAYER, coordinateSystemType, tileWidth, tileHeight, ...size };
  function paint(layer: Layer, painted: Terrain, cells: SelectionMask): Layer {
    const ink = terrainInk(sheet, painted, (art) => tileOfFrame(frameOfTile(sheet.tilesheet, art)));
    return applyInk(layer, ink, cells, { start, spareTiles: Infinity });
  }
  const [base] = basesOf(sheet.terrains, terrain);
  const ground = base ? paint(blank, base, maskOfRect(cellsOf(blank))) : blank;
  return paint(ground, terrain, translateMask(unionOf(shapeOf(terrain).map(maskOfRect)), start));
}
