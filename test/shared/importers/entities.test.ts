import { describe, expect, test } from 'vitest';
import { Finder } from '#shared/content/finder';
import { createLoader } from '#shared/content/loader';
import { readProjectFile } from '#shared/content/projectFile';
import { backgroundIn } from '#shared/content/sceneBackground';
import { readSidecar } from '#shared/content/sidecar';
import { loadGameplay } from '#shared/entities/listing';
import { forEachTile } from '#shared/grid/tileGrid';
import { saysCollision } from '#shared/importers/common/collisionLayers';
import { lastOfEachName } from '#shared/importers/common/importedTypes';
import { SourceRecord } from '#shared/importers/common/sourceRecord';
import { variablesOf } from '#shared/importers/gamemaker/variables';
import { placesIn } from '#shared/world/layout';
import { csvLayer, importMap, ldtk, ldtkLayer, ldtkLevel, tileset, tmj, tmx } from './mapFixtures';
const properties = (inner) => `<properties>${inner}</properties>`;
const objects = (inner, name = 'things') => `<objectgroup name="${name}">${inner}</objectgroup>`;

async function gameplayOf({ output, plan, scene }) {
  const { path } = plan.files.find(({ definitions }) => definitions?.members.includes(scene));
  return loadGameplay(new Finder(createLoader(output)), { member: scene, location: { path } });
}

describe('Tiled', () => {
  test('every shape arrives where it was, with a type that fits', async () => {
    const all = `<object id="1" x="2" y="3" width="10" height="4" rotation="90"/><object id="2" x="5" y="6"><point/></object>
      <object id="3" x="1" y="1" width="4" height="6"><ellipse/></object><object id="4" x="2" y="2"><polygon points="0,0 4.5,0 0,4"/></object>
      <object id="5" x="1" y="1"><polyline points="1,1 9,1"/></object><object id="6" width="8" height="8"><text wrap="1">Hello</text></object>`;
    const { entities } = await gameplayOf(
      await importMap(tmx(`<objectgroup name="a" draworder="index">${all}</objectgroup>`)),
    );
    expect(entities).toMatchObject([
      { type: 'Zone', shape: 'box', x: -5, y: 6, width: 10, height: 4, rotation: 90 },
      { type: 'Marker', shape: 'point', x: 5, y: 6 },
      { type: 'Circle', shape: 'ellipse', x: 1, y: 1, width: 4, height: 6 },
      {
        type: 'Area',
        points: [
          { x: 2, y: 2 },
          { x: 6.5, y: 2 },
          { x: 2, y: 6 },
        ],
      },
      {
        type: 'Path',
        points: [
          { x: 2, y: 2 },
          { x: 10, y: 2 },
        ],
      },
      { type: 'Text', fields: { text: 'Hello', 'text.wrap': '1' } },
    ]);
  });

  test('properties of every kind and level are kept, and those that disagree become text', async () => {
    const first = properties(`<property name="a b!" type="int" value="3"/><property name="to" type="object" value="2"/>
      <property name="tint" type="color" value="#80ff0000"/><property name="say">one\ntwo</property><property name="__proto__" value="p"/>
      <property name="gone" type="file" value="no.ogg"/>`);
    const body =
      properties('<property name="dark" type="bool" value="true"/>') +
      tileset(`<tile id="1" type="Lava">${properties('<property name="heat" type="float" value="1.5"/>')}</tile>`) +
      `<group name="g">${properties('<property name="depth" type="int" value="2"/>')}${objects(`<object id="1" type="Door">${first}</object>
        <object id="2" type="Door" y="1">${properties('<property name="a b!" value="many"/>')}</object><object id="3" gid="2" y="9"/>`)}</group>`;
    const result = await importMap(tmx(body, { backgroundcolor: '#102030' }));
    const { entities, sceneFields, layerFields } = await gameplayOf(result);
    expect(Object.entries(entities[0].fields)).toEqual([
      ['a b!', '3'],
      ['to', { entity: entities[1].id, scene: 'map' }],
      ['tint', '#ff000080'],
      ['say', 'one\ntwo'],
      ['__proto__', 'p'],
      ['gone', 'no.ogg'],
    ]);
    expect([entities[1].fields['a b!'], entities[2].type, entities[2].fields]).toEqual(['many', 'Lava', { heat: 1.5 }]);
    expect([sceneFields, layerFields.get('things')]).toEqual([{ dark: true }, { depth: 2 }]);
    const sections = async (path) => [...(await readSidecar(result.output, { path })).sidecar.values()][0];
    expect((await sections('/out/land.gts')).frameFields).toMatchObject([
      { xTile: 1, fields: { class: 'Lava', heat: 1.5 } },
    ]);
    expect(backgroundIn(await sections('/out/map.gscn'))).toBe('#102030');
  });

  test("a project's classes and enums give kinds and defaults, also through a template", async () => {
    const propertyTypes = [
      { name: 'Mood', type: 'enum', storageType: 'int', values: ['Calm', 'Angry'] },
      {
        name: 'Stats',
        type: 'class',
        members: [
          { name: 'hp', type: 'int', value: 5 },
          { name: 'speed', type: 'float', value: 1 },
        ],
      },
      {
        name: 'Foe',
        type: 'class',
        color: '#ff112233',
        members: [
          { name: 'mood', type: 'int', propertyType: 'Mood', value: 0 },
          { name: 'stats', type: 'class', propertyType: 'Stats', value: { hp: 7 } },
        ],
      },
    ];
    const files = {
      'game.tiled-project': { propertyTypes },
      'foe.tj': {
        type: 'template',
        object: {
          type: 'Foe',
          width: 4,
          height: 4,
          properties: [{ name: 'mood', type: 'int', propertytype: 'Mood', value: 1 }],
        },
      },
    };
    const own = [{ name: 'stats', type: 'class', propertytype: 'Stats', value: { speed: 2.5 } }];
    const layer = { type: 'objectgroup', name: 'a', objects: [{ id: 1, template: 'foe.tj', properties: own }] };
    const { entities, types } = await gameplayOf(await importMap(tmj([layer]), files));
    expect(entities).toMatchObject([{ type: 'Foe', fields: { mood: 'Angry', 'stats.hp': 7, 'stats.speed': 2.5 } }]);
    expect([types.enums.get('Mood'), types.types.get('Foe').colour]).toEqual([['Calm', 'Angry'], '#112233']);
  });

  test('a class that holds itself is refused', async () => {
    const propertyTypes = [
      { name: 'A', type: 'class', members: [{ name: 'a', type: 'class', propertyType: 'A', value: {} }] },
    ];
    const { said } = await importMap(tmx(objects('<object type="A"/>')), { 'p.tiled-project': { propertyTypes } });
    expect(said('error')).toEqual([expect.stringContaining('holds itself')]);
  });

  test('what nothing reads is reported, in XML and in JSON', async () => {
    const xml = await importMap(
      tmx(`<weather rain="yes"/>${tileset()}${csvLayer('a', [1, 1, 1, 1, 1, 1], 'glow="2" locked="1"')}`),
    );
    expect(xml.said('unused')).toEqual([
      expect.stringContaining('"weather"'),
      expect.stringContaining('"layers.glow"'),
    ]);
    expect((await importMap(tmj([], { weather: 'rain' }))).said('unused')).toEqual([
      expect.stringContaining('"weather"'),
    ]);
  });

  function wallsOf({ scene }) {
    const walls = [];
    forEachTile(scene.layers.find(({ id }) => id === 'actors').tiles, (x, y, { adjustCollisionArea }) =>
      walls.push([x, y, adjustCollisionArea.right]),
    );
    return walls;
  }

  test('a layer of shapes or of tiles blocks if its name says so, or if it is chosen', async () => {
    const map = tmx(
      tileset() +
        csvLayer('rocks', [0, 0, 0, 0, 0, 1]) +
        objects('<object x="0" y="0" width="12" height="8"/>', 'Collisions'),
    );
    const byName = await importMap(map);
    expect(wallsOf(byName)).toEqual([
      [0, 0, 0],
      [1, 0, 4],
    ]);
    expect(byName.said('collision-layer')).toEqual([expect.stringContaining('"Collisions"')]);
    expect(wallsOf(await importMap(map, {}, { collisionLayers: ['rocks'] }))).toEqual([[2, 1, 0]]);
  });
});

test.each([
  ['Collision', true],
  ['wallColliders', true],
  ['solid_2', true],
  ['No collision', false],
  ['Collectibles', false],
  ['Consolidated', false],
])('whether the name %s says collision', (name, says) => expect(saysCollision(name)).toBe(says));

test('LDtk entities keep their fields, enums and references, and levels their places', async () => {
  const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });
  const door = (iid, fieldInstances) => ({
    __identifier: 'Door',
    iid,
    defUid: 5,
    px: [8, 8],
    width: 16,
    height: 8,
    fieldInstances,
  });
  const values = [
    field('to', 'EntityRef', { entityIid: 'two', levelIid: 'b' }),
    field('keys', 'Array<LocalEnum.Key>', ['Gold']),
    field('at', 'Point', { cx: 1, cy: 0 }),
  ];
  const level = (name, worldX, entity, more = {}) =>
    ldtkLevel(name, [ldtkLayer('Things', { entityInstances: [entity] })], {
      iid: name.toLowerCase(),
      worldX,
      worldY: 5,
      ...more,
    });
  const result = await importMap(
    ldtk(
      [
        level('A', 0, door('one', values), { fieldInstances: [field('music', 'String', 'calm')] }),
        level('B', 24, door('two', [])),
      ],
      { entities: [{ uid: 5, identifier: 'Door' }], enums: [{ identifier: 'Key', values: [{ id: 'Gold' }] }] },
    ),
  );
  const [a, b] = await Promise.all(result.members('gscn').map((scene) => gameplayOf({ ...result, scene })));
  expect(a.entities).toMatchObject([
    {
      type: 'Door',
      x: 8,
      y: 8,
      width: 16,
      fields: { to: { entity: b.entities[0].id, scene: 'B' }, keys: ['Gold'], at: { x: 12, y: 4 } },
    },
  ]);
  expect(a.sceneFields).toEqual({ music: 'calm' });
  expect(placesIn(await readProjectFile(result.output, '/out'))).toMatchObject([
    { scene: 'A', x: 0, y: 5 },
    { scene: 'B', x: 24, y: 5 },
  ]);
});

test("a GameMaker instance has its object's variables, its parents' and its own", async () => {
  const record = (value) => new SourceRecord(value, '/a.yy');
  const parent = record({
    properties: [
      { name: 'hp', varType: 1, value: '3' },
      { name: 'tint', varType: 7, value: '$FF0000FF' },
    ],
  });
  const object = record({
    parentObjectId: { name: 'base', path: '' },
    properties: [{ name: 'say', varType: 2, value: '"hi"' }],
  });
  const instance = record({ properties: [{ propertyId: { name: 'hp', path: '' }, value: 'irandom(3)' }] });
  const values = lastOfEachName(await variablesOf({ load: async () => parent }, object, instance));
  expect(values.map(({ field, value }) => [field.name, field.kind, value])).toEqual([
    ['hp', 'text', 'irandom(3)'],
    ['tint', 'colour', '#ff0000'],
    ['say', 'text', 'hi'],
  ]);
});
