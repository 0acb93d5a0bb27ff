// Bringing derived layers up to date: around what an edit has changed, or whole.
import { memo } from '../../core/memo';
import type { Layer, Scene } from '../../formats/gscn/model';
import { changed } from '../../formats/references/visitor';
import { editGrid } from '../../grid/gridEditor';
import { indexInChunk } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { withItem, type SidecarSection } from '../sections';
import { blockOfChunk, changedChunks, occupiedChunks, sameTile } from './blocks';
import { isUpToDate, passVerdictOn } from './checkDerived';
import {
  derivedLayersOf,
  withFunction,
  type DerivationInput,
  type DerivedLayer,
  type LayerFunction,
  type SceneAndSidecar,
  type StoredAndDerived,
} from './derivation';

function withLayer<T extends SceneAndSidecar>(input: T, index: number, layer: Layer): T {
  const { scene } = input;
  return layer === scene.layers[index]
    ? input
    : { ...input, scene: { ...scene, layers: scene.layers.with(index, layer) } };
}

function withNeeds({ derivation, item, index }: DerivedLayer, input: DerivationInput): DerivationInput {
  const layer = input.scene.layers[index];
  return changed(input, { scene: (layer && derivation.withNeedsOf?.(item, layer, input)) ?? input.scene });
}

/** With `old`, only the cells for which the two functions differ are written. */
function rewritten({ layer, wanted }: StoredAndDerived, keys: Iterable<number>, old?: LayerFunction): Layer {
  const tiles = editGrid(layer.tiles, (editor) => {
    const values = new Map<TileState | undefined, number>();
    for (const key of keys) {
      const block = blockOfChunk(layer, key);
      if (!block) continue;
      const [before, after] = [old?.derive(block).tiles, wanted.derive(block).tiles];
      if (before === after) continue;
      function valueFor(x: number, y: number): number {
        const index = indexInChunk(x, y);
        const tile = after[index];
        if (before && sameTile(before[index], tile)) return editor.getValue(x, y);
        return values.get(tile) ?? memo(values, tile, () => editor.intern(tile));
      }
      for (let y = block.y; y < block.y + block.height; y++) editor.fillRun(block.x, y, block.width, valueFor);
    }
  });
  passVerdictOn(layer.tiles, tiles);
  return changed(layer, { tiles });
}

function updated(old: StoredAndDerived, now: StoredAndDerived): Layer {
  passVerdictOn(old.layer.tiles, now.layer.tiles);
  const isResized = old.layer.columns !== now.layer.columns || old.layer.rows !== now.layer.rows;
  if (!isResized) return rewritten(now, changedChunks(old, now), old.wanted);
  // A resize moves the stored tiles, so the two functions cannot be compared cell by cell.
  return isUpToDate(old) ? rewritten(now, occupiedChunks(now)) : now.layer;
}

/**
 * `after`, with its derived layers changed as far as their functions have changed since `before`. Whatever another
 * program did to them elsewhere stays. The very same scene and sidecar if there is nothing to do.
 */
export function updateDerivedLayers(
  sections: readonly SidecarSection[],
  before: DerivationInput,
  after: DerivationInput,
): SceneAndSidecar {
  const earlier = derivedLayersOf(sections, before);
  let result = after;
  for (const derived of derivedLayersOf(sections, after)) {
    const { section, derivation, key, index } = derived;
    const store = (item: unknown): void => {
      result = { ...result, sidecar: withItem(result.sidecar, result.scene.id, section, key, item) };
    };
    const stored = result.scene.layers[index];
    const ofSection = earlier.filter((one) => one.section === section);
    // One that has just been renamed is known by its place.
    const last = ofSection.find((one) => one.key === key) ?? ofSection.find((one) => one.index === index);
    // An item that has lost its layer must not take over another that gets the name.
    if (!stored || last?.index === -1) {
      store(undefined);
      continue;
    }
    const old = last && withFunction(last, before);
    if (!old) continue;
    const { item, layer } = derivation.follow?.(derived.item, stored, before.scene, result.scene, {
      old: old.layer,
      input: result,
    }) ?? {
      item: derived.item,
      layer: stored,
    };
    if (item !== derived.item) store(item);
    if (item === undefined) continue;
    result = withLayer(result, index, layer);
    result = withLayer(result, index, updated(old, { layer, wanted: derivation.functionOf(item, layer, result) }));
    if (result.scene.layers[index]?.tiles !== old.layer.tiles) result = withNeeds({ ...derived, item }, result);
  }
  return { scene: result.scene, sidecar: result.sidecar };
}

/**
 * Derives layers whole, whatever they hold: all of them, or the one with this ID. A layer whose tilesheets are missing
 * keeps its tiles, if it has any.
 */
export function redoDerivedLayers(
  sections: readonly SidecarSection[],
  input: DerivationInput,
  layerId?: string,
): Scene {
  return derivedLayersOf(sections, input).reduce((result, one) => {
    const derived = withFunction(one, result);
    if (!derived || (layerId ?? derived.layer.id) !== derived.layer.id) return result;
    if (!derived.wanted.isKnown && derived.layer.tiles.count > 0) return result;
    return withNeeds(one, withLayer(result, one.index, rewritten(derived, occupiedChunks(derived))));
  }, input).scene;
}
