// Instances, and the pictures of asset layers, as sprites.

import { remainder, type Edges, type Point, type Size } from '../../core/geometry';
import { shortestSingle } from '../../core/json/numbers';
import { countOf } from '../../core/text';
import { DEFAULT_SPRITE, type Sprite } from '../../formats/gspr/model';
import { turnEdges } from '../../grid/transforms';
import type { EntitySettings } from '../common/sceneBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import { colourIn, type RoomContext } from './roomParts';
import type { SpriteSheet } from './sprites';
import { variablesOf } from './variables';
import { referenceIn } from './yy';

/** Of the layers that hold sprites. A power of two, so that every whole pixel is an exact position. */
export const SPRITE_CELL = 32;

const LARGEST_SIDE = 2 ** 24;

const OTHER_ASSETS: Readonly<Record<string, string>> = {
  GMRSequenceGraphic: 'sequence',
  GMRTextItem: 'text item',
  GMRParticleSystem: 'particle system',
  GMRGraphic: 'legacy tile',
};

/** How an item shows its sprite, in the terms that the engine has. */
interface Pose {
  readonly size: Size;
  readonly topLeft: Point;
  /** Degrees clockwise about the centre. */
  readonly rotation: number;
  readonly mirrored: boolean;
}

function poseOf(item: SourceRecord, { sprite }: SpriteSheet): Pose {
  const [scaleX, scaleY] = [item.number('scaleX', 1), item.number('scaleY', 1)];
  const side = (length: number): number => Math.max(1, Math.round(Math.abs(length)));
  const size = { width: side(sprite.width * scaleX), height: side(sprite.height * scaleY) };
  if (Math.max(size.width, size.height) > LARGEST_SIDE) item.fail('It is scaled beyond any room.');
  // GameMaker turns a sprite anticlockwise about its origin.
  const degrees = 0 - item.number('rotation', 0);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [u, v] = [(sprite.width / 2 - sprite.origin.x) * scaleX, (sprite.height / 2 - sprite.origin.y) * scaleY];
  const centre = { x: item.number('x') + u * cos - v * sin, y: item.number('y') + u * sin + v * cos };
  return {
    size,
    topLeft: { x: centre.x - size.width / 2, y: centre.y - size.height / 2 },
    // Upside down is mirrored and turned by half.
    rotation: shortestSingle(remainder(degrees + (scaleY < 0 ? 180 : 0), 360)),
    mirrored: scaleX < 0 !== scaleY < 0,
  };
}

const cellsOf = ({ x, y }: Point): Point => ({
  x: Math.round(x) / SPRITE_CELL + 0,
  y: Math.round(y) / SPRITE_CELL + 0,
});

/** The engine does not scale insets with a sprite, nor turn them. */
function insetsFor({ sprite }: SpriteSheet, { size, mirrored, rotation }: Pose): Edges {
  const mirroredInsets = turnEdges(mirrored ? 'FlipHorizontal' : 'Identity', sprite.insets);
  const { left, top, right, bottom } = turnEdges(rotation === 180 ? 'Rotate180' : 'Identity', mirroredInsets);
  const across = (inset: number): number => Math.floor((inset * size.width) / sprite.width) | 0;
  const down = (inset: number): number => Math.floor((inset * size.height) / sprite.height) | 0;
  return { left: across(left), top: down(top), right: across(right), bottom: down(bottom) };
}

function pictured({ sprites }: RoomContext, item: SourceRecord, sheet: SpriteSheet): Partial<Sprite> {
  const pose = poseOf(item, sheet);
  const { size, mirrored, rotation } = pose;
  const isResized = size.width !== sheet.sprite.width || size.height !== sheet.sprite.height;
  const look = { colour: colourIn(item), mirrored, size: isResized && sheet.sprite.nineSlice ? size : undefined };
  const index = item.number('imageIndex', item.number('headPosition', 0));
  const speed = item.number('imageSpeed', item.number('animationSpeed', 1));
  const followsFrame = !isResized && rotation !== 180;
  return {
    ...sprites.showing(sprites.withLook(sheet, look), index, speed),
    position: cellsOf(pose.topLeft),
    renderSize: size,
    rotation,
    ...(followsFrame ? { adjustCollisionAreaByFrame: true } : { adjustCollisionArea: insetsFor(sheet, pose) }),
  };
}

function reportLosses(
  { builder: { report } }: RoomContext,
  item: SourceRecord,
  object: SourceRecord | undefined,
): void {
  const instances = (count: number): string => countOf(count, 'instance');
  if (item.flag('hasCreationCode')) {
    report.loss('instance-data', (count) => `The creation code of ${instances(count)} is left out.`);
  }
  if (object?.has('spriteMaskId')) {
    report.loss('mask-sprite', (count) => `For ${instances(count)}, the sprite's own box replaces the object's mask.`);
  }
  if (object && !object.has('spriteId')) {
    report.note(
      'instance-without-sprite',
      (count) => `Objects without a sprite give ${countOf(count, 'sprite')} without a picture.`,
    );
  }
}

/** An instance is an entity of its object's type. */
export interface RoomSprite {
  readonly sprite: Sprite;
  readonly entity?: EntitySettings;
}

/** Undefined for what is left out. The caller says where the sprite belongs. */
export async function spriteOf(context: RoomContext, item: SourceRecord): Promise<RoomSprite | undefined> {
  const { project, builder, sprites, nicknames } = context;
  const { report } = builder;
  const type = item.text('resourceType', 'GMRInstance');
  if (type !== 'GMRInstance' && type !== 'GMRSpriteGraphic') {
    const noun = Object.hasOwn(OTHER_ASSETS, type) ? OTHER_ASSETS[type] : undefined;
    report.loss('room-asset', (count) => `Left out of asset layers: ${countOf(count, noun ?? type)}.`);
    return undefined;
  }
  const isIgnored = item.flag('ignore');
  if (isIgnored)
    report.note('ignored-item', (count) => `What the game ignores is kept as ${countOf(count, 'hidden sprite')}.`);
  const objectId = referenceIn(item, 'objectId');
  const object = objectId && (await report.attempt(`The object "${objectId.name}"`, () => project.load(objectId)));
  const spriteId = referenceIn(object ?? item, 'spriteId');
  const sheet = spriteId && (await sprites.get(spriteId));
  reportLosses(context, item, object);
  const isSolid = !isIgnored && (object?.flag('solid') ?? false);
  const sprite: Sprite = {
    ...DEFAULT_SPRITE,
    position: cellsOf({ x: item.number('x'), y: item.number('y') }),
    horizAlign: 'Left',
    vertAlign: 'Top',
    visible: !isIgnored && (object?.flag('visible', true) ?? true),
    ...(sheet && pictured(context, item, sheet)),
    collisionType: isSolid && sheet ? 'Blocking' : 'None',
    collisionsEnabled: isSolid && sheet !== undefined,
    nickname: nicknames.claim([objectId?.name, item.text('name', '')].filter(Boolean).join('.'), 'instance'),
  };
  if (!objectId) return { sprite };
  const name = builder.types.describeType(objectId.name, {
    shape: 'box',
    frame: sprite.frame,
    animationKey: sprite.animationKey,
    collision: isSolid && sheet ? 'Blocking' : undefined,
  });
  return {
    sprite,
    entity: { key: item.text('name', ''), type: name, values: await variablesOf(project, object, item) },
  };
}
