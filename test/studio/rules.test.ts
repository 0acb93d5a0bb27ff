import { expect, it } from 'vitest';
import { planRename } from '#shared/content/plans/rename';
import { updateKind } from '#shared/editing/rules/edits';
import { maskOfRect } from '#shared/grid/selectionMask';
import { usedStates } from '#shared/grid/usage';
import { applyToProject } from '#shared/studio/project/applying';
import { planLoader } from '#shared/studio/project/openContent';
import { changeRule, changeRuleSet } from '#shared/studio/rules/changing';
import { GO_TO_GROUND } from '#shared/studio/rules/goToGround';
import { boardOf } from '#shared/studio/rules/ruleBoard';
import { ScatterBrush } from '#shared/studio/scatter';
import { askCollisionName } from '#shared/studio/scene/collisionNames';
import { renameLayer } from '#shared/studio/scene/layerEdits';
import { frame, gtsSource, picture, sheet } from '#test/support/content';
import { drawing, picturesOn } from '#test/support/rules';
import { testStudio, type TestStudio } from '#test/support/studio';
import { inputOf, middleOfCell, pointerAt } from '#test/support/studio/pointer';

const level = (ID: string, Tiles: object[] = []) => ({
  ID,
  ...(Tiles.length > 0 && gtsSource('land', 'art/land.gts')),
  Layers: [{ ID: 'hand', Columns: 6, Rows: 3, TileWidth: 16, TileHeight: 16, Tiles }],
});
const FILES = {
  'art/a.png': picture(),
  'art/land.gts': sheet('land'),
  'one.gscn': level('one'),
  'two.gscn': level('two'),
};
const layerOf = (user: TestStudio, name: string) => user.editor.scene.layers.find(({ id }) => id === name)!;
const art = (user: TestStudio, name = 'art') => picturesOn(layerOf(user, name));
const savedArt = async (user: TestStudio, file: string) =>
  (await user.member(file)).Layers.find(({ ID }) => ID === 'art').Tiles.map(({ Frame }) => Frame.XTile);
const useFrame = (user: TestStudio, column: number) =>
  user.act(() => changeRule(user.editor, 'Change Rule', 0, (rule) => ({ ...rule, results: drawing(column) })));

/** A wall of three cells, which one rule draws. */
async function withWall() {
  const user = await testStudio({ files: FILES, open: ['one.gscn'] });
  await user.run('rules.new');
  await user.drag([
    [1, 1],
    [3, 1],
  ]);
  await user.pick('art/land.gts', [1, 0]);
  await user.run('rules.addRule');
  return user;
}

it('rules draw what is painted, under the brush and in one step with each change', async () => {
  const user = await withWall();
  expect(art(user)).toEqual(['......', '.111..', '......']);
  await useFrame(user, 0);
  expect(art(user)[1]).toBe('.000..');
  await user.press('Ctrl+Z');
  expect([art(user)[1], boardOf(user.editor).rule?.results]).toEqual(['.111..', drawing(1)]);
  await user.press('K');
  const input = inputOf(user.editor);
  input.onPointerDown(pointerAt(middleOfCell(user.editor.layer!, [0, 0])));
  input.onPointerMove(pointerAt(middleOfCell(user.editor.layer!, [2, 0])));
  expect(picturesOn(input.shownScene.layers[2])[0]).toBe('111...');
  await user.act(() => input.onCancel());
  await user.press('Ctrl+S');
  expect(await user.validate()).toEqual([]);
  expect((await user.member('one.gscn')).TilesheetSources).toHaveLength(1);
  await user.keys('Ctrl+Z', 'Ctrl+Z', 'Ctrl+Z');
  expect(user.editor.scene.layers.map(({ id }) => id)).toEqual(['hand']);
});

it('a layer that rules draw leads to its ground, ready to paint', async () => {
  const user = await withWall();
  await user.act(() => user.editor.chooseLayer(user.editor.scene.layers.indexOf(layerOf(user, 'art'))));
  await user.act(() => GO_TO_GROUND.run(user.editor));
  await user.drag([[0, 0]]);
  expect([user.editor.layer?.id, art(user)[0], GO_TO_GROUND.enabled!(user.editor)]).toEqual(['kinds', '1.....', false]);
});

it('a prefab of ground brings its rules to a scene, or goes onto the ground that has them', async () => {
  const user = await withWall();
  await user.press('K');
  await user.act(() => user.editor.select(maskOfRect({ x: 1, y: 1, width: 1, height: 1 })));
  await user.press('Shift+U', 'pillar');
  await user.press('Ctrl+S');
  await user.open('two.gscn');
  await user.press('U', 'pillar');
  await user.drag([[0, 0]]);
  expect(art(user)[0]).toBe('1.....');
  await user.press('Ctrl+Z');
  expect(user.editor.scene.layers.map(({ id }) => id)).toEqual(['hand']);
  await user.drag([[1, 0]]);
  await user.act(() => renameLayer(user.editor, 1, 'rock'));
  await user.press('U', 'pillar');
  await user.drag([[3, 0]]);
  expect([art(user)[0], user.editor.scene.layers.map(({ id }) => id)]).toEqual(['.1.1..', ['hand', 'rock', 'art']]);
  await user.press('Ctrl+S');
  expect(await user.validate()).toEqual([]);
});

it('tiles picked by hand go on the layer in front, and survive repainting', async () => {
  const user = await withWall();
  await user.pick('art/land.gts', [0, 0]);
  await user.drag([[2, 1]]);
  await user.keys('K', 'E');
  await user.drag([[2, 1]]);
  expect([art(user, 'hand')[1], art(user)[1]]).toEqual(['..0...', '.1.1..']);
});

it('a kind’s collision reaches the wall layer, and follows the kind', async () => {
  const user = await withWall();
  await user.run('scene.layer.addWalls');
  const walls = () =>
    usedStates(layerOf(user, 'actors').tiles).map(({ state, count }) => [
      state.collisionType,
      state.collisionProfileName,
      count,
    ]);
  expect(walls()).toEqual([['Blocking', 'wall', 3]]);
  await user.act(() =>
    changeRuleSet(user.editor, 'Set', (set) => updateKind(set, 'wall', (kind) => ({ ...kind, collision: 'Trigger' }))),
  );
  expect(walls()).toEqual([['Trigger', 'wall', 3]]);
});

it('saving changed rules redraws the other scenes that use them', async () => {
  const user = await withWall();
  await user.press('Ctrl+S');
  await user.open('two.gscn');
  await user.run('rules.use', 'one');
  await user.drag([[0, 0]]);
  await user.press('Ctrl+S');
  await user.run('file.close');
  await useFrame(user, 0);
  await user.press('Ctrl+S');
  expect([await savedArt(user, 'two.gscn'), await user.validate(), user.unsaved]).toEqual([[0], [], []]);
});

it('rules hold after a tilesheet, a layer and a profile are renamed, and after a resize', async () => {
  const user = await withWall();
  await user.press('Ctrl+S');
  const target = { kind: 'tilesheet', location: user.at('art/land.gts'), name: 'land' } as const;
  await user.act(async () =>
    applyToProject(
      user.studio,
      await planRename(await user.studio.index.around(target.location), planLoader(user.studio), target, 'earth'),
    ),
  );
  await user.act(() => renameLayer(user.editor, 1, 'plan'));
  await user.act(() => askCollisionName(user.editor, 'Profile', 'wall'), 'Solid');
  await user.press('K');
  await user.run('scene.layer.resize', { indexes: [1], resize: { width: 5, height: 2, anchor: { x: 1, y: 1 } } });
  await user.drag([[4, 1]]);
  expect(art(user)).toEqual(['111..', '....1']);
  expect(usedStates(layerOf(user, 'art').tiles).map(({ state }) => state.frame?.tilesheet)).toEqual(['earth']);
  await user.press('Ctrl+S');
  expect(await user.validate()).toEqual([]);
});

it('a scene whose rule set is gone keeps its art, and says so', async () => {
  const user = await withWall();
  await user.press('Ctrl+S');
  await user.write({ 'gondwana-studio.json': '{ "version": 1 }' });
  expect([art(user)[1], await user.validate()]).toEqual(['.111..', ['missing-rule-set one.gscn']]);
});

it('Learn from Example needs only a selection', async () => {
  const tiles = [0, 1].map((XTile) => ({ X: 1 + XTile, Y: 0, Frame: frame('land', XTile) }));
  const user = await testStudio({ files: { ...FILES, 'one.gscn': level('one', tiles) }, open: ['one.gscn'] });
  await user.press('R');
  await user.drag([
    [0, 0],
    [3, 1],
  ]);
  await user.press('Shift+K');
  await user.drag([
    [0, 2],
    [4, 2],
  ]);
  expect(art(user)[0]).toBe('.01...');
  expect(art(user)[2]).toMatch(/^[01]{4}1\.$|^0[01]{4}\.$/);
  await user.keys('Ctrl+Z', 'Ctrl+Z');
  expect([user.editor.scene.layers.length, user.unsaved]).toEqual([1, []]);
});

it('the scatter brush keeps to a kind of ground', async () => {
  const user = await withWall();
  await user.press('J');
  user.editor.attachment(ScatterBrush).set({ density: 1, size: 9, onlyOn: 'kind kinds|wall' });
  await user.drag([[2, 1]]);
  expect(art(user, 'hand')).toEqual(['......', '.111..', '......']);
});
