// The rows of the Tile properties pane.

import { isBlank } from '#shared/core/text';
import type { Art } from '#shared/drawing/art';
import { tileOfAnimation } from '#shared/editing/scene/tiles';
import { COLLISION_TYPES, ZERO_GUID } from '#shared/formats/common';
import type { Animation } from '#shared/formats/gani/model';
import { allProfiles, findProfile } from '#shared/formats/gscn/collision';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import type { FrameCollision } from '#shared/formats/gts/slicing';
import { TRANSFORMS, type TileIdentity, type TileState, type Transform } from '#shared/grid/tileState';
import { enumProperty, type Property, type PropertySection } from '#renderer/ui/properties/properties';

type Flag = { [Name in keyof TileState]-?: TileState[Name] extends boolean ? Name : never }[keyof TileState];

const GUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

const TRANSFORM_NAMES: Record<Transform, string> = {
  Identity: 'None',
  Rotate90: 'Rotate 90°',
  Rotate180: 'Rotate 180°',
  Rotate270: 'Rotate 270°',
  FlipHorizontal: 'Flip horizontally',
  FlipVertical: 'Flip vertically',
  FlipDiagonal: 'Flip diagonally',
  FlipAntiDiagonal: 'Flip antidiagonally',
};

function flag(name: Flag, label: string, help?: string): Property<TileState> {
  return { kind: 'bool', label, help, get: (tile) => tile[name], set: (tile, value) => ({ ...tile, [name]: value }) };
}

interface TileContext {
  readonly scene: Scene;
  readonly layer: Layer;
  readonly art: Art;
  /** Those that can be chosen. */
  readonly animations: readonly Animation[];
}

function animationFields({ animations }: TileContext): Property<TileState>[] {
  function play(tile: TileState, key: string): TileState {
    const animation = animations.find((each) => each.key === key);
    if (!animation) return { ...tile, animationKey: undefined, startAnimation: false };
    const { frame = tile.frame } = tileOfAnimation(animation);
    return { ...tile, frame, animationKey: key, startAnimation: true };
  }
  return [
    enumProperty({
      label: 'Animation',
      options: [{ value: '', label: 'None' }, ...animations.map(({ key }) => key)],
      get: (tile) => tile.animationKey ?? '',
      set: play,
    }),
    {
      ...flag('startAnimation', 'Starts at once'),
      disabled: (tile) => isBlank(tile.animationKey) && !tile.startAnimation,
    },
    flag(
      'enableAnimator',
      'Keep animator',
      'Gives the tile an animator even without an animation, for game code to use.',
    ),
  ];
}

function collisionFields({ scene, layer, art }: TileContext): Property<TileState>[] {
  const ofFrame = ({ frame }: TileState): FrameCollision | undefined => frame && art.frame(frame).collision;
  return [
    enumProperty<TileState, TileState['collisionType']>({
      label: 'Type',
      options: COLLISION_TYPES,
      inherited: (tile) => tile.collisionTypeByFrame,
      get: (tile) => (tile.collisionTypeByFrame && ofFrame(tile)?.type) || tile.collisionType,
      set: (tile, collisionType) => ({ ...tile, collisionType, collisionTypeByFrame: false }),
    }),
    flag('collisionTypeByFrame', 'Type by frame', "Follows the tilesheet's collision type for the frame on show."),
    {
      kind: 'edges',
      label: 'Insets',
      help: 'How far the collision box lies inside the tile, before it is turned.',
      inherited: (tile) => tile.adjustCollisionAreaByFrame,
      get: (tile) => (tile.adjustCollisionAreaByFrame && ofFrame(tile)?.adjust) || tile.adjustCollisionArea,
      set: (tile, adjustCollisionArea) => ({ ...tile, adjustCollisionArea, adjustCollisionAreaByFrame: false }),
    },
    flag('adjustCollisionAreaByFrame', 'Insets by frame', "Follows the tilesheet's insets for the frame on show."),
    enumProperty({
      label: 'Profile',
      options: allProfiles(scene).map(({ name }) => name),
      inherited: (tile) => tile.collisionProfileName === undefined,
      reset: (tile) => ({ ...tile, collisionProfileName: undefined }),
      get({ collisionProfileName: name = layer.defaultTileCollisionProfile }) {
        return findProfile(scene, name)?.name ?? name;
      },
      set: (tile, collisionProfileName) => ({ ...tile, collisionProfileName }),
    }),
  ];
}

export function tileSections(context: TileContext): PropertySection<TileState>[] {
  const appearance: Property<TileState>[] = [
    {
      kind: 'readonly',
      label: 'Frame',
      help: 'Paint another to change it.',
      get: ({ frame }) => (frame ? `${frame.tilesheet}/${frame.regionName} ${frame.xTile}, ${frame.yTile}` : 'None'),
      inherited: ({ frame }) => frame === undefined,
      reset: (tile) => ({ ...tile, frame: undefined }),
    },
    enumProperty<TileState, TileState['transform']>({
      label: 'Transform',
      options: TRANSFORMS.map((value) => ({ value, label: TRANSFORM_NAMES[value] })),
      get: (tile) => tile.transform,
      set: (tile, transform) => ({ ...tile, transform }),
    }),
    flag('visible', 'Visible'),
    flag('enableFog', 'Fog'),
  ];
  return [
    { fields: appearance },
    { title: 'Collision', fields: collisionFields(context) },
    { title: 'Animation', fields: animationFields(context) },
  ];
}

export const IDENTITY_SECTIONS: PropertySection<TileIdentity>[] = [
  {
    title: 'Identity',
    fields: [
      {
        kind: 'text',
        label: 'Nickname',
        help: 'For game code to find this tile by.',
        get: ({ nickname = '' }) => nickname,
        set: (identity, nickname) => ({ ...identity, nickname: nickname || undefined }),
      },
      {
        kind: 'text',
        label: 'Id',
        placeholder: 'New at each load',
        validate: (id) => (id === '' || GUID.test(id) ? undefined : `An Id is a GUID, in the form ${ZERO_GUID}.`),
        get: ({ id = '' }) => id,
        set: (identity, id) => ({ ...identity, id: id === '' || id === ZERO_GUID ? undefined : id.toLowerCase() }),
      },
    ],
  },
];
