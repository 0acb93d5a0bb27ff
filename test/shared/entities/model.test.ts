import { describe, expect, it } from 'vitest';
import { Finder } from '#shared/content/finder';
import { createLoader } from '#shared/content/loader';
import { MemoryReader } from '#shared/content/memoryReader';
import { cellNoise } from '#shared/editing/scene/inks';
import { convertValue, fieldForValues } from '#shared/entities/conversion';
import { withValue, type FieldDefinition } from '#shared/entities/fields';
import type { Geometry } from '#shared/entities/geometry';
import { loadGameplay } from '#shared/entities/listing';
import {
  addTypes,
  hasPoints,
  hasSize,
  NO_TYPES,
  SHAPES,
  typesIn,
  withTypes,
  type EntityType,
} from '#shared/entities/types';
import { valueOf, withDefaults } from '#shared/entities/values';
import { EMPTY_LAYER, EMPTY_SCENE } from '#shared/formats/gscn/model';
import { COORDINATE_SYSTEMS } from '#shared/grid/projections/geometry';
import { addEntitySet, importedEntity, importedId } from '#shared/importers/common/entities';
import { PlanBuilder } from '#shared/importers/common/planBuilder';
import { plannedBytes } from '#shared/importers/output';
import { TYPES } from '#test/support/entities';

const ENUMS = new Map([['Key', ['iron', 'gold']]]);

describe('converting a value', () => {
  it.each([
    ['12', { kind: 'integer' }, 12],
    ['1.5', { kind: 'integer' }, undefined],
    [2.5, { kind: 'integer' }, undefined],
    ['0x10', { kind: 'decimal' }, undefined],
    [true, { kind: 'decimal' }, 1],
    [0, { kind: 'boolean' }, false],
    ['maybe', { kind: 'boolean' }, undefined],
    [7, { kind: 'text' }, '7'],
    ['', { kind: 'integer' }, null],
    ['gold', { kind: 'enum', enum: 'Key' }, 'gold'],
    ['wood', { kind: 'enum', enum: 'Key' }, undefined],
    ['red', { kind: 'colour' }, undefined],
    ['3, 4', { kind: 'point' }, { x: 3, y: 4 }],
    [{ entity: 'a', scene: 'hall' }, { kind: 'scene' }, { scene: 'hall' }],
    [{ entity: 'a', scene: 'hall' }, { kind: 'text' }, undefined],
    [3, { kind: 'text', isList: true }, ['3']],
    [[3], { kind: 'integer' }, 3],
    [[3, 4], { kind: 'integer' }, undefined],
  ])('%j to %j gives %j', (value, field, expected) => {
    expect(convertValue(value, { name: 'a', ...field } as FieldDefinition, ENUMS)).toEqual(expected);
  });
});

it('finds a field for values that came without one', () => {
  expect(fieldForValues('a', [1, 2.5, null])).toEqual({ name: 'a', kind: 'decimal' });
  expect(fieldForValues('a', [[true], 'x'])).toEqual({ name: 'a', kind: 'text', isList: true });
});

it('takes any text as the name of a field', () => {
  const fields = ['constructor', '__proto__'].map((name) => ({ name, kind: 'integer' as const }));
  expect(JSON.stringify(withDefaults(fields, withValue({}, '__proto__', 4)))).toBe('{"constructor":0,"__proto__":4}');
  expect(valueOf(fields[0], {})).toBe(0);
});

it('adds what an import brings to the types of a project, and changes none that it has', () => {
  const file = { location: { path: '/game/gondwana-studio.json' }, data: TYPES };
  const Door = {
    colour: '#000000',
    shape: 'point',
    fields: [
      { name: 'toll', kind: 'text' },
      { name: 'art', kind: 'file', default: { file: '/game/a.png' } },
    ],
  };
  const added = {
    ...NO_TYPES,
    types: new Map([['Door', Door as EntityType]]),
    enums: new Map([['Key', ['wood', 'iron']]]),
  };
  const { Door: old } = TYPES.entityTypes;
  expect(withTypes(file, addTypes(typesIn(file), added))).toEqual({
    ...TYPES,
    entityTypes: {
      ...TYPES.entityTypes,
      Door: { ...old, fields: [...old.fields, { name: 'art', kind: 'file', default: { file: 'a.png' } }] },
    },
    enums: { Key: ['iron', 'gold', 'wood'] },
  });
});

it.each(COORDINATE_SYSTEMS)('lists every shape where an import put it, on a %s layer', async (coordinateSystemType) => {
  const layer = {
    ...EMPTY_LAYER,
    id: 'ground',
    coordinateSystemType,
    columns: 9,
    rows: 9,
    tileWidth: 30,
    tileHeight: 17,
    originPx: { x: 5, y: -3 },
  };
  const geometries = Array.from({ length: 100 }, (_, index): Geometry => {
    const [x, y] = [0, 1].map((axis) => Math.floor(cellNoise(index, axis, 1) * 400) - 100);
    const shape = SHAPES[index % SHAPES.length];
    const size = hasSize(shape) ? { width: 1 + index, height: 7, rotation: 30 } : { width: 0, height: 0, rotation: 0 };
    return {
      shape,
      x,
      y,
      ...size,
      points: hasPoints(shape)
        ? [
            { x, y },
            { x: x + 2.5, y: y - 40 },
            { x: 0, y: 0 },
          ]
        : [],
    };
  });
  const builder = new PlanBuilder({ path: '/a.tmx', bytes: new Uint8Array(), reader: new MemoryReader({}) }, '/game');
  const member = { ...EMPTY_SCENE, id: 'pond', layers: [layer] };
  const path = builder.add('gscn', [member]);
  const fields = { art: { file: '/game/pictures/a.png' } };
  addEntitySet(
    builder,
    'pond',
    geometries.map((geometry, index) =>
      importedEntity({ id: importedId(`${index}`), type: 'Thing', fields, geometry }, 'pond', layer),
    ),
  );
  const reader = new MemoryReader(
    Object.fromEntries(builder.finish().files.map((file) => [file.path, plannedBytes(file)])),
  );
  const { entities } = await loadGameplay(new Finder(createLoader(reader)), { member, location: { path } });
  expect(entities).toMatchObject(geometries.map((geometry) => ({ ...geometry, type: 'Thing', fields })));
});
