import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderScene } from '#electron/node/renderScene';
import { MemoryReader } from '#shared/content/memoryReader';
import { openImport } from '#shared/importers';
import { printYy } from '#shared/exporters/gamemaker/printYy';
import { parseYy } from '#shared/importers/gamemaker/yy';
import { plannedBytes } from '#shared/importers/output';
import { BLUE, CLEAR, GREEN, RED, YELLOW } from '../aseprite/writer';
import { imported, pixelAt } from '../imported';
import { damagedBytes, damagedValues, expectValidOrRefused } from '../mutations';
import {
  LAND,
  PROJECT,
  QUARTERS,
  game,
  gameFiles,
  instances,
  object,
  ref,
  room,
  sprite,
  tiles,
  tileset,
  yy,
} from './fixture';

const LETTERS = new Map([RED, GREEN, BLUE, YELLOW, CLEAR].map((colour, index) => [String(colour), 'RGBY.'[index]]));
const HERO = [sprite('sHero', [QUARTERS]), object('oHero', { spriteId: ref('sHero') })];

async function load(resources, more = {}, options = {}) {
  const result = await imported(game(resources, more), PROJECT, options);
  expect(result.problems).toEqual([]);
  return result;
}

/** The top left of the room `rOne`, a letter a pixel. */
async function look({ output }, width, height, time = 0) {
  const picture = await renderScene(output, { path: '/out/rOne.gscn' }, { time, area: { x: 0, y: 0, width, height } });
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => LETTERS.get(String(pixelAt(picture, x, y))) ?? '?').join(''),
  );
}

describe('the parser', () => {
  it('keeps 64-bit integers, spelling, key order and commas in strings', () => {
    const text = '{\n  "z": 461609314234257646,\n  "2": 30.0,\n  "1": "a,]b,}",\n  "list": [\n    {"a":-1,},\n  ],\n}';
    const { node } = parseYy({ path: '/a.yy', bytes: Buffer.from(text) });
    expect(printYy(node, { isTagged: false, lineEnd: '\n' })).toBe(text);
  });
});

describe('sprites', () => {
  const frames = [[[RED, RED, RED]], [[GREEN, GREEN, GREEN]]];

  it('keeps timing, origin and the collision box', async () => {
    const more = {
      lengths: [42, 1],
      sequence: { xorigin: 1, yorigin: 1 },
      bbox_left: 1,
      bbox_right: 1,
      bbox_top: -2,
      bbox_bottom: 0,
    };
    const { gts, gani, output } = await load([sprite('sHero', frames, more)]);
    expect(gts[0].regions[0].collisionAdjust).toEqual({ left: 1, top: -2, right: 1, bottom: 0 });
    expect(gani[0].frames.map((frame) => frame.durationSeconds ?? gani[0].throttleTime)).toEqual([4.2, 0.1]);
    const sidecar = JSON.parse(Buffer.from(await output.read({ path: '/out/sHero.gts.studio.json' })).toString());
    expect(sidecar.members[0].gamemaker).toEqual({ origin: { x: 1, y: 1 } });
  });

  it('times by the game speed, and not at all at speed 0', async () => {
    const sprites = [
      sprite('sA', frames, { sequence: { playbackSpeed: 0.5, playbackSpeedType: 1 } }),
      sprite('sB', frames, { sequence: { playbackSpeed: 0 } }),
    ];
    const { gani } = await load(sprites, { 'options/main/options_main.yy': yy({ option_game_speed: 20 }) });
    expect(gani.map(({ throttleTime }) => throttleTime)).toEqual([0.1, 0]);
  });

  it('names the cause for Spine sprites, LFS pointers and missing files, and imports the rest', async () => {
    const [pointer, missing] = [sprite('sPointer', frames), sprite('sMissing', frames)];
    const lfs = Object.fromEntries(
      pointer.pictures.map(([path]) => [path, 'version https://git-lfs.github.com/spec/v1']),
    );
    const { errors, gts } = await load(
      [sprite('sBones', frames, { type: 2 }), pointer, { ...missing, pictures: missing.pictures.slice(1) }, ...HERO],
      lfs,
    );
    expect(errors.map(({ code }) => code)).toEqual(['spine-sprite', 'lfs-pointer', 'lfs-pointer', 'not-found']);
    expect(gts.map(({ name }) => name)).toEqual(['sHero']);
  });
});

describe('projects', () => {
  it('refuses one from before 2.3', async () => {
    const reader = new MemoryReader({ [PROJECT]: '{"id": "1", "modelName": "GMProject", "mvc": "1.0"}' });
    await expect(imported(reader, PROJECT)).rejects.toThrow(/before version 2\.3/);
  });

  it('follows the list in any letter case, and passes over stale files', async () => {
    const files = Object.entries(gameFiles(HERO, { 'sprites/sOld/sOld.yy': yy(sprite('sOld', [QUARTERS]).record) }));
    const reader = new MemoryReader(
      Object.fromEntries(files.map(([path, content]) => [path.replaceAll('sHero', 'shero'), content])),
    );
    expect((await imported(reader, PROJECT)).gts.map(({ name }) => name)).toEqual(['sHero']);
  });

  it('offers resources with folder and tags, and brings along what the chosen ones use', async () => {
    const filing = { tags: ['first'], parent: { name: 'Caves', path: 'folders/Rooms/Caves.yy' } };
    const resources = [...LAND, ...HERO, room('rOne', [instances('things', {})], filing)];
    const { importer, source } = await openImport({ reader: game(resources) }, PROJECT);
    const { items } = await importer.choices(source);
    expect(items.map(({ id }) => id)).toEqual(['sLand', 'tLand', 'sHero', 'rOne']);
    expect(items[3]).toEqual({ id: 'rOne', name: 'rOne', kind: 'room', folder: 'Rooms/Caves', tags: ['first'] });
    expect((await load(resources, {}, { only: ['rOne'] })).gts.map(({ name }) => name)).toEqual(['sHero']);
  });

  it('takes one resource without its project', async () => {
    const { gts } = await imported(game(LAND), '/game/tilesets/tLand/tLand.yy');
    expect(gts.map(({ name }) => name)).toEqual(['sLand', 'tLand']);
  });
});

describe('tile layers', () => {
  const row = (...cells) => ({ SerialiseWidth: cells.length, TileSerialiseData: cells });

  it('mirrors and flips, and then rotates', async () => {
    const result = await load([
      ...LAND,
      room('rOne', [tiles('a', row(...[0, 1, 2, 3, 4, 5, 6, 7].map((bits) => bits * 2 ** 28 + 1)))]),
    ]);
    expect(await look(result, 16, 2)).toEqual(['RGGRBYYBBRYGRBGY', 'BYYBRGGRYGBRGYRB']);
  });

  it('decodes runs, leaves tile 0 empty and reports tiles that the tileset lacks', async () => {
    const data = { SerialiseWidth: 7, TileDataFormat: 1, TileCompressedData: [-2, 2, 3, 0, -(2 ** 31), 9, -2, 1] };
    const result = await load([...LAND, room('rOne', [tiles('a', data)])]);
    expect(await look(result, 14, 1)).toEqual(['GGGG......RGRG']);
    expect(result.codes).toEqual(['lost-tiles']);
  });

  it.each([
    [{ TileCompressedData: [0, 1] }, /empty or cut short/],
    [{ TileCompressedData: [2, 1] }, /empty or cut short/],
    [{ TileCompressedData: [-2_000_000_000, 1] }, /has 2,000,000,000 cells/],
    [{ TileCompressedData: [-2, 1], TileDataFormat: 2 }, /format 2/],
    [{ TileSerialiseData: [1, 'x'] }, /whole numbers/],
    [{ SerialiseWidth: 30_000, SerialiseHeight: 30_000, TileCompressedData: [-900_000_000, 1] }, /the most is/],
  ])('leaves out a layer with %j, and keeps the others', async (data, cause) => {
    const { errors, gscn } = await load([
      ...LAND,
      room('rOne', [tiles('bad', { SerialiseWidth: 2, ...data }), tiles('good', row(1))]),
    ]);
    expect([errors[0].message, gscn[0].layers.map(({ id }) => id)]).toEqual([expect.stringMatching(cause), ['good']]);
  });

  it('orders by depth, hides what a hidden group holds, and offsets', async () => {
    const hidden = {
      resourceType: 'GMRLayer',
      name: 'group',
      visible: false,
      layers: [tiles('hidden', row(2, 2), { depth: -5 })],
    };
    const colour = { resourceType: 'GMRBackgroundLayer', name: 'back', depth: 90, colour: 0xffff0000 };
    const result = await load([
      ...LAND,
      room('rOne', [hidden, tiles('low', row(2), { depth: 20 }), tiles('high', row(1), { depth: 10, x: 1 }), colour]),
    ]);
    expect(await look(result, 4, 1)).toEqual(['GRGB']);
  });

  it.each([
    ['named lists', { tileAnimationFrames: [{ name: 'wave', frames: [1, 2] }] }],
    ['the old table', { tileAnimation: { SerialiseFrameCount: 2, FrameData: [0, 0, 1, 2, 2, 1] } }],
  ])('animates each tile from its own place, by %s', async (_, animation) => {
    const animated = tileset('tLand', { ...LAND[1].record, tileAnimationSpeed: 2, ...animation });
    const result = await load([LAND[0], animated, room('rOne', [tiles('a', row(1, 2))])]);
    expect([await look(result, 4, 1), await look(result, 4, 1, 0.6)]).toEqual([['RGGG'], ['GGRG']]);
  });

  it('warns of tiles that a child room may inherit', async () => {
    const child = room('rTwo', [tiles('a', row(2 ** 31, 2 ** 31))], { parentRoom: ref('rOne') });
    const { plan } = await load([...LAND, room('rOne', [tiles('a', row(1, 0))]), child]);
    expect(plan.report).toMatchObject([{ code: 'inherited-tiles', message: expect.stringContaining('1 cell ') }]);
  });

  it('tiles a background from its offset', async () => {
    const back = { resourceType: 'GMRBackgroundLayer', name: 'back', spriteId: ref('sHero'), htiled: true, x: 1 };
    expect(await look(await load([...HERO, room('rOne', [back])]), 4, 3)).toEqual(['GRGR', 'YBYB', '....']);
  });
});

describe('instances', () => {
  it.each([
    [{}, ['....', '....', '..RG', '..BY']],
    [{ scaleX: -1 }, ['....', '....', 'GR..', 'YB..']],
    [{ scaleY: -1 }, ['..BY', '..RG', '....', '....']],
    [{ rotation: 90 }, ['..GY', '..RB', '....', '....']],
    [{ x: 0, scaleX: 2 }, ['....', '....', 'RRGG', 'BBYY']],
    [{ colour: 0xff0000ff, y: 0 }, ['..R?', '..?R', '....', '....']],
    [{ ignore: true }, ['....', '....', '....', '....']],
  ])('draws one with %j about its origin', async (instance, expected) => {
    expect(
      await look(await load([...HERO, room('rOne', [instances('a', { x: 2, y: 2, ...instance })])]), 4, 4),
    ).toEqual(expected);
  });

  it('starts on its own frame at its own speed, and blocks if its object is solid', async () => {
    const hero = sprite('sHero', [[[RED]], [[GREEN]], [[BLUE]]], { sequence: { xorigin: -1 } });
    const result = await load([
      hero,
      object('oHero', { spriteId: ref('sHero'), solid: true }),
      room('rOne', [instances('a', { imageIndex: 1, imageSpeed: 0.1 })]),
    ]);
    expect([await look(result, 2, 1, 0.9), await look(result, 2, 1, 1.1)]).toEqual([['.G'], ['.B']]);
    expect(result.gspr[0].sprites).toMatchObject([
      { nickname: 'oHero.inst0', collisionType: 'Blocking', collisionsEnabled: true },
    ]);
  });

  it.each([
    [0, 'RGGBBY'],
    [1, 'RGBGBY'],
    [2, 'RGBBGY'],
    [3, 'RGB..Y'],
    [4, 'R....Y'],
  ])('keeps the corners of a nine-slice sprite in tile mode %i', async (mode, expected) => {
    const nineSlice = { enabled: true, left: 1, right: 1, tileMode: [0, 0, 0, 0, mode] };
    const resources = [
      sprite('sHero', [[[RED, GREEN, BLUE, YELLOW]]], { nineSlice }),
      HERO[1],
      room('rOne', [instances('a', { scaleX: 1.5 })]),
    ];
    expect(await look(await load(resources), 6, 1)).toEqual([expected]);
  });
});

describe('a whole project', () => {
  const layers = [
    instances('a', { scaleX: -1, scaleY: 2, rotation: 30, imageIndex: 1, imageSpeed: 2, colour: 5 }),
    tiles('b', { SerialiseWidth: 3, TileCompressedData: [-2, 1, 1, 2] }, { depth: 1, x: 0 }),
    { resourceType: 'GMRBackgroundLayer', name: 'c', spriteId: ref('sHero'), htiled: true, x: 1, colour: 255 },
  ];
  const animated = tileset('tLand', {
    ...LAND[1].record,
    tileAnimationSpeed: 2,
    tileAnimationFrames: [{ name: 'a', frames: [1, 2] }],
  });
  const files = gameFiles([
    LAND[0],
    animated,
    sprite('sHero', [QUARTERS, QUARTERS], { bbox_left: 1, bbox_right: 1 }),
    HERO[1],
    room('rOne', layers),
  ]);

  it('gives the same bytes each time', async () => {
    const bytes = async () => (await imported(new MemoryReader(files), PROJECT)).plan.files.map(plannedBytes);
    expect(await bytes()).toEqual(await bytes());
  });

  it('survives damage to any of its texts', () => {
    const damaged = Object.entries(files)
      .filter(([, content]) => typeof content === 'string')
      .flatMap(([path, text]) =>
        [damagedValues(text), damagedBytes(Buffer.from(text))].map((one) =>
          one.map((content) => ({ [path]: content })),
        ),
      );
    return fc.assert(
      fc.asyncProperty(fc.oneof(...damaged), (change) =>
        expectValidOrRefused(imported(new MemoryReader({ ...files, ...change }), PROJECT)),
      ),
      { seed: 9, numRuns: 200 },
    );
  }, 60_000);
});
