import { describe, expect, it } from 'vitest';
import type { Point } from '#shared/core/geometry';
import {
  addField,
  retyped,
  setEnumValue,
  updateFields,
  updateType,
  type TypeDraft,
} from '#shared/editing/entities/typeDraft';
import { withFieldValues, type Entity } from '#shared/entities/entity';
import { withValue, type FieldKind } from '#shared/entities/fields';
import type { Shape } from '#shared/entities/types';
import { ZERO_GUID } from '#shared/formats/common';
import { COORDINATE_SYSTEMS } from '#shared/grid/projections/geometry';
import { asDefinitionDocument } from '#shared/studio/documents/documentTypes';
import { fixProblems } from '#shared/studio/project/fixing';
import { Problems } from '#shared/studio/project/problems';
import { renameLayer } from '#shared/studio/scene/layerEdits';
import { editEntities } from '#shared/studio/sprites/entities/findingEntities';
import { valuesOfCells, valuesOfFrames, valuesOfLayer } from '#shared/studio/sprites/entities/holderValues';
import { entitiesAround } from '#shared/studio/sprites/entities/projectTypes';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import { picture, sheet, sprite, sprites } from '#test/support/content';
import { BACK, FRONT, GAME, gameplayOf, LEVER, sidecarText } from '#test/support/entities';
import { testStudio, type TestStudio } from '#test/support/studio';
import { dragPoints, middleOfCell, type Held } from '#test/support/studio/pointer';

const boardOf = (user: TestStudio) => spritesOf(user.editor).board;
const listed = async (user: TestStudio, name = 'yard.gscn') =>
  (await gameplayOf(user, name, { isSaved: false })).entities;
const drag = (user: TestStudio, points: Point[], held?: Held) => user.act(() => dragPoints(user.editor, points, held));
const click = (user: TestStudio, x: number, y: number, held?: Held) => drag(user, [{ x, y }], held);
const select = (user: TestStudio, id: string) => user.act(() => user.editor.reveal({ path: ['entities', id] }));

/** The answer of the Types and Fields dialog. */
const typed =
  (change: Partial<TypeDraft>, kinds: FieldKind[] = []) =>
  ({ draft, subject }) =>
    kinds.reduce(
      (result, kind) => addField(result, subject, kind),
      updateType(draft, subject.index, (type) => ({ ...type, ...change })),
    );

const room = (id: string, CoordinateSystemType = 'Orthogonal') => ({
  ID: id,
  Layers: [{ ID: 'ground', Columns: 12, Rows: 12, TileWidth: 32, TileHeight: 32, CoordinateSystemType }],
});

describe('a new Door type, and two doors in two scenes that are linked both ways', () => {
  const files = { 'yard.gscn': room('yard'), 'hall.gscn': room('hall') };

  async function expectLinked(user: TestStudio) {
    const [[front], [back]] = await Promise.all(
      ['yard', 'hall'].map(async (id) => (await gameplayOf(user, `${id}.gscn`)).entities),
    );
    expect([front.fields, back.fields]).toEqual([
      { target: { entity: back.id, scene: 'hall' } },
      { target: { entity: front.id, scene: 'yard' } },
    ]);
    expect([await user.problems(), await user.validate(), user.unsaved]).toEqual([[], [], []]);
  }

  it('by keys', async () => {
    const user = await testStudio({ files, open: ['yard.gscn'] });
    await user.press('Shift+N', typed({ name: 'Door' }, ['entity']));
    await user.press('Enter');
    await user.press('Ctrl+P', 'hall.gscn');
    await user.press('Shift+V', 'Door');
    await user.press('Enter');
    await user.press('K', 'Door in yard');
    await user.press('Shift+K');
    expect(await user.problems()).toEqual([]);
    await user.press('Ctrl+K');
    await expectLinked(user);
    await user.press('F12');
    expect([user.document.name, boardOf(user).selected[0].data?.type]).toEqual(['yard.gscn', 'Door']);
    await user.press('Ctrl+Z');
    expect(
      boardOf(user).sprites.map(({ data }) => data),
      'The link back is the latest step here too',
    ).toEqual([{ type: 'Door', shape: 'point' }]);
  });

  it('by picking the target on the canvas of the other tab', async () => {
    const user = await testStudio({ files, open: ['yard.gscn'] });
    await user.press('Shift+N', typed({ name: 'Door', shape: 'box' }, ['entity']));
    await click(user, 40, 40);
    await user.press('B');
    await user.open('hall.gscn');
    await user.press('Shift+V', 'Door');
    await click(user, 100, 100);
    await user.press('J');
    await user.open('yard.gscn');
    await click(user, 50, 50);
    expect(user.document.name).toBe('hall.gscn');
    await user.keys('Shift+K', 'Ctrl+K');
    await expectLinked(user);
    const follow = spritesOf(user.editor).pointer.handles.find(({ kind }) => kind === 'follow')!;
    await drag(user, [follow.at]);
    expect(user.document.name).toBe('yard.gscn');
  });
});

it('a project with only plain sprites gets no file of ours, and they get Ids', async () => {
  const user = await testStudio({
    files: { 'yard.gscn': room('yard'), 't.gts': sheet('t'), 'a.png': picture() },
    open: ['yard.gscn'],
  });
  await user.pick('t.gts', [0, 0]);
  await user.press('V');
  await click(user, 40, 40);
  await user.run('entities.types', ({ draft }) => draft);
  await user.keys('Ctrl+D', 'Ctrl+S');
  await user.run('entities.table');
  await user.keys('Ctrl+S', 'Ctrl+K');
  expect(Object.keys(await user.files())).toEqual(['a.png', 't.gts', 'yard.gscn', 'yard.gspr']);
  expect(new Set([ZERO_GUID, ...(await listed(user)).map(({ id }) => id)]).size).toBe(3);
});

describe.each(COORDINATE_SYSTEMS)('on a %s layer', (system) => {
  const free = { ctrl: true };
  const start = async (shape: Shape) => {
    const user = await testStudio({ files: { 'yard.gscn': room('yard', system) }, open: ['yard.gscn'] });
    await user.press('Shift+N', typed({ shape }));
    return user;
  };
  const shapes = async (user: TestStudio) => (
    await user.press('Ctrl+S'),
    (await gameplayOf(user, 'yard.gscn')).entities
  );

  it('a zone is dragged out, and resized by a handle', async () => {
    const user = await start('ellipse');
    await drag(
      user,
      [
        { x: 41, y: 53 },
        { x: 140, y: 120 },
      ],
      free,
    );
    await drag(
      user,
      [
        { x: 41, y: 53 },
        { x: 30, y: 61 },
      ],
      free,
    );
    expect(await shapes(user)).toMatchObject([{ shape: 'ellipse', x: 30, y: 61, width: 110, height: 59 }]);
    await user.press('Ctrl+Z');
    expect(await shapes(user)).toMatchObject([{ x: 41, y: 53, width: 99, height: 67 }]);
  });

  it('a path is clicked out, and its points are moved, added and removed', async () => {
    const user = await start('path');
    for (const [x, y] of [
      [10, 10],
      [110, 10],
      [110, 90],
      [110, 90],
    ])
      await click(user, x, y, free);
    await drag(
      user,
      [
        { x: 10, y: 10 },
        { x: 30, y: 50 },
      ],
      free,
    );
    await drag(
      user,
      [
        { x: 110, y: 50 },
        { x: 150, y: 55 },
      ],
      free,
    );
    await click(user, 110, 10, { alt: true });
    const points = [
      { x: 30, y: 50 },
      { x: 150, y: 55 },
      { x: 110, y: 90 },
    ];
    expect(await shapes(user)).toMatchObject([{ shape: 'path', x: 30, y: 50, points }]);
  });

  it('a point snaps to the middle of the cell', async () => {
    const user = await start('point');
    await user.drag([[3, 4]]);
    const [{ x, y }] = await shapes(user);
    const middle = middleOfCell(user.editor.layer!, [3, 4]);
    expect(Math.hypot(x - middle.x, y - middle.y)).toBeLessThanOrEqual(1);
  });
});

describe('copies', () => {
  it('get new Ids, point at each other, and keep their other references', async () => {
    const user = await testStudio({ files: GAME, open: ['yard.gscn'] });
    await user.keys('V', 'Ctrl+A', 'Ctrl+C');
    await user.open('hall.gscn');
    await user.keys('V', 'Ctrl+V');
    const [, door, lever] = await listed(user, 'hall.gscn');
    expect(new Set([door.id, lever.id, FRONT, LEVER]).size).toBe(4);
    expect([door.fields.target, lever.fields]).toEqual([
      { entity: BACK, scene: 'hall' },
      { opens: [{ entity: door.id, scene: 'hall' }], script: { file: '/game/lever.txt' } },
    ]);
  });

  it('of what was cut keep their Ids once', async () => {
    const user = await testStudio({ files: GAME, open: ['yard.gscn'] });
    await select(user, FRONT);
    await user.press('Ctrl+X');
    await user.open('hall.gscn');
    await user.keys('V', 'Ctrl+V', 'Ctrl+V');
    expect((await listed(user, 'hall.gscn')).map(({ id }) => id === FRONT)).toEqual([false, true, false]);
    expect(await user.problems()).toEqual([]);
  });

  it('that another program has moved are followed by a fix', async () => {
    const stale = GAME['hall.gspr.studio.json'].replace('"scene": "yard"', '"scene": "hall"');
    const user = await testStudio({ files: { ...GAME, 'hall.gspr.studio.json': stale } });
    expect(await user.problems()).toEqual(['moved-reference hall.gscn']);
    await user.act(() => fixProblems(user.studio, user.studio.part(Problems).store.getState().diagnostics));
    expect(await user.problems()).toEqual([]);
  });
});

it('the one entity that a scene may have moves, and keeps its values', async () => {
  const user = await testStudio({ files: GAME, open: ['yard.gscn'] });
  await user.press('Shift+V', 'Lever');
  await user.drag([[0, 3]]);
  expect((await listed(user)).slice(1)).toMatchObject([
    { id: LEVER, sprite: { position: { x: 0, y: 3 } }, fields: { script: { file: '/game/lever.txt' } } },
  ]);
});

describe('a change of a type', () => {
  const changeField =
    (name: string, change: (field, draft) => object) =>
    ({ draft, subject }) =>
      updateFields(draft, subject, (fields) =>
        fields.map((field) => (field.name === name ? { ...field, ...change(field, draft) } : field)),
      );

  it('renames it, a field and an enum value in open and closed scenes, as one undo', async () => {
    const user = await testStudio({ files: GAME, open: ['yard.gscn'] });
    const before = await user.files();
    await user.run('entities.types', ({ draft, subject }) =>
      changeField('target', () => ({ name: 'leadsTo' }))({
        subject,
        draft: setEnumValue(typed({ name: 'Gate' })({ draft, subject }), 0, 1, 'brass'),
      }),
    );
    expect((await gameplayOf(user, 'yard.gscn')).entities[0]).toMatchObject({
      type: 'Gate',
      fields: { leadsTo: { entity: BACK }, key: 'brass' },
    });
    expect((await gameplayOf(user, 'hall.gscn')).entities[0]).toMatchObject({
      type: 'Gate',
      fields: { leadsTo: { entity: FRONT } },
    });
    expect([await user.problems(), user.unsaved, boardOf(user).sprites[0].data?.type]).toEqual([[], [], 'Gate']);
    await user.press('Ctrl+Z');
    expect([await user.files(), user.unsaved, boardOf(user).sprites[0].data?.type]).toEqual([before, [], 'Door']);
  });

  it('shows first what cannot be converted, and changes nothing if that is turned down', async () => {
    const user = await testStudio({ files: GAME, open: ['hall.gscn'] });
    const before = await user.files();
    const retype = (name: string, kind: FieldKind) =>
      changeField(name, (field, draft) => retyped(draft, field, { kind }));
    await user.run('entities.types', retype('toll', 'boolean'), undefined);
    expect(user.asked.at(-1)!.question.plan.warnings).toMatchObject([
      {
        message: 'The value "3" of "toll" in the Door at 0, 1 cannot be converted, and is dropped.',
        location: user.at('yard.gspr'),
      },
    ]);
    expect(await user.files()).toEqual(before);
    await user.run('entities.types', retype('toll', 'text'));
    expect((await listed(user))[0].fields.toll).toBe('3');
  });

  it('reaches entities that are not saved yet, and gives them its new shape and collision', async () => {
    const user = await testStudio({ files: { 'yard.gscn': room('yard') }, open: ['yard.gscn'] });
    await user.press('Shift+N', typed({ name: 'Trap' }));
    await user.drag([[1, 1]]);
    await user.run('entities.types', typed({ name: 'Pit', shape: 'box', collision: 'Trigger' }));
    await user.drag([[5, 5]]);
    await user.press('Ctrl+S');
    const pit = { type: 'Pit', shape: 'box', width: 32, sprite: { collisionType: 'Trigger', collisionsEnabled: true } };
    expect((await gameplayOf(user, 'yard.gscn')).entities).toMatchObject([
      { ...pit, x: 32, y: 32 },
      { ...pit, x: 160 },
    ]);
  });

  it('that removes it lists the entities that go', async () => {
    const user = await testStudio({ files: GAME, open: ['hall.gscn'] });
    await user.run('entities.types', ({ draft }) => updateType(draft, 0, () => undefined), 'apply');
    expect(user.asked.at(-1)!.question.plan.warnings).toHaveLength(2);
    expect((await listed(user)).map(({ type }) => type)).toEqual(['Lever']);
  });
});

it('the table edits entities of several scenes as one step', async () => {
  const user = await testStudio({ files: GAME });
  await user.run('entities.table');
  const setToll = (entity: Entity) => withFieldValues(entity, (values) => withValue(values, 'toll', 7));
  const tolls = () =>
    Promise.all(['yard', 'hall'].map(async (id) => (await gameplayOf(user, `${id}.gscn`)).entities[0].fields.toll));
  await user.act(async () =>
    editEntities(
      user.document,
      'Change toll',
      (await entitiesAround(user.studio, user.root)).filter(({ data }) => data?.type === 'Door'),
      setToll,
    ),
  );
  await user.press('Ctrl+S');
  expect(await tolls()).toEqual([7, 7]);
  await user.keys('Ctrl+Z', 'Ctrl+S');
  expect(await tolls()).toEqual([3, 0]);
});

it('Go to File finds an entity in a scene that is not open', async () => {
  const user = await testStudio({ files: GAME });
  await user.press('Ctrl+P', 'Lever in yard');
  expect([user.document.name, boardOf(user).selected.map(({ id }) => id)]).toEqual(['yard.gscn', [LEVER]]);
});

it('validation finds dangling references, missing values, ranges, limits and data without a sprite', async () => {
  const lever = { type: 'Lever', shape: 'point' };
  const user = await testStudio({
    files: {
      ...GAME,
      'hall.gspr': sprites('hall', [
        sprite('hall', { Id: BACK }),
        sprite('hall', { Id: LEVER.replace('3', '4') }),
        sprite('hall', { Id: LEVER.replace('3', '5') }),
      ]),
      'hall.gspr.studio.json': sidecarText('hall', {
        entities: [
          { id: BACK, type: 'Door', shape: 'box', fields: { toll: 12, key: 'wood', old: 1 } },
          {
            ...lever,
            id: LEVER.replace('3', '4'),
            fields: { opens: [{ entity: FRONT.replace('1', '9'), scene: 'yard' }] },
          },
          { ...lever, id: LEVER.replace('3', '5'), fields: { script: { file: 'gone.txt' } } },
          { ...lever, id: LEVER.replace('3', '6') },
        ],
      }),
    },
  });
  const inScene = [
    'missing-field',
    'wrong-value',
    'out-of-range',
    'unknown-field',
    'dangling-reference',
    'dangling-reference',
    'over-limit',
  ];
  const expected = ['orphaned-entity hall.gspr', ...inScene.map((code) => `${code} hall.gscn`)];
  expect([await user.problems(), await user.validate()]).toEqual([expected, expected]);
});

describe('the fields of a cell', () => {
  const start = async () => {
    const user = await testStudio({
      files: { ...GAME, 'yard.gscn': room('yard'), 'hall.gscn': room('hall') },
      open: ['yard.gscn'],
    });
    await user.press('R');
    await user.drag([[2, 3]]);
    await user.act(() => valuesOfCells(user.editor)!.change('Change depth', () => ({ depth: 4 })));
    return user;
  };
  const cells = async (user: TestStudio, name = 'yard.gscn') =>
    (await gameplayOf(user, name, { isSaved: false })).cells;
  const at = (x: number, y: number, layer = 'ground') => ({ layer, x, y, fields: { depth: 4 } });

  it('follow a move and a resize', async () => {
    const user = await start();
    await user.keys('ArrowRight', 'ArrowRight');
    await user.run('scene.layer.resize', { indexes: [0], resize: { width: 12, height: 14, anchor: { x: 0, y: 1 } } });
    expect(await cells(user)).toEqual([at(4, 5)]);
  });

  it('go with it into another scene, and come back with Undo', async () => {
    const user = await start();
    await user.press('Ctrl+X');
    expect(user.document.sections?.cellFields).toBeUndefined();
    await user.open('hall.gscn');
    await user.press('Ctrl+Shift+V');
    expect(await cells(user, 'hall.gscn')).toEqual([at(2, 3)]);
    await user.open('yard.gscn');
    await user.press('Ctrl+Z');
    expect(await cells(user)).toEqual([at(2, 3)]);
  });

  it('are copied with its layer, whose own fields follow a rename and a removal', async () => {
    const user = await start();
    await user.act(() => valuesOfLayer(user.editor)!.change('Change note', () => ({ note: 'wet' })));
    await user.run('scene.layer.duplicate');
    await user.act(() => renameLayer(user.editor, 1, 'top'));
    const { layerFields } = await gameplayOf(user, 'yard.gscn', { isSaved: false });
    expect([await cells(user), layerFields.get('top')]).toEqual([[at(2, 3), at(2, 3, 'top')], { note: 'wet' }]);
    await user.run('scene.layer.remove');
    expect(user.document.sections).toMatchObject({ cellFields: [{}], layerFields: [{ layer: 'ground' }] });
  });
});

it('the fields of a frame follow the renaming of its region', async () => {
  const user = await testStudio({ files: { ...GAME, 't.gts': sheet('t'), 'a.png': picture() }, open: ['t.gts'] });
  const document = asDefinitionDocument(user.document, 'gts');
  await user.act(() =>
    valuesOfFrames(document, 'default', [{ x: 0, y: 0, width: 2, height: 1 }])!.change('Change cost', () => ({
      cost: 2,
    })),
  );
  await user.act(() => user.editor.renameRegion(0, 'grass'));
  expect(document.sections?.frameFields).toEqual(
    [0, 1].map((xTile) => ({ regionName: 'grass', xTile, yTile: 0, fields: { cost: 2 } })),
  );
});

it('unsaved entities and their new type come back after a crash', async () => {
  const user = await testStudio({ files: { 'yard.gscn': room('yard') }, open: ['yard.gscn'] });
  await user.press('Shift+N', typed({ name: 'Sign' }, ['file']));
  await user.press('Enter');
  await user.act(() =>
    boardOf(user).update('Change file', boardOf(user).selected, (sign) =>
      withFieldValues(sign, () => ({ file: { file: '/game/yard.gscn' } })),
    ),
  );
  await user.start();
  await user.press('Ctrl+S');
  expect((await user.json('yard.gspr.studio.json')).members[0].entities).toMatchObject([
    { type: 'Sign', fields: { file: { file: 'yard.gscn' } } },
  ]);
  expect(await user.validate()).toEqual([]);
});
