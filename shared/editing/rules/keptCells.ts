// An imported level keeps the tiles that it came with, since another program's chance is not ours. The rules take over
// wherever the ground is repainted.
import { cellsOfChunk, forEachCellIn } from '../../content/derived/blocks';
import { grownBy } from '../../core/geometry';
import { oncePerValue } from '../../core/memo';
import type { Layer } from '../../formats/gscn/model';
import {
  combineMasks,
  maskOfRect,
  maskOfRows,
  runsAt,
  unionOf,
  type Runs,
  type SelectionMask,
} from '../../grid/selectionMask';
import { tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { kindOfTile, type Ground, type GroundItem } from './ground';
import type { Kind } from './model';
import { programOf } from './program';

/** A line for each row, with the first column of each run and the one after its last. */
export function storedCells(cells: SelectionMask): string[] | undefined {
  const { y, height } = cells.bounds;
  return cells.count > 0 ? Array.from({ length: y + height }, (_, row) => runsAt(cells, row).join(' ')) : undefined;
}

function runsOf(line: string): Runs {
  const edges = line.split(' ').filter(Boolean).map(Number);
  const isSound =
    edges.length % 2 === 0 && edges.every((edge, at) => Number.isInteger(edge) && edge > (edges[at - 1] ?? -1));
  return isSound ? edges : [];
}

export const keptCells = oncePerValue((stored: readonly string[]) => maskOfRows(0, stored.map(runsOf)));

/** How far a change of the ground can show on any layer. */
export function reachOfGround({ set, item }: Ground): number {
  return Math.max(0, ...set.layers.map((rules) => programOf(rules, item.without).reach));
}

/** What is kept once the layer `old` has become the ground's. A resize repaints nothing. */
export function stillKept(ground: Ground, old: Layer): GroundItem['kept'] {
  const { item, layer } = ground;
  if (!item.kept || old.columns !== layer.columns || old.rows !== layer.rows) return item.kept;
  const reach = reachOfGround(ground);
  const kindIn = oncePerValue((state: TileState) => kindOfTile(ground, state));
  const kindAt = ({ tiles }: Layer, x: number, y: number): Kind | undefined => {
    const state = tileAt(tiles, x, y);
    return state && kindIn(state);
  };
  const repainted: SelectionMask[] = [];
  // Renaming a profile changes the palette and no chunk, and repaints nothing.
  for (const key of new Set([...old.tiles.chunks.keys(), ...layer.tiles.chunks.keys()])) {
    if (old.tiles.chunks.get(key) === layer.tiles.chunks.get(key)) continue;
    forEachCellIn(cellsOfChunk(key), (x, y) => {
      if (kindAt(old, x, y) !== kindAt(layer, x, y))
        repainted.push(maskOfRect(grownBy({ x, y, width: 1, height: 1 }, reach)));
    });
  }
  return repainted.length > 0
    ? storedCells(combineMasks(keptCells(item.kept), 'subtract', unionOf(repainted)))
    : item.kept;
}
