// Making older tiles follow the collision of their frames.
import type { Dependencies } from '../../content/dependencies';
import { NO_EDGES, sameEdges, type Point } from '../../core/geometry';
import type { Layer, Scene } from '../../formats/gscn/model';
import { changed, visitEach } from '../../formats/references/visitor';
import { editGrid } from '../../grid/gridEditor';
import { tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { mapStates, usedStates } from '../../grid/usage';
import { ignoresFrameCollision } from '../../runtime/storedCollision';
import { likelyPassages } from './passages';

/** Insets of its own stay. */
export function followingFrame(tile: TileState): TileState {
  return {
    ...tile,
    collisionTypeByFrame: true,
    adjustCollisionAreaByFrame: sameEdges(tile.adjustCollisionArea, NO_EDGES),
  };
}

/** The same scene if no tile changes. */
export function mapSceneTiles(scene: Scene, change: (tile: TileState) => TileState): Scene {
  function changeLayer(layer: Layer): Layer {
    // The palette may hold states that no cell has any more.
    const isChanged = usedStates(layer.tiles).some(({ state }) => change(state) !== state);
    return isChanged ? { ...layer, tiles: mapStates(layer.tiles, change) } : layer;
  }
  return changed(scene, { layers: visitEach(scene.layers, changeLayer) });
}

export interface IgnoringTiles {
  /** Without the `passages`. */
  readonly count: number;
  /** Those that may be meant to; see `likelyPassages`. */
  readonly passages: readonly Point[];
}

export function tilesIgnoringCollision(scene: Scene, layer: Layer, dependencies: Dependencies): IgnoringTiles {
  const ignoring = usedStates(layer.tiles).filter(({ state }) => ignoresFrameCollision(state, dependencies));
  const passages = ignoring.length > 0 ? likelyPassages(scene, layer, dependencies) : [];
  return { count: ignoring.reduce((sum, { count }) => sum + count, 0) - passages.length, passages };
}

/** Those that `withFrameCollision` changes. */
export function countTilesIgnoringCollision(scene: Scene, dependencies: Dependencies): number {
  return scene.layers.reduce((sum, layer) => sum + tilesIgnoringCollision(scene, layer, dependencies).count, 0);
}

/**
 * Each tile that ignores its frame's collision now follows it, unless it looks like a passage. Outside an editor, pass the
 * result to `updateDerivedLayers`.
 */
export function withFrameCollision(scene: Scene, dependencies: Dependencies): Scene {
  function changeLayer(layer: Layer): Layer {
    const { count, passages } = tilesIgnoringCollision(scene, layer, dependencies);
    if (count === 0) return layer;
    const following = mapStates(layer.tiles, (tile) =>
      ignoresFrameCollision(tile, dependencies) ? followingFrame(tile) : tile,
    );
    const tiles = editGrid(following, (editor) => {
      for (const { x, y } of passages) editor.set(x, y, tileAt(layer.tiles, x, y));
    });
    return { ...layer, tiles };
  }
  return changed(scene, { layers: visitEach(scene.layers, changeLayer) });
}
