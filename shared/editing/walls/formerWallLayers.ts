// An archive and an EngineState hold no sidecar, so a wall layer that comes out of one is an ordinary layer.
import { blockOfChunk, forEachCellIn, occupiedChunks, sameTile } from '../../content/derived/blocks';
import { isUpToDate } from '../../content/derived/checkDerived';
import type { DerivationInput, StoredAndDerived } from '../../content/derived/derivation';
import type { Layer } from '../../formats/gscn/model';
import { indexInChunk, tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import { pictureKey } from '../scene/tiles';
import { wallFunction } from './wallFunction';
import { asWallLayer, isWallLayer, possibleWallSources } from './wallLayers';

/** It has tiles, and shows none. */
export function holdsOnlyWalls({ tiles }: Layer): boolean {
  return tiles.count > 0 && usedStates(tiles).every(({ state }) => !state.visible || pictureKey(state) === '');
}

function asIfDerived(input: DerivationInput, layer: Layer, sources?: readonly Layer[]): StoredAndDerived {
  const taken = sources ?? possibleWallSources(input, layer).filter((other) => other !== layer);
  return { layer, wanted: wallFunction(layer, taken, input.dependencies) };
}

function forEachPair(
  derived: StoredAndDerived,
  visit: (stored: TileState | undefined, wanted: TileState | undefined) => void,
): void {
  const { layer, wanted } = derived;
  for (const key of occupiedChunks(derived)) {
    const block = blockOfChunk(layer, key);
    if (!block) continue;
    const { tiles } = wanted.derive(block);
    forEachCellIn(block, (x, y) => visit(tileAt(layer.tiles, x, y), tiles[indexInChunk(x, y)]));
  }
}

/** Whether an ordinary layer holds just what a wall layer would. */
export function repeatsAllWalls(input: DerivationInput, layer: Layer): boolean {
  return holdsOnlyWalls(layer) && !isWallLayer(input, layer.id) && isUpToDate(asIfDerived(input, layer));
}

/** Whether each of an ordinary layer's tiles repeats a wall of the others, so that deriving it again loses nothing. */
export function isFormerWallLayer(input: DerivationInput, layer: Layer): boolean {
  if (!holdsOnlyWalls(layer) || isWallLayer(input, layer.id)) return false;
  const derived = asIfDerived(input, layer);
  let isRepeated = derived.wanted.isKnown;
  if (isRepeated) forEachPair(derived, (stored, wanted) => (isRepeated &&= !stored || sameTile(stored, wanted)));
  return isRepeated;
}

/** Those of these layers that were wall layers become so again. */
export function withWallLayersRestored(input: DerivationInput, layerIds: readonly string[]): DerivationInput {
  return layerIds.reduce((result, layerId) => {
    const layer = result.scene.layers.find(({ id }) => id === layerId);
    return layer && isFormerWallLayer(result, layer) ? { ...result, ...asWallLayer(result, layerId) } : result;
  }, input);
}

/** How many blocking walls of `source` have a tile in their cell of `layer`, and how many have none. */
export function countRepeatedWalls(
  input: DerivationInput,
  layer: Layer,
  source: Layer,
): { repeated: number; missing: number } {
  const counts = { repeated: 0, missing: 0 };
  forEachPair(asIfDerived(input, layer, [source]), (stored, wanted) => {
    if (wanted?.collisionType === 'Blocking') counts[stored ? 'repeated' : 'missing']++;
  });
  return counts;
}
