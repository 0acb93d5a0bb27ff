// A small game with every kind of entity and field.
import { encodeProjectData } from '#shared/content/projectFile';
import { ENTITY_SUPPORT, RECORD_NAMES } from '#shared/exporters/csharp/support/entities';
import { LEVEL_SUPPORT } from '#shared/exporters/csharp/support/level';
import { scene, sprite, sprites } from '#test/support/content';
import { sidecarText } from '#test/support/entities';
import { HARD_NAMES, layer, PICTURE, solid, strip } from './projects';

const guid = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
const type = (shape, fields = [], more = {}) => ({ colour: '#ffb020', shape, fields, ...more });
const field = (name, kind, more = {}) => ({ name, kind, ...more });

const TYPES = {
  entityTypes: {
    Spawn: type('point', [], { limit: { count: 1, per: 'scene' } }),
    Door: type('box', [
      field('target', 'entity', { target: 'Door', isRequired: true }),
      field('key', 'enum', { enum: 'key', default: 'iron' }),
    ]),
    Zone: type('polygon'),
    Patrol: type('path'),
    Chest: type('point', [
      field('label', 'text', { default: 'chest' }),
      field('story', 'longText'),
      field('coins', 'integer', { min: 1 }),
      field('seed', 'integer'),
      field('weight', 'decimal'),
      field('is open', 'boolean'),
      field('tint', 'colour'),
      field('drop', 'point'),
      field('script', 'file'),
      field('home', 'scene'),
      field('opening', 'animation'),
      field('creak', 'sound'),
      field('guard', 'entity'),
      field('keys', 'enum', { enum: 'key', isList: true }),
      field('position', 'text'),
    ]),
  },
  enums: { key: ['iron', 'old gold'] },
  fields: {
    scene: [field('title', 'text')],
    layer: [field('note', 'text', { default: 'none' })],
    cell: [field('depth', 'integer', { default: 1 })],
    frame: [field('speed', 'decimal', { default: 1 })],
  },
};

const CHEST = {
  label: 'a "big" one',
  story: 'two\nlines',
  coins: 7,
  seed: 2 ** 40,
  weight: 0.1,
  'is open': true,
  tint: '#11223380',
  drop: { x: -1.5, y: 2 },
  script: { file: 'scripts/open.txt' },
  home: { scene: 'hall' },
  opening: { animation: 'open' },
  creak: { sound: 'creak', file: 'all.gsnd' },
  guard: { entity: guid(6), scene: 'yard' },
  keys: ['old gold', 'iron'],
  position: 'left',
};

/** Each of `placed` is the number of its Id, its cell, its sprite's other properties, and its entity data if it has any. */
function level(id, layers, placed, sections = {}) {
  const placedSprites = placed.map(([number, [X, Y], more]) =>
    sprite(id, { SceneLayerId: layers.at(-1).ID, Id: guid(number), Position: { X, Y }, ...more }),
  );
  const entities = placed.flatMap(([number, , , data]) => (data ? { id: guid(number), ...data } : []));
  return {
    [`${id}.gscn`]: scene(id, [], { Layers: layers }),
    [`${id}.gscn.studio.json`]: sidecarText(id, sections),
    [`${id}.gspr`]: sprites(id, placedSprites),
    [`${id}.gspr.studio.json`]: sidecarText(id, { entities }),
  };
}

const hero = (number) => [number, [0, 3], { Nickname: 'hero', ...solid() }];
const door = (number, cell, Nickname, target) => [
  number,
  cell,
  { Nickname, ...solid('Trigger') },
  { type: 'Door', shape: 'box', fields: { target } },
];
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const ford = { X: 2, Y: 0, CollisionType: 'Trigger' };

/** More than one method can make without overflowing the stack. */
export const CROWD = 5000;

export const QUEST = {
  ...PICTURE,
  'gondwana-studio.json': encodeProjectData(TYPES),
  'art.gts': strip('art'),
  'art.gts.studio.json': sidecarText('art', {
    frameFields: [{ regionName: 'default', xTile: 1, yTile: 0, fields: { speed: 0.5 } }],
  }),
  ...level(
    'yard',
    [layer('ground', [{ ...ford, Id: guid(20), Nickname: 'ford' }]), layer('actors', [ford])],
    [
      hero(1),
      [2, [0, 0], { NudgeX: 8 }, { type: 'Spawn', shape: 'point' }],
      door(3, [10, 0], 'front', { entity: guid(11), scene: 'hall' }),
      [4, [1, 2], {}, { type: 'Chest', shape: 'point', fields: CHEST }],
      [5, [2, 2], {}, { type: 'Chest', shape: 'point' }],
      [6, [0, 1], { Nickname: 'rounds' }, { type: 'Patrol', shape: 'path', points: points([0, 0], [64, 0.5]) }],
      [
        7,
        [4, -1],
        { Nickname: 'wood', SceneLayerId: 'ground' },
        { type: 'Zone', shape: 'polygon', points: points([0, 0], [32, 64], [-32, 64]) },
      ],
      [8, [7, 0], { Nickname: 'pond', SceneLayerId: 'ground' }, { type: 'Zone', shape: 'ellipse' }],
      // One that collides is met only on its own layer.
      [9, [7, 0], { Nickname: 'missed', SceneLayerId: 'ground', ...solid('Trigger') }, { type: 'Zone', shape: 'box' }],
      // It touches the door, and must not go through it.
      [12, [9, 1], { Nickname: 'fence', ...solid() }, { type: 'Zone', shape: 'box' }],
    ],
    {
      wallLayers: [{ layerId: 'actors' }],
      sceneFields: { title: 'The Yard' },
      layerFields: [{ layer: 'ground', fields: { note: 'muddy' } }],
      cellFields: [{ tile: guid(20), fields: { depth: 3 } }],
    },
  ),
  ...level('hall', [layer('floor', [])], [hero(10), door(11, [2, 1], 'back', { entity: guid(3), scene: 'yard' })]),
  ...level(
    'crowd',
    [layer('floor', [])],
    Array.from({ length: CROWD }, (_, index) => [
      100 + index,
      [0, 0],
      {},
      { type: 'Chest', shape: 'point', fields: { coins: 2 } },
    ]),
  ),
};

/** Every word of the support code, since a member of that name might hide what the code means by it. */
const SUPPORT_WORDS = [LEVEL_SUPPORT, ENTITY_SUPPORT]
  .join(' ')
  .replace(/\/\/.*/g, '')
  .match(/\b[A-Z]\w*/g);
export const TYPE_NAMES = [
  ...new Set([
    ...HARD_NAMES,
    ...SUPPORT_WORDS,
    ...RECORD_NAMES,
    'Color',
    'Description',
    'Entities',
    'Enums',
    'Values',
    'Fields',
    'FieldsAt',
    'Layers',
    'YardLevel',
    'CellFields',
  ]),
];

const KINDS = ['colour', 'point', 'scene', 'entity', 'enum'];
const everyName = TYPE_NAMES.map((name, index) =>
  field(name, KINDS[index % KINDS.length], { enum: name, target: name }),
);

export const QUEST_NAMES = {
  'gondwana-studio.json': encodeProjectData({
    entityTypes: Object.fromEntries(
      TYPE_NAMES.map((name, index) => [
        name,
        type('point', index === 0 ? everyName : [field(name, 'enum', { enum: name, default: name })], {
          limit: { count: 1, per: 'scene' },
        }),
      ]),
    ),
    enums: Object.fromEntries(TYPE_NAMES.map((name, index) => [name, index === 0 ? TYPE_NAMES : [name]])),
    fields: { scene: everyName, layer: everyName, cell: everyName, frame: everyName },
  }),
  ...level(
    'yard',
    [layer('floor', [])],
    TYPE_NAMES.map((name, index) => [index + 1, [0, 0], {}, { type: name, shape: 'point' }]),
  ),
};
