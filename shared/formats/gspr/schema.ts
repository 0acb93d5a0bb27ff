import { ORIGIN, type Point } from '../../core/geometry';
import { list, record } from '../schema/record';
import { BOOL, enumeration, GUID, INT, SINGLE, TEXT } from '../schema/scalars';
import { COLLISION_TYPE, FRAME, INSETS, PROVENANCE, SIZE, sourcesField } from '../schema/shared';
import { adapt } from '../schema/value';
import {
  DEFAULT_SPRITE,
  EMPTY_SPRITE_SET,
  HORIZONTAL_ALIGNMENTS,
  VERTICAL_ALIGNMENTS,
  type Sprite,
  type SpriteSet,
} from './model';

type StoredPoint = Point & { readonly isEmpty?: boolean };

const POSITION = adapt<StoredPoint, Point>(
  record<StoredPoint>(ORIGIN, {
    isEmpty: ['IsEmpty', { ...BOOL, read: () => undefined }],
    x: ['X', SINGLE],
    y: ['Y', SINGLE],
  }),
  (point) => point,
  (point) => ({ ...point, isEmpty: Math.fround(point.x) === 0 && Math.fround(point.y) === 0 }),
);

const SPRITE = record<Sprite>(DEFAULT_SPRITE, {
  id: ['Id', GUID],
  nickname: ['Nickname', TEXT],
  sceneId: ['SceneId', TEXT],
  sceneLayerId: ['SceneLayerId', TEXT],
  position: ['Position', POSITION],
  frame: ['Frame', FRAME],
  animationKey: ['AnimationKey', TEXT],
  startAnimation: ['StartAnimation', BOOL],
  visible: ['Visible', BOOL],
  zOrder: ['ZOrder', INT],
  rotation: ['Rotation', SINGLE],
  horizAlign: ['HorizAlign', enumeration(HORIZONTAL_ALIGNMENTS, 'name')],
  vertAlign: ['VertAlign', enumeration(VERTICAL_ALIGNMENTS, 'name')],
  nudgeX: ['NudgeX', INT],
  nudgeY: ['NudgeY', INT],
  renderSize: ['RenderSize', SIZE],
  enableFog: ['EnableFog', BOOL],
  adjustCollisionArea: ['AdjustCollisionArea', INSETS],
  adjustCollisionAreaByFrame: ['AdjustCollisionAreaByFrame', BOOL],
  collisionType: ['CollisionType', COLLISION_TYPE],
  collisionTypeByFrame: ['CollisionTypeByFrame', BOOL],
  collisionProfileName: ['CollisionProfileName', TEXT],
  collisionsEnabled: ['CollisionsEnabled', BOOL],
});

export const SPRITE_SET = record<SpriteSet>(
  EMPTY_SPRITE_SET,
  {
    key: ['Key', TEXT],
    sprites: ['Sprites', list(SPRITE)],
    tilesheetSources: sourcesField('tilesheetSources'),
    sceneSources: sourcesField('sceneSources'),
    animationSources: sourcesField('animationSources'),
  },
  PROVENANCE,
);
