// Moving sprites to where the walls stop them, without changing the picture.
import type { DerivationInput, SceneAndSidecar } from '../../content/derived/derivation';
import type { Sprite, SpriteSet } from '../../formats/gspr/model';
import { everCollides } from '../../runtime/storedCollision';
import { mapSprites } from '../sprites/sprites';
import { withFogInFront } from './fogLayer';
import { withWallLayersRestored } from './formerWallLayers';
import { addWallLayer, isWallLayer, wallLayerInFrontOf } from './wallLayers';

export interface SpritesAmongWalls extends SceneAndSidecar {
  /** For `withSpritesMoved`: the wall layer that takes the sprites of each layer, by their IDs. */
  readonly moves: ReadonlyMap<string, string>;
}

/** The IDs of the layers on which those of some sprites stand that belong to a scene and collide. */
export function layersOfCollidingSprites(
  { scene, dependencies }: DerivationInput,
  sprites: readonly Sprite[],
): string[] {
  const colliding = sprites.filter((sprite) => sprite.sceneId === scene.id && everCollides(sprite, dependencies));
  return [...new Set(colliding.map(({ sceneLayerId }) => sceneLayerId))];
}

/** Gives each of these layers a wall layer just in front of it, unless it is one or has one. */
export function withWallLayersFor(input: DerivationInput, layerIds: readonly string[]): SpritesAmongWalls {
  let result = withWallLayersRestored(input, layerIds);
  const moves = new Map<string, string>();
  for (const layerId of layerIds) {
    const index = result.scene.layers.findIndex(({ id }) => id === layerId);
    const layer = result.scene.layers[index];
    if (!layer || isWallLayer(result, layerId)) continue;
    const existing = wallLayerInFrontOf(result, layer);
    if (!existing) {
      const scene = withFogInFront(result.scene, layer);
      result = { ...result, ...addWallLayer({ ...result, scene }, scene.layers[index] ?? layer) };
    }
    moves.set(layerId, (existing ?? result.scene.layers.at(-1) ?? layer).id);
  }
  return { scene: result.scene, sidecar: result.sidecar, moves };
}

/** All the sprites of a layer move together, so that they cover each other as before. The same set if none moves. */
export function withSpritesMoved(set: SpriteSet, { scene, moves }: SpritesAmongWalls): SpriteSet {
  return mapSprites(set, (sprite) => {
    const sceneLayerId = sprite.sceneId === scene.id ? moves.get(sprite.sceneLayerId) : undefined;
    return sceneLayerId === undefined ? sprite : { ...sprite, sceneLayerId };
  });
}
