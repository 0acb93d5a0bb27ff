import { expect, it } from 'vitest';
import type { RuleSet } from '#shared/editing/rules/model';
import { previewImport, writeImport } from '#shared/studio/importing/importFile';
import { boardOf } from '#shared/studio/rules/ruleBoard';
import { ldtk, ldtkLayer, ldtkLevel } from '#test/shared/importers/mapFixtures';
import { picture } from '#test/support/content';
import { picturesOn } from '#test/support/rules';
import { testStudio, type TestStudio } from '#test/support/studio';

const tile = (x: number, id: number) => ({ px: [x * 8, 0], src: [id * 8, 0], f: 0 });

/** Walls in the first and last of 12 cells. LDtk's chance gave them a tile that the rule here never gives. */
function project(drawnTile = 1) {
  const rules = [{ uid: 7, size: 1, pattern: [1], tileRectsIds: [[drawnTile]], breakOnMatch: true }];
  const definition = {
    uid: 3,
    identifier: 'Land',
    intGridValues: [{ value: 1, identifier: 'rock', color: '#AA5500' }],
    autoRuleGroups: [{ uid: 4, name: 'base', rules }],
  };
  const intGridCsv = Array.from({ length: 12 }, (_, x) => Number(x % 11 === 0));
  const layer = ldtkLayer('Land', {
    layerDefUid: 3,
    __cWid: 12,
    __cHei: 1,
    intGridCsv,
    autoLayerTiles: [tile(0, 2), tile(11, 2)],
  });
  const tilesets = [{ uid: 1, identifier: 'Tiles', relPath: 'land.png', tileGridSize: 8, __cWid: 4 }];
  return JSON.stringify(ldtk([ldtkLevel('A', [layer], { pxWid: 96, pxHei: 8 })], { layers: [definition], tilesets }));
}

async function importInto(user: TestStudio) {
  await user.act(async () =>
    writeImport(
      user.studio,
      await previewImport(user.studio, [`${user.root}/in/game.ldtk`], `${user.root}/out`, {}),
      false,
    ),
  );
}

it('an LDtk level keeps its own tiles until their place is repainted', async () => {
  const user = await testStudio({ files: { 'in/game.ldtk': project(), 'in/land.png': picture() } });
  await importInto(user);
  await user.open('out/A.gscn');
  const art = () => picturesOn(user.editor.scene.layers[0])[0];
  expect([art(), await user.validate('out')]).toEqual(['2..........2', []]);
  await user.press('K');
  await user.drag([[5, 0]]);
  await user.drag([[0, 0]], { ctrl: true });
  expect(art()).toBe('.....1.....2');
  await user.drag([[0, 0]]);
  expect(art()).toBe('1....1.....2');
  await user.press('Ctrl+S');
  expect(await user.validate('out')).toEqual([]);
  await user.run('rules.reseed');
  expect(art()).toBe('1....1.....1');
});

it('the tiles that an LDtk level keeps move with a resize', async () => {
  const user = await testStudio({ files: { 'in/game.ldtk': project(), 'in/land.png': picture() } });
  await importInto(user);
  await user.open('out/A.gscn');
  const art = () => picturesOn(user.editor.scene.layers[0])[0];
  const resize = (width: number) =>
    user.run('scene.layer.resize', {
      indexes: [...user.editor.scene.layers.keys()],
      resize: { width, height: 1, anchor: { x: 1, y: 0 } },
    });
  await resize(14);
  expect(art()).toBe('..2..........2');
  await resize(5);
  await user.act(() => boardOf(user.editor).takeUp('rock'));
  await user.drag([[0, 0]]);
  expect(art()).toBe('1...2');
  await user.press('Ctrl+S');
  expect(await user.validate('out')).toEqual([]);
  await user.keys('Ctrl+Z', 'Ctrl+Z', 'Ctrl+Z');
  expect(art()).toBe('2..........2');
});

it('a tile painted by hand on an LDtk level lies over its ground and leaves that alone', async () => {
  const user = await testStudio({ files: { 'in/game.ldtk': project(), 'in/land.png': picture() } });
  await importInto(user);
  await user.open('out/A.gscn');
  const before = user.editor.scene.layers.map(({ tiles }) => tiles);
  await user.pick('out/Tiles.gts', [0, 0]);
  await user.drag([[0, 0]]);
  const { layer, scene } = user.editor;
  expect([layer?.id, picturesOn(layer!)[0]]).toEqual(['touches', '0...........']);
  expect(scene.layers.slice(0, -1).map(({ tiles }) => tiles)).toEqual(before);
});

it('importing again takes LDtk’s new rules, unless the rules have been edited here', async () => {
  const user = await testStudio({ files: { 'in/game.ldtk': project(), 'in/land.png': picture() } });
  const sets = async () => Object.values<RuleSet>((await user.json('gondwana-studio.json')).ruleSets);
  const drawn = async () => (await sets()).map(({ layers }) => layers[0].rules[0].results[0].tiles[0].frame.xTile);
  await importInto(user);
  await user.write({ 'in/game.ldtk': project(3) });
  await importInto(user);
  expect(await drawn()).toEqual([3]);
  await user.write({
    'gondwana-studio.json': (await user.text('gondwana-studio.json')).replace('#aa5500', '#00aa00'),
    'in/game.ldtk': project(0),
  });
  await importInto(user);
  expect(await drawn()).toEqual([3]);
});
