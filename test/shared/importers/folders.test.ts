import { describe, expect, test } from 'vitest';
import { createLoader } from '#shared/content/loader';
import { MemoryReader } from '#shared/content/memoryReader';
import { readProjectFile } from '#shared/content/projectFile';
import { joinBytes } from '#shared/core/json/encoding';
import { relativePath } from '#shared/core/paths';
import { encodeToBytes } from '#shared/formats/codec';
import { editGrid } from '#shared/grid/gridEditor';
import { tileAt } from '#shared/grid/tileGrid';
import { planIntoFolder } from '#shared/importers/converting';
import { IMPORT_RECORD_NAME } from '#shared/importers/destination/importRecord';
import { importChanges } from '#shared/importers/output';
import { openSources } from '#shared/importers/sources';
import { filledPixels } from '#shared/pictures/paint';
import { encodePng } from '#shared/pictures/png';
import { MOVED_FRAMES_CHECK } from '#shared/remap/check';
import { MEMORY_SECTION } from '#shared/remap/memory';
import { validateLocation } from '#shared/validation/validateLocation';
import { placesIn } from '#shared/world/layout';
import { artTiles, sheetPicture } from '#test/support/rearranging';
import { csvLayer, png, tileset, tmx } from './mapFixtures';
const mapOf = (gids, attributes = {}, more = '') =>
  tmx('<tileset firstgid="1" source="land.tsx"/>' + csvLayer('a', gids) + more, attributes);
const ONES = [1, 1, 1, 1, 1, 1];
const TILESET = tileset().replace('firstgid="1" ', '');

/** Two games whose files have the same names, on a disk in memory. */
function setUp(more = {}) {
  const game = (name, picture) => ({
    [`/${name}/land.png`]: picture,
    [`/${name}/land.tsx`]: TILESET,
    [`/${name}/town.tmx`]: mapOf(ONES),
  });
  const reader = new MemoryReader({
    ...game('one', png(32, 16)),
    ...game('two', encodePng(filledPixels({ width: 32, height: 16 }, [9, 9, 9, 255]))),
    ...more,
  });
  const textOf = async (path) => new TextDecoder().decode(await reader.read({ path }));
  const write = (path, text) => reader.set({ path }, typeof text === 'string' ? new TextEncoder().encode(text) : text);
  const plan = async (...paths) => planIntoFolder(await openSources({ reader }, paths), '/out', {});
  async function run(...paths) {
    const planned = await plan(...paths);
    for (const { location, bytes } of importChanges(planned)) write(location.path, joinBytes([...bytes]));
    expect(
      (await validateLocation(reader, { path: '/out' })).diagnostics.filter(({ severity }) => severity !== 'note'),
    ).toEqual([]);
    return Object.fromEntries(planned.destinations.map(({ file, state }) => [relativePath('/out', file.path), state]));
  }
  const sceneAt = async (name) => (await createLoader(reader).load('gscn', { path: `/out/${name}.gscn` })).members[0];
  async function paint(x, xTile) {
    const scene = await sceneAt('town');
    const tiles = editGrid(scene.layers[0].tiles, (editor) =>
      editor.set(x, 0, { ...editor.get(x, 0), frame: { ...editor.get(x, 0).frame, xTile } }),
    );
    const location = { path: '/out/town.gscn' };
    write(
      location.path,
      encodeToBytes({ format: 'gscn', members: [{ ...scene, layers: [{ ...scene.layers[0], tiles }] }] }, location),
    );
  }
  const edit = async (path, from, to) => write(path, (await textOf(path)).replaceAll(from, to));
  const forget = () => reader.delete({ path: `/out/${IMPORT_RECORD_NAME}` });
  return { reader, textOf, write, plan, run, sceneAt, paint, edit, forget };
}

describe.each([
  ['with its record', false],
  ['without a record', true],
])('a folder %s', (_, forgets) => {
  test('gives other things of the same names their own, and reuses the same', async () => {
    const { run, forget } = setUp();
    await run('/one/town.tmx');
    if (forgets) forget();
    expect(await run('/two/town.tmx')).toEqual({
      'land-2.gts': 'new',
      'land-2.gts.studio.json': 'new',
      'pictures/land_2.png': 'new',
      'town-2.gscn': 'new',
    });
    expect(await run('/one/town.tmx')).toEqual({
      'land.gts': 'same',
      'land.gts.studio.json': 'same',
      'pictures/land.png': 'same',
      'town.gscn': 'same',
    });
    expect(new Set(Object.values(await run('/two', '/one')))).toEqual(new Set(['same']));
  });

  test('keeps collision that was drawn on a tilesheet, and gives the next map its walls', async () => {
    const { run, forget, edit, sceneAt } = setUp({
      '/one/field.tmx': mapOf(ONES, {}, '<objectgroup name="solid"><object width="1" height="1"/></objectgroup>'),
    });
    await run('/one/town.tmx');
    if (forgets) forget();
    await edit('/out/land.gts', '"CollisionType": "None"', '"CollisionType": "Blocking"');
    expect(await run('/one/field.tmx')).toMatchObject({ 'land.gts': 'kept', 'field.gscn': 'new' });
    expect((await sceneAt('field')).layers.find(({ id }) => id === 'actors').tiles.count).toBe(6);
  });
});

test('one tileset at two cell sizes gives two tilesheets', async () => {
  const { run } = setUp({ '/one/small.tmx': mapOf(ONES, { tilewidth: 4, tileheight: 4 }) });
  await run('/one/town.tmx');
  expect(await run('/one/small.tmx')).toEqual({
    'land-2.gts': 'new',
    'land-2.gts.studio.json': 'new',
    'pictures/land.png': 'same',
    'small.gscn': 'new',
  });
});

test('edits made here and in the source are joined cell by cell, and only the same cell asks', async () => {
  const { run, plan, write, paint, sceneAt } = setUp();
  await run('/one/town.tmx');
  await paint(0, 2);
  expect(await run('/one/town.tmx')).toMatchObject({ 'town.gscn': 'kept' });
  write('/one/town.tmx', mapOf([1, 4, 1, 1, 1, 1]));
  expect(await run('/one/town.tmx')).toMatchObject({ 'town.gscn': 'merged' });
  const { tiles } = (await sceneAt('town')).layers[0];
  expect([0, 1, 2].map((x) => tileAt(tiles, x, 0).frame.xTile)).toEqual([2, 3, 0]);
  write('/one/town.tmx', mapOf([2, 4, 1, 1, 1, 1]));
  expect((await plan('/one/town.tmx')).report).toMatchObject([
    { code: 'edit-conflict', message: expect.stringContaining('a 0, 0') },
  ]);
  await expect(run('/one/town.tmx')).rejects.toThrow(/would replace/);
});

test('a picture that two sources share does not change under one of them', async () => {
  const { run, write } = setUp({ '/two/land.png': png(32, 16) });
  await run('/one/town.tmx');
  expect(await run('/two/town.tmx')).toMatchObject({ 'land.gts': 'same', 'town-2.gscn': 'new' });
  write('/two/land.png', png(32, 24));
  expect(await run('/two/town.tmx')).toEqual({
    'land-2.gts': 'new',
    'land-2.gts.studio.json': 'new',
    'pictures/land_2.png': 'new',
    'town-2.gscn': 'updated',
  });
});

test('a tilesheet that was renamed here is still used, and a source that has moved is still known', async () => {
  const { reader, run, edit, write } = setUp({ '/one/field.tmx': mapOf(ONES) });
  await run('/one/town.tmx');
  for (const name of ['land.gts', 'town.gscn']) await edit(`/out/${name}`, '"land"', '"grass"');
  expect(await run('/one/field.tmx')).toEqual({
    'field.gscn': 'new',
    'land.gts': 'same',
    'land.gts.studio.json': 'same',
    'pictures/land.png': 'same',
  });
  for (const name of ['land.png', 'land.tsx', 'town.tmx']) {
    write(`/moved/${name}`, await reader.read({ path: `/two/${name}` }));
  }
  await run('/two/town.tmx');
  for (const name of ['land.png', 'land.tsx', 'town.tmx']) reader.delete({ path: `/two/${name}` });
  expect(await run('/moved/town.tmx')).toEqual({
    'land_2.gts': 'same',
    'land_2.gts.studio.json': 'same',
    'pictures/land_2.png': 'same',
    'town-2.gscn': 'same',
  });
});

test('objects that are removed from the source go, and types join the project file as it is', async () => {
  const door =
    '<objectgroup name="o"><object id="1" type="Door"><properties><property name="key" value="gold"/></properties></object></objectgroup>';
  const own = { colour: '#123456', shape: 'box', fields: [{ name: 'key', kind: 'integer' }] };
  const { run, write, textOf } = setUp({
    '/gondwana-studio.json': JSON.stringify({ version: 1, mine: [1], entityTypes: { Door: own } }),
    '/one/town.tmx': mapOf(ONES, {}, door),
  });
  expect(await run('/one/town.tmx')).toMatchObject({ '../gondwana-studio.json': 'extended' });
  expect(JSON.parse(await textOf('/gondwana-studio.json'))).toEqual({
    version: 1,
    mine: [1],
    entityTypes: { Door: { ...own, fields: [...own.fields, { name: 'key (text)', kind: 'text' }] } },
  });
  write('/one/town.tmx', mapOf(ONES));
  expect(await run('/one/town.tmx')).toMatchObject({ 'town.gspr': 'updated' });
  expect(await textOf('/out/town.gspr.studio.json')).not.toContain('gold');
});

test('a world brings its maps and their places, and one that is missing is reported', async () => {
  const world = {
    maps: [{ fileName: 'town.tmx', x: -24, y: 8 }, { fileName: 'gone.tmx' }],
    patterns: [{ regexp: 'p(\\d+)_(\\d+)\\.tmx', multiplierX: 24, multiplierY: 16 }],
  };
  const { reader, run, plan } = setUp({ '/one/all.world': JSON.stringify(world), '/one/p1_2.tmx': mapOf(ONES) });
  expect((await plan('/one/all.world')).report).toMatchObject([
    { severity: 'error', location: { path: '/one/gone.tmx' } },
  ]);
  expect(Object.keys(await run('/one/all.world')).filter((name) => name.endsWith('.gts'))).toEqual(['land.gts']);
  expect(placesIn(await readProjectFile(reader, '/out'))).toMatchObject([
    { scene: 'p1_2', x: 24, y: 32 },
    { scene: 'town', x: -24, y: 8 },
  ]);
});

describe('the frames of an imported sheet', () => {
  const [OLD, SWAPPED] = [artTiles(2), artTiles(2).toReversed()].map((tiles) => sheetPicture(tiles, 2));

  const problemsOf = async (reader) => {
    const options = { sections: [MEMORY_SECTION], checks: [MOVED_FRAMES_CHECK] };
    const { diagnostics } = await validateLocation(reader, { path: '/out' }, options);
    return diagnostics.flatMap(({ severity, code }) => (severity === 'note' ? [] : code));
  };

  test('are known at once, so that a rearrangement is found', async () => {
    const { run, write, reader } = setUp({ '/one/land.png': OLD });
    await run('/one/town.tmx');
    write('/out/pictures/land.png', SWAPPED);
    expect(await problemsOf(reader)).toEqual(['frames-moved']);
  });

  test('are not moved a second time when the source brings a rearranged picture and its map', async () => {
    const { run, write, reader } = setUp({ '/one/land.png': OLD });
    await run('/one/town.tmx');
    write('/one/land.png', SWAPPED);
    write('/one/town.tmx', mapOf([3, 3, 3, 3, 3, 3]));
    expect(await run('/one/town.tmx')).toMatchObject({ 'land.gts': 'same', 'land.gts.studio.json': 'updated' });
    expect(await problemsOf(reader)).toEqual([]);
  });
});
