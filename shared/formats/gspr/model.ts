import { NO_EDGES, ORIGIN, type Edges, type Point, type Size } from '../../core/geometry';
import {
  ZERO_GUID,
  type CollisionType,
  type Extensible,
  type FrameRef,
  type SourceRef,
  type StoredEnum,
} from '../common';

export const HORIZONTAL_ALIGNMENTS = ['Left', 'Center', 'Right'] as const;
export const VERTICAL_ALIGNMENTS = ['Top', 'Middle', 'Bottom'] as const;
export type HorizontalAlignment = (typeof HORIZONTAL_ALIGNMENTS)[number];
export type VerticalAlignment = (typeof VERTICAL_ALIGNMENTS)[number];

export interface SpriteSet extends Extensible {
  readonly key: string;
  readonly sprites: readonly Sprite[];
  readonly tilesheetSources: readonly SourceRef[];
  readonly sceneSources: readonly SourceRef[];
  readonly animationSources: readonly SourceRef[];
}

export interface Sprite extends Extensible {
  readonly id: string;
  readonly nickname?: string;
  readonly sceneId: string;
  readonly sceneLayerId: string;
  /** In grid cells; fractions are allowed. */
  readonly position: Point;
  readonly frame?: FrameRef;
  readonly animationKey?: string;
  readonly startAnimation: boolean;
  readonly visible: boolean;
  readonly zOrder: number;
  /** Degrees clockwise about the centre. */
  readonly rotation: number;
  readonly horizAlign: StoredEnum<HorizontalAlignment>;
  readonly vertAlign: StoredEnum<VerticalAlignment>;
  readonly nudgeX: number;
  readonly nudgeY: number;
  /** 0 by 0 stands for the layer's tile size. */
  readonly renderSize: Size;
  readonly enableFog: boolean;
  readonly adjustCollisionArea: Edges;
  readonly adjustCollisionAreaByFrame: boolean;
  readonly collisionType: StoredEnum<CollisionType>;
  readonly collisionTypeByFrame: boolean;
  readonly collisionProfileName?: string;
  readonly collisionsEnabled: boolean;
}

export const EMPTY_SPRITE_SET: SpriteSet = {
  key: '',
  sprites: [],
  tilesheetSources: [],
  sceneSources: [],
  animationSources: [],
};

export const DEFAULT_SPRITE: Sprite = {
  id: ZERO_GUID,
  sceneId: '',
  sceneLayerId: '',
  position: ORIGIN,
  startAnimation: false,
  visible: true,
  zOrder: 1,
  rotation: 0,
  horizAlign: 'Center',
  vertAlign: 'Bottom',
  nudgeX: 0,
  nudgeY: 0,
  renderSize: { width: 0, height: 0 },
  enableFog: false,
  adjustCollisionArea: NO_EDGES,
  adjustCollisionAreaByFrame: false,
  collisionType: 'None',
  collisionTypeByFrame: false,
  collisionsEnabled: false,
};
