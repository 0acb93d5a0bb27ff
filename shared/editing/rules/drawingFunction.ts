// The tiles of one drawn layer, as a function of its ground.
import { EMPTY_BLOCK, type LayerFunction, type SceneAndSidecar } from '../../content/derived/derivation';
import { unchangingFunction } from '../../content/derived/mapping';
import { grownBy, type Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { oncePerValue } from '../../core/memo';
import type { Layer } from '../../formats/gscn/model';
import { clipMask, forEachCellOf } from '../../grid/selectionMask';
import { CHUNK_CELLS, indexInChunk, tileAt } from '../../grid/tileGrid';
import { tileKey, type TileState } from '../../grid/tileState';
import { MAX_DEPTH, stackOfLayers, type DrawnItem } from './drawnLayers';
import type { Ground } from './ground';
import { keptCells, reachOfGround } from './keptCells';
import type { RuleLayer } from './model';
import type { Program } from './program';
import { RuleRun } from './ruleRun';

/** On a layer that wraps, what lies near one edge is a neighbour of the other. */
function reachOn({ columns, rows, wrapHorizontally, wrapVertically }: Layer, cells: Rect, reach: number): Rect {
  const near = grownBy(cells, reach);
  return {
    ...near,
    ...(wrapHorizontally && (near.x < 0 || near.x + near.width > columns) && { x: 0, width: columns }),
    ...(wrapVertically && (near.y < 0 || near.y + near.height > rows) && { y: 0, height: rows }),
  };
}

const tileKeysOf = oncePerValue(
  ({ rules }: Program) =>
    new Set(
      rules
        .flatMap(({ readings }) => readings.flatMap(({ placements }) => placements))
        .flatMap(({ tiles }) => tiles.map(({ state }) => tileKey(state))),
    ),
);

export function drawingFunction(
  item: DrawnItem,
  layer: Layer,
  content: SceneAndSidecar,
  ground: Ground,
  rules: RuleLayer,
): LayerFunction {
  const run = new RuleRun(content, ground, rules);
  const { program } = run;
  const { columns, rows, wrapHorizontally, wrapVertically } = ground.layer;
  if (program.fillsEmptyCells && columns * rows > LIMITS.tileEntries) {
    return unchangingFunction(layer, {
      code: 'rules-too-many-tiles',
      message: `A rule of "${rules.name}" fires on empty cells, and "${layer.id}" has more of those than a scene can hold tiles.`,
      remedy: 'Make the layer smaller, or let the rule ask for some ground.',
    });
  }
  const stack = stackOfLayers(content, item.ground, item.shows).slice(0, MAX_DEPTH);
  const [level, depth] = [stack.findIndex(({ layerId }) => layerId === item.layerId), stack.length];
  const { seed, without, kept: stored } = ground.item;
  const kept = stored && keptCells(stored);
  // Repainting releases kept cells as far as any layer of the rule set reaches.
  const reach = kept ? reachOfGround(ground) : program.reach;
  return {
    sources: run.sources,
    settings: [rules, seed, without, level, depth, !kept, columns, rows, wrapHorizontally, wrapVertically],
    isKnown: true,
    fillsEmptyCells: program.fillsEmptyCells && { x: 0, y: 0, width: columns, height: rows },
    meaningOf: (source, state) => run.kindsOf(source, state),
    reachOf: (_, cells) => reachOn(ground.layer, cells, reach),
    couldGive: (state) => tileKeysOf(program).has(tileKey(state)),
    derive(block) {
      if (level < 0) return EMPTY_BLOCK;
      const stacks = run.stacksIn(block, depth);
      const tiles = new Array<TileState | undefined>(CHUNK_CELLS);
      for (let cell = 0; cell < CHUNK_CELLS; cell++) {
        const count = stacks.counts[cell] ?? 0;
        if (level < count) tiles[cell] = stacks.tiles[cell * depth + count - 1 - level];
      }
      if (kept) forEachCellOf(clipMask(kept, block), (x, y) => (tiles[indexInChunk(x, y)] = tileAt(layer.tiles, x, y)));
      return { tiles };
    },
  };
}
