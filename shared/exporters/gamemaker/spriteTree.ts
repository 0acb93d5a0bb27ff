// The content of a sprite's .yy file.

import type { Edges, Point, Size } from '../../core/geometry';
import type { JsonNode } from '../../core/json/tree';
import type { ResourceReference } from '../../importers/gamemaker/yy';
import { plainObject, realNumber, type KeyStyle } from './keyStyle';

export interface SpriteDescription extends Size, ResourceReference {
  readonly frames: readonly { readonly id: string; readonly keyframeId: string; readonly ticks: number }[];
  readonly layerId: string;
  readonly speed: number;
  readonly isPerGameFrame: boolean;
  readonly origin: Point;
  readonly insets: Edges;
  /** 0 automatic, 1 the whole picture, 2 manual. */
  readonly bboxMode: number;
  readonly parent: ResourceReference;
  readonly textureGroup: ResourceReference;
}

const CUSTOM_ORIGIN = 9;

const reference = ({ name, path }: ResourceReference): JsonNode => plainObject({ name, path });

/** The IDE's preset for a point: 0 to 8 run left to right, then top to bottom. */
function originPreset({ origin, width, height }: SpriteDescription): number {
  const place = (at: number, length: number): number => [0, Math.floor(length / 2), length].indexOf(at);
  const [column, row] = [place(origin.x, width), place(origin.y, height)];
  return column < 0 || row < 0 ? CUSTOM_ORIGIN : row * 3 + column;
}

function frameNode(style: KeyStyle, sprite: SpriteDescription, id: string): JsonNode {
  const { path, layerId } = sprite;
  const bitmap = (LayerId: JsonNode | null): JsonNode =>
    style.object('GMSpriteBitmap', { values: { FrameId: reference({ name: id, path }), LayerId, name: '' } });
  const images = [bitmap(reference({ name: layerId, path }))];
  const optional = { compositeImage: bitmap(null), images, parent: reference(sprite) };
  return style.object('GMSpriteFrame', { values: { name: id }, optional }, style.isEarly ? '1.0' : '1.1');
}

function trackNode(style: KeyStyle, { frames, path }: SpriteDescription): JsonNode {
  let start = 0;
  const Keyframes = frames.map(({ id, keyframeId, ticks }) => {
    const channel = style.object('SpriteFrameKeyframe', { values: { Id: reference({ name: id, path }) } });
    const timing = {
      Key: realNumber(start),
      Length: realNumber(ticks),
      Stretch: false,
      Disabled: false,
      IsCreationKey: false,
    };
    start += ticks;
    const values = { id: keyframeId, ...timing, Channels: plainObject({ 0: channel }) };
    return style.object('Keyframe<SpriteFrameKeyframe>', { values });
  });
  const keyframes = style.object('KeyframeStore<SpriteFrameKeyframe>', { values: { Keyframes } });
  return style.object('GMSpriteFramesTrack', {
    values: { name: 'frames', spriteId: null, keyframes },
    defaults: {
      trackColour: 0,
      inheritsTrackColour: true,
      builtinName: 0,
      traits: 0,
      interpolation: 1,
      tracks: [],
      events: [],
      modifiers: [],
      isCreationTrack: false,
    },
  });
}

function sequenceNode(style: KeyStyle, sprite: SpriteDescription): JsonNode {
  const { name, frames, origin } = sprite;
  const store = (type: string): JsonNode => style.object(`KeyframeStore<${type}>`, { values: { Keyframes: [] } });
  const values = {
    name,
    playbackSpeed: realNumber(sprite.speed),
    playbackSpeedType: Number(sprite.isPerGameFrame),
    length: realNumber(frames.reduce((sum, { ticks }) => sum + ticks, 0)),
    tracks: [trackNode(style, sprite)],
    xorigin: origin.x,
    yorigin: origin.y,
  };
  const defaults = {
    timeUnits: 1,
    playback: 1,
    autoRecord: true,
    volume: realNumber(1),
    events: store('MessageEventKeyframe'),
    moments: store('MomentsEventKeyframe'),
    visibleRange: null,
    lockOrigin: false,
    showBackdrop: true,
    showBackdropImage: false,
    backdropImagePath: '',
    backdropImageOpacity: realNumber(0.5),
    backdropWidth: 1366,
    backdropHeight: 768,
    backdropXOffset: realNumber(0),
    backdropYOffset: realNumber(0),
    eventToFunction: plainObject({}),
    eventStubScript: null,
  };
  const size = !style.isEarly && { seqWidth: realNumber(sprite.width), seqHeight: realNumber(sprite.height) };
  const optional = { spriteId: reference(sprite), parent: reference(sprite), ...size };
  return style.object('GMSequence', { values, defaults, optional }, style.isEarly ? '1.3' : '1.4');
}

export function spriteTree(style: KeyStyle, sprite: SpriteDescription): JsonNode {
  const { name, width, height, insets, layerId } = sprite;
  const layer = style.object('GMImageLayer', {
    values: { visible: true, blendMode: 0, opacity: realNumber(100), name: layerId },
    defaults: { isLocked: false, displayName: 'default' },
  });
  return style.object('GMSprite', {
    values: {
      name,
      bboxMode: sprite.bboxMode,
      type: 0,
      origin: originPreset(sprite),
      bbox_left: insets.left,
      bbox_right: width - insets.right - 1,
      bbox_top: insets.top,
      bbox_bottom: height - insets.bottom - 1,
      width,
      height,
      frames: sprite.frames.map(({ id }) => frameNode(style, sprite, id)),
      sequence: sequenceNode(style, sprite),
      layers: [layer],
    },
    defaults: {
      collisionKind: 1,
      preMultiplyAlpha: false,
      edgeFiltering: false,
      collisionTolerance: 0,
      swfPrecision: realNumber(2.525),
      HTile: false,
      VTile: false,
      For3D: false,
      ...(style.isTagged && { DynamicTexturePage: false }),
      textureGroupId: reference(sprite.textureGroup),
      swatchColours: null,
      gridX: 0,
      gridY: 0,
      nineSlice: null,
      parent: reference(sprite.parent),
    },
  });
}
