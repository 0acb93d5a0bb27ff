import { describe, expect, it } from 'vitest';
import { findUnused } from '#shared/content/project/queries';
import { moveInto, renameFile } from '#shared/studio/project/fileOperations';
import { askCollisionName, removeCollisionName } from '#shared/studio/scene/collisionNames';
import {
  animation,
  codes,
  frame,
  ganiSource,
  gtsSource,
  picture,
  scene,
  sheet,
  sprite,
  sprites,
} from '#test/support/content';
import { renameTo, testStudio, type TestStudio } from '#test/support/studio';

const SOURCE = gtsSource('t', 't.gts');
const WATER = { CollisionProfiles: [{ Name: 'Water', CollisionGroup: 'WorldStatic' }] };
const GAME = {
  'a.png': picture(),
  't.gts': sheet('t'),
  'moves.gani': [animation('attack', 't', { ...SOURCE, NextCycleKey: 'idle' }), animation('idle', 't', SOURCE)],
  'pond.gscn': scene('pond', [{ Frame: frame('t') }], { ...SOURCE, ...WATER }),
  'pond.gspr': sprites('pond', [sprite('pond', { Frame: frame('t'), CollisionProfileName: 'Water' })], {
    ...SOURCE,
    SceneSources: [{ SceneId: 'pond', GscnPath: 'pond.gscn' }],
  }),
  'field.gscn': scene('field', [], SOURCE),
};

describe('a collision profile', () => {
  const profileOfSprite = async (user: TestStudio, file = 'pond.gspr') =>
    (await user.member(file)).Sprites[0].CollisionProfileName;

  it('that is renamed or removed takes its sprites along, in one step', async () => {
    const user = await testStudio({ files: GAME, open: ['pond.gscn'] });
    await user.act(() => askCollisionName(user.editor, 'Profile', 'Water'), 'Deep');
    await user.press('Ctrl+S');
    expect([await profileOfSprite(user), await user.validate()]).toEqual(['Deep', []]);
    await user.act(() => removeCollisionName(user.editor, 'Profile', 'Deep'));
    await user.press('Ctrl+S');
    expect([(await profileOfSprite(user)) ?? 'none', await user.validate()]).toEqual(['none', []]);
    await user.keys('Ctrl+Z', 'Ctrl+Z', 'Ctrl+S');
    expect([await profileOfSprite(user), await user.validate()]).toEqual(['Water', []]);
  });

  it('goes along with a sprite that is pasted into another scene', async () => {
    const user = await testStudio({ files: GAME, open: ['field.gscn', 'pond.gscn'] });
    await user.keys('V', 'Ctrl+A', 'Ctrl+C');
    await user.open('field.gscn');
    await user.keys('V', 'Ctrl+V', 'Ctrl+S');
    expect([await profileOfSprite(user, 'field.gspr'), await user.validate()]).toEqual(['Water', []]);
  });

  it('that is gone is an error of the scene, wherever that is checked', async () => {
    const user = await testStudio({ files: { ...GAME, 'pond.gscn': scene('pond', [], SOURCE) }, open: ['pond.gscn'] });
    expect(codes(user.document.content.store.getState().diagnostics)).toEqual(['missing-profile']);
    expect(await user.problems()).toEqual(['scene-does-not-load pond.gscn', 'missing-profile pond.gspr']);
    expect(await user.validate()).toEqual(await user.problems());
  });
});

it('Rename Definition takes a NextCycleKey of the same file along', async () => {
  const user = await testStudio({ files: GAME, open: ['moves.gani'] });
  await user.act(() => user.document.selectMember(1));
  await user.press('F2', 'rest');
  await user.press('Ctrl+S');
  expect((await user.json('moves.gani')).Definitions).toMatchObject([{ NextCycleKey: 'rest' }, { Key: 'rest' }]);
});

describe('a rename of something in use offers to update its users', () => {
  const renames = {
    tilesheet: ['t.gts', (user: TestStudio, answer) => user.press('F2', 'land', answer)],
    region: ['t.gts', (user: TestStudio, answer) => user.act(() => user.editor.renameRegion(0, 'land'), answer)],
    animation: ['moves.gani', (user: TestStudio, answer) => user.press('F2', 'land', answer)],
  } as const;
  const files = {
    ...GAME,
    'field.gscn': scene('field', [{ Frame: frame('t'), AnimationKey: 'attack' }], {
      ...SOURCE,
      AnimationSources: ['attack', 'idle'].flatMap((key) => ganiSource(key, 'moves.gani').AnimationSources),
    }),
  };

  it.each(Object.entries(renames))('of a %s', async (_, [file, rename]) => {
    const user = await testStudio({ files, open: [file] });
    const before = await user.files();
    await rename(user, 'Cancel');
    expect(user.unsaved).toEqual([]);
    await rename(user, 'Only Here');
    expect(await user.problems()).toContainEqual(expect.stringMatching(/^missing-.* field.gscn/));
    await user.press('Ctrl+Z');
    await rename(user, 'Rename Everywhere');
    expect([await user.text('field.gscn'), await user.validate()]).toEqual([expect.stringContaining('"land"'), []]);
    await user.press('Ctrl+Z');
    expect([await user.files(), user.unsaved]).toEqual([before, []]);
  });
});

describe('what an editor has in hand follows', () => {
  it('the brush and the clipboard, through Rename Everywhere and its undo', async () => {
    const user = await testStudio({ files: GAME, open: ['t.gts', 'pond.gscn'] });
    await user.keys('Ctrl+A', 'Ctrl+C', 'Escape');
    await user.pick('t.gts', [1, 1]);
    await user.open('t.gts');
    await user.press('Shift+F2', renameTo(user, 'land'));
    await user.open('pond.gscn');
    await user.drag([[3, 3]]);
    await user.open('field.gscn');
    await user.keys('Ctrl+Shift+V', 'Ctrl+K');
    expect((await user.text('pond.gscn')) + (await user.text('field.gscn'))).not.toContain('"t"');
    expect([(await user.member('pond.gscn')).Layers[0].Tiles.length, await user.validate()]).toEqual([2, []]);
  });

  it('a viewer, through a move of its scene', async () => {
    const user = await testStudio({ files: GAME, open: ['field.gscn'] });
    await user.press('F5');
    await user.act(() => renameFile(user.studio, user.at('field.gscn'), 'meadow.gscn'));
    expect(user.seen.viewed).toEqual([{ location: user.at('meadow.gscn'), id: 'field' }]);
  });

  it('an archive’s pending addition, through a move of its file', async () => {
    const user = await testStudio({ files: { 'notes.txt': 'notes' } });
    await user.run('file.new.gaf');
    await user.run('archive.addFiles', 'notes.txt');
    await user.act(() => renameFile(user.studio, user.at('notes.txt'), 'memo.txt'));
    await user.press('Ctrl+S', 'p.gaf');
    expect(await user.text('p.gaf#notes.txt')).toBe('notes');
  });
});

describe('sidecars', () => {
  const sidecar = (identity: string, sections: object) =>
    JSON.stringify({ version: 1, members: [{ identity, ...sections }] });
  const terrains = [
    {
      name: 'sea',
      kind: 'corner',
      tiles: [{ regionName: 'default', xTile: 0, yTile: 0, mask: 170, animationKey: 'attack' }],
    },
  ];

  it('keep an animation in use, and follow its rename', async () => {
    const user = await testStudio({
      files: { ...GAME, 't.gts.studio.json': sidecar('t', { terrains }) },
      open: ['moves.gani'],
    });
    await user.act(async () => expect(findUnused(await user.studio.index.around(user.at('t.gts')))).toEqual([]));
    await user.press('F2', 'wave', 'Rename Everywhere');
    expect((await user.json('t.gts.studio.json')).members[0].terrains[0].tiles[0].animationKey).toBe('wave');
  });

  it('keep a section that nothing describes as it is, through a move', async () => {
    const later = { patrolPath: 'north', tilesheet: 't' };
    const user = await testStudio({
      files: { ...GAME, 'field.gscn.studio.json': sidecar('field', { later }), 'far/keep.txt': '' },
    });
    await user.act(() => moveInto(user.studio, [user.at('field.gscn')], user.at('far').path), 'apply');
    expect((await user.json('far/field.gscn.studio.json')).members).toEqual([{ identity: 'field', later }]);
  });
});

it('two different tilesheets of one name are reported, and each scene shows its own', async () => {
  const files = {
    ...GAME,
    'far/a.png': picture(64, 64),
    'far/t.gts': sheet('t'),
    'far/cave.gscn': scene('cave', [{ Frame: frame('t') }], SOURCE),
  };
  const user = await testStudio({ files, open: ['far/cave.gscn', 'pond.gscn'] });
  const widths = user.studio.workspace.state.tabs.map(({ editor }) => editor.art.pictures.get('t').width);
  expect(widths).toEqual([64, 32]);
  expect(await user.problems()).toEqual(['duplicate-name t.gts']);
  expect(await user.validate()).toEqual(['duplicate-name t.gts']);
});

it('two members of a file that take one name from different tilesheets are reported', async () => {
  const both = [animation('near', 't', SOURCE), animation('far', 't', gtsSource('t', 'far/t.gts'))];
  const user = await testStudio({
    files: { ...GAME, 'far/a.png': picture(64, 64), 'far/t.gts': sheet('t'), 'both.gani': both },
    open: ['both.gani'],
  });
  const { content } = user.document;
  expect(codes(content.store.getState().diagnostics)).toContain('conflicting-sources');
  await user.act(() => user.document.selectMember(1));
  expect(content.art.pictures.get('t')!.width).toBe(64);
});

it('two scenes of one ID are reported where they share a folder, and so their sprites', async () => {
  const user = await testStudio({ files: { 'a.gscn': scene('s'), 'b.gscn': scene('s'), 'far/c.gscn': scene('s') } });
  expect(await user.validate()).toEqual(['duplicate-name b.gscn']);
});
