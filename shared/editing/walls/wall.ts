// What one tile contributes to a wall layer, and the tile without a picture that stands for it there.
import type { Dependencies } from '../../content/dependencies';
import { edgesBetween, hasArea, NO_EDGES, type Edges, type Point, type Rect } from '../../core/geometry';
import { sameValue } from '../../core/sameValue';
import { known } from '../../core/stored';
import { sameCaseless } from '../../core/text';
import type { Layer } from '../../formats/gscn/model';
import { projectionOf } from '../../grid/projections';
import { DEFAULT_TILE, type CollisionType, type TileState } from '../../grid/tileState';
import { collisionRect, collisionShown, profileNameOf } from '../../runtime/collision';
import { tileOffsetRect } from '../../runtime/placement';
import { collisionOfFrame, framesPlayedBy, regionShowing } from '../../runtime/storedCollision';

export interface Wall {
  readonly type: Exclude<CollisionType, 'None'>;
  /** Absent for the wall layer's own. */
  readonly profile?: string;
  /** From the anchor of its cell. */
  readonly rect: Rect;
  /** Set for a tile whose collision changes as it plays, such as a gate. A hidden copy then plays along. */
  readonly playing?: { readonly tile: TileState; readonly overhang: Edges };
}

/** `unknown` while a tilesheet or an animation that decides it is missing. */
export function wallOf(
  tile: TileState,
  source: Layer,
  wallLayer: Layer,
  dependencies: Dependencies,
): Wall | 'unknown' | undefined {
  if (tile.collisionType === 'None' && !tile.collisionTypeByFrame) return undefined;
  const played = framesPlayedBy(tile, dependencies);
  const frames = [tile.frame, ...(played ?? [])];
  if (!played || frames.some((frame) => frame && !regionShowing(dependencies, frame))) return 'unknown';

  const transform = known(tile.transform, 'Identity');
  const boxes = frames.map((shown) => {
    const collision = collisionShown(tile, shown, (frame) => collisionOfFrame(dependencies, frame));
    const overhang = (shown && regionShowing(dependencies, shown)?.overhang) ?? NO_EDGES;
    const rect = collisionRect(tileOffsetRect(projectionOf(source), transform, overhang), collision, transform);
    // A box without area stops nothing, and one of negative size makes the engine throw.
    return collision.type !== 'None' && hasArea(rect) ? { type: collision.type, rect, overhang } : undefined;
  });
  const first = boxes.find((box) => box !== undefined);
  if (!first) return undefined;

  const { type, rect, overhang } = first;
  const name = profileNameOf(tile, source.defaultTileCollisionProfile);
  const profile = sameCaseless(name, wallLayer.defaultTileCollisionProfile) ? undefined : name;
  const isSteady = boxes.every((box) => box?.type === type && sameValue(box.rect, rect));
  return { type, profile, rect, playing: isSteady ? undefined : { tile, overhang } };
}

/** `isInPlace`: its cell lies exactly on that of the tile which it stands for. */
export function tileOfWall({ type, profile, rect, playing }: Wall, wallLayer: Layer, isInPlace: boolean): TileState {
  const drawn = tileOffsetRect(projectionOf(wallLayer), 'Identity', playing?.overhang ?? NO_EDGES);
  const own = { ...DEFAULT_TILE, collisionProfileName: profile, adjustCollisionArea: edgesBetween(rect, drawn) };
  if (!playing) return { ...own, collisionType: type };
  const { frame, animationKey, startAnimation, collisionType, collisionTypeByFrame } = playing.tile;
  const hidden = { ...own, visible: false, frame, animationKey, startAnimation, collisionType, collisionTypeByFrame };
  const { transform, adjustCollisionArea, adjustCollisionAreaByFrame } = playing.tile;
  return isInPlace ? { ...hidden, transform, adjustCollisionArea, adjustCollisionAreaByFrame } : hidden;
}

export function movedWall(wall: Wall, by: Point): Wall {
  return { ...wall, rect: { ...wall.rect, x: wall.rect.x + by.x, y: wall.rect.y + by.y } };
}

/** Walls of one kind can be joined. One that plays is of no kind. */
export function isSameKind(a: Wall, b: Wall): boolean {
  return a.type === b.type && a.profile === b.profile && !a.playing && !b.playing;
}

/** Of two walls in one cell. */
export function covers(outer: Wall, inner: Wall): boolean {
  return isSameKind(outer, inner) && Object.values(edgesBetween(inner.rect, outer.rect)).every((edge) => edge >= 0);
}
