import type { ReactNode } from 'react';
import { isBlank } from '#shared/core/text';
import { pictureOf } from '#shared/editing/sprites/placing';
import { withCollisionsEnabled, withFrameSize, withSpritePicture } from '#shared/editing/sprites/sprites';
import { COLLISION_TYPES, DEFAULT_REGION, ZERO_GUID, type FrameRef } from '#shared/formats/common';
import { allProfiles } from '#shared/formats/gscn/collision';
import { EMPTY_SCENE } from '#shared/formats/gscn/model';
import { DEFAULT_SPRITE, HORIZONTAL_ALIGNMENTS, VERTICAL_ALIGNMENTS, type Sprite } from '#shared/formats/gspr/model';
import type { FrameCollision } from '#shared/formats/gts/slicing';
import type { SpriteBoard } from '#shared/studio/sprites/spriteBoard';
import { FrameThumbnail } from '#renderer/editors/common/previews/FrameThumbnail';
import { Button } from '#renderer/ui/controls/Button';
import { Tooltip } from '#renderer/ui/menus/Tooltip';
import {
  enumProperty,
  type Property,
  type PropertyChange,
  type PropertySection,
  type ValueRow,
} from '#renderer/ui/properties/properties';

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

function field<K extends keyof Sprite>(key: K, label: string, help?: string): ValueRow<Sprite, Sprite[K]> {
  const property = key.charAt(0).toUpperCase() + key.slice(1);
  return { label, help, property, get: (sprite) => sprite[key], set: (sprite, value) => ({ ...sprite, [key]: value }) };
}

/** Empty text stands for an absent property. */
function optionalText(
  key: 'nickname' | 'animationKey' | 'collisionProfileName',
  label: string,
): ValueRow<Sprite, string> {
  const row = field(key, label);
  return {
    ...row,
    get: (sprite) => sprite[key] ?? '',
    set: (sprite, text) => row.set(sprite, isBlank(text) ? undefined : text),
  };
}

function PictureButtons({
  board,
  items,
  onChange,
}: {
  board: SpriteBoard;
  items: readonly Sprite[];
  onChange: PropertyChange<Sprite>;
}): ReactNode {
  const { chosenPicture: chosen, art } = board.host;
  const [first] = items;
  const use = (): void =>
    chosen && onChange('Change Sprite Picture', (one) => withSpritePicture(one, chosen, board.layerOf(one), art));
  const fit = (): void => onChange('Size Sprite to Frame', (one) => withFrameSize(one, board.layerOf(one), art));
  return (
    <div className="sprite-look">
      <FrameThumbnail frame={first && pictureOf(first, art)} size={52} />
      <div>
        <Tooltip text="Show the frame or animation that is chosen in the palette">
          <Button disabled={!chosen} onClick={use}>
            Use Chosen Picture
          </Button>
        </Tooltip>
        <Button disabled={!items.some(({ frame }) => frame)} onClick={fit}>
          Size to Frame
        </Button>
      </div>
    </div>
  );
}

function frameFields(board: SpriteBoard): Property<Sprite>[] {
  const { art } = board.host;
  const { tilesheets } = art.dependencies;
  const when = ({ frame }: Sprite): boolean => frame !== undefined;
  function reframed(sprite: Sprite, change: Partial<FrameRef> | undefined): Sprite {
    const frame = change && {
      tilesheet: '',
      regionName: DEFAULT_REGION,
      xTile: 0,
      yTile: 0,
      ...sprite.frame,
      ...change,
    };
    return sprite.collisionTypeByFrame ? withCollisionsEnabled({ ...sprite, frame }, art) : { ...sprite, frame };
  }
  return [
    {
      kind: 'text',
      label: 'Tilesheet',
      property: 'Frame',
      placeholder: 'none',
      suggestions: [...tilesheets.keys()],
      get: ({ frame }) => frame?.tilesheet ?? '',
      set: (sprite, tilesheet) => reframed(sprite, isBlank(tilesheet) ? undefined : { tilesheet }),
    },
    {
      kind: 'text',
      label: 'Region',
      when,
      suggestions: tilesheets.get(board.selected[0]?.frame?.tilesheet ?? '')?.member.regions.map(({ name }) => name),
      get: ({ frame }) => frame?.regionName ?? '',
      set: (sprite, regionName) => reframed(sprite, { regionName }),
    },
    {
      kind: 'point',
      label: 'Frame',
      min: 0,
      when,
      get: ({ frame }) => ({ x: frame?.xTile ?? 0, y: frame?.yTile ?? 0 }),
      set: (sprite, { x, y }) => reframed(sprite, { xTile: x, yTile: y }),
    },
  ];
}

function identityFields(board: SpriteBoard): Property<Sprite>[] {
  const isOneOfMany = (): boolean => board.selected.length > 1;
  const isTaken = (has: (sprite: Sprite) => boolean): boolean =>
    board.sprites.some((other) => has(other) && !board.selected.includes(other));
  return [
    {
      ...optionalText('nickname', 'Nickname'),
      kind: 'text',
      placeholder: 'none',
      help: 'The name that game code finds it by.',
      disabled: isOneOfMany,
      validate: (text) => nicknameProblem(board, board.selected[0], text),
    },
    {
      ...field('id', 'Id', 'A GUID. Without one, the game makes one each time.'),
      kind: 'text',
      placeholder: 'made by the game',
      // References find an entity by its Id.
      disabled: (sprite) => isOneOfMany() || 'data' in sprite,
      get: ({ id }) => (id === ZERO_GUID ? '' : id),
      set: (sprite, text) => ({ ...sprite, id: text.trim().toLowerCase() || ZERO_GUID }),
      validate(text) {
        const wanted = text.trim().toLowerCase();
        if (wanted === '' || wanted === ZERO_GUID) return undefined;
        if (!GUID.test(wanted)) return 'An Id is a GUID: groups of 8, 4, 4, 4 and 12 hex digits.';
        return isTaken(({ id }) => id === wanted) ? 'Another sprite has this Id.' : undefined;
      },
    },
  ];
}

export function nicknameProblem(board: SpriteBoard, sprite: Sprite | undefined, text: string): string | undefined {
  const isTaken = !isBlank(text) && board.sprites.some((other) => other !== sprite && other.nickname === text);
  return isTaken ? `Another sprite has the nickname "${text}".` : undefined;
}

/** Every stored property of a sprite. */
export function spriteSections(board: SpriteBoard): PropertySection<Sprite>[] {
  const { art, scene = EMPTY_SCENE } = board.host;
  /** Keeps Collisions enabled in step with a row that decides the type. */
  const deciding = <V,>(row: ValueRow<Sprite, V>): ValueRow<Sprite, V> => ({
    ...row,
    set: (sprite, value) => withCollisionsEnabled(row.set(sprite, value), art),
  });
  const framed = ({ frame }: Sprite): FrameCollision | undefined => frame && art.frame(frame).collision;
  const animation = optionalText('animationKey', 'Animation');
  const layers = scene.layers.flatMap(({ id }) => (isBlank(id) ? [] : id));
  const isOnAbsentLayer = (sprite: Sprite): boolean => !board.layerOf(sprite);
  const layer = field('sceneLayerId', 'Layer');
  return [
    { fields: identityFields(board) },
    {
      title: 'Place',
      fields: [
        {
          ...field('sceneId', 'Scene'),
          kind: 'text',
          suggestions: [...new Set([scene.id, ...(art.dependencies.scenes?.keys() ?? [])])].filter(Boolean),
        },
        board.selected.some(isOnAbsentLayer)
          ? { ...layer, kind: 'text', suggestions: layers }
          : enumProperty({ ...layer, options: layers }),
        {
          ...field('position', 'Position', 'In cells; fractions are allowed.'),
          kind: 'point',
          integer: false,
          step: 0.25,
        },
        { ...field('nudgeX', 'Nudge X'), kind: 'int', unit: 'px' },
        { ...field('nudgeY', 'Nudge Y'), kind: 'int', unit: 'px' },
        { ...field('rotation', 'Rotation', 'Clockwise about its centre.'), kind: 'float', unit: '°', step: 1 },
        {
          ...field('zOrder', 'Z order', 'Higher is in front. Every sprite covers the tiles of its layer.'),
          kind: 'int',
          min: 1,
        },
        enumProperty({
          ...field('horizAlign', 'Align across', 'Within its cell.'),
          options: HORIZONTAL_ALIGNMENTS.map((value) => ({ value, label: value === 'Center' ? 'Centre' : value })),
        }),
        enumProperty({ ...field('vertAlign', 'Align down', 'Within its cell.'), options: VERTICAL_ALIGNMENTS }),
      ],
    },
    {
      title: 'Picture',
      fields: [
        {
          kind: 'custom',
          label: 'Picture',
          wide: true,
          render: (items, onChange) => <PictureButtons {...{ board, items, onChange }} />,
        },
        ...frameFields(board),
        {
          ...animation,
          kind: 'text',
          placeholder: 'none',
          suggestions: [...art.dependencies.animations.keys()],
          set: (sprite, key) => ({
            ...animation.set(sprite, key),
            startAnimation: sprite.startAnimation && !isBlank(key),
          }),
        },
        {
          ...field('startAnimation', 'Start playing'),
          kind: 'bool',
          disabled: (sprite) => sprite.animationKey === undefined && !sprite.startAnimation,
        },
        {
          ...field('renderSize', 'Size', '0 by 0 is the size of a cell.'),
          kind: 'size',
          min: 0,
          inherited: ({ renderSize }) => renderSize.width === 0 && renderSize.height === 0,
          reset: (sprite) => ({ ...sprite, renderSize: DEFAULT_SPRITE.renderSize }),
        },
        { ...field('visible', 'Visible'), kind: 'bool' },
        { ...field('enableFog', 'Fog'), kind: 'bool' },
      ],
    },
    {
      title: 'Collision',
      fields: [
        { ...deciding(field('collisionTypeByFrame', 'Type by frame')), kind: 'bool' },
        enumProperty({
          ...deciding(field('collisionType', 'Type')),
          options: COLLISION_TYPES,
          get: (one) => (one.collisionTypeByFrame && framed(one)?.type) || one.collisionType,
          disabled: (one) => one.collisionTypeByFrame && !!one.frame,
        }),
        {
          ...field(
            'collisionsEnabled',
            'Enabled',
            'It follows the type. Off, nothing collides; on with no type, the sprite blocks.',
          ),
          kind: 'bool',
        },
        { ...field('adjustCollisionAreaByFrame', 'Insets by frame'), kind: 'bool' },
        {
          ...field('adjustCollisionArea', 'Insets'),
          kind: 'edges',
          get: (one) => (one.adjustCollisionAreaByFrame && framed(one)?.adjust) || one.adjustCollisionArea,
          disabled: (one) => one.adjustCollisionAreaByFrame && !!one.frame,
        },
        {
          ...optionalText('collisionProfileName', 'Profile'),
          kind: 'text',
          placeholder: 'Actor',
          suggestions: allProfiles(scene).map(({ name }) => name),
        },
      ],
    },
  ];
}
