import { describe, expect, test } from 'vitest';
import { projectionOf } from '#shared/grid/projections';
import { forEachTile, tileAt } from '#shared/grid/tileGrid';
import { createPixels } from '#shared/pictures/pixels';
import { likeness, tileCount } from './importing';
import { FLIP, artPixel, bmp, csvLayer, importMap, pixelAt, png, tileset, tmj, tmx } from './mapFixtures';

const AREA = { x: -64, y: -64, width: 160, height: 160 };
const staggered = (axis, index, pitch) => (x, y) => {
  const shift = +(((axis === 'x' ? x : y) & 1) === +(index === 'odd'));
  return axis === 'x' ? [x * pitch, y * 8 + shift * 4] : [x * 16 + shift * 8, y * pitch];
};

/** For cells of 16 × 8 px: the map's attributes, and the top left of each cell's box as Tiled places it. */
const GRIDS = [
  [{ orientation: 'orthogonal' }, (x, y) => [x * 16, y * 8]],
  ...['right-up', 'left-down', 'left-up'].map((renderorder) => [{ renderorder }, (x, y) => [x * 16, y * 8]]),
  [{ orientation: 'isometric' }, (x, y) => [(x - y + 1) * 8, (x + y) * 4]],
  [{ orientation: 'oblique', skewx: 5, skewy: -3 }, (x, y) => [x * 16 + (y + 1) * 5, y * 8 - x * 3]],
  ...['x', 'y'].flatMap((staggeraxis) =>
    ['odd', 'even'].flatMap((staggerindex) => [
      [
        { orientation: 'staggered', staggeraxis, staggerindex },
        staggered(staggeraxis, staggerindex, staggeraxis === 'x' ? 8 : 4),
      ],
      [
        { orientation: 'hexagonal', staggeraxis, staggerindex, hexsidelength: staggeraxis === 'x' ? 2 : 4 },
        staggered(staggeraxis, staggerindex, staggeraxis === 'x' ? 9 : 6),
      ],
    ]),
  ),
];

/** By Tiled's manual: a tile stands on the bottom left of its cell, and the diagonal flip comes first. */
function directDrawing(
  cells,
  corner,
  { renderorder = 'right-down', orientation = 'orthogonal' },
  [width, height, offsetX, offsetY],
) {
  const drawing = createPixels(AREA.width, AREA.height);
  const [across, down] = [renderorder.startsWith('left') ? -1 : 1, renderorder.endsWith('up') ? -1 : 1];
  const rank = ({ x, y }) =>
    /^o/.test(orientation) ? y * down * 999 + x * across : corner(x, y)[1] * 999 + corner(x, y)[0];
  for (const { x, y, gid } of cells.toSorted((a, b) => rank(a) - rank(b))) {
    const [w, h] = gid & FLIP.d ? [height, width] : [width, height];
    const [left, top] = [corner(x, y)[0] + offsetX - AREA.x, corner(x, y)[1] + 8 - h + offsetY - AREA.y];
    for (let at = 0; at < w * h; at++) {
      const [u, v] = [at % w, Math.floor(at / w)];
      const flipped = [gid & FLIP.h ? w - 1 - u : u, gid & FLIP.v ? h - 1 - v : v];
      const [s, t] = gid & FLIP.d ? flipped.reverse() : flipped;
      drawing.data.set(
        artPixel(2 + ((gid & 255) - 1) * (width + 1) + s, 2 + t),
        ((top + v) * AREA.width + left + u) * 4,
      );
    }
  }
  return drawing;
}

describe.each(GRIDS)('an infinite map with %o', (attributes, corner) => {
  test.each([
    ['that fit', [16, 8, 0, 0]],
    ['that are larger and offset', [20, 14, 3, 2]],
    ['that are smaller', [6, 6, 0, 0]],
  ])('looks as in Tiled, with flipped tiles %s', async (_, shape) => {
    const [width, height, offsetX, offsetY] = shape;
    const flips = attributes.orientation === 'hexagonal' ? 6 : 7;
    const cells = Array.from({ length: 12 }, (_, at) => ({
      x: (at % 4) - 1,
      y: (at >> 2) - 1,
      gid: 1 + (at % 2) + (at & flips) * FLIP.d,
    }));
    const set = tileset(
      `<tileoffset x="${offsetX}" y="${offsetY}"/>`,
      `tilewidth="${width}" tileheight="${height}" margin="2" spacing="1"`,
    );
    const layer = `<layer name="a"><data encoding="csv"><chunk x="-1" y="-1" width="4" height="3">${cells.map(({ gid }) => gid)}</chunk></data></layer>`;
    const map = tmx(set + layer, { tilewidth: 16, infinite: 1, ...attributes });
    const { scene, render, said } = await importMap(map, { 'land.png': png(2 * width + 5, height + 4) });
    expect(tileCount([scene])).toBe(12);
    expect(said('warning')).toHaveLength(+(attributes.orientation === 'oblique'));
    expect(likeness(await render({ area: AREA }), directDrawing(cells, corner, attributes, shape))).toBe(1);
  });
});

test.each(['odd', 'even'])(
  'hexagons that the engine cannot shape keep their neighbours, with %s rows shifted',
  async (staggerindex) => {
    const grid = { orientation: 'hexagonal', hexsidelength: 2, staggeraxis: 'y', staggerindex };
    const { scene, said } = await importMap(tmx(tileset() + csvLayer('a', [1, 2, 3, 4, 5, 6]), grid));
    const [layer] = scene.layers;
    const idAt = ({ x, y }) =>
      [tileAt(layer.tiles, x, y)?.frame].flatMap((frame) => (frame ? 1 + frame.xTile + frame.yTile * 4 : []));
    const neighbours = {};
    forEachTile(
      layer.tiles,
      (x, y) => (neighbours[idAt({ x, y })[0]] = projectionOf(layer).neighbours(x, y).flatMap(idAt).sort()),
    );
    expect(neighbours[2]).toEqual(staggerindex === 'odd' ? [1, 3, 4, 5] : [1, 3, 5, 6]);
    expect(Object.keys(neighbours)).toHaveLength(6);
    expect(said('hex-shape')).toEqual([expect.stringContaining('4.5 px apart instead of 5')]);
  },
);

test('a hexagon turns clockwise by 60 and 120 degrees', async () => {
  const grid = { orientation: 'hexagonal', tilewidth: 16, tileheight: 16, hexsidelength: 8 };
  const gids = [1 + FLIP.d, 0, 1 + FLIP.hex120, 0, 0, 0];
  const { render } = await importMap(tmx(tileset('', 'tilewidth="16" tileheight="16"') + csvLayer('a', gids), grid));
  const picture = await render();
  // 5.5 px right of the centre and half a pixel below it, turned back.
  expect([pixelAt(picture, 13, 8), pixelAt(picture, 45, 8)]).toEqual([artPixel(11, 3), artPixel(5, 2)]);
});

test('groups hand down visibility, offset, opacity, tint and parallax', async () => {
  const inner = csvLayer(
    'seen',
    [2, 0, 0, 0, 0, 0],
    'offsetx="1" opacity="0.5" parallaxx="0.5" parallaxy="0.25" mode="add"',
  );
  const groups = `<group offsetx="2" offsety="-4" opacity="0.8" tintcolor="#ff0080" parallaxx="0.5" parallaxy="0.5">${inner}</group>
    <group visible="0"><group>${csvLayer('hidden', [1, 1, 1, 1, 1, 1])}</group></group>`;
  const { scene, render, said, names } = await importMap(tmx(tileset() + groups, { backgroundcolor: '#102030' }));
  expect(scene.layers).toMatchObject([
    { id: 'seen', visible: true, parallax: 0.25, zOrder: 0 },
    { id: 'hidden', visible: false, zOrder: 1 },
  ]);
  expect(pixelAt(await render(), 5, -3)).toEqual([40, 0, 100, 102]);
  expect(names).toContain('map-baked.gts');
  for (const code of ['parallax-axes', 'blend-mode', 'baked']) expect(said(code), code).toHaveLength(1);
});

test('a colour key becomes a mask, and holds in baked tiles too', async () => {
  const keyed = tileset().replace('<image', '<image trans="0400c8"');
  const { members, render } = await importMap(
    tmx(keyed + csvLayer('a', [1, 0, 0, 0, 0, 0]) + csvLayer('b', [0, 1, 0, 0, 0, 0], 'opacity="0.2"')),
  );
  expect(members('gts')[0].mask).toMatchObject({ red: 4, green: 0, blue: 200, tolerance: 0 });
  const picture = await render();
  expect([0, 1, 8, 9].map((x) => pixelAt(picture, x, 0)[3])).toEqual([255, 0, 51, 0]);
});

test('a collection has tiles of any size, parts of pictures, and other formats', async () => {
  const set = `<tileset firstgid="1" name="things" tilewidth="12" tileheight="16">
    <tile id="0" x="8" y="4" width="4" height="6"><image source="land.png"/></tile>
    <tile id="4"><image source="tall.png"/></tile><tile id="5"><image source="grey.bmp"/></tile>
    <tile id="6"><image source="gone.png"/></tile></tileset>`;
  const { render, said, names } = await importMap(tmx(set + csvLayer('a', [1, 0, 0, 6, 0, 5])), {
    'tall.png': png(12, 16),
    'grey.bmp': bmp(8, 8),
  });
  const picture = await render();
  expect(
    [
      [0, 1],
      [0, 2],
      [16, 0],
      [27, 15],
      [3, 12],
    ].map(([x, y]) => pixelAt(picture, x, y)),
  ).toEqual([[0, 0, 0, 0], artPixel(8, 4), artPixel(0, 0), artPixel(11, 15), [128, 128, 128, 255]]);
  expect(said('error')).toEqual([expect.stringMatching(/^Tile 6 of "things"/)]);
  expect(names).toContain('pictures/things.png');
});

test.each([
  ['grey.bmp', bmp(32, 16)],
  [
    'grey.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="16"><rect width="32" height="16" fill="#808080"/></svg>',
  ],
])('opacity is baked into %s', async (name, picture) => {
  const map = tmx(tileset().replace('land.png', name) + csvLayer('a', [1, 2, 0, 0, 0, 0], 'opacity="0.2"'));
  const { render, said } = await importMap(map, { [name]: picture });
  expect(pixelAt(await render(), 9, 1)).toEqual([128, 128, 128, 51]);
  expect(said('warning')).toEqual([]);
});

test('tiles can take the size of the grid, and keep their shape', async () => {
  const set = tileset('', 'tilewidth="4" tileheight="2" tilerendersize="grid" fillmode="preserve-aspect-fit"');
  const picture = await (await importMap(tmx(set + csvLayer('a', [2, 0, 0, 0, 0, 0])))).render();
  expect([pixelAt(picture, 0, 1)[3], pixelAt(picture, 0, 2), pixelAt(picture, 7, 5)]).toEqual([
    0,
    artPixel(4, 0),
    artPixel(7, 1),
  ]);
});

test('an image layer is one cell, which repeats by wrapping', async () => {
  const { scene, render } = await importMap(
    tmx('<imagelayer name="sky" offsetx="-5" offsety="3" repeatx="1"><image source="land.png"/></imagelayer>'),
  );
  expect(scene.layers).toMatchObject([
    { id: 'sky', tileWidth: 32, tileHeight: 16, wrapHorizontally: true, wrapVertically: false },
  ]);
  expect(pixelAt(await render(), 0, 5)).toEqual(artPixel(5, 2));
});

test.each([
  ['y="8" offsetx="0" offsety="8"', { y: 8, offsetx: 0, offsety: 8 }],
  ['y="8"', { y: 8 }],
])('an image layer with %s lies 8 px down', async (attributes, properties) => {
  const xml = tmx(`<imagelayer name="sky" ${attributes}><image source="land.png"/></imagelayer>`);
  for (const map of [xml, tmj([{ type: 'imagelayer', name: 'sky', image: 'land.png', ...properties }])]) {
    expect(pixelAt(await (await importMap(map)).render(), 0, 8)).toEqual(artPixel(0, 0));
  }
});

test('on an isometric map the object that is lower on the screen is in front', async () => {
  const objects = '<object name="near" gid="1" x="28" y="20"/><object name="far" gid="2" x="20" y="21"/>';
  const map = tmx(`${tileset()}<objectgroup name="o">${objects}</objectgroup>`, {
    orientation: 'isometric',
    tilewidth: 16,
  });
  const { sprites } = await importMap(map);
  expect(sprites.toSorted((a, b) => a.zOrder - b.zOrder).map(({ nickname }) => nickname)).toEqual(['far', 'near']);
});

test.each([
  [-8, 8, { x: 8, y: 0 }, artPixel(7, 0)],
  [8, -8, { x: 16, y: 8 }, artPixel(0, 7)],
  [-8, -8, { x: 8, y: 8 }, artPixel(7, 7)],
])('an object of %i × %i px is mirrored about its position', async (width, height, { x, y }, topLeft) => {
  const object = `<object gid="1" x="16" y="8" width="${width}" height="${height}"/>`;
  const { render, said } = await importMap(tmx(`${tileset()}<objectgroup name="o">${object}</objectgroup>`));
  expect(said('error')).toEqual([]);
  expect(pixelAt(await render(), x, y)).toEqual(topLeft);
});

test.each([
  [24, 1],
  [32, 0],
  [33, 0],
])('a tileset without columns that says its picture is %i px wide gives %i warnings', async (width, count) => {
  const xml = tmx(tileset().replace('<image', `<image width="${width}" height="16"`));
  const json = tmj([]);
  json.tilesets[0].imagewidth = width;
  for (const map of [xml, json]) expect((await importMap(map)).said('resized-picture')).toHaveLength(count);
});

test('of tiles that are tiny beside the cells, only those in the map are padded', async () => {
  const set = tileset('', 'tilewidth="1" tileheight="1" tilecount="1600000000"');
  const map = tmx(set + csvLayer('a', [34, 0, 0, 0, 0, 0]), { tilewidth: 200, tileheight: 200 });
  const { plan, render, said } = await importMap(map);
  expect(plan.files.flatMap(({ pixels }) => (pixels ? pixels.width * pixels.height : []))).toEqual([200 * 200]);
  const picture = await render();
  expect([pixelAt(picture, 0, 199), pixelAt(picture, 1, 199)[3]]).toEqual([artPixel(1, 1), 0]);
  expect(said('partly-padded')).toHaveLength(1);
});

test('XML is read in the encoding that it declares', async () => {
  const map = tmx(tileset() + csvLayer('Caf\xe9 \x80', [1, 0, 0, 0, 0, 0])).replace('UTF-8', 'windows-1252');
  expect((await importMap(Buffer.from(map, 'latin1'))).scene.layers[0].id).toBe('Café €');
});
