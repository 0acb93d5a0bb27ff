import { describe, expect, test } from 'vitest';
import { forEachTile } from '#shared/grid/tileGrid';
import { openImport } from '#shared/importers/index';
import { drawnPart, importFrom, likeness, tileCount } from './importing';
import { drawLevel } from './ldtkDrawing';
import { artPixel, importMap, ldtk, ldtkLayer, ldtkLevel, patterned, pixelAt, sourceFolder } from './mapFixtures';

const tile = (x, y, id, more = {}) => ({ px: [x, y], src: [(id % 4) * 8, (id >> 2) * 8], f: 0, ...more });
const area = { x: 0, y: 0, width: 24, height: 16 };
const idsOf = ({ layers }) => layers.map(({ id }) => id);

test('stacked, off-grid, flipped and translucent tiles are all kept and look the same', async () => {
  const autoLayerTiles = [
    tile(16, 8, 0),
    tile(13, 5, 1, { f: 1 }),
    tile(8, 0, 2, { f: 2 }),
    tile(8, 0, 3, { f: 3, a: 0.5 }),
    tile(-5, 11, 4),
    tile(0, 0, 5, { src: [3, 2] }),
  ];
  const layers = [
    ldtkLayer('Hidden', { visible: false, gridTiles: [tile(0, 0, 7)] }),
    ldtkLayer('Top', { __opacity: 0.4, __pxTotalOffsetX: 2, gridTiles: [tile(0, 0, 6)] }),
    ldtkLayer('Walls', { autoLayerTiles }),
  ];
  const level = ldtkLevel('Cave', layers);
  const { scene, render } = await importMap(ldtk([level]), {}, { collisionLayers: [] });
  expect(idsOf(scene)).toEqual(['Walls', 'Walls+1', 'Walls+2', 'Walls+3', 'Top', 'Hidden']);
  expect(tileCount([scene])).toBe(8);
  expect(
    likeness(
      await render({ area }),
      drawLevel(level, () => ({ pixels: patterned(32, 16), size: 8 })),
      1,
    ),
  ).toBe(1);
});

test('plain tiles use the tileset itself, with its padding and spacing', async () => {
  const tilesets = [{ uid: 1, identifier: 'Land', relPath: 'land.png', tileGridSize: 8, spacing: 1, padding: 2 }];
  const { scene, names } = await importMap(
    ldtk([ldtkLevel('A', [ldtkLayer('Walls', { gridTiles: [tile(0, 0, 0, { src: [11, 2], f: 1 })] })])], { tilesets }),
    {},
    { collisionLayers: [] },
  );
  expect(scene.layers[0].tiles.palette).toMatchObject([
    { frame: { tilesheet: 'Land', xTile: 1, yTile: 0 }, transform: 'FlipHorizontal' },
  ]);
  expect(names).toEqual(['A.gscn', 'Land.gts', 'pictures/land.png']);
});

test('a chosen IntGrid blocks, and any other keeps its values as kinds', async () => {
  const project = ldtk([
    ldtkLevel('A', [ldtkLayer('Walls', { intGridCsv: [1, 0, 0, 0, 2, 0], autoLayerTiles: [tile(0, 0, 0)] })]),
  ]);
  const [, kinds] = (await importMap(project, {}, { collisionLayers: [] })).scene.layers;
  expect([kinds.id, kinds.tiles.palette]).toMatchObject(['Walls kinds', ['value 1', 'value 2'].map((collisionProfileName) => ({ collisionProfileName, collisionType: 'None' }))]);
  const { scene, said } = await importMap(project, {}, { collisionLayers: ['Walls'] });
  const cells = [];
  forEachTile(scene.layers.find(({ id }) => id === 'Walls collision').tiles, (x, y, { collisionType, frame }) =>
    cells.push([x, y, collisionType, frame]),
  );
  expect(idsOf(scene)).toEqual(['Walls', 'Walls collision', 'actors']);
  expect(cells).toEqual([
    [0, 0, 'Blocking', undefined],
    [1, 1, 'Blocking', undefined],
  ]);
  expect(said('int-grid')).toEqual([expect.stringContaining('blocks alike')]);
});

describe('entities', () => {
  const entity = (more = {}) => ({
    __identifier: 'Door',
    defUid: 5,
    px: [12, 16],
    __pivot: [0.5, 1],
    width: 16,
    height: 12,
    __tile: { tilesetUid: 1, x: 8, y: 0, w: 8, h: 8 },
    ...more,
  });
  const project = (entityInstances, tileRenderMode = 'Stretch', defs = {}) =>
    ldtk([ldtkLevel('A', [ldtkLayer('Things', { entityInstances })])], {
      entities: [{ uid: 5, tileRenderMode, nineSliceBorders: [2, 2, 2, 2] }],
      ...defs,
    });

  test.each([
    ['Stretch', [4, 4, 16, 12], [8, 0], [15, 7]],
    ['FitInside', [6, 4, 12, 12], [8, 0], [15, 7]],
    ['Cover', [4, 4, 16, 12], [8, 2], [15, 7]],
    ['Repeat', [4, 4, 16, 12], [8, 0], [15, 3]],
    ['FullSizeUncropped', [8, 8, 8, 8], [8, 0], [15, 7]],
    ['NineSlice', [4, 4, 16, 12], [8, 0], [15, 7]],
  ])('%s', async (mode, [x, y, width, height], first, last) => {
    const picture = await (await importMap(project([entity()], mode))).render({ area });
    expect(drawnPart(picture)).toEqual({ x, y, width, height });
    expect([pixelAt(picture, x, y), pixelAt(picture, x + width - 1, y + height - 1)]).toEqual(
      [first, last].map(([u, v]) => artPixel(u, v)),
    );
    if (mode === 'NineSlice') expect(pixelAt(picture, x + 6, y + 1)).toEqual(artPixel(10, 1));
  });

  test('those of version 0.9 are read, and those with no picture are listed', async () => {
    const tilesets = [
      ...ldtk([]).defs.tilesets,
      { uid: 9, identifier: 'Icons', relPath: null, embedAtlas: 'LdtkIcons' },
    ];
    const all = [
      entity({ __tile: { tilesetUid: 1, srcRect: [16, 8, 8, 8] } }),
      entity({ __tile: null }),
      entity({ __tile: null }),
      entity({ __tile: { tilesetUid: 9 } }),
    ];
    const { sprites, said } = await importMap(project(all, 'Stretch', { tilesets }));
    expect(sprites.map(({ frame }) => frame?.xTile)).toEqual([2, undefined, undefined, undefined]);
    expect(said('entity-picture')).toEqual([expect.stringContaining('built-in icons')]);
  });
});

test("a level's picture is cropped and scaled", async () => {
  const background = { bgRelPath: 'land.png', __bgPos: { topLeftPx: [2, 0], scale: [2, 2], cropRect: [4, 1, 10, 8] } };
  const picture = await (await importMap(ldtk([ldtkLevel('A', [], background)]))).render({ area });
  expect([pixelAt(picture, 2, 0), pixelAt(picture, 21, 15)]).toEqual([artPixel(4, 1), artPixel(13, 8)]);
});

describe('worlds with separate level files', () => {
  const stub = (name, file) => ldtkLevel(name, null, { externalRelPath: `game/${file}.ldtkl` });
  const worlds = [
    { identifier: 'Over', levels: [stub('Start', 'a'), stub('Lost', 'gone')] },
    { identifier: 'Under', levels: [stub('Start', 'a')] },
  ];
  const reader = sourceFolder('game.ldtk', ldtk([], {}, { worlds }), {
    'game/a.ldtkl': ldtkLevel('Start', [ldtkLayer('Walls', { gridTiles: [tile(0, 0, 1)] })]),
  });
  const scenesOf = ({ members }) => members('gscn').map(({ id }) => id);

  test('a missing level is reported and the rest import', async () => {
    const result = await importFrom(reader, '/in/game.ldtk');
    expect(scenesOf(result)).toEqual(['Over-Start', 'Under-Start']);
    expect(result.said('error')).toEqual([expect.stringMatching(/^The level "Over\/Lost" is left out/)]);
  });

  test('levels can be chosen', async () => {
    const { importer, source } = await openImport({ reader }, '/in/game.ldtk');
    const { items, collisionLayers } = await importer.choices(source);
    expect([items.map(({ folder }) => folder), collisionLayers]).toEqual([['Over', 'Over', 'Under'], ['Walls']]);
    expect(scenesOf(await importFrom(reader, '/in/game.ldtk', { only: [items[2].id] }))).toEqual(['Under-Start']);
  });

  test('a level file finds its project, or says that it cannot', async () => {
    expect(tileCount((await importFrom(reader, '/in/game/a.ldtkl', { collisionLayers: [] })).members('gscn'))).toBe(1);
    await expect(importMap(ldtkLevel('Alone', []))).rejects.toThrow(/one level of an LDtk project/);
  });
});

test.each([
  [0, { x: 16, y: 16 }],
  [1, { x: 8, y: 16 }],
  [2, { x: 16, y: 8 }],
])('a tile larger than its cell with the flips %i is mirrored about that cell', async (f, corner) => {
  const layer = ldtkLayer('Walls', { __cWid: 6, __cHei: 6, gridTiles: [tile(16, 16, 0, { f })] });
  const tilesets = [{ uid: 1, identifier: 'Land', relPath: 'land.png', tileGridSize: 16, spacing: 0, padding: 0 }];
  const { render } = await importMap(ldtk([ldtkLevel('Cave', [layer], { pxWid: 48, pxHei: 48 })], { tilesets }));
  expect(drawnPart(await render())).toEqual({ ...corner, width: 16, height: 16 });
});
