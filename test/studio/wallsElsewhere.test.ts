// Wall layers where they meet other features.
import { describe, expect, it } from 'vitest';
import { fixProblems } from '#shared/studio/project/fixing';
import { frame, gtsSource, sprite, sprites } from '#test/support/content';
import { engineWalls } from '#test/support/engineWalls';
import { testStudio, type TestStudio } from '#test/support/studio';
import {
  LAND,
  layersOf,
  level,
  markBlocking,
  painted,
  placeSprite,
  saved,
  savedWalls,
  wall,
  walled,
} from './wallFixtures';

const hero = (more = {}) => sprite('level', { Frame: frame('land', 1), CollisionsEnabled: true, ...more });
const layerIdsIn = async (user: TestStudio, name: string) =>
  (await user.member(name)).Sprites.map(({ SceneLayerId }) => SceneLayerId);
const OLDER = {
  ...LAND,
  'level.gscn': level({ ID: 'water', Tiles: [painted(0, 1)] }, { ID: 'ground' }),
  'level.gspr': sprites('level', [sprite('level', { Frame: frame('land') })], {
    ...gtsSource('land', 'land.gts'),
    SceneSources: [{ SceneId: 'level', GscnPath: 'level.gscn' }],
  }),
};

describe('a colliding sprite that is placed in the sprite set editor', () => {
  async function place(open: string[]) {
    const files = { ...OLDER, 'more.gspr': { ...OLDER['level.gspr'], Key: 'more' } };
    const user = await testStudio({ files, open });
    await user.act(() =>
      user.editor.choosePicture({ frame: { tilesheet: 'land', regionName: 'default', xTile: 1, yTile: 0 } }),
    );
    await user.drag([[3, 3]]);
    return user;
  }

  it('is stopped by the walls, in one step and with one save', async () => {
    const user = await place(['level.gspr']);
    await user.keys('Ctrl+Z');
    expect(user.unsaved).toEqual([]);
    await user.run('edit.redo');
    await user.run('file.save');
    expect([await savedWalls(user), user.unsaved, await user.validate()]).toEqual([[0], [], []]);
    expect([await layerIdsIn(user, 'level.gspr'), await layerIdsIn(user, 'more.gspr')]).toEqual([
      ['actors', 'actors'],
      ['actors'],
    ]);
  });

  it('goes with its wall layer when the scene’s editor undoes that', async () => {
    const user = await place(['level.gscn', 'level.gspr']);
    await user.open('level.gscn');
    expect(layersOf(user)).toEqual(['actors', 'ground', 'water']);
    await user.run('edit.undo');
    expect(user.unsaved).toEqual([]);
  });

  it('keeps its wall layer through a crash', async () => {
    const user = await place(['level.gspr']);
    await user.start();
    await user.run('file.saveAll');
    expect([await savedWalls(user), await user.validate()]).toEqual([[0], []]);
  });
});

it('fog moves in front of a new wall layer, so that it darkens the sprites as before', async () => {
  const ground = { ID: 'ground', Tiles: [{ ...painted(0, 0), EnableFog: true }, painted(1, 0)] };
  const user = await testStudio({ files: { ...OLDER, 'level.gscn': level(ground) }, open: ['level.gscn'] });
  await user.run('scene.layer.addWalls');
  await user.run('file.save');
  expect(layersOf(user)).toEqual(['fog', 'actors', 'ground']);
  const fogged = (await user.member('level.gscn')).Layers.flatMap(({ ID, Tiles = [] }) =>
    Tiles.flatMap(({ X = 0, EnableFog, Frame }) => (EnableFog ? [[ID, X, Frame]] : [])),
  );
  expect(fogged).toEqual([['fog', 0, undefined]]);
});

describe('a wall layer that has lost its sidecar', () => {
  const files = {
    ...LAND,
    'level.gscn': level({ ID: 'ground', Tiles: [painted(1, 1)] }, { ID: 'actors', Tiles: [wall(1)] }),
    'level.gspr': sprites('level', [hero({ SceneLayerId: 'actors' })], gtsSource('land', 'land.gts')),
  };

  it('is reported once it lacks a wall, and Fix makes it one again', async () => {
    const user = await testStudio({ files, open: ['level.gscn'] });
    expect(await user.validate()).toEqual([]);
    await user.act(() => user.editor.chooseLayer(0));
    await user.pick('land.gts', [1, 0]);
    await user.drag([[2, 0]]);
    const { diagnostics } = user.document.content.store.getState();
    expect(diagnostics).toMatchObject([{ message: expect.stringContaining('pass through 1 wall on "ground"') }]);
    await user.act(() => fixProblems(user.studio, diagnostics, user.document));
    await user.drag([[3, 0]]);
    await user.run('file.save');
    expect([layersOf(user), await savedWalls(user)]).toEqual([
      ['actors', 'ground'],
      [1, 2, 3],
    ]);
  });

  it('takes a new sprite, in place of a second wall layer', async () => {
    const user = await testStudio({ files, open: ['level.gscn'] });
    await user.act(() => user.editor.chooseLayer(0));
    await placeSprite(user, 1, [4, 4]);
    expect([layersOf(user), user.editor.isDerived(1)]).toEqual([['actors', 'ground'], true]);
  });
});

it('Fix leaves the water under a bridge passable, and says that it may be meant', async () => {
  const older = (X: number) => ({ X, Y: 0, Frame: frame('land', 1) });
  const scene = level(
    { ID: 'water', Tiles: [painted(0, 1), older(1), older(2)] },
    { ID: 'bridge', Tiles: [painted(2, 0)] },
  );
  const user = await testStudio({ files: { ...LAND, 'level.gscn': scene }, open: ['level.gscn'] });
  const problems = () => user.document.content.store.getState().diagnostics;
  await user.act(() => fixProblems(user.studio, problems(), user.document));
  await user.run('file.save');
  expect((await saved(user)).boxesOn('water').map(([left]) => left / 16)).toEqual([0, 1]);
  expect(problems().map(({ code, cell, fix }) => [code, cell, fix])).toEqual([
    ['ignores-frame-collision', { x: 2, y: 0 }, undefined],
  ]);
});

describe('a wall layer stays one', () => {
  const files = {
    ...walled([painted(1, 1)], [wall(1)]),
    'level.gspr': sprites('level', [hero({ SceneLayerId: 'actors' })], gtsSource('land', 'land.gts')),
    'other.gscn': { ...level({ ID: 'ground' }), ID: 'other' },
  };

  it.each<[string, string, (user: TestStudio) => Promise<void>]>([
    ['after Save As', 'copy.gscn', (user) => user.run('file.saveAs', 'copy.gscn')],
    ['in a duplicate', 'level.gscn', (user) => user.run('definition.duplicate')],
    ['after a crash', 'level.gscn', (user) => user.start()],
    [
      'after Import definition',
      'other.gscn',
      (user) => user.open('other.gscn').then(() => user.run('definition.import', 'level.gscn')),
    ],
  ])('%s', async (_, name, change) => {
    const user = await testStudio({ files, open: ['level.gscn'] });
    await change(user);
    await user.act(() => user.editor.chooseLayer(0));
    await user.pick('land.gts', [1, 0]);
    await user.drag([[2, 0]]);
    await user.run('file.saveAll');
    const scene = (await user.json(name)).Definitions.at(-1);
    expect(
      engineWalls(scene, [await user.member('land.gts')])
        .boxesOn('actors')
        .map(([left]) => left / 16),
    ).toEqual([1, 2]);
  });
});

it.each([true, false])('every scene of a file follows its tilesheet; the file is open: %s', async (isOpen) => {
  const first = level({ ID: 'ground', Tiles: [painted(0, 0)] }, { ID: 'actors' });
  const members = ['level', 'second'].map((identity) => ({ identity, wallLayers: [{ layerId: 'actors' }] }));
  const files = {
    ...LAND,
    'level.gscn': [first, { ...first, ID: 'second' }],
    'level.gscn.studio.json': JSON.stringify({ version: 1, members }),
  };
  const user = await testStudio({ files, open: isOpen ? ['level.gscn'] : [] });
  await markBlocking(user, 0);
  await user.run('file.save');
  await user.run('file.saveAll');
  expect([await savedWalls(user), user.unsaved, await user.validate()]).toEqual([[0], [], []]);
});
