import { existsSync, symlinkSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { createLoader } from '#shared/content/loader';
import { movesIntoArchive, movesIntoFolder, planMove } from '#shared/content/plans/move';
import { planRename, renameProblem } from '#shared/content/plans/rename';
import { readProject } from '#shared/content/project/referenceIndex';
import { stampOfRows } from '#shared/editing/scene/stamp';
import { toStoredStamp } from '#shared/editing/scene/storedStamps';
import { DEFAULT_TILE } from '#shared/grid/tileState';
import { ignoreCase } from '#test/electron/node/support';
import {
  animation,
  asepriteLink,
  codes,
  failureOf,
  frame,
  gtsSource,
  picture,
  scene,
  SECTIONS,
  sheet,
  sprite,
  sprites,
} from '#test/support/content';
import { onDisk } from './diskFixtures';

const sidecar = (identity, more = {}) => JSON.stringify({ version: 1, members: [{ identity, ...more }] });
const FRAME = { regionName: 'default', xTile: 0, yTile: 0 };
const files = {
  'a.png': picture(),
  't.gts': `// Keep me.\n${JSON.stringify(sheet('t'))}`,
  't.gts.studio.json': sidecar('t', { terrains: [{ name: 'sea', kind: 'edge', tiles: [{ ...FRAME, mask: 0 }] }] }),
  'w.gani': animation('w', 't', { NextCycleKey: 'W' }),
  's.gscn': scene('s', [{ Frame: frame('t') }, { Frame: frame('t') }, { AnimationKey: 'W' }]),
  's.gscn.studio.json': sidecar('s', {
    stamps: { 1: toStoredStamp(stampOfRows([[{ ...DEFAULT_TILE, frame: { tilesheet: 't', ...FRAME } }]])) },
  }),
  'p.gspr': sprites('p', [sprite('s', { Frame: frame('t'), AnimationKey: 'w' })], gtsSource('t', 't.gts')),
  'other/a.png': picture(),
  'other/t.gts': sheet('t'),
  'other/o.gani': animation('o', 't'),
};

async function setUp(more = {}) {
  const disk = await onDisk({ ...files, ...more });
  const { at, loader } = disk;
  return {
    ...disk,
    rename: async (kind, file, name, to, part?) =>
      planRename(await disk.project(), loader, { kind, location: at(file), name, ...(part && { part }) }, to),
    move: async (...pairs) =>
      planMove(
        await disk.project(),
        loader,
        pairs.map(([from, to]) => ({ from: at(from), to: at(to) })),
      ),
    /** Applies, undoes and redoes a plan: the project must be sound after it, and the same bytes after its undo. */
    async carryOut(plan) {
      const before = disk.snapshot();
      const redo = await disk.apply(await disk.apply(plan));
      expect(disk.snapshot()).toEqual(before);
      await disk.apply(redo);
      // The project has two tilesheets of one name from the start.
      expect((await disk.problems()).filter((one) => !one.includes('has another tilesheet called "t"'))).toEqual([]);
    },
  };
}

describe('renaming', () => {
  it('a tilesheet changes its uses, sources and sidecars, and no namesake', async () => {
    const { rename, carryOut, member, snapshot, text } = await setUp();
    const before = snapshot();
    const plan = await rename('tilesheet', 't.gts', 't', 'land');
    expect(plan.steps.map(({ description }) => description)).toEqual(
      expect.arrayContaining([
        'In "s", point 2 tiles and 1 stamp at "land"',
        'In "p", point 1 source and 1 sprite at "land"',
      ]),
    );
    expect(codes(plan.warnings)).toEqual(['game-code']);
    await carryOut(plan);
    expect((await member('p.gspr')).TilesheetSources[0].Tilesheet).toBe('land');
    expect(snapshot()['other/o.gani']).toBe(before['other/o.gani']);
    expect(JSON.parse(await text('t.gts.studio.json')).members[0].identity).toBe('land');
    expect(await text('s.gscn.studio.json')).toContain('"tilesheet": "land"');
  });

  it.each([
    [
      'region',
      't.gts',
      't',
      'default',
      ['p.gspr', 's.gscn', 's.gscn.studio.json', 't.gts', 't.gts.studio.json', 'w.gani'],
    ],
    ['animation', 'w.gani', 'w', undefined, ['p.gspr', 's.gscn', 'w.gani']],
    ['scene', 's.gscn', 's', undefined, ['p.gspr', 's.gscn', 's.gscn.studio.json']],
    ['layer', 's.gscn', 's', 'ground', ['p.gspr', 's.gscn']],
  ])('%s: reaches every use', async (kind, file, name, part, touched) => {
    const { rename, carryOut, snapshot } = await setUp();
    await carryOut(await rename(kind, file, name, 'fresh', part));
    expect(
      Object.entries(snapshot())
        .flatMap(([path, text]) => (text.includes('"fresh"') ? [path] : []))
        .sort(),
    ).toEqual(touched);
  });

  it('refuses a name that is blank or taken', async () => {
    const mixed = { ...animation('m', 't', gtsSource('t', '../t.gts')), Frames: [frame('t'), frame('x')] };
    const { project, at } = await setUp({ 'u.gts': sheet('u'), 'far/x.gts': sheet('x'), 'far/m.gani': mixed });
    const now = await project();
    const problem = (name) => renameProblem(now, { kind: 'tilesheet', location: at('t.gts'), name: 't' }, name);
    expect([' ', 't', 'u', 'x'].map(problem)).toEqual(
      [/blank/, /already/, /u\.gts/, /uses both/].map((text) => expect.stringMatching(text)),
    );
    expect(problem('T')).toBeUndefined();
  });

  it('warns of uses that it cannot judge', async () => {
    const { rename } = await setUp({ 'far/m.gani': animation('m', 't'), 'bad.gscn': '{' });
    expect(codes((await rename('tilesheet', 't.gts', 't', 'land')).warnings)).toEqual([
      'game-code',
      'ambiguous',
      'unreadable',
    ]);
  });

  it('changes nothing if any one write fails, or a file changed meanwhile', async () => {
    const { rename, store, snapshot, apply, at } = await setUp();
    const before = snapshot();
    const plan = await rename('tilesheet', 't.gts', 't', 'land');
    const bytes = { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(new Error('The disk is full.')) }) };
    for (const failing of plan.changes) {
      await expect(
        apply({ ...plan, changes: plan.changes.map((one) => (one === failing ? { ...one, bytes } : one)) }),
      ).rejects.toThrow();
      expect(snapshot()).toEqual(before);
    }
    const undo = await apply(plan);
    await store.write(at('w.gani'), [Buffer.from('{}')]);
    const edited = snapshot();
    expect((await failureOf(apply(undo))).code).toBe('conflict');
    expect(snapshot()).toEqual(edited);
  });
});

describe('moving', () => {
  it('a tilesheet away adds sources where the folder served, and takes its sidecar', async () => {
    const { move, carryOut, member, snapshot } = await setUp();
    const plan = await move(['t.gts', 'tiles/land.gts']);
    expect(plan.steps.map(({ description }) => description)).toEqual(
      expect.arrayContaining([
        'Change the path a.png to ../a.png',
        'Add the source tiles/land.gts for the tilesheet "t"',
      ]),
    );
    await carryOut(plan);
    for (const name of ['s.gscn', 'w.gani', 'p.gspr'])
      expect((await member(name)).TilesheetSources).toMatchObject([{ GtsPath: 'tiles/land.gts' }]);
    expect(Object.keys(snapshot())).toContain('tiles/land.gts.studio.json');
  });

  it('keeps the text of a file whose paths still hold, through a change of case', async () => {
    const { move, carryOut, text, member } = await setUp();
    await carryOut(await move(['t.gts', 'T.gts']));
    expect(await text('T.gts')).toBe(files['t.gts']);
    expect((await member('p.gspr')).TilesheetSources[0].GtsPath).toBe('T.gts');
  });

  it('to another letter case is undone and redone on a caseless disk', async () => {
    const { apply, project, loader, at, root, snapshot } = await setUp();
    const before = snapshot();
    ignoreCase(root);
    onTestFinished(() => void vi.restoreAllMocks());
    const undo = await apply(await planMove(await project(), loader, [{ from: at('t.gts'), to: at('T.gts') }]));
    const after = snapshot();
    expect([after['T.gts'], after['t.gts']]).toEqual([before['t.gts'], undefined]);
    const redo = await apply(undo);
    expect(snapshot()).toEqual(before);
    await apply(redo);
    expect(snapshot()).toEqual(after);
  });

  it('a picture is undone with what was painted since, but a user that was saved since stops it', async () => {
    const { apply, project, loader, at, store, text } = await setUp();
    const move = async () =>
      apply(await planMove(await project(), loader, [{ from: at('a.png'), to: at('art/b.png') }]));
    const undo = await move();
    await store.write(at('art/b.png'), [Buffer.from('painted')]);
    await apply(undo);
    expect(await text('a.png')).toBe('painted');
    const second = await move();
    await store.write(at('t.gts'), [Buffer.from(`${await text('t.gts')}\n`)]);
    expect((await failureOf(apply(second))).code).toBe('conflict');
    expect(await text('art/b.png')).toBe('painted');
  });

  it('rebases the paths in sidecars, whichever end moves', async () => {
    const aseprite = asepriteLink({ sourcePath: 'art/t.aseprite', animationsPath: 'w.gani' });
    const { apply, project, loader, at, text, snapshot } = await setUp({
      'art/t.aseprite': '',
      't.gts.studio.json': sidecar('t', { aseprite }),
    });
    for (const [from, to, holder, sourcePath, animationsPath] of [
      ['art', 'drawn', 't.gts', 'drawn/t.aseprite', 'w.gani'],
      ['t.gts', 'tiles/t.gts', 'tiles/t.gts', '../drawn/t.aseprite', '../w.gani'],
      ['tiles/t.gts', 'deep/er/p.gaf#t.gts', 'deep/er/p.gaf', '../../drawn/t.aseprite', '../../w.gani'],
    ]) {
      const before = snapshot();
      const redo = await apply(await apply(await planMove(await project(), loader, [{ from: at(from), to: at(to) }])));
      expect(snapshot()).toEqual(before);
      await apply(redo);
      expect(JSON.parse(await text(`${holder}.studio.json`)).members).toMatchObject([
        { aseprite: { sourcePath, animationsPath } },
      ]);
    }
  });

  it('a scene gives it a source for the successor of its animation, and warns of its sprites', async () => {
    const { move, apply, member } = await setUp({
      'w.gani': animation('w', 't', { NextCycleKey: 'n' }),
      'n.gani': animation('n', 't'),
    });
    const plan = await move(['s.gscn', 'levels/s.gscn']);
    expect(codes(plan.warnings)).toContain('sprites-parted');
    await apply(plan);
    expect((await member('levels/s.gscn')).AnimationSources.map(({ GaniPath }) => GaniPath)).toEqual([
      '../w.gani',
      '../n.gani',
    ]);
  });

  it('a folder takes everything in it', async () => {
    const { move, carryOut, root, member, text } = await setUp({
      'other/.notes': 'x',
      'far/x.gts': sheet('x', '../other/a.png'),
    });
    await carryOut(await move(['other', 'deep/down']));
    expect(existsSync(`${root}/other`)).toBe(false);
    expect(await text('deep/down/.notes')).toBe('x');
    expect((await member('far/x.gts')).Image.FilePath).toBe('../deep/down/a.png');
  });

  it('into an archive, renaming that under its password, and out again', async () => {
    const { move, carryOut, member, store, at, root, project, loader, text, apply } = await setUp();
    const moveAll = async (moves) => planMove(await project(), loader, moves);
    await carryOut(await moveAll(await movesIntoArchive(store, [`${root}/t.gts`, `${root}/a.png`], `${root}/p.gaf`)));
    expect((await member('p.gspr')).TilesheetSources).toEqual([
      { Tilesheet: 't', Kind: 'PackedDefinitionFile', AssetsFilePath: 'p.gaf', AssetEntryName: 't.gts' },
    ]);
    expect(await text('p.gaf.studio.json')).toContain('TilesheetDefinition_t.gts');

    await store.setPassword(`${root}/p.gaf`, 'secret');
    const stranger = new ContentStore({ journalFolder: `${root}/../journal` });
    const locked = planMove(await readProject(stranger, root, SECTIONS), createLoader(stranger), [
      { from: at('p.gaf'), to: at('q.gaf') },
    ]);
    expect((await failureOf(locked)).code).toBe('password-required');
    await carryOut(await move(['p.gaf', 'packs/q.gaf']));
    expect((await member('packs/q.gaf#t.gts')).Image).toEqual({ AssetEntryName: 'a.png' });
    expect((await store.archiveInfo(`${root}/packs/q.gaf`)).encryption).toBe('aes');

    await apply(await moveAll(movesIntoFolder([at('packs/q.gaf#t.gts')], root)));
    expect((await member('t.gts')).Image).toEqual({ AssetsFilePath: 'packs/q.gaf', AssetEntryName: 'a.png' });
    expect(JSON.parse(await text('t.gts.studio.json'))).toEqual(JSON.parse(files['t.gts.studio.json']));
  });

  it.skipIf(process.platform === 'win32')('walks a link in a circle once, and will not move it', async () => {
    const { root, project, move } = await setUp();
    const before = (await project()).content.files;
    symlinkSync(root, `${root}/other/round`);
    expect((await project()).content.files).toEqual(before);
    expect((await failureOf(move(['other', 'else']))).message).toMatch(/symbolic link/);
  });

  it.each([
    ['t.gts', 'other/T.GTS', 'name-clash'],
    ['t.gts', 't.gani', 'bad-move'],
    ['t.gts', 'nul.gts', 'bad-move'],
    ['other', 'other/in', 'bad-move'],
    ['gone.gts', 'x.gts', 'not-found'],
  ])('refuses %s to %s', async (from, to, code) => {
    expect((await failureOf((await setUp()).move([from, to]))).code).toBe(code);
  });
});
