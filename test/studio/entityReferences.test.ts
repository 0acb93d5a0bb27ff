import { describe, expect, it } from 'vitest';
import { encodeProjectData } from '#shared/content/projectFile';
import { ORIGIN } from '#shared/core/geometry';
import { setIdentity } from '#shared/editing/scene/selectionEdits';
import { maskOfCell } from '#shared/grid/selectionMask';
import { duplicateFile } from '#shared/studio/project/duplicating';
import { renameFile } from '#shared/studio/project/fileOperations';
import type { SoundEditor } from '#shared/studio/sounds/soundEditor';
import { valuesOfCells } from '#shared/studio/sprites/entities/holderValues';
import { scene } from '#test/support/content';
import { BACK, FRONT, GAME, gameplayOf, LEVER, sidecarText } from '#test/support/entities';
import { testStudio, type TestStudio } from '#test/support/studio';

it('lists entities with their defaults', async () => {
  const user = await testStudio({ files: GAME });
  expect((await gameplayOf(user, 'hall.gscn')).entities).toMatchObject([
    { id: BACK, type: 'Door', fields: { target: { entity: FRONT, scene: 'yard' }, key: 'iron', toll: 0 } },
  ]);
});

it('references follow the renaming of a scene and the move of a file, and both are undone whole', async () => {
  const user = await testStudio({ files: GAME, open: ['hall.gscn'] });
  const before = await user.files();
  await user.press('F2', 'lobby', 'Rename Everywhere');
  await user.act(() => renameFile(user.studio, user.at('lever.txt'), 'pull.txt'), 'apply');
  const [door, lever] = (await gameplayOf(user, 'yard.gscn')).entities;
  expect([door.fields.target, lever.fields.script]).toEqual([
    { entity: BACK, scene: 'lobby' },
    { file: '/game/pull.txt' },
  ]);
  await user.keys('Ctrl+Z', 'Ctrl+Z');
  expect(await user.files()).toEqual(before);
});

describe('the copy of a scene has new Ids, points at its own entities, and keeps its other references', () => {
  const ways = {
    'Save As': async (user: TestStudio) => (
      await user.press('Ctrl+Shift+S', 'far/yard-2.gscn'),
      ['far/yard-2.gscn', 0]
    ),
    Duplicate: async (user: TestStudio) => (
      await user.act(() => duplicateFile(user.studio, user.at('yard.gscn'))),
      ['yard-2.gscn', 0]
    ),
    'Duplicate Definition': async (user: TestStudio) => (
      await user.run('definition.duplicate'),
      await user.press('Ctrl+S'),
      ['yard.gscn', 1]
    ),
  };
  it.each(Object.keys(ways))('by %s', async (way) => {
    const user = await testStudio({ files: GAME, open: ['yard.gscn'] });
    const [name, member] = await ways[way](user);
    const {
      entities: [door, lever],
      sceneFields,
    } = await gameplayOf(user, name, { member });
    expect(new Set([door.id, lever.id, FRONT, LEVER]).size).toBe(4);
    expect(door.fields).toEqual({ target: { entity: BACK, scene: 'hall' }, key: 'gold', toll: 3 });
    expect(lever.fields).toEqual({
      opens: [{ entity: door.id, scene: 'yard-2' }],
      script: { file: '/game/lever.txt' },
    });
    expect(sceneFields.start).toEqual({ entity: lever.id, scene: 'yard-2' });
    expect((await gameplayOf(user, 'yard.gscn')).entities.map(({ id }) => id)).toEqual([FRONT, LEVER]);
  });
});

it('the doors in the copy of a folder lead to each other', async () => {
  const files = Object.fromEntries(
    Object.entries(GAME).map(([name, content]) => [name.startsWith('gondwana') ? name : `castle/${name}`, content]),
  );
  const user = await testStudio({ files });
  await user.act(() => duplicateFile(user.studio, user.at('castle')));
  const [[front], [back]] = await Promise.all(
    ['yard', 'hall'].map(async (id) => (await gameplayOf(user, `castle-2/${id}.gscn`)).entities),
  );
  expect(new Set([front.id, back.id, FRONT, BACK]).size).toBe(4);
  expect([front.fields.target, back.fields.target]).toEqual([
    { entity: back.id, scene: 'hall-2' },
    { entity: front.id, scene: 'yard-2' },
  ]);
});

it('the copy of a sprite set points at its own entities', async () => {
  const user = await testStudio({ files: GAME });
  await user.act(() => duplicateFile(user.studio, user.at('yard.gspr')));
  const [door, lever] = (await gameplayOf(user, 'yard.gscn')).entities.filter(({ id }) => id !== FRONT && id !== LEVER);
  expect([door.type, lever.fields.opens]).toEqual(['Door', [{ entity: door.id, scene: 'yard' }]]);
});

const select = (user: TestStudio, id: string) => user.act(() => user.editor.reveal({ path: ['entities', id] }));

it('references follow an entity that is cut into another scene, in the step that pastes it', async () => {
  const user = await testStudio({ files: { ...GAME, 'cave.gscn': scene('cave', []) }, open: ['yard.gscn'] });
  await select(user, FRONT);
  await user.press('Ctrl+X');
  await user.open('cave.gscn');
  await user.keys('V', 'Ctrl+V', 'Ctrl+Z');
  const [open] = (await gameplayOf(user, 'hall.gscn', { isSaved: false })).entities;
  expect(open.fields.target).toEqual({ entity: FRONT, scene: 'yard' });
  await user.run('edit.redo');
  await user.press('Ctrl+S');
  const [[lever], [back]] = await Promise.all(
    ['yard', 'hall'].map(async (id) => (await gameplayOf(user, `${id}.gscn`)).entities),
  );
  const moved = { entity: FRONT, scene: 'cave' };
  expect([lever.fields.opens, back.fields.target, await user.validate(), user.unsaved]).toEqual([
    [moved],
    moved,
    [],
    [],
  ]);
});

it('a sound field and its default follow a renamed key', async () => {
  const music = (sound: string) => ({ sound, file: 'all.gsnd' });
  const user = await testStudio({
    files: {
      'gondwana-studio.json': encodeProjectData({
        fields: { scene: [{ name: 'music', kind: 'sound', default: music('song') }] },
      }),
      'all.gsnd': { Key: 'all', Resources: [{ Key: 'song', SourceKind: 'Uri', SourceUri: 'song.mp3' }] },
      'yard.gscn': scene('yard', []),
      'yard.gscn.studio.json': sidecarText('yard', { sceneFields: { music: music('song') } }),
      'hall.gscn': scene('hall', []),
    },
    open: ['all.gsnd'],
  });
  const keys = () =>
    Promise.all(['yard', 'hall'].map(async (id) => (await gameplayOf(user, `${id}.gscn`)).sceneFields.music));
  await user.act(() =>
    (user.document.editor as SoundEditor).editSelected('Rename sound', (sound) => ({ ...sound, key: 'theme' })),
  );
  await user.press('Ctrl+S');
  expect(await keys()).toMatchObject([{ sound: 'theme' }, { sound: 'theme' }]);
  await user.keys('Ctrl+Z', 'Ctrl+S');
  expect(await keys()).toMatchObject([{ sound: 'song' }, { sound: 'song' }]);
});

it('Remove Definition takes the sprites and entities of a scene along, in one step', async () => {
  const user = await testStudio({ files: GAME, open: ['yard.gscn'] });
  const before = [await user.text('yard.gspr.studio.json'), ['yard']];
  const stored = async () => [
    await user.text('yard.gspr.studio.json'),
    (await user.json('yard.gspr')).Definitions.map(({ Key }) => Key),
  ];
  await user.run('definition.duplicate');
  await user.press('Ctrl+S');
  const both = await stored();
  await user.run('definition.remove');
  await user.press('Ctrl+S');
  expect([await stored(), await user.validate()]).toEqual([before, []]);
  await user.keys('Ctrl+Z', 'Ctrl+S');
  expect(await stored()).toEqual(both);
});

it.each([[[]], [['hall.gscn']]])('Save As over another scene removes its sprites, with %j open', async (open) => {
  const user = await testStudio({ files: { ...GAME, 'cave.gscn': scene('cave', []) }, open: [...open, 'cave.gscn'] });
  const before = await user.files();
  await user.press('Ctrl+Shift+S', 'hall.gscn', undefined);
  expect(await user.files()).toEqual(before);
  await user.press('Ctrl+Shift+S', 'hall.gscn', ({ message }) => message.includes('sprites and entities are removed'));
  expect(Object.keys(await user.files()).filter((name) => name.startsWith('hall'))).toEqual(['hall.gscn']);
  expect(await user.validate()).toEqual(['dangling-reference yard.gscn']);
});

describe('the copy of a tile has its cell fields', () => {
  const ways = {
    'Alt+drag': async (user: TestStudio) => (
      await user.press('M'),
      await user.drag(
        [
          [0, 0],
          [1, 1],
        ],
        { alt: true },
      )
    ),
    Paste: async (user: TestStudio) => (await user.keys('Ctrl+C', 'Ctrl+V'), await user.drag([[1, 1]])),
  };
  it.each(Object.keys(ways))('by %s', async (way) => {
    const user = await testStudio({ files: GAME, open: ['yard.gscn'] });
    const cells = async () =>
      (await gameplayOf(user, 'yard.gscn', { isSaved: false })).cells.map(({ x, fields }) => [x, fields.depth]);
    const setDepth = (depth: number) =>
      user.act(() => valuesOfCells(user.editor)!.change('Change depth', () => ({ depth })));
    await user.act(() => user.editor.select(maskOfCell({ x: 0, y: 0 })));
    await setDepth(4);
    await ways[way](user);
    expect(await cells()).toEqual([
      [0, 4],
      [1, 4],
    ]);
    await user.act(() => user.editor.select(maskOfCell({ x: 1, y: 1 })));
    await setDepth(5);
    expect(await cells()).toEqual([
      [0, 4],
      [1, 5],
    ]);
    await user.keys('Ctrl+Z', 'Ctrl+Z');
    expect(await cells()).toEqual([[0, 4]]);
  });
});

it('a tile keeps its cell fields under another Id', async () => {
  const user = await testStudio({ files: GAME, open: ['yard.gscn'] });
  const { editor } = user;
  await user.act(() => editor.select(maskOfCell(ORIGIN)));
  await user.act(() => valuesOfCells(editor)!.change('Change depth', () => ({ depth: 4 })));
  await user.act(() => editor.editScene('Set Id', editor.sceneWith(setIdentity(editor.layer!, ORIGIN, { id: BACK }))));
  expect(editor.document.sections?.cellFields).toEqual([{ tile: BACK, fields: { depth: 4 } }]);
});
