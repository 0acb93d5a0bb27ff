import { describe, expect, it } from 'vitest';
import { duplicateFile } from '#shared/studio/project/duplicating';
import { renameFile } from '#shared/studio/project/fileOperations';
import { BACK, FRONT, GAME, gameplayOf, LEVER } from '#test/support/entities';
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
