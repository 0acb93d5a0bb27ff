import { describe, expect, it, vi } from 'vitest';
import { checkReferences } from '#shared/content/checkReferences';
import { findAnimation } from '#shared/content/dependencies';
import { resolveMember } from '#shared/content/resolve';
import { withMendedPaths, withRecoveredSources, withSource } from '#shared/content/sources';
import { encodeToBytes } from '#shared/formats/codec';
import { formatOf } from '#shared/formats/document';
import {
  animation,
  at,
  codes,
  frame,
  game,
  ganiSource,
  gtsSource,
  picture,
  scene,
  sheet,
  shown,
  sprite,
  sprites,
} from '#test/support/content';

const png = picture();
const painted = (more = {}) => scene('s', [{ Frame: frame('t') }], more);

async function open(files, name, sizes?) {
  const { loader, reader } = game(files);
  const format = formatOf(at(name));
  const [member] = (await loader.load(format, at(name))).members;
  const stat = vi.spyOn(reader, 'stat');
  const found = await resolveMember(loader, format, member, at(name));
  const saved = (changed) =>
    JSON.parse(new TextDecoder().decode(encodeToBytes({ format, members: [changed] }, at(name)))).Definitions[0];
  return { loader, stat, member, found, saved, problems: checkReferences(format, member, found, sizes) };
}

describe('the loader', () => {
  it('gives the same value until the file changes', async () => {
    const { loader, put, reader } = game({ 't.gts': sheet('t') });
    const first = await loader.load('gts', at('t.gts'));
    expect(await loader.load('gts', at('t.gts'))).toBe(first);
    put('t.gts', sheet('u'));
    expect((await loader.load('gts', at('t.gts'))).members[0].name).toBe('u');
    reader.delete(at('t.gts'));
    await expect(loader.load('gts', at('t.gts'))).rejects.toThrow('does not exist');
  });
});

describe('resolveMember', () => {
  it('prefers the authored source, and warns that the viewer would not', async () => {
    const files = {
      's.gscn': painted(gtsSource('t', 'far/t.gts')),
      't.gts': sheet('t'),
      'far/t.gts': sheet('t'),
      'far/a.png': png,
    };
    const { found, member, problems } = await open(files, 's.gscn');
    expect(shown(found.tilesheets.get('t').picture)).toBe('far/a.png');
    expect(found.diagnostics).toMatchObject([{ code: 'viewer-differs', path: ['TilesheetSources', 0] }]);
    expect(problems).toEqual([]);
    expect(withRecoveredSources('gscn', member, found)).toBe(member);
    expect(withSource('gscn', member, 'gts', 't', at('far/t.gts'))).toBe(member);
  });

  it.each([
    ['no source', {}, []],
    ['a dead source', gtsSource('t', 'gone.gts'), ['dead-source']],
  ])('with %s recovers the one match in its own folder', async (_, sources, expected) => {
    const { found, member, saved } = await open(
      { 's.gscn': painted(sources), 'x.gts': sheet('t'), 'a.png': png },
      's.gscn',
    );
    expect(codes(found.diagnostics)).toEqual(expected);
    expect(saved(withRecoveredSources('gscn', member, found)).TilesheetSources).toEqual([
      { Tilesheet: 't', Kind: 'LooseDefinitionFile', GtsPath: 'x.gts' },
    ]);
  });

  it('neither looks in subfolders nor chooses between matches', async () => {
    const below = await open({ 's.gscn': painted(), 'sub/t.gts': sheet('t') }, 's.gscn');
    expect(below.problems).toMatchObject([{ code: 'missing-tilesheet', member: 's', cell: { x: 0, y: 0 } }]);
    expect(below.found.consulted).toContain('/game');
    const two = await open({ 's.gscn': painted(), 'a.gts': sheet('t'), 'b.gts': sheet('t') }, 's.gscn');
    expect(two.found.tilesheets.size).toBe(0);
    expect(two.found.diagnostics[0].message).toMatch(/a\.gts.*b\.gts/);
  });

  it('loads unused sources, and follows animations to their sheets and round a loop of successors', async () => {
    const { found } = await open(
      {
        's.gscn': scene('s', [], ganiSource('a', 'anim/a.gani')),
        'anim/a.gani': animation('a', 't', { NextCycleKey: 'B', ...gtsSource('t', '../tiles/t.gts') }),
        'anim/b.gani': animation('b', 't', { NextCycleKey: 'a' }),
        'tiles/t.gts': sheet('t'),
      },
      's.gscn',
    );
    expect([...found.animations.keys(), ...found.tilesheets.keys()]).toEqual(['a', 'b', 't']);
    // The viewer could not find this one by itself.
    expect(found.recovered).toEqual([{ kind: 'gani', selector: 'B', location: at('anim/b.gani') }]);
  });

  it('serves a member that was never saved', async () => {
    const { loader, member } = await open({ 't.gts': sheet('t'), 'a.png': png }, 't.gts');
    expect((await resolveMember(loader, 'gts', member, undefined)).tilesheets.get('t').picture).toEqual(at('a.png'));
  });

  it('looks animation keys up exactly first', () => {
    const keys = new Map([
      ['walk', 1],
      ['Walk', 2],
    ]);
    expect(['Walk', 'WALK', 'run'].map((key) => findAnimation(keys, key))).toEqual([2, 1, undefined]);
  });
});

describe('paths from elsewhere', () => {
  it.each([
    ['art\\Grass.png', []],
    ['ART/grass.PNG', ['path-case']],
    ['C:\\Users\\ann\\game\\art\\Grass.png', ['foreign-path']],
    ['/home/ann/old/art/Grass.png', ['foreign-path']],
    ['\\\\server\\share\\art\\Grass.png', ['foreign-path']],
  ])('finds %s and saves it relative', async (path, notes) => {
    const { found, member, saved, stat } = await open({ 't.gts': sheet('t', path), 'art/Grass.png': png }, 't.gts');
    expect(found.diagnostics).toMatchObject(notes.map((code) => ({ code, severity: 'note' })));
    expect(saved(withMendedPaths('gts', member, found)).Image).toEqual({ FilePath: 'art/Grass.png' });
    expect(stat.mock.calls.filter(([{ path }]) => path.startsWith('//'))).toEqual([]);
  });

  it('notes the wrong case on a caseless disk too', async () => {
    const { loader, reader } = game({ 't.gts': sheet('t', 'Art/GRASS.png'), 'art/grass.png': png });
    const stat = reader.stat.bind(reader);
    vi.spyOn(reader, 'stat').mockImplementation(({ path }) => stat({ path: path.toLowerCase() }));
    const [member] = (await loader.load('gts', at('t.gts'))).members;
    const found = await resolveMember(loader, 'gts', member, at('t.gts'));
    expect([found.tilesheets.get('t').picture, codes(found.diagnostics)]).toEqual([at('art/grass.png'), ['path-case']]);
  });

  it('does not guess between two spellings, or put a namesake in place of a missing file', async () => {
    const twins = await open({ 't.gts': sheet('t', 'ab.png'), 'Ab.png': png, 'aB.png': png }, 't.gts');
    const gone = await open({ 't.gts': sheet('t', 'old/a.png'), 'a.png': png }, 't.gts');
    expect([...codes(twins.problems), ...codes(gone.problems)]).toEqual(['missing-picture', 'missing-picture']);
  });

  it.each(['https://example.invalid/a.png', '//server/share/b.png'])('never follows %s', async (path) => {
    const { found, stat } = await open({ 't.gts': sheet('t', path), 'a.png': png }, 't.gts');
    expect(codes(found.diagnostics)).toEqual(['remote-path']);
    expect(stat.mock.calls.filter(([{ path }]) => /^\/\/|example/.test(path))).toEqual([]);
  });

  it('takes punctuation in names literally', async () => {
    const name = 'a b%20#1?/карта.png';
    const { loader, reader } = game({ 't.gts': sheet('t', name) });
    reader.set({ path: `/game/${name}` }, png);
    const [member] = (await loader.load('gts', at('t.gts'))).members;
    expect((await resolveMember(loader, 'gts', member, at('t.gts'))).tilesheets.get('t').picture.path).toBe(
      `/game/${name}`,
    );
  });

  it('falls back to the first entry with the stem, with a warning', async () => {
    const files = {
      'p.gaf#t.gts': sheet('t', { AssetEntryName: 'ui/icon.png' }),
      'p.gaf#items/icon.jpg': png,
      'p.gaf#z/icon.png': png,
    };
    const { found } = await open(files, 'p.gaf#t.gts');
    expect(shown(found.tilesheets.get('t').picture)).toBe('p.gaf#items/icon.jpg');
    expect(found.diagnostics).toMatchObject([{ code: 'stem-fallback', severity: 'warning' }]);
  });
});

describe('checkReferences', () => {
  const narrow = new Map([['t', { width: 20, height: 32 }]]);

  it('reports each fault of a scene once, at its first cell', async () => {
    const tiles = [
      frame('t', 0, 'DEFAULT'),
      frame('t', 0, 'x'),
      frame('t', 2),
      frame('t', 1),
      frame('u'),
      frame('u', 1),
    ].map((Frame) => ({ Frame }));
    const files = {
      's.gscn': scene('s', [...tiles, { AnimationKey: 'none' }, { AnimationKey: ' A ' }]),
      't.gts': sheet('t'),
      'a.png': png,
      'a.gani': animation('a', 'v'),
    };
    const { problems } = await open(files, 's.gscn', narrow);
    expect(problems.map(({ code, cell }) => `${code} ${cell.x}`)).toEqual([
      'missing-region 1',
      'missing-frame 2',
      'frame-outside-picture 3',
      'missing-tilesheet 4',
      'missing-animation 6',
      'missing-tilesheet 7',
    ]);
  });

  it('reports a region outside its picture', async () => {
    const { problems } = await open({ 't.gts': sheet('t'), 'a.png': png }, 't.gts', narrow);
    expect(problems).toMatchObject([{ code: 'region-outside-picture', path: ['Regions', 0, 'Area'] }]);
  });

  it('reports the scene, layer and profile of a sprite', async () => {
    const list = [
      sprite('s', { CollisionProfileName: 'Actor' }),
      sprite('s', { CollisionProfileName: 'actor' }),
      sprite('s', { SceneLayerId: 'sky' }),
      sprite('z'),
    ];
    const { problems } = await open({ 'p.gspr': sprites('p', list), 's.gscn': scene('s') }, 'p.gspr');
    expect(problems.map(({ code, path }) => `${code} ${path[1]}`)).toEqual([
      'missing-profile 1',
      'missing-layer 2',
      'missing-scene 3',
    ]);
  });

  it('reports a missing sound, and leaves a URI alone', async () => {
    const Resources = [
      { Key: 'a', FilePath: 'a.wav' },
      { Key: 'b', FilePath: 'b.wav' },
      { Key: 'c', SourceKind: 'Uri', SourceUri: 'c.wav' },
    ];
    const { problems } = await open({ 'n.gsnd': { Key: 'n', Resources }, 'a.wav': 'RIFF' }, 'n.gsnd');
    expect(problems).toMatchObject([{ code: 'missing-sound', path: ['Resources', 1] }]);
  });
});
