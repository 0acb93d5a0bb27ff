// The collision that tiles and sprites have in a game, over all the frames that they come to show.
import { animationChain } from '../../content/checkReferences';
import type { Dependencies } from '../../content/dependencies';
import type { Point } from '../../core/geometry';
import { memo } from '../../core/memo';
import { countOf, isBlank, listNames } from '../../core/text';
import { findProfile, profilesCollide } from '../../formats/gscn/collision';
import type { CollisionProfile, Layer, Scene } from '../../formats/gscn/model';
import type { Sprite } from '../../formats/gspr/model';
import type { Region } from '../../formats/gts/model';
import { findRegion, frameCollision, type FrameCollision } from '../../formats/gts/slicing';
import type { FrameRef, TileState } from '../../grid/tileState';
import { DEFAULT_SPRITE_PROFILE } from '../../runtime/colliders';
import { collisionShown } from '../../runtime/collision';

/** What applies while one frame is shown. */
export interface ShownCollision extends FrameCollision {
  /** Of the frame, if there is one. */
  readonly region: Region | undefined;
}

type Entry = TileState | Sprite;

/** Without those of the type `None`. */
export function collisionsOf(entry: Entry, dependencies: Dependencies): ShownCollision[] {
  function regionOf({ tilesheet, regionName }: FrameRef): Region | undefined {
    const sheet = dependencies.tilesheets.get(tilesheet)?.member;
    return sheet && findRegion(sheet, regionName);
  }
  function collisionOf(frame: FrameRef): FrameCollision | undefined {
    const region = regionOf(frame);
    return region && frameCollision(region, frame.xTile, frame.yTile);
  }
  const key = entry.startAnimation ? entry.animationKey?.trim() : undefined;
  const played = key === undefined ? [] : animationChain(dependencies, key).chain.flatMap(({ frames }) => frames);
  return [entry.frame, ...played].flatMap((frame) => {
    const collision = collisionShown(entry, frame, collisionOf);
    return collision.type === 'None' ? [] : [{ ...collision, region: frame && regionOf(frame) }];
  });
}

export function profileOfSprite(scene: Scene, { collisionProfileName: name }: Sprite): CollisionProfile | undefined {
  return findProfile(scene, isBlank(name) ? DEFAULT_SPRITE_PROFILE : name);
}

/** Whether a tile's profile and any of these list each other's groups. */
export function tileMeets(
  scene: Scene,
  layer: Layer,
  state: TileState,
  profiles: Iterable<CollisionProfile | undefined>,
): boolean {
  const { collisionProfileName: name } = state;
  const own = findProfile(scene, isBlank(name) ? layer.defaultTileCollisionProfile : name);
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

export function spritesByLayer(sprites: readonly Sprite[]): Map<string, Sprite[]> {
  const byLayer = new Map<string, Sprite[]>();
  for (const sprite of sprites) memo(byLayer, sprite.sceneLayerId, () => []).push(sprite);
  return byLayer;
}
