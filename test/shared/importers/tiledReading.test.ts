import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { plannedBytes } from '#shared/importers/output';
import { tileCount } from './importing';
import { FLIP, csvLayer, importMap, png, tileset, tmj, tmx } from './mapFixtures';

const GIDS = [1, 0, 2 + FLIP.h, 8, 3 + FLIP.d + FLIP.v, 5];
const RAW = Buffer.from(Uint32Array.from(GIDS).buffer);

const zstdBlock = (type, size, isLast) => [(size << 3) | (type << 1) | +isLast, size >> 5, size >> 13];
const zstd = (...parts) => Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...parts.flat()]);
const PACKED = {
  '': RAW,
  zlib: deflateSync(RAW),
  gzip: gzipSync(RAW),
  zstd: zstd(32, 24, zstdBlock(0, 24, true), [...RAW]),
};

const dataLayer = (attributes, inner, name = 'ground') =>
  `<layer name="${name}" width="3" height="2"><data ${attributes}>${inner}</data></layer>`;
const packedLayer = (compression, bytes, name = 'ground') =>
  dataLayer(`encoding="base64" compression="${compression}"`, `\n   ${bytes.toString('base64')}\n  `, name);
const jsonLayer = (more) => ({ type: 'tilelayer', name: 'ground', width: 3, height: 2, ...more });
const PLAIN = tmx(tileset() + csvLayer('ground', GIDS));

describe('one map in every form gives the same bytes', () => {
  const chunk = `<chunk x="0" y="0" width="3" height="2">${GIDS}</chunk>`;
  const files = {
    'sets/land.tsx': tileset().replace('firstgid="1"', '').replace('land.png', '../LAND.png'),
    'sets/land.tsj': { name: 'land', tilewidth: 8, tileheight: 8, image: '..\\land.png' },
  };
  test.each(
    Object.entries({
      ...Object.fromEntries(
        Object.entries(PACKED).flatMap(([compression, bytes]) => [
          [`XML, base64 ${compression}`, tmx(tileset() + packedLayer(compression, bytes))],
          [
            `JSON, base64 ${compression}`,
            tmj([jsonLayer({ encoding: 'base64', compression, data: bytes.toString('base64') })]),
          ],
        ]),
      ),
      'tile elements': tmx(
        tileset() + dataLayer('', GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')),
      ),
      'a JSON list': tmj([jsonLayer({ data: GIDS })]),
      'signed IDs': tmj([jsonLayer({ data: GIDS.map((gid) => gid | 0) })]),
      'XML with CDATA and a comment': tmx(tileset() + dataLayer('encoding="csv"', `<!-- mine --><![CDATA[${GIDS}]]>`)),
      'XML after a blank line': `\n${tmx(tileset() + dataLayer('encoding="csv"', `${GIDS}`))}`,
      'XML chunks': tmx(tileset() + dataLayer('encoding="csv"', chunk), { infinite: 1 }),
      'JSON chunks': tmj([jsonLayer({ chunks: [{ x: 0, y: 0, width: 3, height: 2, data: GIDS }] })], {
        infinite: true,
      }),
      'an XML tileset file': tmj([jsonLayer({ data: GIDS })], { tilesets: [{ firstgid: 1, source: 'sets/land.tsx' }] }),
      'a JSON tileset file': tmx(`<tileset firstgid="1" source="sets/land.tsj"/>${csvLayer('ground', GIDS)}`),
      'an embedded picture': PLAIN.replace(
        '<image source="land.png"/>',
        `<image format="png"><data encoding="base64">${Buffer.from(png(32, 16)).toString('base64')}</data></image>`,
      ),
      'a document type, a byte order mark and CRLF': `\ufeff${PLAIN.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd"><!-- mine -->\n<map').replaceAll('\n', '\r\n')}`,
      'UTF-16': new Uint8Array(Buffer.from(`\ufeff${PLAIN}`, 'utf16le')),
    }),
  )('%s', async (_, content) => {
    const bytesOf = ({ plan }) =>
      plan.files.map((file) => [file.path, Buffer.from(plannedBytes(file)).toString('latin1')]);
    const result = await importMap(content, files);
    expect(tileCount([result.scene])).toBe(5);
    expect(result.names).toEqual(['land.gts', 'map.gscn', 'pictures/land.png']);
    expect(bytesOf(result)).toEqual(bytesOf(await importMap(PLAIN)));
  });
});

describe('a broken layer is reported, and the rest imports', () => {
  const zeros = Buffer.alloc(20_000_000);
  test.each([
    ['too few cells', csvLayer('bad', [1, 2]), /holds 2 cells, where its size needs 6/],
    ['a word among the cells', csvLayer('bad', [1, 2, 'x', 1, 1, 1]), /Cell 3 .* not a tile number/],
    ['bad base64', dataLayer('encoding="base64"', '#!', 'bad'), /not valid base64/],
    ['an unknown compression', packedLayer('lzma', RAW, 'bad'), /one of none, zlib, gzip, zstd, not "lzma"/],
    ['cut zlib data', packedLayer('zlib', PACKED.zlib.subarray(0, 9), 'bad'), /zlib data is damaged/],
    ['zlib data beyond its cells', packedLayer('zlib', deflateSync(zeros), 'bad'), /more than its 6 cells/],
    ['gzip data beyond its cells', packedLayer('gzip', gzipSync(zeros), 'bad'), /more than its 6 cells/],
    [
      'zstd data beyond its cells',
      packedLayer('zstd', zstd(0, 56, zstdBlock(1, 100_000, true), 0), 'bad'),
      /more than its 6 cells/,
    ],
    [
      'a zstd header that asks for a gigabyte',
      packedLayer('zstd', zstd(0, 160, zstdBlock(1, 24, true), 0), 'bad'),
      /too large for its 6 cells/,
    ],
    [
      'a billion cells',
      packedLayer('zlib', PACKED.zlib, 'bad').replace('"3" height="2"', '"32000" height="32000"'),
      /more than 64,000,000 cells/,
    ],
    ['a bad colour', csvLayer('bad', GIDS, 'tintcolor="red"'), /must be a colour/],
  ])('%s', async (_, layer, cause) => {
    const { scene, said } = await importMap(tmx(tileset() + layer + csvLayer('good', GIDS)));
    expect(scene.layers.map(({ id }) => id)).toEqual(['good']);
    expect(said('error')).toEqual([expect.stringMatching(/^The layer "bad" is left out/)]);
    expect(said('error')[0]).toMatch(cause);
  });
});

test.each([
  ['is missing', 'gone.png', /gone.png does not exist/],
  ['is no picture', 'notes.txt', /not a PNG/],
  ['is a Git LFS pointer', 'pointer.png', /Git LFS pointer/],
  ['is a URL', 'https://example.invalid/a.png', /never followed/],
])('a tileset whose picture %s is left out with its tiles', async (_, source, cause) => {
  const other = `<tileset firstgid="5" name="other" tilewidth="8" tileheight="8"><image source="${source}"/></tileset>`;
  const files = { 'notes.txt': 'private', 'pointer.png': 'version https://git-lfs.github.com/spec/v1\n' };
  const { scene, said, names } = await importMap(tmx(tileset() + other + csvLayer('ground', GIDS)), files);
  expect(said('error')).toEqual([expect.stringMatching(cause)]);
  expect(said('missing-tile')).toEqual([expect.stringContaining('loses 2 tiles')]);
  expect([tileCount([scene]), names.length]).toEqual([3, 3]);
});

test.each([
  [
    'declared entities',
    PLAIN.replace('<map', '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><map'),
    /declares XML entities/,
  ],
  ['XML that stops early', PLAIN.slice(0, PLAIN.indexOf('</data>')), /map.dat:\d+.*XML/],
  ['JSON that stops early', JSON.stringify(tmj([]), null, 1).slice(0, -9), /map.dat:\d+:\d+/],
  ['XML that is not in its encoding', Buffer.from(tmx('<!-- é -->'), 'latin1'), /map.dat:3: .*not valid UTF-8/],
  ['XML with a bare ampersand', tmx('<group name="a & b"/>'), /map.dat:\d+:\d+: The XML is damaged/],
  [
    'JSON that is not UTF-8',
    Buffer.from('{"tilewidth": 1, "layers": [],\n"é": 1}', 'latin1'),
    /map.dat:2: .*not valid UTF-8/,
  ],
  ['JSON with a comment', '{"tilewidth": 1, "a": "//",\n// mine\n"layers": []}', /map.dat:2: .*not standard JSON/],
  ['JSON with a trailing comma', '{"tilewidth": 1,\n"layers": [\n1,\n]}', /map.dat:3: .*not standard JSON/],
  ['deep nesting', tmx('<group>'.repeat(500) + '</group>'.repeat(500)), /XML cannot be read/],
  ['an unknown orientation', tmx('', { orientation: 'triangular' }), /"orientation" must be one of .*"triangular"/],
  ['tiles of no size', tmx('', { tilewidth: 0 }), /"tilewidth" must be from 1/],
  ['too wide a map', tmx('', { width: 40_000 }), /at most 32768 a side/],
  ['a template', '<template><object gid="1"/></template>', /a Tiled template.*Import a map that uses it/],
  ['a web page', '<html><map name="a"></map></html>', /not of a kind that can be imported.*Tiled/],
  ['a picture', png(2, 2), /plain picture/],
  ['nothing', '', /file is empty/],
])('refuses %s', async (_, content, message) => {
  await expect(importMap(content)).rejects.toThrow(message);
});

test('names are unescaped, made distinct, and safe as file names', async () => {
  const sets = ['../Land', '../land', 'con'].map((name, at) =>
    tileset().replace('"1" name="land"', `"${at * 8 + 1}" name="${name}"`),
  );
  const layers = ['R&amp;D &#233;&#x21;', 'Sky', 'sky', ' '].map((name) => csvLayer(name, [1, 9, 17, 0, 0, 0]));
  const { scene, names, said } = await importMap(tmx([...sets, ...layers].join('')));
  expect(scene.layers.map(({ id }) => id)).toEqual(['R&D é!', 'Sky', 'sky-2', 'layer']);
  expect(names).toEqual(['_._Land.gts', '_._land-2.gts', '_con.gts', 'map.gscn', 'pictures/land.png']);
  expect(said('layer-renamed')).toHaveLength(2);
});
