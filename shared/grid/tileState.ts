import { NO_EDGES, type Edges } from '../core/geometry';
import type { Extensible, StoredEnum } from '../core/stored';

export const COLLISION_TYPES = ['None', 'Blocking', 'Trigger'] as const;
export type CollisionType = (typeof COLLISION_TYPES)[number];

export interface FrameRef extends Extensible {
  readonly tilesheet: string;
  readonly regionName: string;
  readonly xTile: number;
  readonly yTile: number;
}

/** In the engine's numbering. */
export const TRANSFORMS = [
  'Identity',
  'Rotate90',
  'Rotate180',
  'Rotate270',
  'FlipHorizontal',
  'FlipVertical',
  'FlipDiagonal',
  'FlipAntiDiagonal',
] as const;
export type Transform = (typeof TRANSFORMS)[number];

/** All of a tile but its place and identity, so that many cells can share one. */
export interface TileState extends Extensible {
  readonly visible: boolean;
  readonly transform: StoredEnum<Transform>;
  readonly frame?: FrameRef;
  readonly enableAnimator: boolean;
  readonly animationKey?: string;
  readonly startAnimation: boolean;
  readonly enableFog: boolean;
  readonly adjustCollisionAreaByFrame: boolean;
  readonly adjustCollisionArea: Edges;
  readonly collisionType: StoredEnum<CollisionType>;
  readonly collisionTypeByFrame: boolean;
  readonly collisionProfileName?: string;
}

/** What belongs to one cell alone. An absent `id` is the zero GUID. */
export interface TileIdentity {
  readonly id?: string;
  readonly nickname?: string;
}

export const DEFAULT_TILE: TileState = {
  visible: true,
  transform: 'Identity',
  enableAnimator: false,
  startAnimation: false,
  enableFog: false,
  adjustCollisionAreaByFrame: false,
  adjustCollisionArea: NO_EDGES,
  collisionType: 'None',
  collisionTypeByFrame: false,
};

const keys = new WeakMap<TileState, string>();

/** Equal exactly when two states would be written alike. */
export function tileKey(state: TileState): string {
  let key = keys.get(state);
  if (key === undefined) {
    const { frame } = state;
    const insets: Edges & Extensible = state.adjustCollisionArea;
    key = JSON.stringify([
      frame && [frame.tilesheet, frame.regionName, frame.xTile, frame.yTile, frame.extra],
      state.visible,
      state.transform,
      state.enableAnimator,
      state.animationKey,
      state.startAnimation,
      state.enableFog,
      state.adjustCollisionAreaByFrame,
      [insets.left, insets.top, insets.right, insets.bottom, insets.extra],
      state.collisionType,
      state.collisionTypeByFrame,
      state.collisionProfileName,
      state.extra,
    ]);
    keys.set(state, key);
  }
  return key;
}
