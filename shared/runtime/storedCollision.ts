// The collision of tiles and sprites as they are stored, with no scene running.
import { findAnimation, type Dependencies } from '../content/dependencies';
import { isBlank } from '../core/text';
import type { Animation } from '../formats/gani/model';
import type { Region } from '../formats/gts/model';
import { findRegion, frameCollision, type FrameCollision } from '../formats/gts/slicing';
import type { FrameRef, TileState } from '../grid/tileState';
import { collisionShown, type CollisionEntry } from './collision';
import type { Animated } from './playback';

export function regionShowing({ tilesheets }: Dependencies, frame: FrameRef): Region | undefined {
  const sheet = tilesheets.get(frame.tilesheet)?.member;
  return sheet && findRegion(sheet, frame.regionName);
}

/** Undefined where the frame's tilesheet or region is missing. */
export function collisionOfFrame(dependencies: Dependencies, frame: FrameRef): FrameCollision | undefined {
  const region = regionShowing(dependencies, frame);
  return region && frameCollision(region, frame.xTile, frame.yTile);
}

/** The frames of the animation that an entry starts, and of its successors. Undefined where that one is missing. */
export function framesPlayedBy(
  { animationKey, startAnimation }: Animated,
  { animations }: Dependencies,
): FrameRef[] | undefined {
  if (!startAnimation || isBlank(animationKey)) return [];
  const find = (key: string | undefined): Animation | undefined =>
    isBlank(key) ? undefined : findAnimation(animations, key.trim())?.member;
  const played = new Set<Animation>();
  for (let next = find(animationKey); next && !played.has(next); next = find(next.nextCycleKey)) played.add(next);
  return played.size > 0 ? [...played].flatMap(({ frames }) => frames) : undefined;
}

/** A quick answer for the many entries that have no collision, whatever their pictures have. */
export function cannotCollide({ collisionType, collisionTypeByFrame, collisionsEnabled }: CollisionEntry): boolean {
  return !collisionTypeByFrame && (collisionsEnabled === undefined ? collisionType === 'None' : !collisionsEnabled);
}

/** Whether a tile or a sprite collides at any time, left to itself. */
export function everCollides(entry: Animated & CollisionEntry, dependencies: Dependencies): boolean {
  if (cannotCollide(entry)) return false;
  return [entry.frame, ...(framesPlayedBy(entry, dependencies) ?? [])].some(
    (shown) => collisionShown(entry, shown, (frame) => collisionOfFrame(dependencies, frame)).type !== 'None',
  );
}

/**
 * Whether a tile has a picture and says nothing about collision. Erasing a tile's collision leaves
 * `AdjustCollisionAreaByFrame` set, which tells a passage that is meant from a tile that never asked.
 */
export function lacksCollisionFlags(tile: TileState): boolean {
  const hasPicture = tile.frame !== undefined || !isBlank(tile.animationKey);
  return hasPicture && tile.collisionType === 'None' && !tile.collisionTypeByFrame && !tile.adjustCollisionAreaByFrame;
}

export function ignoresFrameCollision(tile: TileState, dependencies: Dependencies): boolean {
  return lacksCollisionFlags(tile) && everCollides({ ...tile, collisionTypeByFrame: true }, dependencies);
}
