// The content that the C# scenarios play.
import { foldCase } from '#shared/core/text';
import { animation, frame, picture, scene, sheet, sprite, sprites } from '#test/support/content';

export const PICTURE = { 'a.png': picture(160, 32) };
export const strip = (name, image = 'a.png', region = 'default') => ({
  ...sheet(name, image),
  Regions: [{ Name: region, Area: '0, 0, 160, 32', TileSize: '16, 16' }],
});
const clip = (key, tilesheet, columns, more = {}) =>
  animation(key, tilesheet, { Frames: columns.map((column) => frame(tilesheet, column)), ...more });
const playing = (AnimationKey, more = {}) => ({ AnimationKey, StartAnimation: true, ...more });
export const solid = (CollisionType = 'Blocking') => ({ CollisionType, CollisionsEnabled: true });
export const layer = (ID, Tiles) => ({ ID, Columns: 12, Rows: 4, Tiles });

export const TUTORIAL = {
  ...PICTURE,
  'terrain.gts': strip('terrain'),
  'water.gani': clip('water', 'terrain', [0, 1], { CycleType: 'Repeating' }),
  'meadow.gscn': scene('meadow', [{}, {}, playing('water'), {}, {}, { CollisionType: 'Blocking' }]),
  'meadow.gspr': sprites('meadow', [sprite('meadow', { Nickname: 'hero', ...solid() })]),
};

const namesakes = (side) => ({
  [`${side}/a.png`]: picture(160, 32),
  [`${side}/tiles.gts`]: strip('tiles'),
  [`${side}/wave.gani`]: clip('wave', 'tiles', [0, 1], { CycleType: 'Repeating' }),
  [`${side}/${side}.gscn`]: scene(side, [playing('wave', { Frame: frame('tiles') })]),
});

export const RULES = {
  ...PICTURE,
  'art.gts': strip('art'),
  'effects.gts': strip('effects'),
  // These two name each other, so they load only together.
  'open.gani': clip('open', 'art', [1, 2], { NextCycleKey: 'shut' }),
  'shut.gani': clip('shut', 'art', [3, 4], { NextCycleKey: 'open' }),
  'more.gani': [
    clip('spark', 'art', [5], { HideTileOnCycleEnd: true }),
    clip('puff', 'effects', [6, 7, 8], { HideTileOnCycleEnd: true }),
    clip('slow', 'art', [9, 0], { ThrottleTime: 1, CycleType: 'Repeating' }),
  ],
  'stage.gscn': scene('stage', [], {
    Layers: [
      layer('ground', [
        { X: 2, Y: 0, Nickname: 'pit', CollisionType: 'Trigger' },
        { X: 0, Y: 3, Nickname: 'blinker', Frame: frame('art', 9), ...playing('open') },
        { X: 1, Y: 3, Nickname: 'spark', ...playing('spark') },
      ]),
      layer('', [{ X: 4, Y: 0, Nickname: 'on another layer', CollisionType: 'Trigger' }]),
    ],
  }),
  'people.gspr': sprites('people', [
    sprite('stage', { Nickname: 'hero', ...solid() }),
    sprite('other', { Nickname: 'stranger' }),
    sprite('stage', { Nickname: 'actor', Position: { X: 5, Y: 3 } }),
    sprite('stage', {
      Nickname: 'exit',
      Position: { X: 6, Y: 0 },
      CollisionProfileName: 'Sensor',
      ...solid('Trigger'),
    }),
  ]),
  'other.gscn': scene('other'),
  ...namesakes('east'),
  ...namesakes('west'),
};

/** It is packed into an archive that lies in the folder of `RULES`. */
export const BONUS = {
  'b.png': picture(160, 32),
  'prizes.gts': strip('prizes', 'b.png'),
  'bonus.gscn': scene('bonus', [{ Frame: frame('prizes') }]),
};

/** Names that C# would not take as they are, and those that the generated code has a use for. */
export const HARD_NAMES = [
  ...[
    'class',
    'namespace',
    '2 fast',
    '2fast',
    '_',
    '!',
    '?',
    '🙂',
    '𝒳',
    'a"b',
    'a\\b',
    'two\nlines',
    'a\u2028b',
    'a\u0085b',
  ],
  ...[
    '{0}',
    '*/',
    '</summary>',
    '&',
    'a\u202eb',
    'a\0b',
    '日本語',
    'привет',
    'مرحبا',
    'हिन्दी',
    '\u0301x',
    'ßa',
    'ǆ',
    'ꟍ',
    'x'.repeat(2000),
  ],
  ...[
    'Equals',
    'ToString',
    'GetType',
    'Finalize',
    'Content',
    'Scenes',
    'Scene',
    'Level',
    'level',
    'All',
    'Animations',
    'Regions',
  ],
  ...[
    'Tilesheets',
    'Sounds',
    'Profiles',
    'Sprite',
    'System',
    'Gondwana',
    'SheetFiles',
    'AnimationFiles',
    'SheetFile',
    'Place',
  ],
  ...['NamedLayers', 'NamedSprites', 'NamedTiles', 'SceneAsset', 'value__', 'get_Hero', 'hero', 'Hero', 'é', 'e\u0301'],
];

/** The engine ignores the letter case of some names, so one scene can have only one spelling of those. */
export const CASELESS_NAMES = [...new Map(HARD_NAMES.map((name) => [foldCase(name), name])).values()];

export const NAMES = {
  ...PICTURE,
  'a.wav': 'RIFF',
  'all.gts': HARD_NAMES.map((name) => strip(name, 'a.png', name)),
  ...Object.fromEntries(
    HARD_NAMES.map((name, index) => [`${index}.gani`, animation(name, name, { Frames: [frame(name, 0, name)] })]),
  ),
  'all.gsnd': { Key: 'all', Resources: HARD_NAMES.map((Key) => ({ Key, FilePath: 'a.wav' })) },
  "it's {all} & more.gscn": HARD_NAMES.map((name, index) => ({
    ID: name,
    CollisionProfiles: index > 0 ? [] : CASELESS_NAMES.map((Name) => ({ Name, CollisionGroup: 'Actors' })),
    Layers: (index > 0 ? [] : HARD_NAMES).map((id) =>
      layer(id, [{ X: 1, Y: 1, Nickname: id, Frame: frame(id, 0, id) }]),
    ),
  })),
  'all.gspr': sprites(
    'all',
    HARD_NAMES.map((name) => sprite(HARD_NAMES[0], { SceneLayerId: name, Nickname: name })),
  ),
};
