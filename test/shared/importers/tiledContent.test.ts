import { describe, expect, test } from 'vitest';
import { decodeSidecar } from '#shared/content/sidecar';
import { NE, NW, SE, SW, terrainsOf } from '#shared/editing/terrain/model';
import { missingMasks } from '#shared/editing/terrain/turning';
import { tileAt } from '#shared/grid/tileGrid';
import { artPixel, csvLayer, FLIP, importMap, pixelAt, tileset, tmj, tmx } from './mapFixtures';

const shapes = (id, objects, more = '') => `<tile id="${id}"><objectgroup>${objects}</objectgroup>${more}</tile>`;
const BOX = '<object x="1" y="2" width="4" height="5"/>';
const STEPS =
  '<animation><frame tileid="1" duration="100"/><frame tileid="2" duration="250"/><frame tileid="3" duration="100"/></animation>';

test('animations keep their timing, start at once, and are baked with their layer', async () => {
  const layers = csvLayer('a', [1, 0, 0, 0, 0, 0]) + csvLayer('b', [0, 1, 0, 0, 0, 0], 'tintcolor="#ffff00"');
  const { members, render } = await importMap(tmx(tileset(`<tile id="0">${STEPS}</tile>`) + layers));
  expect(members('gani').map(({ key }) => key)).toEqual(['land-0', 'map-baked-land-0']);
  const shown = await Promise.all([0, 0.3, 0.4, 0.5].map((time) => render({ time })));
  expect(shown.map((picture) => pixelAt(picture, 0, 0))).toEqual([8, 16, 24, 8].map((x) => artPixel(x, 0)));
  expect(pixelAt(shown[1], 8, 0)).toEqual([64, 0, 0, 255]);
});

test('animations in the JSON of Tiled 1.0 are read', async () => {
  const map = tmj([]);
  map.tilesets[0].tiles = {
    3: {
      animation: [
        { tileid: 1, duration: 50 },
        { tileid: 99, duration: 50 },
      ],
    },
  };
  const { members, said } = await importMap(map);
  expect(members('gani')).toMatchObject([{ key: 'land-3', throttleTime: 0.05, frames: [{ xTile: 1 }] }]);
  expect(said('missing-frame')).toHaveLength(1);
});

describe('collision', () => {
  const insets = { left: 1, top: 2, right: 3, bottom: 1 };

  test('a rectangle is exact, other shapes get their box, and tiles follow their frames', async () => {
    const set = tileset(shapes(0, BOX) + shapes(1, '<object x="4" y="0"><polygon points="0,0 4,6 -2,6"/></object>'));
    const { members, scene, said } = await importMap(tmx(set + csvLayer('a', [1, 2, 3, 0, 0, 0])));
    expect(members('gts')[0].regions[0].frames).toEqual([
      { xTile: 0, yTile: 0, collisionType: 'Blocking', collisionAdjust: insets },
      { xTile: 1, yTile: 0, collisionType: 'Blocking', collisionAdjust: { left: 2, top: 0, right: 0, bottom: 2 } },
    ]);
    expect([0, 1, 2].map((x) => tileAt(scene.layers[0].tiles, x, 0).collisionTypeByFrame)).toEqual([true, true, true]);
    expect(said('collision-shape')).toEqual([expect.stringContaining('on 1 tile')]);
  });

  test('an animated tile keeps its own box', async () => {
    const { scene } = await importMap(tmx(tileset(shapes(0, BOX, STEPS)) + csvLayer('a', [1, 0, 0, 0, 0, 0])));
    expect(tileAt(scene.layers[0].tiles, 0, 0)).toMatchObject({
      collisionType: 'Blocking',
      adjustCollisionArea: insets,
      collisionTypeByFrame: false,
    });
  });

  test('padding moves the box with the picture', async () => {
    const { members } = await importMap(tmx(tileset(shapes(0, BOX)), { tilewidth: 10, tileheight: 12 }));
    expect(members('gts')[0].regions[0].frames[0].collisionAdjust).toEqual({ left: 1, top: 6, right: 5, bottom: 1 });
  });
});

describe('objects', () => {
  const group = (objects, attributes = '') => `<objectgroup name="things" ${attributes}>${objects}</objectgroup>`;

  test('tile objects become sprites that are flipped, scaled and turned about their corner', async () => {
    const objects = `<object id="1" name="door" gid="${2 + FLIP.h}" x="3" y="30" width="16" height="8"/>
      <object id="2" type="coin" gid="1" x="40" y="4" rotation="90"/><object id="3" x="1" y="1"><ellipse/></object>`;
    const { sprites, render, said } = await importMap(tmx(tileset() + group(objects, 'offsetx="2"')));
    expect(sprites).toMatchObject([
      { zOrder: 1 },
      { nickname: 'coin-2', zOrder: 2, rotation: 90 },
      { nickname: 'door', zOrder: 3, sceneLayerId: 'things' },
    ]);
    const picture = await render();
    expect([pixelAt(picture, 5, 22), pixelAt(picture, 20, 29), pixelAt(picture, 42, 4)]).toEqual([
      artPixel(15, 0),
      artPixel(8, 7),
      artPixel(0, 7),
    ]);
    expect(said('warning')).toEqual([]);
  });

  test('on an isometric map they stand on their bottom centre', async () => {
    const map = tmx(tileset() + group('<object gid="1" x="16" y="8"/>'), { orientation: 'isometric', tilewidth: 16 });
    expect(pixelAt(await (await importMap(map)).render(), 20, 4)).toEqual(artPixel(0, 0));
  });

  test('a template gives what its instance lacks, with a tileset of its own', async () => {
    const files = {
      'kit/coin.tx':
        '<template><tileset firstgid="10" source="set.tsj"/><object name="coin" gid="12" width="4" height="4"/></template>',
      'kit/set.tsj': { name: 'kit', tilewidth: 8, tileheight: 8, image: '../land.png', objectalignment: 'topleft' },
    };
    const objects =
      '<object template="kit/coin.tx" x="8" y="4"/><object template="kit/coin.tx" y="9" width="6"/><object template="gone.tx"/>';
    const { sprites, said } = await importMap(tmx(tileset() + group(objects)), files);
    expect(sprites).toMatchObject([
      { nickname: 'coin', position: { x: 1, y: 0.5 }, frame: { tilesheet: 'kit', xTile: 2 }, renderSize: { width: 4 } },
      { nickname: 'coin-2', renderSize: { width: 6, height: 4 } },
    ]);
    expect(said('error')).toEqual([expect.stringContaining('gone.tx')]);
  });
});

describe('terrains', () => {
  async function terrainsFrom(inner) {
    const { output, said } = await importMap(tileset(inner));
    const sidecar = decodeSidecar(await output.read({ path: '/out/land.gts.studio.json' }), { path: '/out/land.gts' });
    return { terrains: terrainsOf(sidecar.get('land')), said };
  }
  const wangSet = (colours, ids) =>
    `<wangsets><wangset name="set">${colours.map((name) => `<wangcolor name="${name}"/>`).join('')}
    ${ids.map((id, at) => `<wangtile tileid="${at}" wangid="${[...id]}"/>`).join('')}</wangset></wangsets>`;

  test('each colour lies on the one that it meets', async () => {
    const ids = ['02020202', '01010101', '01020202', '03030202'];
    const { terrains, said } = await terrainsFrom(
      `<tile id="1" probability="0.5"/>${wangSet(['water', 'grass', 'path'], ids)}`,
    );
    expect(terrains).toMatchObject([
      { name: 'grass', kind: 'corner', tiles: [{ xTile: 0, mask: NE | SE | SW | NW }] },
      {
        name: 'water',
        liesOn: 'grass',
        tiles: [
          { xTile: 1, weight: 0.5 },
          { xTile: 2, mask: NE },
          { xTile: 0, mask: 0 },
        ],
      },
      {
        name: 'path',
        liesOn: 'grass',
        tiles: [
          { xTile: 3, mask: NE | SE },
          { xTile: 0, mask: 0 },
        ],
      },
    ]);
    expect(said('terrain')).toEqual([]);
  });

  test('colours that meet in one tile share it', async () => {
    const ids = ['02020202', '01010101', '01020202', '03030202', '01020302'];
    const { terrains, said } = await terrainsFrom(wangSet(['water', 'grass', 'path'], ids));
    expect(new Set(terrains.map(({ tiles }) => JSON.stringify({ ...tiles.at(-1), mask: 0 }))).size).toBe(1);
    expect(terrains.map(({ name, set, tiles }) => [name, set, tiles.at(-1)!.mask])).toEqual([
      ['grass', 'set', SE | NW],
      ['water', 'set', NE],
      ['path', 'set', SW],
    ]);
    expect(said('terrain')).toEqual([]);
  });

  test('tiles that may be flipped and turned complete a set', async () => {
    const set = wangSet(['a'], ['01010101', '01000000', '01010000', '01010100']);
    const { terrains, said } = await terrainsFrom(
      `<transformations hflip="1" vflip="0" rotate="1" preferuntransformed="1"/>${set}`,
    );
    expect(terrains[0].turning).toEqual({ flipsHorizontally: true, rotates: true, onlyWhereMissing: true });
    expect([missingMasks(terrains[0]), said('terrain')]).toEqual([[NE | SW, SE | NW], []]);
  });

  test.each([
    ['edge', '10001000', 17],
    ['blob', '11100000', 7],
  ])('an %s set is told by its tiles', async (kind, id, mask) => {
    expect((await terrainsFrom(wangSet(['wall'], [id]))).terrains).toMatchObject([{ kind, tiles: [{ mask }] }]);
  });

  test('the terrain types of older versions are read', async () => {
    const { terrains } = await terrainsFrom(
      '<terraintypes><terrain name="sand"/></terraintypes><tile id="2" terrain="0,,0,"/>',
    );
    expect(terrains).toMatchObject([{ name: 'sand', kind: 'corner', tiles: [{ xTile: 2, mask: NW | SW }] }]);
  });
});
