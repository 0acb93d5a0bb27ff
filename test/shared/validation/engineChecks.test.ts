import { describe, expect, it } from 'vitest';
import { resolveScene } from '#shared/content/resolveScene';
import { planStateExport } from '#shared/exporters/state/exportState';
import { findProfile } from '#shared/formats/gscn/collision';
import { LayerColliders } from '#shared/runtime/colliders';
import { planFixes, workOutFixes } from '#shared/validation/fixing';
import { startScene } from '#shared/validation/sceneLoading';
import { validateLocation } from '#shared/validation/validateLocation';
import {
  animation,
  at,
  failureOf,
  frame,
  game,
  ganiSource,
  gtsSource,
  picture,
  scene,
  SECTIONS,
  sheet,
  shown,
  sprite,
  sprites,
} from '#test/support/content';

const thick = {
  ...sheet('t'),
  Regions: [{ ...sheet('t').Regions[0], CollisionType: 'Blocking', CollisionAdjust: { Left: 6, Right: 6, Top: 2 } }],
};
const BY_FRAME = { Frame: frame('t'), CollisionTypeByFrame: true, AdjustCollisionAreaByFrame: true };
const hero = (more = {}) => sprite('s', { Nickname: 'hero', CollisionsEnabled: true, ...more });
const withCells = (side, tiles) => {
  const plain = scene('s', tiles);
  return { ...plain, Layers: [{ ...plain.Layers[0], TileWidth: side, TileHeight: side }] };
};

function content(files) {
  const { reader, loader, put } = game({ 'a.png': picture(), 't.gts': sheet('t'), ...files });
  const all = async (name = '/game') => (await validateLocation(reader, at(name), { sections: SECTIONS })).diagnostics;
  return {
    all,
    loader,
    put,
    brief: async (name?) =>
      (await all(name)).map(({ severity, code, location }) => `${severity} ${code} ${shown(location)}`),
    view: async () => startScene(await resolveScene(loader, at('s.gscn')), at('s.gscn'), 'specified'),
    async fix(only?) {
      const { changes } = await planFixes(
        loader,
        await workOutFixes(
          loader,
          (await all()).filter(({ code }) => code === (only ?? code)),
          { sections: SECTIONS },
        ),
      );
      for (const { location, bytes } of changes) put(shown(location), Buffer.concat([...bytes]).toString());
    },
    member: async (name) => JSON.parse(Buffer.from(await reader.read(at(name))).toString()).Definitions[0],
  };
}

describe('insets larger than the drawn size', () => {
  it('are an error in a sprite, for which the viewer refuses the scene until they are scaled', async () => {
    const { brief, view, fix, member } = content({
      't.gts': thick,
      's.gscn': scene('s'),
      's.gspr': sprites('s', [hero({ ...BY_FRAME, RenderSize: '8, 8' })]),
    });
    expect(await brief()).toEqual(['error box-inside-out s.gscn']);
    expect(await brief('s.gspr')).toEqual(['error box-inside-out s.gscn']);
    expect((await failureOf(view())).code).toBe('box-inside-out');
    await fix();
    expect(await brief()).toEqual([]);
    expect((await view()).sprites[0].collision).toEqual({
      type: 'Blocking',
      adjust: { left: 3, right: 3, top: 2, bottom: 0 },
    });
    expect((await member('s.gspr')).Sprites[0].CollisionTypeByFrame).toBe(true);
  });

  it.each([
    ['no sprite', [], 'warning'],
    ['a sprite that does not collide', [hero({ CollisionsEnabled: false })], 'warning'],
    ['a sprite of a profile that does not meet them', [hero({ CollisionProfileName: 'Sensor' })], 'warning'],
    ['a sprite that can meet them, however far', [hero({ Position: { X: 900, Y: 900 } })], 'error'],
  ])('of tiles, with %s', async (_what, placed, severity) => {
    const { brief, view, fix } = content({
      't.gts': thick,
      's.gscn': withCells(8, [BY_FRAME, BY_FRAME]),
      's.gspr': sprites('s', placed),
    });
    expect(await brief()).toEqual([`${severity} box-inside-out s.gscn`]);
    expect(
      await view().then(
        () => 'warning',
        () => 'error',
      ),
    ).toBe(severity);
    await fix();
    expect(await brief()).toEqual([]);
  });

  it('count in a later frame of an animation, and not where the box is merely empty', async () => {
    const files = {
      'u.gts': { ...thick, Name: 'u' },
      'a.gani': animation('a', 't', { Frames: [frame('t'), frame('u')] }),
    };
    const tiles = [{ ...BY_FRAME, AnimationKey: 'a', StartAnimation: true }];
    expect(await content({ ...files, 's.gscn': withCells(11, tiles) }).brief()).toEqual([
      'warning box-inside-out s.gscn',
    ]);
    expect(await content({ ...files, 's.gscn': withCells(12, tiles) }).brief()).toEqual([]);
  });

  it('of a sprite in another folder than its scene are the problem of its set', async () => {
    const set = sprites('s', [hero({ AdjustCollisionArea: { Left: 40 } })], {
      SceneSources: [{ SceneId: 's', GscnPath: '../s.gscn' }],
    });
    const { brief, fix } = content({ 's.gscn': scene('s'), 'far/s.gspr': set });
    expect(await brief()).toEqual(['error box-inside-out far/s.gspr']);
    await fix();
    expect(await brief()).toEqual([]);
  });
});

describe('walls', () => {
  const level = (tiles, more = {}, placed = [hero({ SceneLayerId: 'top' })]) => {
    const plain = scene('s', tiles);
    return {
      't.gts': thick,
      's.gscn': { ...plain, Layers: [...plain.Layers, { ID: 'top', Columns: 8, Rows: 8, ZOrder: 1, ...more }] },
      's.gspr': sprites('s', placed),
    };
  };
  /** The columns of the walls that the hero meets, by the engine's rule. */
  async function met(view) {
    const live = await view();
    const layer = live.definition.layers.find(({ id }) => id === live.sprites[0].entry.sceneLayerId);
    const colliders = new LayerColliders(live, layer, findProfile(live.definition, 'Actor'), []);
    return colliders.within({ x: 0, y: 0, width: 256, height: 256 }).flatMap(({ cell }) => cell?.x ?? []);
  }

  it('on another layer than a sprite are a warning, and stop it after the fix', async () => {
    const { all, brief, fix, view } = content(level([BY_FRAME, {}, { CollisionType: 'Blocking' }]));
    expect(await all()).toMatchObject([
      { code: 'walls-on-other-layer', message: expect.stringMatching(/"hero" on "top".* 2 walls on "ground"/) },
    ]);
    expect([await brief('s.gspr'), await met(view)]).toEqual([['warning walls-on-other-layer s.gscn'], []]);
    await fix();
    expect([await brief(), await met(view)]).toEqual([[], [0, 2]]);
  });

  it.each([
    ['only triggers', level([{ CollisionType: 'Trigger' }])],
    ['a layer that scrolls at another rate', level([BY_FRAME], { Parallax: 0.5 })],
    [
      'a profile that passes walls',
      level([BY_FRAME], {}, [hero({ SceneLayerId: 'top', CollisionProfileName: 'Sensor' })]),
    ],
    ['a sprite that is a trigger', level([BY_FRAME], {}, [hero({ SceneLayerId: 'top', CollisionType: 'Trigger' })])],
    ['a sprite among them', level([BY_FRAME], {}, [hero()])],
    ['a wall layer without its sidecar', level([BY_FRAME], { Tiles: [{ X: 0, Y: 0, CollisionType: 'Blocking' }] })],
    ['a tile whose collision was erased', level([{ Frame: frame('t'), AdjustCollisionAreaByFrame: true }])],
  ])('are no problem with %s', async (_what, files) => {
    expect(await content(files).brief()).toEqual([]);
  });

  it('come from frames once their tiles ask, and that fix sees to the sprites too', async () => {
    const { brief, fix, view } = content(level([{}, { Frame: frame('t') }]));
    expect(await brief()).toEqual(['warning ignores-frame-collision s.gscn']);
    await fix();
    expect([await brief(), await met(view)]).toEqual([[], [1]]);
  });

  it('of a wall layer follow a fix, and are reported when another program leaves them behind', async () => {
    const { brief, fix, view, member, put } = content(level([BY_FRAME, { Frame: frame('t') }]));
    await fix('walls-on-other-layer');
    expect([await brief(), await met(view)]).toEqual([['warning ignores-frame-collision s.gscn'], [0]]);
    await fix();
    expect([await brief(), await met(view)]).toEqual([[], [0, 1]]);

    const saved = await member('s.gscn');
    saved.Layers[0].Tiles.shift();
    put('s.gscn', saved);
    expect(await brief()).toEqual(['warning derived-layer-out-of-date s.gscn']);
    await fix();
    expect([await brief(), await met(view)]).toEqual([[], [1]]);
  });
});

it('a packed tilesheet that names its own archive is an error until it names the entry alone', async () => {
  const { brief, fix, member } = content({
    'p.gaf#b.png': picture(),
    'p.gaf#u.gts': sheet('u', { AssetsFilePath: 'p.gaf', AssetEntryName: 'b.png' }),
    'q.gaf#v.gts': sheet('v', { AssetsFilePath: 'p.gaf', AssetEntryName: 'b.png' }),
  });
  expect(await brief()).toEqual(['error names-own-archive p.gaf#u.gts']);
  await fix();
  expect(await brief()).toEqual([]);
  expect((await member('p.gaf#u.gts')).Image).toEqual({ AssetEntryName: 'b.png' });
});

describe('successors', () => {
  const leading = (key, NextCycleKey?) => animation(key, 't', { CycleType: 'Repeating', NextCycleKey });

  it('may loop within a file, and lead on through files', async () => {
    const { brief } = content({
      'a.gani': [leading('a', 'b'), leading('b', 'a'), leading('c', 'd')],
      'd.gani': leading('d', 'e'),
      'e.gani': leading('e'),
    });
    expect(await brief()).toEqual([]);
  });

  it('may not make files need each other, even where no animation comes round again', async () => {
    const { brief } = content({
      'a.gani': [leading('a', 'B'), leading('end')],
      'b.gani': [leading('b'), leading('other', 'end')],
      'into.gani': leading('into', 'a'),
    });
    expect(await brief()).toEqual(['error loop-across-files a.gani', 'error loop-across-files b.gani']);
    expect(await brief('b.gani')).toEqual(['error loop-across-files b.gani']);
  });

  it('are followed across folders', async () => {
    const source = gtsSource('t', '../t.gts');
    const { brief } = content({
      'x/a.gani': { ...leading('a', 'b'), ...source },
      'y/b.gani': { ...leading('b', 'a'), ...source },
    });
    expect(await brief()).toEqual(['error loop-across-files x/a.gani', 'error loop-across-files y/b.gani']);
  });

  it('of a tile animation need sources in the scene', async () => {
    const { brief, fix, member } = content({
      'a.gani': [leading('a', 'b'), leading('b', 'c'), leading('c')],
      's.gscn': scene('s', [{ AnimationKey: 'a' }], ganiSource('a', 'a.gani')),
    });
    expect(await brief()).toEqual(['warning unlisted-successor s.gscn']);
    await fix();
    expect(
      (await member('s.gscn')).AnimationSources.map(({ AnimationKey, GaniPath }) => AnimationKey + GaniPath),
    ).toEqual(['aa.gani', 'ba.gani', 'ca.gani']);
  });
});

describe('one nickname in two scenes', () => {
  const files = {
    's.gscn': scene('s'),
    's.gspr': sprites('s', [hero(), hero({ Nickname: 'hero-2' })]),
    'two/z.gscn': scene('z'),
    'two/z.gspr': sprites('z', [hero({ SceneId: 'z' })]),
  };
  const exported = async (mode) => {
    const plan = await planStateExport(content(files).loader, Object.keys(files).map(at), '/out/state.json', {
      modes: { gspr: mode },
    });
    const { SpriteGroups } = JSON.parse(Buffer.concat([...plan.changes.at(-1).bytes]).toString());
    const names = SpriteGroups.flatMap(({ Definition }) => Definition?.Sprites.map(({ Nickname }) => Nickname) ?? []);
    return { names, warnings: plan.warnings.map(({ severity, message }) => `${severity} ${message}`) };
  };

  it('is noted', async () => {
    expect(await content(files).brief()).toEqual(['note shared-nickname s.gspr', 'note shared-nickname two/z.gspr']);
  });

  it('loses no sprite in a state, where the state holds the sprites', async () => {
    expect(await exported('inline')).toEqual({
      names: ['hero-3', 'hero-2', 'hero'],
      warnings: [expect.stringMatching(/^warning .*"s" is called "hero-3"/)],
    });
    expect((await exported('source')).warnings).toEqual([expect.stringContaining('will be missing')]);
  });
});

it('sizes get notes with estimates, also in a state', async () => {
  const layer = (side, Tiles = []) => ({ ID: `l${side}`, Columns: side, Rows: side, Tiles });
  const waves = Array.from({ length: 200 * 200 }, (_, index) => ({
    X: index % 200,
    Y: Math.floor(index / 200),
    AnimationKey: 'a',
    StartAnimation: true,
  }));
  const { all, loader } = content({
    'a.gani': animation('a', 't'),
    'fine.gscn': { ID: 'fine', Layers: [layer(999)] },
    's.gscn': { ID: 's', Layers: [layer(200, waves), layer(2000)] },
  });
  const notes = [
    {
      severity: 'note',
      code: 'many-cells',
      message: expect.stringMatching(/4,040,000 cells.* 1\.6 GB/),
      path: ['Layers', 1],
    },
    { severity: 'note', code: 'many-animations', message: expect.stringMatching(/40,000 tiles.* 3 seconds/) },
  ];
  expect(await all()).toMatchObject(notes);
  expect((await planStateExport(loader, [at('s.gscn')], '/out/state.json')).warnings).toMatchObject(notes);
});

describe('a check of an extension', () => {
  const files = { 's.gscn': [scene('s'), scene('z')] };
  const check = (mend) => ({
    gscn: ({ member, location, sections }) =>
      sections?.seen
        ? []
        : [
            {
              severity: 'warning',
              code: 'unseen',
              message: 'Unseen.',
              fix: { title: 'See', changes: () => [{ location, member, sections: mend }] },
            },
          ],
  });

  it('can fix the sidecar of one member and leave the other', async () => {
    const { reader, loader } = game(files);
    const checks = [check({ seen: true })];
    const { diagnostics } = await validateLocation(reader, at('/game'), { checks });
    expect(diagnostics).toMatchObject([{ member: 's', fix: 'See' }, { member: 'z' }]);
    const { changes } = await planFixes(loader, await workOutFixes(loader, diagnostics.slice(1), { checks }));
    expect(changes.map(({ location }) => shown(location))).toEqual(['s.gscn.studio.json']);
    expect(JSON.parse(Buffer.concat(changes[0].bytes).toString()).members).toEqual([{ identity: 'z', seen: true }]);
  });

  it('is given up where its fix does not help', async () => {
    const { reader, loader } = game(files);
    const checks = [check({ other: 1 })];
    const { diagnostics } = await validateLocation(reader, at('/game'), { checks });
    expect((await workOutFixes(loader, diagnostics, { checks })).fixed).toHaveLength(2);
  });
});
