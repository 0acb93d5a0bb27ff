import { expect, it } from 'vitest';
import { STALE_LAYER } from '#shared/content/derived/checkDerived';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { updateLayer } from '#shared/editing/scene/layers';
import { cellsWhere } from '#shared/editing/scene/scan';
import { withWallSource } from '#shared/editing/walls/wallLayers';
import { EMPTY_LAYER } from '#shared/formats/gscn/model';
import { maskOfRect } from '#shared/grid/selectionMask';
import { renameLayer } from '#shared/studio/scene/layerEdits';
import { spritesOf } from '#shared/studio/sprites/sceneSprites';
import { listOf } from '#test/shared/editing/scene/support';
import { csvLayer, importMap, ldtk, ldtkLayer, ldtkLevel, tileset, tmx } from '#test/shared/importers/mapFixtures';
import { codes, frame, gtsSource, sprite, sprites } from '#test/support/content';
import { engineWalls } from '#test/support/engineWalls';
import { testStudio } from '#test/support/studio';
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

it('all the walls of the sample stop its hero', async () => {
  const user = await testStudio({ sample: true });
  const sheets = await Promise.all(['terrain.gts', 'props.gts'].map((name) => user.member(name)));
  const hero = (await user.member('island.gspr')).Sprites[0];
  expect(engineWalls(await user.member('island.gscn'), sheets).wallsFor(hero)).toEqual({
    shown: 1722,
    walkedThrough: 0,
  });
});

it('in a new scene, walls on any layer stop a sprite, whichever came first', async () => {
  const user = await testStudio({ files: LAND });
  const layer = { ...EMPTY_LAYER, id: 'ground', columns: 8, rows: 8, tileWidth: 16, tileHeight: 16 };
  await user.run('file.new.gscn', ({ sheets }) => ({ layer, sheet: sheets[0] }));
  await user.pick('land.gts', [1, 0]);
  await user.drag([
    [0, 0],
    [2, 0],
  ]);
  await placeSprite(user, 1, [4, 4]);
  await user.run('scene.layer.add');
  await user.press('B');
  await user.drag([[5, 1]]);
  await user.run('file.save', 'level.gscn');
  expect(layersOf(user)).toEqual(['actors', 'layer', 'ground']);
  const [hero] = (await user.member('level.gspr')).Sprites;
  expect((await saved(user)).wallsFor(hero)).toEqual({ shown: 4, walkedThrough: 0 });
  expect(await user.validate()).toEqual([]);
});

it('placing a colliding sprite in an older scene adds a wall layer in the same step, and the picture stays', async () => {
  const files = {
    ...LAND,
    'level.gscn': level(
      { ID: 'water', Tiles: [painted(0, 1)] },
      { ID: 'ground' },
      { ID: 'roof', Tiles: [painted(3, 1)] },
    ),
    'level.gspr': sprites('level', [sprite('level', { Frame: frame('land') })], gtsSource('land', 'land.gts')),
  };
  const user = await testStudio({ files, open: ['level.gscn'] });
  await user.act(() => user.editor.chooseLayer(1));
  await placeSprite(user, 0, [5, 5]);
  expect(layersOf(user)).toEqual(['roof', 'ground', 'water']);

  await placeSprite(user, 1, [3, 0]);
  const { board } = spritesOf(user.editor);
  expect(layersOf(user)).toEqual(['roof', 'actors', 'ground', 'water']);
  expect([user.editor.layer?.id, board.selected]).toEqual(['ground', [board.sprites[2]]]);
  expect(board.sprites.map(({ sceneLayerId }) => sceneLayerId)).toEqual(['actors', 'actors', 'actors']);
  await user.run('file.save');
  expect((await saved(user)).wallsFor((await user.member('level.gspr')).Sprites[2])).toEqual({
    shown: 2,
    walkedThrough: 0,
  });

  await user.run('edit.undo');
  expect(layersOf(user)).toEqual(['roof', 'ground', 'water']);
  expect(board.sprites.map(({ sceneLayerId }) => sceneLayerId)).toEqual(['ground', 'ground']);
});

it('a colliding sprite joins the others from any layer, unless it would then cover a tile that covers it', async () => {
  const hero = sprite('level', { SceneLayerId: 'actors', CollisionsEnabled: true });
  const files = {
    ...walled([], []),
    'level.gscn': level({ ID: 'ground' }, { ID: 'roof', Tiles: [painted(3, 0)] }, { ID: 'actors' }),
    'level.gspr': sprites('level', [hero]),
  };
  const user = await testStudio({ files, open: ['level.gscn'] });
  await user.act(() => user.editor.chooseLayer(0));
  await placeSprite(user, 1, [4, 0]);
  await placeSprite(user, 1, [3, 0]);
  expect(layersOf(user)).toEqual(['actors', 'roof', 'actors-2', 'ground']);
  expect(user.editor.sprites.map(({ sceneLayerId }) => sceneLayerId)).toEqual(['actors', 'actors', 'actors-2']);
  expect(user.notices.at(-1)?.message).toContain('will not meet those of "actors"');
});

it('a wall layer cannot be painted on, and follows renames, resizes, ticks and deletions', async () => {
  const user = await testStudio({ files: walled([painted(1, 1)], [wall(1)]), open: ['level.gscn'] });
  const { editor } = user;
  const cells = () =>
    listOf(cellsWhere(editor.scene.layers[1].tiles, maskOfRect(cellsOf(editor.scene.layers[1])), Boolean));
  await user.pick('land.gts', [1, 0]);
  await user.act(() => editor.chooseLayer(1));
  await user.drag([[4, 4]]);
  expect(user.unsaved).toEqual([]);

  await user.act(() => renameLayer(editor, 1, 'cast'));
  await user.run('scene.layer.resize', { indexes: [0], resize: { width: 10, height: 8, anchor: { x: 1, y: 0 } } });
  expect([editor.scene.layers[1].columns, cells()]).toEqual([10, [{ x: 3, y: 0 }]]);

  await user.act(() =>
    editor.document.editSidecar('Untick', () => withWallSource(editor.derivationInput, 'cast', 'ground', false)),
  );
  await user.act(() => renameLayer(editor, 0, 'floor'));
  expect(cells()).toEqual([]);
  await user.keys('Ctrl+Z', 'Ctrl+Z');
  await user.act(() =>
    editor.editScene(
      'Tile Width',
      updateLayer(editor.scene, 0, (layer) => ({ ...layer, tileWidth: 20 })),
    ),
  );
  expect([editor.scene.layers[1].tileWidth, cells()]).toEqual([20, [{ x: 3, y: 0 }]]);

  await user.act(() => editor.chooseLayer(1));
  await user.run('scene.layer.remove');
  expect(editor.document.sections).toBeUndefined();
});

it('walls that another program changed are reported, and stay until they are updated', async () => {
  const user = await testStudio({ files: walled([painted(1, 1)], [wall(6)]), open: ['level.gscn'] });
  await user.pick('land.gts', [1, 0]);
  await user.drag([[2, 0]]);
  await user.run('file.save');
  expect(await savedWalls(user)).toEqual([2, 6]);
  expect(await user.validate()).toEqual([`${STALE_LAYER} level.gscn`]);
  expect(codes(user.document.content.store.getState().diagnostics)).toEqual([STALE_LAYER]);
  await user.run('scene.layer.updateDerived');
  await user.run('file.save');
  expect([await savedWalls(user), await user.problems()]).toEqual([[1, 2], []]);
});

it('a missing tilesheet takes no wall away, and tiles painted meanwhile follow their frames', async () => {
  const user = await testStudio({ files: walled([painted(1, 1)], [wall(1)]), open: ['level.gscn'] });
  await user.pick('land.gts', [1, 0]);
  await user.write({ 'land.gts': undefined });
  await user.drag([[2, 0]]);
  await user.write({ 'land.gts': LAND['land.gts'] });
  await user.run('file.save');
  expect(await savedWalls(user)).toEqual([1, 2]);
});

it('tiles pasted from another scene bring their walls in the same step', async () => {
  const empty = { ...level({ ID: 'ground' }, { ID: 'actors' }), TilesheetSources: [] };
  const files = {
    ...walled([], []),
    'level.gscn': empty,
    'other.gscn': { ...level({ ID: 'ground', Tiles: [painted(3, 1)] }), ID: 'other' },
  };
  const user = await testStudio({ files, open: ['other.gscn'] });
  await user.keys('Ctrl+A', 'Ctrl+C');
  await user.open('level.gscn');
  await user.keys('Ctrl+Shift+V', 'Ctrl+S');
  expect([await savedWalls(user), user.document.state.history.past.length]).toEqual([[3], 1]);
});

it.each([true, false])('a frame that is marked Blocking later stops sprites; the scene is open: %s', async (isOpen) => {
  const user = await testStudio({
    files: walled([painted(0, 0), painted(1, 1)], [wall(1)]),
    open: isOpen ? ['level.gscn'] : [],
  });
  await markBlocking(user, 0, 1);
  await user.run('file.saveAll');
  expect([await savedWalls(user), user.unsaved, await user.validate()]).toEqual([[0, 1], [], []]);
});

it('undoing a tilesheet’s collision leaves an open scene as it was', async () => {
  const user = await testStudio({ files: walled([painted(0, 0)], []), open: ['level.gscn'] });
  await markBlocking(user, 0);
  expect(user.unsaved).toEqual(['land.gts', 'level.gscn']);
  await user.run('edit.undo');
  expect(user.unsaved).toEqual([]);
});

it('offers to update older tiles across the project as one undo, and leaves passages', async () => {
  const older = (X: number) => ({ X, Y: 0, Frame: frame('land') });
  const passage = { ...painted(4, 0), CollisionTypeByFrame: false };
  const other = { ...level({ ID: 'actors', Tiles: [older(7)] }), ID: 'other' };
  const user = await testStudio({ files: { ...walled([older(2), passage], []), 'other.gscn': other } });
  await markBlocking(user, 0);
  await user.run('file.save');
  const before = await user.files();
  const offer = user.notices.find(({ actions }) => actions?.[0].label === 'Update and Save')!;
  expect(offer.message).toContain('2 older tiles in 2 scenes');
  await user.act(offer.actions![0].run);
  expect([await savedWalls(user), await savedWalls(user, 'other.gscn')]).toEqual([[2], [7]]);
  await user.run('edit.undo');
  expect(await user.files()).toEqual(before);
});

it('erased collision follows the frame again, unless the frame blocks', async () => {
  const user = await testStudio({ files: walled([painted(0, 0), painted(1, 1)], [wall(1)]), open: ['level.gscn'] });
  await user.press('C');
  await user.drag([[0, 0]]);
  await user.drag(
    [
      [0, 0],
      [1, 0],
    ],
    { ctrl: true },
  );
  await markBlocking(user, 0, 1);
  await user.run('file.saveAll');
  expect(await savedWalls(user)).toEqual([0]);
});

async function imported(...source: Parameters<typeof importMap>) {
  const { output, names } = await importMap(...source);
  const read = (extension: string) => output.read({ path: `/out/${names.find((name) => name.endsWith(extension))}` });
  const member = async (extension: string) =>
    JSON.parse(new TextDecoder().decode(await read(extension))).Definitions[0];
  return { ...engineWalls(await member('.gscn'), [await member('.gts')]), first: (await member('.gspr')).Sprites[0] };
}

it('the blocking cells of an imported level stop an entity that is given collision, on another grid too', async () => {
  const hero = { __identifier: 'Hero', px: [0, 0], __tile: { tilesetUid: 1, x: 0, y: 0, w: 8, h: 8 } };
  const cast = ldtkLayer('Cast', { entityInstances: [hero], __gridSize: 16, __cWid: 2, __cHei: 1 });
  const project = ldtk([ldtkLevel('A', [cast, ldtkLayer('Walls', { intGridCsv: [1, 0, 1, 1, 0, 0] })])]);
  const { wallsFor, first } = await imported(project, {}, { collisionLayer: 'Walls' });
  expect(wallsFor({ ...first, CollisionsEnabled: true })).toEqual({ shown: 3, walkedThrough: 0 });
});

it('the walls of an imported map stop its objects', async () => {
  const shape = '<tile id="0"><objectgroup><object x="1" y="2" width="4" height="5"/></objectgroup></tile>';
  const objects = '<objectgroup name="cast" offsetx="3"><object id="1" gid="1" x="8" y="16"/></objectgroup>';
  const map = tmx(
    tileset(shape) + csvLayer('a', [1, 2, 1, 0, 0, 0]) + csvLayer('b', [1, 1, 0, 0, 0, 0], 'offsety="2"') + objects,
  );
  const { wallsFor, first } = await imported(map);
  expect(wallsFor(first)).toEqual({ shown: 4, walkedThrough: 0 });
});
