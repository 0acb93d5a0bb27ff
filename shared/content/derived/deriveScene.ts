// Deriving every layer of a saved scene, as the command line does.
import type { Point } from '../../core/geometry';
import type { Layer, Scene } from '../../formats/gscn/model';
import { editGrid } from '../../grid/gridEditor';
import { identityAt, tileAt } from '../../grid/tileGrid';
import type { Dependencies } from '../dependencies';
import { withItem, type SidecarSection } from '../sections';
import type { Sidecar } from '../sidecar';
import { cellsOfChunk, differingChunks, forEachCellIn, sameTile } from './blocks';
import {
  derivedLayersOf,
  withFunction,
  type DerivationInput,
  type SceneAndSidecar,
  type StoredAndDerived,
} from './derivation';
import { redoDerivedLayers } from './updateDerived';

export interface LayerOutcome {
  /** Into the scene's layers. */
  readonly index: number;
  readonly layerId: string;
  readonly changedCells: number;
  /** Those that were left alone, since they were painted by hand. */
  readonly sparedCells: readonly Point[];
  /** False if nothing was done, since a tilesheet or an animation is missing. */
  readonly isKnown: boolean;
}

export interface DerivedScene extends DerivationInput {
  readonly outcomes: readonly LayerOutcome[];
}

/** Without any imported tiles being held on to. */
export function withReleasedItems(sections: readonly SidecarSection[], content: SceneAndSidecar): Sidecar {
  return derivedLayersOf(sections, content).reduce((sidecar, { section, derivation, key, item }) => {
    const released = derivation.released?.(item) ?? item;
    return released === item ? sidecar : withItem(sidecar, content.scene.id, section, key, released);
  }, content.sidecar);
}

function compared(
  old: StoredAndDerived,
  redone: Layer,
  force: boolean,
): { layer: Layer; changedCells: number; sparedCells: Point[] } {
  const stored = old.layer.tiles;
  const sparedCells: Point[] = [];
  let changedCells = 0;
  const tiles = editGrid(redone.tiles, (editor) => {
    for (const key of differingChunks(stored, redone.tiles)) {
      forEachCellIn(cellsOfChunk(key), (x, y) => {
        const tile = tileAt(stored, x, y);
        if (sameTile(tile, tileAt(redone.tiles, x, y))) return;
        if (force || !tile || (old.wanted.couldGive?.(tile) ?? true)) return void changedCells++;
        sparedCells.push({ x, y });
        editor.set(x, y, tile);
        editor.setIdentity(x, y, identityAt(stored, x, y));
      });
    }
  });
  return { layer: changedCells > 0 ? { ...redone, tiles } : old.layer, changedCells, sparedCells };
}

/**
 * Without `force`, imported tiles stay, and so do those that can only have been painted by hand. `resolve` is asked
 * again when a layer brings in new art, whose collision the walls need.
 */
export async function deriveScene(
  sections: readonly SidecarSection[],
  content: SceneAndSidecar,
  resolve: (scene: Scene) => Promise<Dependencies>,
  force: boolean,
): Promise<DerivedScene> {
  const sidecar = force ? withReleasedItems(sections, content) : content.sidecar;
  let input = { scene: content.scene, sidecar, dependencies: await resolve(content.scene) };
  const outcomes: LayerOutcome[] = [];
  for (const one of derivedLayersOf(sections, input)) {
    const old = withFunction(one, input);
    if (!old) continue;
    const { index } = one;
    const { isKnown } = old.wanted;
    const redone = isKnown ? redoDerivedLayers(sections, input, old.layer.id) : input.scene;
    const { layer, ...counts } = compared(old, redone.layers[index] ?? old.layer, force);
    outcomes.push({ index, layerId: layer.id, isKnown, ...counts });
    if (layer === old.layer) continue;
    const scene = { ...redone, layers: redone.layers.with(index, layer) };
    input = { scene, sidecar, dependencies: await resolve(scene) };
  }
  return { ...input, outcomes };
}
