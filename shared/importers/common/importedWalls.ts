// What makes the walls of an imported scene work in the engine, whichever program it came from.
import type { Dependencies } from '../../content/dependencies';
import type { DerivationInput, SceneAndSidecar } from '../../content/derived/derivation';
import { followingFrame, mapSceneTiles } from '../../editing/scene/frameCollision';
import { layersOfCollidingSprites } from '../../editing/walls/spritesAmongWalls';
import { addWallLayer, asWallLayer } from '../../editing/walls/wallLayers';
import type { Layer, Scene } from '../../formats/gscn/model';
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
  const inhabited = new Set(
    sprites
      .filter(({ frame, collisionsEnabled }) => frame ?? collisionsEnabled)
      .map(({ sceneLayerId }) => sceneLayerId),
  );
  // Importers give sprites layers of their own.
  const layers = layersInDrawOrder(scene.layers).filter(({ id, tiles }) => inhabited.has(id) && tiles.count === 0);
  const colliding = layersOfCollidingSprites(input, sprites);
  const hasWalls = scene.layers.some(({ tiles }) =>
    usedStates(tiles).some(({ state }) => everCollides(state, dependencies)),
  );
  return layers.filter((layer) => colliding.includes(layer.id) || (hasWalls && layer === layers.at(-1)));
}

/** The layer that a player is drawn over: the frontmost one with pictures, below any that is named as overhead. */
function groundOf({ layers }: Scene): Layer | undefined {
  const fixed = layers.filter(({ parallax, visible }) => parallax === 1 && visible);
  const pictured = fixed.filter(({ tiles }) => tiles.palette.some(({ frame }) => frame));
  const overhead = pictured.findIndex(({ id }) => /above|overhead|overlay|foreground|roof|canopy/i.test(id));
  return (overhead > 0 ? pictured[overhead - 1] : pictured.at(-1)) ?? fixed.at(-1);
}

/** Tiles follow their frames' collision, and the layers of sprites take the walls of the others. With `needsOne`, a scene without such a layer gets one for its player. */
export function withWorkingWalls(
  input: DerivationInput,
  sprites: readonly Sprite[],
  needsOne: boolean,
): SceneAndSidecar {
  const scene = mapSceneTiles(input.scene, (tile) => withCollisionFlags(tile, input.dependencies));
  const layers = layersNeedingWalls(input, sprites);
  const ground = needsOne && layers.length === 0 ? groundOf(scene) : undefined;
  if (ground) return addWallLayer({ ...input, scene }, ground);
  return layers.reduce<SceneAndSidecar>((result, { id }) => asWallLayer({ ...input, ...result }, id), {
    scene,
    sidecar: input.sidecar,
  });
}
