// The collision that tiles and sprites have in a game, over all the frames that they come to show.
import type { Dependencies } from '../../content/dependencies';
import type { Point } from '../../core/geometry';
import { memo, oncePerValue } from '../../core/memo';
import { countOf, isBlank, listNames } from '../../core/text';
import { findProfile, profilesCollide } from '../../formats/gscn/collision';
import type { CollisionProfile, Layer, Scene } from '../../formats/gscn/model';
import type { Sprite } from '../../formats/gspr/model';
import type { Region } from '../../formats/gts/model';
import type { FrameCollision } from '../../formats/gts/slicing';
import type { TileState } from '../../grid/tileState';
import { DEFAULT_SPRITE_PROFILE } from '../../runtime/colliders';
import { collisionShown, profileNameOf } from '../../runtime/collision';
import { cannotCollide, collisionOfFrame, framesPlayedBy, regionShowing } from '../../runtime/storedCollision';
import type { CheckedLevel, Problem } from '../check';

/** What applies while one frame is shown. */
export interface ShownCollision extends FrameCollision {
  /** Of the frame, if there is one. */
  readonly region: Region | undefined;
}

type Entry = TileState | Sprite;

const knownCollisions = oncePerValue((_: Dependencies) => new Map<Entry, ShownCollision[]>());

/** Without those of the type `None`. */
export function collisionsOf(entry: Entry, dependencies: Dependencies): readonly ShownCollision[] {
  if (cannotCollide(entry)) return [];
  return memo(knownCollisions(dependencies), entry, () => workOutCollisions(entry, dependencies));
}

function workOutCollisions(entry: Entry, dependencies: Dependencies): ShownCollision[] {
  return [entry.frame, ...(framesPlayedBy(entry, dependencies) ?? [])].flatMap((frame) => {
    const collision = collisionShown(entry, frame, (shown) => collisionOfFrame(dependencies, shown));
    return collision.type === 'None' ? [] : [{ ...collision, region: frame && regionShowing(dependencies, frame) }];
  });
}

export function profileOfSprite(scene: Scene, sprite: Sprite): CollisionProfile | undefined {
  return findProfile(scene, profileNameOf(sprite, DEFAULT_SPRITE_PROFILE));
}

/** Whether a tile's profile and any of these list each other's groups. */
export function tileMeets(
  scene: Scene,
  layer: Layer,
  state: TileState,
  profiles: Iterable<CollisionProfile | undefined>,
): boolean {
  const own = findProfile(scene, profileNameOf(state, layer.defaultTileCollisionProfile));
  return own !== undefined && [...profiles].some((other) => other && profilesCollide(own, other));
}

/** `The sprite "hero"`, `3 sprites`. */
export function describeSprites(sprites: readonly Sprite[]): string {
  const names = sprites.flatMap(({ nickname }) => (isBlank(nickname) ? [] : [nickname]));
  if (names.length === sprites.length) return `The sprite${names.length > 1 ? 's' : ''} ${listNames(names)}`;
  return sprites.length === 1 ? 'A sprite' : countOf(sprites.length, 'sprite');
}

export function cellOfSprite({ position }: Sprite): Point {
  return { x: Math.round(position.x) + 0, y: Math.round(position.y) + 0 };
}

/** Gives `check` each layer with the sprites on it. */
export function checkEachLayer<Level extends Pick<CheckedLevel, 'member' | 'sprites'>>(
  level: Level,
  check: (level: Level, layer: Layer, index: number, sprites: readonly Sprite[]) => Problem[],
): Problem[] {
  const byLayer = new Map<string, Sprite[]>();
  for (const sprite of level.sprites) memo(byLayer, sprite.sceneLayerId, () => []).push(sprite);
  return level.member.layers.flatMap((layer, index) => check(level, layer, index, byLayer.get(layer.id) ?? []));
}
