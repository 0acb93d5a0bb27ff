// Functions that make a layer from its own tiles.
import type { Layer } from '../../formats/gscn/model';
import { CHUNK_CELLS, chunkKey } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { EMPTY_BLOCK, type DerivedBlock, type LayerFunction } from './derivation';

/** Passes each tile through `change`, which must leave its own results alone. */
export function mappingFunction(
  layer: Layer,
  change: (state: TileState) => TileState,
  shortfall?: DerivedBlock['shortfall'],
): LayerFunction {
  const { chunks, palette } = layer.tiles;
  let states: (TileState | undefined)[] | undefined;
  return {
    sources: [layer],
    settings: undefined,
    isKnown: true,
    meaningOf: (_, state) => change(state),
    reachOf: (_, cells) => cells,
    derive({ x, y }) {
      const cells = chunks.get(chunkKey(x, y));
      if (!cells) return EMPTY_BLOCK;
      states ??= [undefined, ...palette.map(change)];
      const tiles = new Array<TileState | undefined>(CHUNK_CELLS);
      for (let index = 0; index < CHUNK_CELLS; index++) tiles[index] = states[cells[index] ?? 0];
      return { tiles, shortfall };
    },
  };
}

/** For a layer whose settings are missing, so that it keeps its tiles. */
export function unchangingFunction(layer: Layer, shortfall?: DerivedBlock['shortfall']): LayerFunction {
  return mappingFunction(layer, (state) => state, shortfall);
}
