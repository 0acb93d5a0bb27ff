// Where sprites go that have just been placed with collision, or been given some.
import type { Dependencies } from '../../content/dependencies';
import type { DerivationInput, SceneAndSidecar } from '../../content/derived/derivation';
import type { Sprite, SpriteSet } from '../../formats/gspr/model';
import { changed } from '../../formats/references/visitor';
import { everCollides } from '../../runtime/storedCollision';
import { mapSprites } from '../sprites/sprites';
import { withWallLayersRestored } from './formerWallLayers';
import { sharedWallLayerFor } from './sharedWallLayer';
import { layersOfCollidingSprites, withSpritesMoved, withWallLayersFor } from './spritesAmongWalls';
import { isWallLayer } from './wallLayers';

export interface Settlement extends SceneAndSidecar {
  /** Puts a set's sprites on their layers. The same set if none moves. */
  readonly settled: (set: SpriteSet) => SpriteSet;
  /** The wall layer of the other sprites, where a new one could not join them. */
  readonly apartFrom?: string;
}

/** Those that an edit has added to the colliding ones. Moving an older sprite, or choosing its layer, adds none. */
export function newlyColliding(
  before: readonly Sprite[],
  after: readonly Sprite[],
  dependencies: Dependencies,
): Sprite[] {
  const colliding = (sprites: readonly Sprite[]): Sprite[] =>
    sprites.filter((sprite) => everCollides(sprite, dependencies));
  const [old, now] = [new Set(colliding(before)), colliding(after)];
  return now.length > old.size ? now.filter((sprite) => !old.has(sprite)) : [];
}

/** Each of `fresh` joins a wall layer that others of `all` stand on, or else its whole layer moves to one. */
export function settleSprites(given: DerivationInput, fresh: readonly Sprite[], all: readonly Sprite[]): Settlement {
  const inhabited = layersOfCollidingSprites(given, all);
  const input = withWallLayersRestored(given, inhabited);
  const own = fresh.filter(({ sceneId }) => sceneId === input.scene.id);
  const shared = new Map(own.map((sprite) => [sprite, sharedWallLayerFor(input, sprite, inhabited)?.id]));
  const apart = own.filter((sprite) => !shared.get(sprite));
  const result = withWallLayersFor(input, layersOfCollidingSprites(input, apart));
  const joined = (sprite: Sprite): Sprite =>
    changed(sprite, { sceneLayerId: shared.get(sprite) ?? sprite.sceneLayerId });
  const isAdded = result.scene.layers.length > input.scene.layers.length;
  return {
    scene: result.scene,
    sidecar: result.sidecar,
    settled: (set) => withSpritesMoved(mapSprites(set, joined), result),
    apartFrom: isAdded ? inhabited.find((id) => isWallLayer(input, id)) : undefined,
  };
}
