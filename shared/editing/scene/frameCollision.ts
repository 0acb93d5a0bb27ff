// Making older tiles follow the collision of their frames.
import type { Dependencies } from '../../content/dependencies';
import { NO_EDGES, sameEdges } from '../../core/geometry';
import type { Layer, Scene } from '../../formats/gscn/model';
import { changed, visitEach } from '../../formats/references/visitor';
import type { TileState } from '../../grid/tileState';
import { mapStates, usedStates } from '../../grid/usage';
import { ignoresFrameCollision } from '../../runtime/storedCollision';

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

export function countTilesIgnoringCollision({ layers }: Scene, dependencies: Dependencies): number {
  return layers
    .flatMap(({ tiles }) => usedStates(tiles))
    .reduce((sum, { state, count }) => (ignoresFrameCollision(state, dependencies) ? sum + count : sum), 0);
}

/** Each tile that ignores its frame's collision now follows it. Outside an editor, pass the result to `updateDerivedLayers`. */
export function withFrameCollision(scene: Scene, dependencies: Dependencies): Scene {
  return mapSceneTiles(scene, (tile) => (ignoresFrameCollision(tile, dependencies) ? followingFrame(tile) : tile));
}
