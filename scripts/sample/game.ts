// What makes the sample a game: its entity types, its entities, and where its scenes lie in the world.
import { NO_PROJECT_DATA, projectFileIn, type ProjectData } from '#shared/content/projectFile';
import { ORIGIN, type Rect } from '#shared/core/geometry';
import { blankEntity, withGeometry, withTypeCollision } from '#shared/editing/entities/shaping';
import type { Entity } from '#shared/entities/entity';
import type { FieldValues } from '#shared/entities/fields';
import type { Geometry } from '#shared/entities/geometry';
import { NO_TYPES, withTypes, type EntityType } from '#shared/entities/types';
import { EMPTY_LAYER, type Scene } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { withPlaces } from '#shared/world/layout';
import { propFrame } from './props/propsSheet';
import { ROOT } from './sheet';

const TYPES = {
  Chest: {
    colour: '#f2e14c',
    shape: 'box',
    frame: propFrame('chest'),
    collision: 'Blocking',
    fields: [
      { name: 'item', kind: 'enum', enum: 'Item', default: 'Apple', isShown: true },
      { name: 'count', kind: 'integer', default: 1, min: 1, max: 99 },
      { name: 'sound', kind: 'sound', default: { sound: 'treasure', file: `${ROOT}/sounds.gsnd` } },
    ],
  },
  Door: {
    colour: '#ffb020',
    shape: 'box',
    collision: 'Trigger',
    fields: [{ name: 'target', kind: 'entity', target: 'Door', isRequired: true }],
  },
  Patrol: {
    colour: '#ff5d8f',
    shape: 'path',
    fields: [
      { name: 'animation', kind: 'animation' },
      { name: 'speed', kind: 'decimal', default: 1, min: 0 },
    ],
  },
  Sign: {
    colour: '#3fc1ff',
    shape: 'box',
    frame: propFrame('sign'),
    collision: 'Blocking',
    fields: [{ name: 'text', kind: 'longText', isRequired: true }],
  },
  Spawn: { colour: '#5ddc7a', shape: 'point', limit: { count: 1, per: 'scene' }, fields: [] },
} satisfies Record<string, EntityType>;

interface Placed {
  readonly scene: string;
  readonly type: keyof typeof TYPES;
  readonly name: string;
  readonly at: Partial<Geometry>;
  readonly fields?: FieldValues;
  /** The name of the door that it leads to. */
  readonly leadsTo?: string;
}

const cell = (column: number, row: number): Rect => ({ x: 16 * column, y: 16 * row, width: 16, height: 16 });
const PATROL = [
  [416, 372],
  [472, 372],
  [488, 396],
  [536, 392],
  [552, 368],
  [600, 368],
] as const;

const PLACED: readonly Placed[] = [
  { scene: 'island', type: 'Spawn', name: 'start', at: { x: 480, y: 352 } },
  {
    scene: 'island',
    type: 'Door',
    name: 'cottage door',
    at: { x: 474, y: 304, width: 12, height: 10 },
    leadsTo: 'cottage exit',
  },
  {
    scene: 'island',
    type: 'Door',
    name: 'store door',
    at: { x: 570, y: 336, width: 12, height: 10 },
    leadsTo: 'store exit',
  },
  {
    scene: 'island',
    type: 'Sign',
    name: 'signpost',
    at: cell(28, 21),
    fields: { text: 'The store has the yellow roof.' },
  },
  {
    scene: 'island',
    type: 'Patrol',
    name: 'hen walk',
    at: { points: PATROL.map(([x, y]) => ({ x, y })) },
    fields: { animation: { animation: 'hen' }, speed: 1.5 },
  },
  { scene: 'cottage', type: 'Door', name: 'cottage exit', at: cell(5, 7), leadsTo: 'cottage door' },
  { scene: 'store', type: 'Door', name: 'store exit', at: cell(6, 7), leadsTo: 'store door' },
  { scene: 'store', type: 'Chest', name: 'strongbox', at: cell(6, 2), fields: { item: 'Coin', count: 25 } },
];

const PLACES = {
  island: [0, 0],
  cottage: [288, -208],
  store: [560, -208],
  highlands: [32, 720],
  realm: [1120, 0],
} as const;

/** Fixed, so that the files are the same each time. */
function idOf(placed: Placed): string {
  return `5a3f1e00-0000-4000-8000-${String(PLACED.indexOf(placed) + 1).padStart(12, '0')}`;
}

/** They stand on the scene's wall layer, which is its last. */
export function entitiesOf({ id, layers }: Scene): Entity[] {
  const layer = layers.at(-1) ?? EMPTY_LAYER;
  return PLACED.filter(({ scene }) => scene === id).map((placed) => {
    const type: EntityType = TYPES[placed.type];
    const { shape, frame } = type;
    const target = PLACED.find(({ name }) => name === placed.leadsTo);
    const fields = target ? { target: { entity: idOf(target), scene: target.scene } } : placed.fields;
    const blank = withTypeCollision(blankEntity(idOf(placed), { type: placed.type, shape, fields }, id, layer), type);
    const geometry = { shape, ...ORIGIN, width: 0, height: 0, rotation: 0, points: [], ...placed.at };
    return withGeometry(projectionOf(layer), { ...blank, nickname: placed.name, frame }, geometry);
  });
}

export function projectData(): ProjectData {
  const location = projectFileIn(ROOT);
  const types = {
    ...NO_TYPES,
    types: new Map<string, EntityType>(Object.entries(TYPES)),
    enums: new Map([['Item', ['Apple', 'Coin', 'Key']]]),
  };
  const data = withTypes({ location, data: NO_PROJECT_DATA }, types);
  return withPlaces(
    { location, data },
    Object.entries(PLACES).map(([scene, [x, y]]) => ({ scene, file: `${ROOT}/${scene}.gscn`, x, y })),
  );
}
