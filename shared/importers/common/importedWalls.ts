// What makes the walls of an imported scene work in the engine, whichever program it came from.
import type { Dependencies } from '../../content/dependencies';
import type { DerivationInput, SceneAndSidecar } from '../../content/derived/derivation';
import { followingFrame, mapSceneTiles } from '../../editing/scene/frameCollision';
import { layersOfCollidingSprites } from '../../editing/walls/spritesAmongWalls';
import { asWallLayer } from '../../editing/walls/wallLayers';
import type { Sprite } from '../../formats/gspr/model';
import type { TileState } from '../../grid/tileState';
import { ignoresFrameCollision, lacksCollisionFlags } from '../../runtime/storedCollision';

/** A tile whose frames collide though it does not is meant to be passable, and is marked so. */
function withCollisionFlags(tile: TileState, dependencies: Dependencies): TileState {
  if (!lacksCollisionFlags(tile)) return tile;
  return { ...followingFrame(tile), collisionTypeByFrame: !ignoresFrameCollision(tile, dependencies) };
}

/** Tiles follow their frames' collision, and each layer with a sprite that collides takes the walls of the others. */
export function withWorkingWalls(input: DerivationInput, sprites: readonly Sprite[]): SceneAndSidecar {
  const scene = mapSceneTiles(input.scene, (tile) => withCollisionFlags(tile, input.dependencies));
  const layerIds = layersOfCollidingSprites(input, sprites);
  // Importers give sprites layers of their own.
  const bare = scene.layers.filter(({ id, tiles }) => layerIds.includes(id) && tiles.count === 0);
  return bare.reduce<SceneAndSidecar>((result, { id }) => asWallLayer({ ...input, ...result }, id), {
    scene,
    sidecar: input.sidecar,
  });
}
