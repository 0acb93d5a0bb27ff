import { shrink, type Rect } from '../core/geometry';
import { isBlank } from '../core/text';
import { known, type FrameRef } from '../formats/common';
import type { FrameCollision } from '../formats/gts/slicing';
import type { TileState, Transform } from '../grid/tileState';
import { turnEdges } from '../grid/transforms';

/** The collision properties of a tile's or a sprite's entry. Only a sprite has `collisionsEnabled`. */
export type CollisionEntry = Pick<
  TileState,
  'adjustCollisionArea' | 'adjustCollisionAreaByFrame' | 'collisionType' | 'collisionTypeByFrame'
> & { readonly collisionsEnabled?: boolean };

/** What applies after loading. `frame` is the collision data of the entry's own frame, if it has one. */
function loadedCollision(entry: CollisionEntry, frame: FrameCollision | undefined): FrameCollision {
  const own = { type: known(entry.collisionType, 'None'), adjust: entry.adjustCollisionArea };
  const followed = frame ? collisionAfterFrame(entry, own, frame) : own;
  if (entry.collisionsEnabled === undefined) return followed;
  if (!entry.collisionsEnabled) return { ...followed, type: 'None' };
  // An enabled sprite goes back to the latest type that it had while it was being loaded.
  const type = [followed.type, own.type, frame?.type ?? 'None'].find((type) => type !== 'None') ?? 'Blocking';
  return { ...followed, type };
}

/** What applies once another frame is shown. This can switch on a sprite that was saved with collisions off. */
function collisionAfterFrame(
  entry: Pick<CollisionEntry, 'adjustCollisionAreaByFrame' | 'collisionTypeByFrame'>,
  current: FrameCollision,
  frame: FrameCollision,
): FrameCollision {
  return {
    type: entry.collisionTypeByFrame ? frame.type : current.type,
    adjust: entry.adjustCollisionAreaByFrame ? frame.adjust : current.adjust,
  };
}

/** From the draw rectangle, so a tile's includes its overhang. Nothing is clamped: a size can be negative. */
export function collisionRect(
  draw: Rect,
  { adjust }: Pick<FrameCollision, 'adjust'>,
  transform: Transform = 'Identity',
): Rect {
  return shrink(draw, turnEdges(transform, adjust));
}

/** What applies while `shown` is the picture: the entry's own frame itself, or one that its animation has put there. */
export function collisionShown(
  entry: CollisionEntry & Pick<TileState, 'frame'>,
  shown: FrameRef | undefined,
  collisionOf: (frame: FrameRef) => FrameCollision | undefined,
): FrameCollision {
  const loaded = loadedCollision(entry, entry.frame && collisionOf(entry.frame));
  const next = shown && shown !== entry.frame ? collisionOf(shown) : undefined;
  return next ? collisionAfterFrame(entry, loaded, next) : loaded;
}

/** `fallback` is a tile's layer's default, or `Actor` for a sprite. */
export function profileNameOf(entry: Pick<TileState, 'collisionProfileName'> | undefined, fallback: string): string {
  const name = entry?.collisionProfileName;
  return isBlank(name) ? fallback : name;
}
