import { describe, expect, it, vi } from 'vitest';
import { resolveScene } from '#shared/content/resolveScene';
import { ContentError } from '#shared/core/diagnostics';
import {
  animation,
  at,
  codes,
  failureOf,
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

const t = sheet('t', '/game/a.png');
const base = { 'a.png': picture(), 's.gscn': scene('s', [{ Frame: frame('t') }], gtsSource('t', 'far/t.gts')) };
const view = (files, name = 's.gscn', id?) => resolveScene(game({ ...base, ...files }).loader, at(name), id);
const sheetOf = async (files, name?) => shown((await view(files, name)).dependencies.tilesheets.get('t').location);
const ID = '00000000-0000-0000-0000-000000000001';

describe('finding definitions', () => {
  it('takes loose, then packed, then the source', async () => {
    expect(await sheetOf({ 'x.gts': t, 'p.gaf#t.gts': t, 'far/t.gts': t })).toBe('x.gts');
    expect(await sheetOf({ 'p.gaf#deep/t.gts': t, 'far/t.gts': t })).toBe('p.gaf#deep/t.gts');
    expect(await sheetOf({ 'far/t.gts': t })).toBe('far/t.gts');
  });

  it('does not look in subfolders, and says what to watch', async () => {
    const error = await view({ 'sub/t.gts': t }).catch((caught) => caught);
    expect(error.diagnostic).toMatchObject({ code: 'missing-tilesheet', member: 's', cell: { x: 0, y: 0 } });
    expect(error.consulted).toEqual(expect.arrayContaining(['/game', '/game/s.gscn', '/game/far/t.gts']));
  });

  it.each([
    [{ 'x.gts': t, 'y.gts': t }, /x\.gts.*y\.gts/],
    [{ 'p.gaf#x.gts': t, 'q.gaf#y.gts': t }, /p\.gaf.*q\.gaf/],
  ])('lists candidates of the same rank', async (files, list) => {
    expect(await failureOf(view({ ...files, 'far/t.gts': t }))).toMatchObject({
      code: 'ambiguous',
      message: expect.stringMatching(list),
    });
  });

  it('lets a loose definition settle a tie between packed ones', async () => {
    expect(await sheetOf({ 'x.gts': t, 'p.gaf#x.gts': t, 'q.gaf#y.gts': t })).toBe('x.gts');
  });

  it("treats an animation's tilesheet alike, with its source relative to the animation", async () => {
    const files = {
      's.gscn': scene('s', [{ AnimationKey: 'A' }], ganiSource('a', 'anim/a.gani')),
      'anim/a.gani': [animation('a', 't', { NextCycleKey: 'b', ...gtsSource('t', 't.gts') }), animation('b', 't')],
      'anim/t.gts': t,
    };
    expect(await sheetOf(files)).toBe('anim/t.gts');
    expect(await sheetOf({ ...files, 'x.gts': t })).toBe('x.gts');
    expect([...(await view(files)).dependencies.animations.keys()]).toEqual(['a', 'b']);
    const torn = { ...files, 's.gscn': { ...files['s.gscn'], ...gtsSource('t', 'far/t.gts') }, 'far/t.gts': t };
    expect((await failureOf(view(torn))).code).toBe('ambiguous');
  });

  it('starts from the folder of the archive for a packed scene', async () => {
    expect(await sheetOf({ 'p.gaf#levels/s.gscn': base['s.gscn'], 'far/t.gts': t }, 'p.gaf#levels/s.gscn')).toBe(
      'far/t.gts',
    );
  });

  it('selects a scene by its ID', async () => {
    const files = { 's.gscn': [scene('one'), scene('two')] };
    expect((await view(files, 's.gscn', 'two')).scene.id).toBe('two');
    expect((await failureOf(view(files))).remedy).toMatch(/one.*two/);
  });

  it('fails for a missing picture or frame, and names the file to mend', async () => {
    expect(await failureOf(view({ 't.gts': sheet('t', 'gone.png') }))).toMatchObject({
      code: 'missing-picture',
      location: at('t.gts'),
    });
    expect((await failureOf(view({ 't.gts': t, 's.gscn': scene('s', [{ Frame: frame('t', 9) }]) }))).code).toBe(
      'missing-frame',
    );
  });

  it('is not stopped by broken or locked files that it does not need, and names them if it may', async () => {
    const { loader, reader, put } = game({
      ...base,
      'bad.gts': '{',
      'bad.gspr': '[',
      'p.gaf#x.gts': t,
      'o.gspr': sprites('o', [sprite('other', { ZOrder: 0 })]),
    });
    const stream = reader.stream.bind(reader);
    vi.spyOn(reader, 'stream').mockImplementation((location) => {
      if (location.entry) throw new ContentError({ code: 'password-required', message: 'Locked.', location });
      return stream(location);
    });
    expect(await failureOf(resolveScene(loader, at('s.gscn')))).toMatchObject({
      code: 'password-required',
      message: expect.stringMatching(/bad\.gts.*p\.gaf|p\.gaf.*bad\.gts/),
    });
    put('far/t.gts', t);
    const { dependencies } = await resolveScene(loader, at('s.gscn'));
    expect(dependencies.diagnostics).toMatchObject([{ severity: 'warning', location: at('bad.gspr') }]);
  });
});

describe('adjacent sprites', () => {
  const nudges = async (files) => (await view({ 't.gts': t, ...files })).sprites.map(({ nudgeX }) => nudgeX);
  const set = (...list) =>
    sprites(
      'p',
      list.map((more) => sprite('s', more)),
    );

  it('are those of this scene, in this folder; other scenes are never loaded', async () => {
    const others = { SceneSources: [{ SceneId: 'z', GscnPath: 'z/z.gscn' }], ...gtsSource('u', 'far/u.gts') };
    const list = [sprite('s', { Frame: frame('u') }), sprite('z', { Frame: frame('missing') }), sprite('S')];
    const result = await view({
      't.gts': t,
      'p.gspr': sprites('p', list, others),
      'sub/q.gspr': set({}),
      'far/u.gts': { ...t, Name: 'u' },
    });
    expect(result.sprites).toHaveLength(1);
    expect([...result.dependencies.tilesheets.keys()]).toEqual(['t', 'u']);
    expect(result.dependencies.consulted).not.toContain('/game/z/z.gscn');
    expect(codes(result.dependencies.diagnostics)).toEqual([]);
  });

  it.each([{ Id: ID }, { Nickname: 'hero' }])('with the same %o: loose wins, and a tie fails', async (same) => {
    expect(
      await nudges({
        'p.gspr': set({ ...same, NudgeX: 1 }),
        'p.gaf#p.gspr': set({ ...same, NudgeX: 2 }, { NudgeX: 3 }),
      }),
    ).toEqual([1, 3]);
    for (const [a, b] of [
      ['a.gspr', 'b.gspr'],
      ['p.gaf#a.gspr', 'p.gaf#b.gspr'],
    ]) {
      expect(await failureOf(nudges({ [a]: set(same), [b]: set(same) }))).toMatchObject({
        code: 'duplicate-sprite',
        message: expect.stringMatching(/a\.gspr.*b\.gspr/),
      });
    }
  });

  it('with no identity stay distinct', async () => {
    expect(await nudges({ 'a.gspr': set({}, {}), 'p.gaf#a.gspr': set({}) })).toHaveLength(3);
  });

  it('must be valid, and on a layer that exists', async () => {
    expect((await failureOf(nudges({ 'p.gspr': set({ ZOrder: 0 }) }))).location).toEqual(at('p.gspr'));
    expect((await failureOf(nudges({ 'p.gspr': set({ SceneLayerId: 'sky' }) }))).code).toBe('missing-layer');
  });
});
