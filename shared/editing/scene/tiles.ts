import { foldCase } from '../../core/text';
import type { Art } from '../../drawing/art';
import { frameKey, known, type FrameRef } from '../../formats/common';
import type { Animation } from '../../formats/gani/model';
import { DEFAULT_TILE, tileKey, type TileState, type Transform } from '../../grid/tileState';
import { composeTransforms } from '../../grid/transforms';

type CollisionSource = Pick<Art, 'frame'>;

/** An animation's frame also has a duration, which is not the tile's. */
function bareFrame({ tilesheet, regionName, xTile, yTile }: FrameRef): FrameRef {
  return { tilesheet, regionName, xTile, yTile };
}

/** The engine ignores a frame's collision unless the tile asks for it. A frame may get some later, so every tile asks. */
const PAINTED_TILE: TileState = { ...DEFAULT_TILE, collisionTypeByFrame: true, adjustCollisionAreaByFrame: true };

/** What painting a frame puts in a cell. */
export function tileOfFrame(frame: FrameRef): TileState {
  return { ...PAINTED_TILE, frame: bareFrame(frame) };
}

/** The engine shows `Frame` until the first step, so that is the animation's first. */
export function tileOfAnimation({ key, frames }: Animation): TileState {
  const [first] = frames;
  return { ...PAINTED_TILE, frame: first && bareFrame(first), animationKey: key, startAnimation: true };
}

/** Equal for tiles that show the same frame or animation, however they are turned. Empty for those that show none. */
export function pictureKey(state: TileState | undefined): string {
  if (state?.animationKey !== undefined) return `animation ${foldCase(state.animationKey)}`;
  return state?.frame ? frameKey(state.frame) : '';
}

/** Collision that follows the frame belongs to the picture, and goes with it. */
export function hasOwnCollision({ collisionType, collisionTypeByFrame }: TileState): boolean {
  return collisionType !== 'None' && !collisionTypeByFrame;
}

/** The tile with another's frame and animation, and all else as it was. */
export function withPictureOf(state: TileState, source: TileState): TileState {
  const { frame, animationKey, startAnimation, collisionTypeByFrame, adjustCollisionAreaByFrame } = source;
  const following = !hasOwnCollision(state) && { collisionTypeByFrame, adjustCollisionAreaByFrame };
  return { ...state, frame, animationKey, startAnimation, ...following };
}

export function turnTile(state: TileState, operation: Transform): TileState {
  return { ...state, transform: composeTransforms(known(state.transform, 'Identity'), operation) };
}

export function isDefaultTile(state: TileState): boolean {
  return tileKey(state) === tileKey(DEFAULT_TILE);
}

/** For the status bar: `terrain/default 3, 1 · Blocking`. */
export function describeTile(state: TileState | undefined, art: CollisionSource): string {
  if (!state) return 'empty';
  const { frame, animationKey, transform } = state;
  const collision = state.collisionTypeByFrame && frame ? art.frame(frame).collision.type : state.collisionType;
  const parts = [
    frame ? `${frame.tilesheet}/${frame.regionName} ${frame.xTile}, ${frame.yTile}` : 'no frame',
    animationKey !== undefined && `plays ${animationKey}`,
    transform !== 'Identity' && transform,
    collision !== 'None' && collision,
    state.enableFog && 'fog',
    !state.visible && 'hidden',
  ];
  return parts.filter(Boolean).join(' · ');
}
