import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '#shared/core/limits';
import { ZERO_GUID } from '#shared/formats/common';
import { TileReader } from '#shared/formats/gscn/tileReader';
import { selectMember } from '#shared/formats/members';
import { bytesOf, decode, entriesOf, failure, member, readPieces } from './support';

const GUID = '3f2504e0-4f89-41d3-9a0c-0305e82c3301';
const sprite = (body) => member('gspr', `{"Sprites": [{${body}}]}`).sprites[0];
const scene = (body) => `{"ID": "s", "Layers": [{${body}}]}`;
const layer = (body) => member('gscn', scene(body)).layers[0];

describe('values', () => {
  test.each([
    ['zorder: 4', { zOrder: 4 }],
    ['ZOrder: null', { zOrder: 1 }],
    ['ZOrder: "", Rotation: "", RenderSize: ""', { zOrder: 1, rotation: 0, renderSize: { width: 0, height: 0 } }],
    ['ZOrder: "12", NudgeX: 0x10, NudgeY: 010', { zOrder: 12, nudgeX: 16, nudgeY: 8 }],
    ['NudgeX: -2147483648, NudgeY: -0', { nudgeX: -2147483648, nudgeY: 0 }],
    ['ZOrder: 2, zorder: 3, ZORDER: null', { zOrder: 3 }],
    ['Rotation: .5', { rotation: 0.5 }],
    ['Rotation: 5.', { rotation: 5 }],
    ['Rotation: "0.5"', { rotation: 0.5 }],
    ['Rotation: 0.800000011920929', { rotation: 0.8 }],
    ['Rotation: 1e39', { rotation: Infinity }],
    ['Rotation: "NaN"', { rotation: NaN }],
    ['Rotation: -Infinity', { rotation: -Infinity }],
    ['Visible: "FALSE", EnableFog: 2, StartAnimation: 0', { visible: false, enableFog: true, startAnimation: false }],
    ['Nickname: 1.50, SceneId: true, SceneLayerId: 7', { nickname: '1.5', sceneId: 'true', sceneLayerId: '7' }],
    [`Id: "${GUID.replaceAll('-', '')}"`, { id: GUID }],
    [`Id: "{${GUID.toUpperCase()}}"`, { id: GUID }],
    ['RenderSize: " 1 ,2"', { renderSize: { width: 1, height: 2 } }],
    ['Position: { IsEmpty: true, x: 2 }', { position: { x: 2, y: 0 } }],
    [
      'HorizAlign: "right", VertAlign: 1, CollisionType: "2"',
      { horizAlign: 'Right', vertAlign: 'Middle', collisionType: 'Trigger' },
    ],
    ['HorizAlign: 9', { horizAlign: 9 }],
  ])('reads %s', (body, expected) => expect(sprite(body)).toMatchObject(expected));

  test.each([
    ...['1.0', '1e2', '1.5', '"1.0"', 'true', '2147483648', '[]'].map((value) => ['ZOrder', value]),
    ...['""', '"tile-1"', '5'].map((value) => ['Id', value]),
    ...['""', '"Centre"', '1.0', '4294967296'].map((value) => ['HorizAlign', value]),
    ...['"1, 2, 3"', '"1.5, 2"', '"1; 2"', '{}', '[1, 2]', '"1, 99999999999"'].map((value) => ['RenderSize', value]),
    ['Visible', '"0"'],
    ['Visible', '"no"'],
    ['Rotation', '"half"'],
    ['Nickname', '{}'],
    ['Position', '"1, 2"'],
    ['Position', '[1, 2]'],
    ['AdjustCollisionArea', '"1, 2, 3, 4"'],
  ])('refuses %s: %s, saying where', (name, value) => {
    const location = { path: '/game/a.gspr' };
    const text = `{"Key": "k", "Sprites": [{}, {"${name}":\n  ${value}}]}`;
    const place = { location, member: 'k', path: ['Sprites', 1, name], line: 2, column: 3 };
    expect(failure(() => decode('gspr', text, location))).toMatchObject({ code: 'bad-value', ...place });
  });

  test('holds a byte to 255, and takes "" for an optional enum as absent', () => {
    expect(failure(() => member('gts', '{Mask: {Red: 256}}')).path).toEqual(['Mask', 'Red']);
    const { mask, regions } = member('gts', '{Mask: {}, Regions: [{Frames: [{CollisionType: ""}]}]}');
    expect(mask).toEqual({ red: 0, green: 0, blue: 0, alpha: 255, tolerance: 5 });
    expect(regions[0].frames).toEqual([{ xTile: 0, yTile: 0 }]);
  });

  test.each([
    ['Parallax: "0,5"', 'misread-number', { parallax: 5 }],
    ['CoordinateSystemType: 3.0', 'misread-enum', { coordinateSystemType: 'Orthogonal' }],
    ['ID: "2026-01-02T03:04:05.500Z"', 'misread-date', { id: '2026-01-02T03:04:05.500Z' }],
    ['ID: "/Date(5)/"', 'misread-date', { id: '/Date(5)/' }],
    ['Rows: 1, rows: 2', 'repeated-property', { rows: 2 }],
    ['Colums: 4', 'misspelt-property', { columns: 0, extra: [['Colums', '4']] }],
    ['tile_width: 4', 'misspelt-property', { tileWidth: 32 }],
    ['Parallxa: 4', 'misspelt-property', { parallax: 1 }],
    ['Tiles: [null]', 'null-item', { tiles: { count: 0 } }],
  ])('warns of %s', (body, code, expected) => {
    const { definitions, diagnostics } = decode('gscn', scene(body));
    expect(diagnostics).toMatchObject([{ severity: 'warning', code, member: 's', line: 1 }]);
    expect(definitions.members[0].layers[0]).toMatchObject(expected);
  });

  test('says nothing of an unknown property that takes the place of none', () => {
    expect(decode('gscn', scene('Columns: 1, Column: 2, Note: 3, Row: 4')).diagnostics).toEqual([]);
  });

  test('warns of a path whose single backslash became an escape', () => {
    expect(decode('gts', '{Image: {FilePath: "art\\tiles.png"}}').diagnostics).toMatchObject([
      { code: 'misread-path' },
    ]);
    expect(decode('gsnd', '{Resources: [{FilePath: "a\\boom.wav"}]}').diagnostics).toMatchObject([
      { code: 'misread-path' },
    ]);
  });

  test('notes a backslash in a path once for a file, but not in a path that the engine ignores', () => {
    const sounds = (...Resources) => decode('gsnd', { Key: 'k', Resources }).diagnostics;
    expect(sounds({ FilePath: 'a/b.wav' }, { FilePath: 'a\\c.wav' }, { FilePath: 'a\\d.wav' })).toMatchObject([
      { severity: 'note', code: 'path-separator', member: 'k', path: ['Resources', 1] },
    ]);
    expect(sounds({ SourceKind: 'Uri', FilePath: 'a\\c.wav' })).toEqual([]);
  });

  test('joins lists whose names differ in case, and reads $values', () => {
    const text = '{$id: "1", CollisionGroups: ["a"], collisiongroups: {$id: "2", $values: ["b", null]}}';
    expect(member('gscn', text)).toMatchObject({ collisionGroups: ['a', 'b', ''] });
    expect(member('gscn', text).extra).toBeUndefined();
    const { tiles } = layer('Columns: 3, Rows: 1, Tiles: [{X: 0}], tiles: {$values: [{$id: "5", X: 1}, {X: 0}]}');
    expect([tiles.count, tiles.strays.length, tiles.palette.length]).toEqual([2, 1, 1]);
  });

  test('refuses $ref, null records and the old names of coordinate systems', () => {
    expect(failure(() => member('gani', '{Frames: [{$ref: "1"}]}')).code).toBe('bad-reference');
    expect(failure(() => member('gani', '{Frames: [null]}')).path).toEqual(['Frames', 0]);
    expect(failure(() => layer('CoordinateSystemType: "Oblique"')).remedy).toContain('5 (ObliqueRight)');
  });
});

describe('the envelope', () => {
  test.each([
    ['[]', 'bad-envelope'],
    ['{Definitions: [], $schema: "x"}', 'bad-envelope'],
    ['{Definitions: [], definitions: []}', 'bad-envelope'],
    ['{Definitions: null}', 'bad-envelope'],
    ['{Definitions: [1]}', 'bad-envelope'],
    ['{Definitions: [{Key: "a", definitions: []}]}', 'bad-envelope'],
    ['{Definitions: [{Key: " "}]}', 'blank-identity'],
    ['{Definitions: [{Key: "a"}, {Key: "a"}]}', 'duplicate-identity'],
  ])('refuses %s', (text, code) => expect(failure(() => decode('gani', text))).toMatchObject({ code, line: 1 }));

  test('names a bare member as the engine does', () => {
    const entry = { path: '/a.gaf', entry: { type: 'AudioDefinition', name: 'x/music.gsnd' } };
    expect(member('gspr', '{}', { path: '/game/heroes.gspr' }).key).toBe('heroes');
    expect([member('gspr', '{}').key, member('gsnd', '{}').key, member('gsnd', '{}', entry).key]).toEqual([
      'sprite',
      'audio',
      'music',
    ]);
    expect(member('gscn', '{}', { path: '/game/a.gscn' }).id).toBe('');
  });

  test('selects by identity, or the only member', () => {
    const of = (...keys) => decode('gani', { definitions: keys.map((Key) => ({ Key })) }).definitions;
    expect(selectMember(of('walk')).key).toBe('walk');
    expect(selectMember(of('walk', 'Walk'), 'Walk').key).toBe('Walk');
    expect(selectMember(of('run', 'walk'), 'WALK').key).toBe('walk');
    expect(failure(() => selectMember(of('a', 'b')))).toMatchObject({
      code: 'ambiguous-member',
      remedy: 'Choose one of "a", "b".',
    });
    expect(failure(() => selectMember(of())).code).toBe('no-members');
    expect(failure(() => selectMember(decode('gts', { Name: 'a' }).definitions, 'A')).code).toBe('missing-member');
  });
});

describe('tiles', () => {
  test('keeps repeats and those outside as strays, even when the size comes last', () => {
    const cells = [
      [0, 0],
      [2, 0],
      [0, 0],
      [-1, 0],
      [1, 1],
    ].map(([X, Y], n) => ({ X, Y, Nickname: `n${n}` }));
    const { tiles } = layer(`Tiles: ${JSON.stringify(cells)}, Columns: 2, Rows: 2`);
    expect([tiles.count, tiles.identities.size]).toEqual([2, 2]);
    expect(tiles.strays.map(({ nickname }) => nickname)).toEqual(['n1', 'n2', 'n3']);
  });

  test('never takes a tail that holds part of the head for a known one', () => {
    const cells = [0, 1, 2].map((Y) => ({ X: 0, Y, Visible: false, x: 5, Nickname: 'late' }));
    const entries = entriesOf(layer(`Columns: 9, Rows: 9, Tiles: ${JSON.stringify(cells)}`).tiles);
    expect(entries).toMatchObject([0, 1, 2].map((y) => ({ x: 5, y, nickname: 'late' })));
  });

  test('knows tiles by sight where X and Y come later, as after sorting the names', () => {
    const cells = Array.from({ length: 200 }, (_, X) => ({ EnableFog: X % 2 > 0, Id: ZERO_GUID, X, Y: 1, Z: X % 3 }));
    const layerOf = (tiles) => layer(`Columns: 200, Rows: 2, Tiles: ${JSON.stringify(tiles, null, 2)}`);
    const usual = layerOf(cells.map(({ X, Y, ...rest }) => ({ X, Y, ...rest })));
    const parsed = vi.spyOn(TileReader.prototype, 'add');
    onTestFinished(() => parsed.mockRestore());
    expect(entriesOf(layerOf(cells).tiles)).toEqual(entriesOf(usual.tiles));
    // The first of each of the six kinds, and the last, which has no comma.
    expect(parsed).toHaveBeenCalledTimes(7);
  });

  test.each([
    '{"Visible":false,"X":5,"Y":6,"Old":{"X":@,"Y":@}}',
    '{"Visible":false,"X":5,"Y":6 /* "X":@,"Y":@ */}',
    '{"Visible":false,"X":5,"a\\"X":@,"Y":@}',
    `{"Visible":false,"X":5,"Y":6,"Note":'"X":@,"Y":@,'}`,
    '{"Visible":false,"X":@,"Y":@,"y":6}',
    '{"Nickname":"late","X":@,"Y":@}',
    '{"Id":"3f2504e0-4f89-41d3-9a0c-0305e82c3301","X":@,"Y":@}',
  ])('reads a run of %s as it reads each alone', (text) => {
    const read = (tiles) => entriesOf(layer(`Columns: 9, Rows: 9, Tiles: [${tiles}]`).tiles);
    const tiles = ['0', '1', '2', '3'].map((digit) => text.replaceAll('@', digit));
    expect(read(tiles)).toEqual(tiles.flatMap(read));
  });

  test.each([
    ['first', (X) => ({ X, Y: 0, Frame: { Tilesheet: 'a' } })],
    ['last', (X) => ({ Frame: { Tilesheet: 'a' }, X, Y: 0 })],
  ])('places a bad tile that follows known ones, with X and Y %s', (_, tile) => {
    const cells = [0, 1, 2, 3.5].map(tile);
    const text = JSON.stringify({ Definitions: [{ ID: 's', Layers: [{}, { Tiles: cells }] }] }, null, 2);
    const line = text.split('\n').findIndex((row) => row.includes('3.5')) + 1;
    expect(failure(() => decode('gscn', text))).toMatchObject({
      member: 's',
      path: ['Layers', 1, 'Tiles', 3, 'X'],
      line,
      column: 20,
    });
  });

  test('leaves a list called Tiles elsewhere alone', () => {
    expect(layer('Old: { Tiles: [1] }').extra).toEqual([['Old', '{"Tiles":[1]}']]);
  });
});

test('a file with the extension of another format is named as one', () => {
  const sheet = { Name: 't', Regions: [] };
  const told = { code: 'wrong-format', remedy: expect.stringContaining('.gts') };
  expect(decode('gscn', sheet).diagnostics).toMatchObject([told]);
  expect(failure(() => decode('gscn', { Definitions: [sheet] }))).toMatchObject(told);
  expect(decode('gscn', { ...sheet, Layers: [] }).diagnostics).toEqual([]);
});

describe('limits and progress', () => {
  function* endless(start, piece) {
    yield bytesOf(start);
    for (;;) yield piece;
  }
  const refusal = (message) => ({ diagnostic: { message: expect.stringContaining(message) } });

  test('refuses a file by its size, before reading it', async () => {
    const unread = { [Symbol.iterator]: () => expect.unreachable() };
    await expect(readPieces('gscn', unread, {}, LIMITS.sceneFileBytes + 1)).rejects.toMatchObject(refusal('2 GiB'));
    await expect(readPieces('gts', unread, {}, LIMITS.definitionFileBytes + 1)).rejects.toMatchObject(
      refusal('64 MiB'),
    );
  });

  test('refuses a layer by its side, before its tiles', async () => {
    const pieces = endless('{Layers: [{Columns: 32769, Tiles: [', bytesOf('?'));
    await expect(readPieces('gscn', pieces)).rejects.toMatchObject({ diagnostic: { path: ['Layers', 0, 'Columns'] } });
    expect(layer('Columns: 32768').columns).toBe(32_768);
  });

  test('refuses scattered tiles before their blocks take memory', () => {
    const tiles = Array.from({ length: 131_073 }, (_, at) => `{"X":${(at % 1024) * 32},"Y":${(at >> 10) * 32}}`);
    const before = process.memoryUsage().arrayBuffers;
    expect(failure(() => layer(`Tiles: [${tiles}]`)).message).toContain('131,072 blocks');
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(64 << 20);
  });

  test('reads the same, and names the tile, where there are too many states to decode at once', () => {
    const many = Array.from({ length: 20_000 }, (_, at) => `{X:${at},Frame:{XTile:${at}}}`);
    const after = (tiles) => `Columns: 20000, Rows: 2, Tiles: [${many},\n${tiles}]`;
    const { tiles } = layer(after('{Y:1,frame:{xtile:7}}, {Y:1,Transform:4}, {X:1,Y:1,EnableFog:true}'));
    expect(tiles.palette).toHaveLength(20_001);
    expect(entriesOf(tiles).slice(20_000)).toMatchObject([
      { x: 0, state: { frame: { xTile: 7 } } },
      { x: 0, state: { transform: 'FlipHorizontal' } },
      { x: 1, state: { enableFog: true } },
    ]);
    expect(failure(() => layer(after('{Y:1,Frame:{XTile:0.5}}')))).toMatchObject({
      line: 2,
      path: ['Layers', 0, 'Tiles', 20_000, 'Frame', 'XTile'],
    });
  });

  test('refuses endless text', async () => {
    const pieces = endless('{ID: "', Buffer.alloc(8 << 20, 'a'));
    await expect(readPieces('gscn', pieces)).rejects.toMatchObject(refusal('64 MiB'));
  });

  test('reports progress, and stops when cancelled', async () => {
    const seen = [];
    const options = { onProgress: (...figures) => seen.push(figures), isCancelled: () => seen.length === 2 };
    const reading = readPieces('gscn', endless('{', bytesOf('  ')), options, 9);
    await expect(reading).rejects.toMatchObject({ diagnostic: { code: 'cancelled' } });
    expect(seen).toEqual([
      [1, 9],
      [3, 9],
    ]);
  });
});
