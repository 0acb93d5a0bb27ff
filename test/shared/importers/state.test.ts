import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { walk } from '#shared/content/walk';
import { ContentError } from '#shared/core/diagnostics';
import { planStateExport } from '#shared/exporters/state/exportState';
import { tileAt } from '#shared/grid/tileGrid';
import { archivesOfState, stateImporter } from '#shared/importers/state';
import {
  animation,
  codes,
  failureOf,
  frame,
  game,
  picture,
  scene,
  sheet,
  sprite,
  sprites,
} from '#test/support/content';
import { planWith } from '#test/support/plans';
import { textOf } from '../formats/support';

const png = picture();
const bytesOf = (state) =>
  state instanceof Uint8Array ? state : Buffer.from(typeof state === 'string' ? state : JSON.stringify(state));
const importing = (state, files = {}) =>
  planWith(
    stateImporter,
    { path: '/game/save.json', bytes: bytesOf(state), reader: game({ 'a.png': png, ...files }).reader },
    '/out',
    {},
  );
const paths = ({ files }) => files.map(({ path }) => path.replace('/out/', ''));

/** As the engine writes one. */
const saved = {
  $id: '1',
  AssetsFiles: { $id: '2', $values: [{ $id: '3', FilePath: 'p.gaf', Password: 'secret', UseEncryption: true }] },
  Tilesheets: {
    $id: '4',
    t: { $id: '5', GtsPath: null, Definition: { $id: '6', ...sheet(''), Mask: null, Source: { $id: '7', Kind: 3 } } },
    u: { GtsPath: null, Definition: null, AssetsFilePath: 'p.gaf', AssetEntryName: 'u.gts', DefinitionIdentity: 'u' },
  },
  Cycles: { 'a/b': { GaniPath: 'save.animations\\a_b.gani', Definition: null } },
  Scenes: {
    $id: '8',
    $values: [
      { GscnPath: null, Definition: scene('s', [{ Frame: { $id: '9', ...frame('t', 1) } }, { Frame: { $ref: '9' } }]) },
    ],
  },
  Sprites: { GsprPath: null, Definition: { Sprites: { $id: '10', $values: [sprite('s', { Nickname: null })] } } },
  Audio: null,
  SoundResources: null,
};
const around = {
  'p.gaf#u.gts': [sheet('x'), sheet('u', { AssetEntryName: 'a.png' })],
  'p.gaf#a.png': png,
  'p.gaf': 'ZIP',
  'save.animations/a_b.gani': animation('a/b', 'u'),
};

describe('importing a state', () => {
  it.each([
    ['a definition', { Tilesheets: { u: { AssetsFilePath: 'p.gaf', AssetEntryName: 'u.gts' } } }],
    [
      'a picture',
      { Tilesheets: { t: { Definition: sheet('t', { AssetsFilePath: 'p.gaf', AssetEntryName: 'a.png' }) } } },
    ],
    [
      'a sound',
      {
        Audio: {
          Definition: {
            Resources: [{ Key: 'a', SourceKind: 'PackedAsset', AssetsFilePath: 'p.gaf', AssetEntryName: 'a.wav' }],
          },
        },
      },
    ],
  ])('stops and names the archive when %s is locked', async (_, content) => {
    const { reader } = game({ ...around, 'p.gaf#a.wav': 'RIFF' });
    const read = reader.read.bind(reader);
    reader.read = async (location) => {
      if (location.entry) throw new ContentError({ code: 'password-required', message: 'Locked.', location });
      return read(location);
    };
    const bytes = bytesOf({ AssetsFiles: [{ FilePath: 'p.gaf' }], ...content });
    await expect(planWith(stateImporter, { path: '/game/save.json', bytes, reader }, '/out', {})).rejects.toMatchObject(
      {
        diagnostic: { code: 'password-required', location: { path: '/game/p.gaf' } },
      },
    );
  });

  it('gives the copy of a packed sound the extension that its name lacks', async () => {
    const sound = {
      Key: 'a',
      SourceKind: 'PackedAsset',
      AssetsFilePath: 'p.gaf',
      AssetEntryName: 'boom',
      SourceExtension: '.wav',
    };
    const { reader } = game({});
    reader.set({ path: '/game/p.gaf', entry: { type: 'Audio', name: 'boom' } }, 'RIFF');
    const bytes = bytesOf({ Audio: { Definition: { Key: 'k', Resources: [sound] } } });
    const plan = await planWith(stateImporter, { path: '/game/save.json', bytes, reader }, '/out', {});
    expect([paths(plan), plan.report]).toEqual([['k.gsnd', 'sounds/boom.wav'], []]);
  });

  it('keeps the comments of the files that it points at, and reports its own', async () => {
    const plan = await importing('// mine\n{"Cycles": {"a": {"GaniPath": "a.gani"}}}', {
      'a.gani': Buffer.from('// licence\n{"Definitions": [{/* why */ "Key": "a"}]}'),
    });
    expect(codes(plan.report)).toEqual(['comments-not-kept']);
    expect(textOf(plan.files[0].definitions)).toMatch(/^\/\/ licence\n[^]*\/\* why \*\/\s+"Key"/);
  });

  it('gathers inline, separate and packed content in one folder', async () => {
    const plan = await importing(saved, around);
    expect(plan.report).toEqual([]);
    expect(paths(plan)).toEqual([
      't.gts',
      'u.gts',
      'a_b.gani',
      's.gscn',
      'save.gspr',
      'pictures/a.png',
      'pictures/a_2.png',
      'archives/p.gaf',
    ]);
    const [t, , , s] = plan.files.map((file) => file.kind === 'definitions' && file.definitions.members[0]);
    expect(t).toMatchObject({ name: 't', image: { filePath: '/out/pictures/a.png' } });
    expect(s).toMatchObject({ tilesheetSources: [{ selector: 't', path: '/out/t.gts' }] });
    expect(tileAt(s.layers[0].tiles, 1, 0).frame.xTile).toBe(1);
    expect(archivesOfState({ path: '/game/save.json', bytes: bytesOf(saved) })).toEqual([
      { path: '/game/p.gaf', password: 'secret' },
    ]);
  });

  it('says nothing of the backslashes in a state saved on Windows', async () => {
    const state = { Tilesheets: { t: { Definition: sheet('t', 'art\\b.png') } } };
    const plan = await importing(state, { 'art/b.png': png });
    expect([paths(plan), plan.report]).toEqual([['t.gts', 'pictures/b.png'], []]);
  });

  it.each([
    ['gzipped', (text) => gzipSync(text)],
    ['with a byte order mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('reads one %s alike', async (_, spell) => {
    const bytes = spell(JSON.stringify(saved, undefined, 2));
    expect(stateImporter.recognises(bytes)).toBe(true);
    expect(await importing(bytes, around)).toEqual(await importing(saved, around));
  });

  it('does not take other files for states', () => {
    const others = [{ Definitions: [] }, { Sprites: [] }, { type: 'map' }, '', png, Uint8Array.of(0x1f, 0x8b, 1)];
    expect(others.filter((other) => stateImporter.recognises(bytesOf(other)))).toEqual([]);
  });

  it('reads the tiles of a large one without a tree', async () => {
    const small = {
      ...saved,
      Scenes: { $values: [{ Definition: scene('s', [{ Frame: { $id: '9', ...frame('t', 1) } }]) }] },
    };
    expect(await importing(JSON.stringify(small) + ' '.repeat(17 << 20), around)).toEqual(
      await importing(small, around),
    );
  });

  it('leaves out a bad entry, names it, and takes the last of a repeated scene', async () => {
    const Tilesheets = {
      a: { GtsPath: '' },
      b: { GtsPath: 'gone.gts' },
      c: { Definition: { Regions: 4 } },
      d: { Definition: sheet('d', 'key.pem') },
    };
    const plan = await importing(
      { Tilesheets, Scenes: [{ Definition: scene('s') }, { Definition: { ID: 's' } }] },
      { 'key.pem': 'x' },
    );
    expect(plan.report.slice(0, 3).map(({ path }) => path.join('.'))).toEqual([
      'Tilesheets.a',
      'Tilesheets.b',
      'Tilesheets.c.Definition.Regions',
    ]);
    expect(codes(plan.report.slice(3))).toEqual(['repeated', 'unknown-format']);
    expect(plan.files).toMatchObject([{ path: '/out/d.gts' }, { definitions: { members: [{ layers: [] }] } }]);
  });

  it.each([
    ['old-snapshot', { Scenes: { $values: [{ $type: 'Scene', SceneLayers: [] }] } }],
    ['old-snapshot', { Sprites: { $id: '1', $values: [] } }],
    ['bad-state', { Audio: {}, AudioGroups: [] }],
    ['bad-state', { other: 1 }],
    ['empty-state', { Scenes: [] }],
    ['bad-gzip', gzipSync(JSON.stringify(saved)).subarray(0, 60)],
  ])('refuses with %s', async (code, state) => {
    expect((await failureOf(importing(state))).code).toBe(code);
  });

  it('gives only clear errors for damaged text', async () => {
    const whole = bytesOf(saved);
    const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.constantFrom(...Buffer.from('{}[]",:$0n '))), {
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.asyncProperty(edits, async (list) => {
        const bytes = Buffer.from(whole);
        for (const [index, byte] of list) bytes[index] = byte;
        await importing(bytes, around).catch((error) => expect(error).toBeInstanceOf(ContentError));
      }),
      { seed: 8, numRuns: 200 },
    );
  });
});

describe('exporting a state', () => {
  const content = {
    'a.png': png,
    'p.gaf#t.gts': sheet('t'),
    'a.gani': animation('a:b', 't'),
    's.gscn': scene('s', [{ Frame: frame('t') }]),
    'p.gspr': sprites('p', [sprite('s')]),
  };
  async function exporting(options, more = {}) {
    const { loader, reader } = game({ ...content, ...more });
    const plan = await planStateExport(loader, (await walk(reader, '/game')).locations, '/game/save.json', options);
    const files = Object.fromEntries(
      plan.changes.map(({ location, bytes }) => [location.path.slice(6), Buffer.concat([...bytes])]),
    );
    return {
      plan,
      files,
      state: JSON.parse(String(options.gzip ? gunzipSync(files['save.json']) : files['save.json'])),
    };
  }

  it('is inline by default', async () => {
    const { state, files } = await exporting({ gzip: true });
    expect(Object.keys(files)).toEqual(['save.json']);
    expect(state).toMatchObject({
      Tilesheets: { t: { GtsPath: null, Definition: { Name: 't', Image: { FilePath: 'a.png' } } } },
      Scenes: [{ Definition: { ID: 's', Layers: [{ Tiles: [{ Frame: { Tilesheet: 't' } }] }] } }],
      Sprites: { Definition: { Key: 'p' } },
      Audio: null,
    });
  });

  it("names side files as the engine does, and passes over an earlier export's", async () => {
    const modes = { gts: 'separate', gani: 'separate', gscn: 'separate', gspr: 'separate' };
    const { state, files } = await exporting(
      { modes },
      { 'q.gspr': content['p.gspr'], 'save.scenes/s.gscn': scene('s') },
    );
    expect(Object.keys(files).sort()).toEqual([
      'save.animations/a_b.gani',
      'save.json',
      'save.scenes/s.gscn',
      'save.sprites.gspr',
      'save.tilesheets/t.gts',
    ]);
    expect(state.Sprites).toBeNull();
    expect(state.SpriteGroups.map(({ DefinitionIdentity }) => DefinitionIdentity)).toEqual(['p', 'p-2']);
    expect(String(files['save.scenes/s.gscn'])).toContain('"../save.tilesheets/t.gts"');
  });

  it('points at sources, and holds a password only if given one', async () => {
    const locked = (password?) =>
      exporting({ modes: { gts: 'source', gscn: 'source' }, protection: async () => ({ aes: true, password }) });
    const { state, plan } = await locked();
    expect(state.Tilesheets.t).toEqual({
      GtsPath: null,
      Definition: null,
      DefinitionIdentity: 't',
      AssetsFilePath: 'p.gaf',
      AssetEntryName: 't.gts',
    });
    expect(state.Scenes[0].GscnPath).toBe('s.gscn');
    expect(state.AssetsFiles).toEqual([{ FilePath: 'p.gaf', Password: null, UseEncryption: true }]);
    expect(codes(plan.warnings)).toEqual(['password-left-out']);
    expect((await locked('secret')).state.AssetsFiles[0].Password).toBe('secret');
  });

  it('refuses two definitions of one name', async () => {
    expect((await failureOf(exporting({}, { 'x/s.gscn': scene('s') }))).code).toBe('ambiguous');
  });
});

describe('the walls of an imported state', () => {
  const wall = { X: 1, Y: 0, CollisionType: 'Blocking' };
  const layer = (ID, ZOrder, Tiles) => ({ ID, ZOrder, Columns: 4, Rows: 4, Tiles });

  it.each([
    ['get a wall layer', [layer('ground', 1, [])], 'ground', ['wall-layer-added']],
    ['keep the one that they had', [layer('actors', 1, [wall])], 'actors', []],
  ])('%s', async (_, layers, SceneLayerId, notes) => {
    const plan = await importing({
      Scenes: [{ Definition: { ID: 's', Layers: [layer('water', 0, [wall]), ...layers] } }],
      Sprites: { Definition: sprites('cast', [sprite('s', { SceneLayerId, CollisionsEnabled: true })]) },
    });
    const file = (name) => plan.files.find(({ path }) => path === `/out/${name}`) as ReturnType<typeof JSON.parse>;
    const [{ sceneLayerId }] = file('cast.gspr').definitions.members[0].sprites;
    const { tiles } = file('s.gscn').definitions.members[0].layers.find(({ id }) => id === sceneLayerId);
    expect([sceneLayerId, tileAt(tiles, 1, 0)?.collisionType, codes(plan.report)]).toEqual([
      'actors',
      'Blocking',
      notes,
    ]);
    const { members } = JSON.parse(new TextDecoder().decode(file('s.gscn.studio.json').bytes));
    expect(members).toEqual([{ identity: 's', wallLayers: [{ layerId: 'actors' }] }]);
  });
});
