import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CORNERS, masksOf, NE, SE } from '#shared/editing/terrain/model';
import { Pieces } from '#shared/editing/terrain/pieces';
import type { Layer } from '#shared/formats/gscn/model';
import { tileAt } from '#shared/grid/tileGrid';
import { chooseReading, takeUp } from '#shared/studio/terrain';
import { shelfOf } from '#shared/studio/terrain/terrainShelf';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { testStudio, type TestStudio } from '#test/support/studio';

const SIDECAR = 'terrain.gts.studio.json';
const YARD = JSON.stringify({
  Definitions: [{ ID: 'yard', Layers: [{ ID: 'ground', Columns: 20, Rows: 20, TileWidth: 16, TileHeight: 16 }] }],
});
const ALL = Array.from({ length: 400 }, (_, index) => [index % 20, Math.floor(index / 20)] as const);

/** The sample with no terrains, and an empty scene. */
async function bare() {
  const user = await testStudio({ sample: true });
  await user.write({
    [SIDECAR]: undefined,
    'yard.gscn': YARD,
  });
  await user.open('yard.gscn');
  return user;
}

async function make(user: TestStudio, regionName: string, width = 4, height = 4) {
  await user.pick('terrain.gts', [0, 0]);
  await user.act(() =>
    user.editor.chooseBrush({ block: { tilesheet: 'terrain', regionName, cells: { x: 0, y: 0, width, height } } }),
  );
  await user.press('Shift+T');
}

const terrainsIn = (user: TestStudio) => shelfOf(user.editor).items.map(({ terrain }) => terrain);
const relations = (user: TestStudio) =>
  terrainsIn(user).map(({ name, liesOn }) => (liesOn ? `${name} on ${liesOn}` : name));
const choose = (user: TestStudio, name: string) =>
  user.act(() =>
    takeUp(
      user.editor,
      shelfOf(user.editor).items.find(({ terrain }) => terrain.name === name)!,
    ),
  );

function maskIn(user: TestStudio, name: string, layer: Layer, x: number, y: number) {
  const { sheet, terrain } = shelfOf(user.editor).items.find((item) => item.terrain.name === name)!;
  return new Pieces(sheet, terrain).maskOf(tileAt(layer.tiles, x, y));
}

describe('Make Terrain', () => {
  it('puts two terrains on the ground that they show, so that they meet and erase cleanly', async () => {
    const user = await bare();
    await user.pick('terrain.gts', [1, 0]);
    await user.press('F');
    await user.drag([[0, 0]]);
    const grass = tileAt(user.editor.layer!.tiles, 0, 0);
    await make(user, 'path');
    await user.press('P');
    await user.drag([
      [2, 2],
      [10, 10],
    ]);
    await make(user, 'meadow');
    await user.drag([
      [8, 8],
      [16, 16],
    ]);
    expect(relations(user)).toEqual(['path on ground', 'ground', 'meadow on ground']);
    const row = (name) => [5, 6, 7, 8].map((x) => maskIn(user, name, user.editor.layer!, x, 9));
    expect([row('path'), row('meadow')]).toEqual([
      [170, 160, undefined, undefined],
      [undefined, undefined, 10, 170],
    ]);

    for (const name of ['path', 'meadow']) {
      await choose(user, name);
      await user.drag(
        [
          [0, 0],
          [19, 19],
        ],
        { ctrl: true },
      );
    }
    expect(ALL.filter(([x, y]) => tileAt(user.editor.layer!.tiles, x, y) !== grass)).toEqual([]);
    await user.press('Ctrl+S');
    expect(await user.validate('terrain.gts')).toEqual([]);
  });

  it.each([
    ['shore', 'grass', 'cliff', 'path'],
    ['cliff', 'path', 'grass', 'shore'],
  ])('stacks terrains alike in any order: %s, %s, %s, %s', async (...regions) => {
    const user = await bare();
    for (const region of regions) await make(user, region);
    expect(relations(user).sort()).toEqual(['cliff on grass', 'grass on shore', 'path on grass', 'shore']);
  });

  it('makes a ground of one frame, and refuses empty ones', async () => {
    const user = await bare();
    await make(user, 'field', 8, 6);
    await make(user, 'default', 1, 1);
    expect(relations(user)).toEqual(['field on terrain', 'terrain']);
    await user.act(() =>
      user.editor.chooseBrush({
        block: { tilesheet: 'terrain', regionName: 'trail', cells: { x: 0, y: 3, width: 1, height: 1 } },
      }),
    );
    await user.press('Shift+T');
    expect(user.takeErrors()).toEqual([expect.stringContaining('have nothing in them')]);
  });

  it('offers other readings until the terrain is changed, each as one undo step', async () => {
    const user = await bare();
    await make(user, 'path');
    const shelf = shelfOf(user.editor);
    const { proposals } = shelf.offer!;
    expect(proposals.map(({ title }) => title)).toEqual(['Wang corners', 'Inside out', 'No edges']);
    await user.act(() => chooseReading(user.editor, proposals[1]));
    expect([shelf.reading, shelf.current?.terrain.tiles[0].mask]).toEqual([proposals[1], 138]);
    await user.press('Ctrl+Z');
    expect(shelf.reading).toBe(proposals[0]);
    await user.run('terrain.adjust', ({ item }) => ({ ...item.terrain, name: 'lane' }));
    expect(shelf.offer).toBeUndefined();
  });

  it('attaches the animations that start with the same pixels', async () => {
    const user = await bare();
    await make(user, 'shallows');
    const edges = shelfOf(user.editor).current!.terrain.tiles.filter(({ mask }) => mask % CORNERS !== 0);
    const keyOf = (mask) => `shallows.${masksOf('corner').indexOf(mask)}`;
    expect(edges.map(({ animationKey }) => animationKey)).toEqual(edges.map(({ mask }) => keyOf(mask)));
    await user.drag([[5, 5]]);
    expect(tileAt(user.editor.layer!.tiles, 4, 5)?.animationKey).toBe(keyOf(NE | SE));
  });
});

it('the sample’s surf follows its sand on the layer behind, in one undo step', async () => {
  const user = await testStudio({ sample: true, open: ['island.gscn'] });
  const layerNamed = (name) => user.editor.scene.layers.find(({ id }) => id === name)!;
  const before = user.editor.scene;
  await user.act(() => user.editor.chooseLayer(before.layers.indexOf(layerNamed('ground'))));
  await choose(user, 'path');
  await user.drag([[31, 26]]);
  expect(layerNamed('water')).toBe(before.layers.find(({ id }) => id === 'water'));
  await user.press('Ctrl+Z');

  await choose(user, 'sand');
  const row = (name, layer) => [0, 1, 2, 3, 4].map((x) => maskIn(user, name, layerNamed(layer), x, 45));
  await user.drag([[2, 45]]);
  expect(row('sand', 'ground')).toEqual([undefined, 10, 170, 160, undefined]);
  expect(row('surf', 'water')).toEqual(row('sand', 'ground'));
  expect(row('shallows', 'water')).toEqual([10, 170, 170, 170, 160]);
  await user.drag([[2, 45]], { ctrl: true });
  expect([row('surf', 'water'), row('shallows', 'water')]).toEqual([
    Array(5).fill(undefined),
    [10, 170, 170, 170, 160],
  ]);
  await user.keys('Ctrl+Z', 'Ctrl+Z');
  expect(user.editor.scene.layers).toEqual(before.layers);
});

it.skipIf(!hasCorpus)('a cliff whose top is the ground’s own frame stands on that ground, beside a pond', async () => {
  const Regions = [{ Name: 'default', Area: '0, 0, 448, 640', TileSize: '16, 16' }];
  const files = {
    'n.png': new Uint8Array(readFileSync(corpusPath('art/ninja-tileset.png'))),
    'n.gts': JSON.stringify({ Definitions: [{ Name: 'n', Image: { FilePath: 'n.png' }, Regions }] }),
    'yard.gscn': YARD,
  };
  const user = await testStudio({ files, open: ['yard.gscn'] });
  await user.pick('n.gts', [1, 13]);
  await user.press('F');
  await user.drag([[0, 0]]);
  const sand = user.editor.layer!.tiles.chunks;
  await user.pick('n.gts', [18, 6], [5, 5]);
  await user.press('Shift+T');
  await user.pick('n.gts', [0, 12], [3, 5]);
  await user.keys('Shift+T', 'B');
  expect(relations(user)).toEqual(['n on ground', 'ground', 'n-2 on ground']);
  await user.drag([
    [5, 5],
    [5, 6],
  ]);
  const rows = [3, 4, 5, 6, 7, 8, 9, 10].map((y) => tileAt(user.editor.layer!.tiles, 5, y)?.frame?.yTile);
  expect(rows).toEqual([13, 12, 13, 13, 14, 15, 16, 13]);
  await user.drag(
    [
      [5, 5],
      [5, 6],
    ],
    { ctrl: true },
  );
  expect(user.editor.layer!.tiles.chunks).toEqual(sand);
});
