// What makes the walls of an imported scene work in the engine, whichever program it came from.
import type { Dependencies } from '../../content/dependencies';
import type { DerivationInput, SceneAndSidecar } from '../../content/derived/derivation';
import { followingFrame, mapSceneTiles } from '../../editing/scene/frameCollision';
import { layersOfCollidingSprites } from '../../editing/walls/spritesAmongWalls';
import { asWallLayer } from '../../editing/walls/wallLayers';
import type { Layer } from '../../formats/gscn/model';
import type { Sprite } from '../../formats/gspr/model';
import type { TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import { layersInDrawOrder } from '../../runtime/placement';
import { everCollides, ignoresFrameCollision, lacksCollisionFlags } from '../../runtime/storedCollision';

/** A tile whose frames collide though it does not is meant to be passable, and is marked so. */
function withCollisionFlags(tile: TileState, dependencies: Dependencies): TileState {
  if (!lacksCollisionFlags(tile)) return tile;
  return { ...followingFrame(tile), collisionTypeByFrame: !ignoresFrameCollision(tile, dependencies) };
}

/** Those with a sprite that collides. Where the scene has walls, also the frontmost, whose sprites may get collision later. */
function layersNeedingWalls(input: DerivationInput, sprites: readonly Sprite[]): Layer[] {
  const { scene, dependencies } = input;
  const inhabited = new Set(sprites.map(({ sceneLayerId }) => sceneLayerId));
  // Importers give sprites layers of their own.
  const layers = layersInDrawOrder(scene.layers).filter(({ id, tiles }) => inhabited.has(id) && tiles.count === 0);
  const colliding = layersOfCollidingSprites(input, sprites);
  const hasWalls = scene.layers.some(({ tiles }) =>
    usedStates(tiles).some(({ state }) => everCollides(state, dependencies)),
  );
  return layers.filter((layer) => colliding.includes(layer.id) || (hasWalls && layer === layers.at(-1)));
}

/** Tiles follow their frames' collision, and the layers of sprites take the walls of the others. */
export function withWorkingWalls(input: DerivationInput, sprites: readonly Sprite[]): SceneAndSidecar {
  const scene = mapSceneTiles(input.scene, (tile) => withCollisionFlags(tile, input.dependencies));
  return layersNeedingWalls(input, sprites).reduce<SceneAndSidecar>(
    (result, { id }) => asWallLayer({ ...input, ...result }, id),
    {
      scene,
      sidecar: input.sidecar,
    },
  );
}
