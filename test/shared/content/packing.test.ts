import { describe, expect, it } from 'vitest';
import { planPackFolder, planUnpack } from '#shared/content/packing';
import { planPackScene } from '#shared/content/packScene';
import {
  animation,
  at,
  codes,
  failureOf,
  frame,
  game,
  gtsSource,
  picture,
  scene,
  sheet,
  shown,
  sprite,
  sprites,
} from '#test/support/content';

const files = {
  'art/A.png': picture(),
  'tiles/t.gts': sheet('t', '../art/A.png'),
  's.gscn': scene('s', [{ Frame: frame('t') }]),
};
const names = ({ changes }) => changes.map(({ location }) => shown(location).replace(/^.*#/, ''));
const written = ({ changes }, name) =>
  JSON.parse(Buffer.concat([...changes.find(({ location }) => shown(location).endsWith(name)).bytes]).toString())
    .Definitions;
const pack = (more, options?) => planPackFolder(game({ ...files, ...more }).loader, '/game', '/out/p.gaf', options);

describe('packing a folder', () => {
  it('sorts by type, adds sources and rewrites paths', async () => {
    const plan = await pack({ '.hidden': 'x', 's.gscn.studio.json': '{}', 'notes.txt': 'x', 'old.gaf#x.png': 'x' });
    expect(names(plan)).toEqual(['art/A.png', 'notes.txt', 'tiles/t.gts', 's.gscn']);
    expect(written(plan, 't.gts')[0].Image).toEqual({ AssetEntryName: 'art/A.png' });
    expect(written(plan, 's.gscn')[0].TilesheetSources).toMatchObject([
      { AssetsFilePath: 'p.gaf', AssetEntryName: 'tiles/t.gts' },
    ]);
    expect(codes(plan.warnings)).toEqual(['nested-archive']);
  });

  it.each([
    ['name-clash', { 'art/a.png': 'x' }],
    ['bad-entry-name', { 'con.png': 'x' }],
    ['ambiguous', { 'u.gts': sheet('t', 'art/A.png') }],
    ['missing-tilesheet', { 'a.gani': animation('a', 'none') }],
    ['missing-animation', { 'a.gani': animation('a', 't', { NextCycleKey: 'none' }) }],
    ['missing-layer', { 'p.gspr': sprites('p', [sprite('s', { SceneLayerId: 'sky' })]) }],
    ['missing-member', { 'z.gscn': scene('z', [], gtsSource('unused', 'tiles/t.gts')) }],
    ['incomplete-image', { 'u.gts': sheet('u', { AssetEntryName: 'gone.png' }) }],
    ['incomplete-image', { 'tiles/u.gts': sheet('u', { AssetEntryName: '../art/A.png' }) }],
    ['not-found', { 'u.gts': sheet('u', 'gone.png') }],
    ['outside-dependency', { 'u.gts': sheet('u', '../lib/b.png'), '/lib/b.png': 'x' }],
    [expect.any(String), { 'a.gani': animation('a', 't', { Frames: [] }) }],
  ])('refuses: %s', async (code, more) => {
    expect((await failureOf(pack(more))).code).toEqual(code);
  });

  it.each([
    ['beside it', 'b.png', 'tiles/b.png'],
    ['named from the packed folder', 'art/A.png', 'art/A.png'],
    ['beside it, whatever folder the name has', 'pictures/B.PNG', 'tiles/b.png'],
  ])('packs a loose tilesheet that names by entry alone a picture %s', async (_where, name, packed) => {
    const plan = await pack({ 'tiles/u.gts': sheet('u', { AssetEntryName: name }), 'tiles/b.png': picture() });
    expect(written(plan, 'u.gts')[0].Image).toEqual({ AssetEntryName: packed });
  });

  it('packs the scene of such a tilesheet too', async () => {
    const { loader } = game({
      'a.png': picture(),
      't.gts': sheet('t', { AssetEntryName: 'a.png' }),
      's.gscn': files['s.gscn'],
    });
    const plan = await planPackScene(loader, at('s.gscn'), undefined, '/out/p.gaf');
    expect(names(plan)).toEqual(['a.png', 't.gts', 's.gscn']);
  });

  it('lists the successors of tile animations as sources', async () => {
    const more = {
      'a.gani': [animation('open', 't', { NextCycleKey: 'idle' }), animation('idle', 't')],
      's.gscn': scene('s', [{ AnimationKey: 'open' }]),
    };
    const alone = await planPackScene(
      game({ ...files, ...more, 'a.gani': more['a.gani'].map((one) => ({ ...one, ...gtsSource('t', 'tiles/t.gts') })) })
        .loader,
      at('s.gscn'),
      undefined,
      '/out/p.gaf',
    );
    for (const plan of [await pack(more), alone]) {
      expect(written(plan, 's.gscn')[0].AnimationSources).toMatchObject([
        { AnimationKey: 'open' },
        { AnimationKey: 'idle', AssetEntryName: 'a.gani' },
      ]);
    }
  });

  it('may leave a dependency outside', async () => {
    const plan = await pack({ 'u.gts': sheet('u', '../lib/b.png'), '/lib/b.png': 'x' }, { allowOutside: true });
    expect(written(plan, 'u.gts')[0].Image).toEqual({ FilePath: '../lib/b.png' });
  });
});

describe('unpacking', () => {
  const unpack = (entries) => planUnpack(game(entries).loader, '/game/p.gaf', '/game/out');

  it('makes references loose, and keeps an unreadable definition as it is', async () => {
    const plan = await unpack({
      'p.gaf#art/a.png': 'x',
      'p.gaf#tiles/t.gts': sheet('t', { AssetEntryName: 'a' }),
      'p.gaf#s.gscn': files['s.gscn'],
      'p.gaf#bad.gani': '{',
    });
    expect(written(plan, 't.gts')[0].Image).toEqual({ FilePath: '../art/a.png' });
    expect(written(plan, 's.gscn')[0].TilesheetSources).toMatchObject([{ GtsPath: 'tiles/t.gts' }]);
    expect(plan.changes.at(-1)).toMatchObject({ kind: 'copy', expected: null });
    expect(plan.warnings).toMatchObject([{ severity: 'warning', location: at('p.gaf#bad.gani') }]);
  });

  it.each(['../up.png', '/root.png', 'c:/drive.png'])('refuses the entry name %s', async (name) => {
    expect((await failureOf(unpack({ [`p.gaf#${name}`]: 'x' }))).code).toBe('bad-entry-name');
  });
});

describe('packing a scene', () => {
  it('takes what the viewer would load, and nothing else', async () => {
    const { loader } = game({
      ...files,
      's.gscn': [{ ...files['s.gscn'], ...gtsSource('t', 'tiles/t.gts') }, scene('z')],
      'near.gts': [sheet('t', 'art/A.png'), sheet('unused', 'gone.png')],
      'p.gspr': sprites('p', [sprite('s'), sprite('z')]),
    });
    const plan = await planPackScene(loader, at('s.gscn'), 's', '/out/p.gaf');
    expect(names(plan)).toEqual(['art/A.png', 'near.gts', 's.gscn', 'p.gspr']);
    expect(written(plan, 'near.gts')).toHaveLength(1);
    expect(written(plan, 'p.gspr')).toMatchObject([
      { Sprites: [{ SceneId: 's' }], SceneSources: [{ AssetEntryName: 's.gscn' }] },
    ]);
  });
});
