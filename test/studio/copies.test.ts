import { describe, expect, it } from 'vitest';
import { identitiesOf } from '#shared/formats/document';
import { asDefinitionDocument } from '#shared/studio/documents/documentTypes';
import { duplicateFile } from '#shared/studio/project/duplicating';
import { animation, frame, gtsSource, picture, scene, sheet, sprite, sprites } from '#test/support/content';
import { testStudio, type TestStudio } from '#test/support/studio';

const Id = '0f8fad5b-d9cb-469f-a165-70867728950e';
const POND = {
  'a.png': picture(),
  't.gts': sheet('t'),
  'pond.gscn': scene('pond', [{ Frame: frame('t') }], gtsSource('t', 't.gts')),
  'pond.gspr': sprites('pond', [sprite('pond', { Id, Nickname: 'duck', Frame: frame('t') })], {
    ...gtsSource('t', 't.gts'),
    SceneSources: [{ SceneId: 'pond', GscnPath: 'pond.gscn' }],
  }),
};

describe('a copy of a scene gets its own ID and its own sprites', () => {
  const ways = {
    'by Save As': async (user: TestStudio) => user.press('Ctrl+Shift+S', 'pond-2.gscn'),
    'by Duplicate in the explorer': async (user: TestStudio) => {
      await user.act(() => duplicateFile(user.studio, user.at('pond.gscn')));
      await user.open('pond-2.gscn');
    },
  };

  it.each(Object.keys(ways))('%s', async (way) => {
    const user = await testStudio({ files: POND, open: ['pond.gscn'] });
    const before = await user.files();
    await ways[way](user);
    expect((await user.member('pond-2.gscn')).ID).toBe('pond-2');
    const copy = await user.member('pond-2.gspr');
    expect(copy).toMatchObject({
      Key: 'pond-2',
      Sprites: [{ SceneId: 'pond-2', Nickname: 'duck' }],
      SceneSources: [{ SceneId: 'pond-2', GscnPath: 'pond-2.gscn' }],
    });
    expect(copy.Sprites[0].Id).not.toBe(Id);

    await user.keys('V', 'Ctrl+A', 'Shift+ArrowRight');
    await user.press('F2', 'lake');
    await user.press('Ctrl+K');
    expect((await user.member('pond-2.gspr')).Sprites).toMatchObject([{ SceneId: 'lake', Position: { X: 1 } }]);
    expect(await user.files()).toMatchObject(before);
    expect(await user.validate()).toEqual([]);
  });

  it('by Duplicate Definition, as one step', async () => {
    const user = await testStudio({ files: POND, open: ['pond.gscn'] });
    await user.run('definition.duplicate');
    await user.keys('V', 'Ctrl+A', 'Delete', 'Ctrl+S');
    const placed = (await user.json('pond.gspr')).Definitions.map(({ Sprites }) =>
      Sprites.map(({ SceneId }) => SceneId),
    );
    expect(placed).toEqual([['pond'], []]);
    await user.keys('Ctrl+Z', 'Ctrl+S');
    expect((await user.json('pond.gspr')).Definitions[1].Sprites).toMatchObject([{ SceneId: 'pond-2' }]);
    expect(await user.validate()).toEqual([]);
    await user.keys('Ctrl+Z', 'Ctrl+S');
    expect((await user.json('pond.gspr')).Definitions).toHaveLength(1);
  });

  it('and takes the unsaved edits of the sprites, which the original does not get', async () => {
    const user = await testStudio({ files: POND, open: ['pond.gscn'] });
    const before = await user.text('pond.gspr');
    await user.keys('V', 'Ctrl+A', 'Ctrl+D');
    await user.press('Ctrl+Shift+S', 'mere.gscn');
    expect((await user.member('mere.gspr')).Sprites).toHaveLength(2);
    expect([await user.text('pond.gspr'), user.unsaved]).toEqual([before, []]);
  });
});

it('a copy of a tilesheet gets a name of its own, and the scenes keep the original', async () => {
  const user = await testStudio({ files: POND, open: ['t.gts'] });
  await user.press('Ctrl+Shift+S', 'winter.gts');
  expect([(await user.member('winter.gts')).Name, (await user.member('t.gts')).Name]).toEqual(['winter', 't']);
  expect(await user.validate()).toEqual([]);
});

it('a copy of a folder uses its own files under their new names, and is undone whole', async () => {
  const files = Object.fromEntries(Object.entries(POND).map(([name, content]) => [`level/${name}`, content]));
  const user = await testStudio({ files });
  const before = await user.files();
  await user.act(() => duplicateFile(user.studio, user.at('level')));
  expect(await user.member('level-2/pond.gscn')).toMatchObject({
    ID: 'pond-2',
    TilesheetSources: [{ Tilesheet: 't-2', GtsPath: 't.gts' }],
  });
  expect(await user.validate()).toEqual([]);
  await user.press('Ctrl+Z');
  expect(await user.files()).toEqual(before);
});

describe('Import definition', () => {
  const files = {
    'a.png': picture(),
    't.gts': sheet('t'),
    'mine.gani': animation('idle', 't', gtsSource('t', 't.gts')),
    'far/theirs.gani': ['idle', 'attack', 'skip'].map((key) =>
      animation(key, 't', { ...gtsSource('t', '../t.gts'), NextCycleKey: 'idle' }),
    ),
  };

  it('says what it renamed, and which chains now lead elsewhere', async () => {
    const user = await testStudio({ files, open: ['mine.gani'] });
    await user.run('definition.import', 'far/theirs.gani', ['idle', 'attack'], 'Close');
    const { message } = user.asked.at(-1)!.question;
    expect(message).toContain('"idle" was taken, so it is "idle-2" here.');
    expect(message).toContain('"attack" now leads to this file’s "idle", and not to "idle-2".');
    await user.press('Ctrl+S');
    expect((await user.json('mine.gani')).Definitions).toMatchObject(
      ['idle', 'idle-2', 'attack'].map((Key) => ({ Key, TilesheetSources: [{ GtsPath: 't.gts' }] })),
    );
  });

  it('takes a member from an archive', async () => {
    const user = await testStudio({
      files: { ...files, 'p.zip#packed.gani': animation('packed', 't') },
      open: ['mine.gani'],
    });
    await user.run('definition.import', 'p.zip', 'packed.gani');
    expect(user.document.identity).toBe('packed');
  });
});

it('a copy does not take a name that the saved original has, though an unsaved edit has given it up', async () => {
  const user = await testStudio({ files: { 'a.gscn': [scene('a'), scene('a-2')] }, open: ['a.gscn'] });
  await user.act(() => asDefinitionDocument(user.document, 'gscn').selectMember(1));
  await user.run('definition.rename', 'cave');
  await user.run('file.saveAs', 'b.gscn');
  expect(identitiesOf(asDefinitionDocument(user.document, 'gscn').value.definitions)).toEqual(['a-3', 'cave']);
});

it('copying a sprite set asks first while a rename of its scene is unsaved', async () => {
  const files = { 'a.gscn': scene('a'), 'a.gspr': sprites('a', [sprite('a')]) };
  const user = await testStudio({ files, open: ['a.gscn'] });
  await user.run('definition.rename', 'cave');
  await user.act(() => duplicateFile(user.studio, user.at('a.gspr')), undefined);
  expect(user.asked.at(-1)?.question.plan.warnings).toMatchObject([{ code: 'unsaved-sprites' }]);
  expect(Object.keys(await user.files())).toEqual(Object.keys(files));
});
