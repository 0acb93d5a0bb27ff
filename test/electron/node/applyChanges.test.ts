import { spawnSync } from 'node:child_process';
import { readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { expectKilled } from '#test/support/killed';
import { mixedChange } from './mixedChange';
import { bytes, contentsOf, entry, failureOf, ignoreCase, project, systemError, text } from './support';

const BEFORE = { edited: 'old', moved: 'm', 'game.gaf': { Misc_kept: 'k', Misc_dropped: 'd' } };
const AFTER = {
  edited: 'new',
  deep: 'folder',
  'deep/er': 'folder',
  'deep/er/moved': 'm',
  'game.gaf': { Misc_kept: 'k', Misc_added: 'old' },
};

const mixedProject = () =>
  project({ ...BEFORE, 'game.gaf': zipSync({ Misc_kept: bytes('k')[0], Misc_dropped: bytes('d')[0] }) });
const move = (from, location, expected = undefined) => [
  { kind: 'copy', from, location, expected },
  { kind: 'delete', location: from },
];

describe('a change to several files', () => {
  it('applies across loose files and archives, copying the bytes from before', async () => {
    const { store, folder, journalFolder } = mixedProject();
    await store.apply(mixedChange(folder));
    expect(contentsOf(folder)).toEqual(AFTER);
    expect(readdirSync(journalFolder)).toEqual([]);
  });

  it.each([true, false])('changes nothing, whichever write fails (hard links: %s)', async (hasLinks) => {
    const { store, folder, journalFolder } = mixedProject();
    let [calls, failAt] = [0, 0];
    if (!hasLinks) vi.spyOn(fs, 'link').mockRejectedValue(systemError('ENOTSUP'));
    for (const name of ['mkdir', 'writeFile', 'rename', 'unlink']) {
      const real = fs[name];
      vi.spyOn(fs, name).mockImplementation((...args) =>
        ++calls === failAt ? Promise.reject(systemError('ENOSPC')) : real(...args),
      );
    }
    for (;;) {
      [calls, failAt] = [0, failAt + 1];
      const error = await store.apply(mixedChange(folder)).catch((reason) => reason);
      if (!error) break;
      expect(error.diagnostic.message).toBe('The disk is full.');
      expect(contentsOf(folder)).toEqual(BEFORE);
      expect(readdirSync(journalFolder)).toEqual([]);
    }
    expect(failAt).toBeGreaterThan(12);
    expect(contentsOf(folder)).toMatchObject(AFTER);
  });

  it('changes nothing if one step conflicts or has no source', async () => {
    const { store, folder, at } = mixedProject();
    for (const [step, code] of [
      [{ kind: 'write', location: entry(at('game.gaf').path, 'KEPT'), bytes: [], expected: null }, 'conflict'],
      [{ kind: 'delete', location: at('moved'), expected: 'stale' }, 'conflict'],
      [{ kind: 'copy', from: at('none'), location: at('x') }, 'not-found'],
    ]) {
      expect(await failureOf(store.apply([...mixedChange(folder), step]))).toMatchObject({ code });
      expect(contentsOf(folder)).toEqual(BEFORE);
    }
  });

  it('swaps two files, and removes a folder that it has emptied but no other', async () => {
    const { store, folder, at } = project({ a: 'A', b: 'B', 'old/in/c': 'C', 'full/d': 'D' });
    const folders = ['old', 'full'].map((name) => ({ kind: 'delete', location: at(name) }));
    await store.apply([
      ...move(at('a'), at('b')),
      ...move(at('b'), at('a')),
      ...move(at('old/in/c'), at('c')),
      ...folders,
    ]);
    expect(contentsOf(folder)).toEqual({ a: 'B', b: 'A', c: 'C', full: 'folder', 'full/d': 'D' });
  });

  it('deletes a link and not what it leads to', async () => {
    const { store, folder, at } = project({ real: 'R' });
    symlinkSync('real', `${folder}/link`);
    expect(await store.listFolder(folder)).toEqual([
      { name: 'link', kind: 'file', link: true },
      { name: 'real', kind: 'file' },
    ]);
    await store.apply([{ kind: 'delete', location: at('link') }]);
    expect(contentsOf(folder)).toEqual({ real: 'R' });
  });

  it('renames an encrypted archive and edits it in one go', async () => {
    const { store, folder } = project();
    const [from, to] = [`${folder}/a.gaf`, `${folder}/b.gaf`];
    await store.createArchive(from, 'pw');
    await store.write(entry(from, 'kept'), bytes('k'));
    await store.apply([
      ...move({ path: from }, { path: to }, null),
      { kind: 'write', location: entry(to, 'new'), bytes: bytes('n') },
    ]);
    expect(readdirSync(folder)).toEqual(['b.gaf']);
    expect(text(await store.read(entry(to, 'kept')))).toBe('k');
    expect(await failureOf(new ContentStore().read(entry(to, 'new')))).toMatchObject({ code: 'password-required' });
  });

  it('stays inside a given folder, even past a link', async () => {
    const { store, folder, at } = project({ 'out/a': 'a', 'other/b': 'b' });
    symlinkSync('../other', `${folder}/out/link`);
    for (const name of ['out/link/b', 'out/../other/b']) {
      const changes = [at('out/fine'), at(name)].map((location) => ({ kind: 'write', location, bytes: bytes('x') }));
      expect(await failureOf(store.apply(changes, { within: `${folder}/out` }))).toMatchObject({ code: 'denied' });
    }
    expect(contentsOf(`${folder}/other`)).toEqual({ b: 'b' });
    expect(readdirSync(`${folder}/out`)).toEqual(['a', 'link']);
  });
});

describe.each([true, false])('letter case (caseless disk: %s)', (isCaseless) => {
  function caseProject(files) {
    const made = project(files);
    if (isCaseless) ignoreCase(made.folder);
    return made;
  }

  it('renames a file', async () => {
    const { store, folder, at } = caseProject({ 'hero.png': 'art' });
    await store.apply(move(at('hero.png'), at('Hero.png'), null));
    expect(contentsOf(folder)).toEqual({ 'Hero.png': 'art' });
  });

  it('renames a folder', async () => {
    const { store, folder, at } = caseProject({ 'tiles/a': 'art' });
    await store.apply([...move(at('tiles/a'), at('Tiles/a'), null), { kind: 'delete', location: at('tiles') }]);
    expect(contentsOf(folder)).toEqual({ Tiles: 'folder', 'Tiles/a': 'art' });
  });

  it('keeps the old name when the rename fails half way', async () => {
    const { store, folder, at } = caseProject({ 'hero.png': 'art' });
    const rename = vi.isMockFunction(fs.rename) ? fs.rename.getMockImplementation() : fs.rename;
    vi.spyOn(fs, 'rename').mockImplementation((from, to) =>
      to.endsWith('Hero.png') ? Promise.reject(systemError('EIO')) : rename(from, to),
    );
    await failureOf(store.apply(move(at('hero.png'), at('Hero.png'))));
    expect(contentsOf(folder)).toEqual({ 'hero.png': 'art' });
  });

  it('refuses names that would collide', async () => {
    const { store, folder, at } = caseProject({});
    const changes = ['a.png', 'A.png'].map((name) => ({ kind: 'write', location: at(name), bytes: bytes(name) }));
    expect(await failureOf(store.apply(changes))).toMatchObject({ code: 'name-clash' });
    expect(contentsOf(folder)).toEqual({});
  });
});

describe('a process that is killed', () => {
  function killedAt(call, ending) {
    const made = mixedProject();
    const script = fileURLToPath(new URL('mixedChange.ts', import.meta.url));
    const env = { ...process.env, TSX_TSCONFIG_PATH: 'tsconfig.base.json' };
    const child = spawnSync(
      process.execPath,
      ['--import', 'tsx', script, made.folder, made.journalFolder, call, ending],
      { env },
    );
    expectKilled(child);
    return made;
  }

  it.each([
    ['while staging', 'mkdir', '/er', BEFORE, []],
    ['between renames', 'rename', '/game.gaf', BEFORE, ['change-undone']],
    ['while tidying up', 'unlink', '.old', AFTER, []],
  ])('%s leaves all or nothing at the next start', async (_when, call, ending, contents, news) => {
    const { store, folder, journalFolder } = killedAt(call, ending);
    expect(contentsOf(folder)).not.toEqual(contents);
    expect((await store.recover()).map(({ code }) => code)).toEqual(news);
    expect(contentsOf(folder)).toEqual(contents);
    expect(readdirSync(journalFolder)).toEqual([]);
  });

  it('does not cost an edit that was made afterwards', async () => {
    const { store, folder } = killedAt('unlink', '.changing');
    writeFileSync(`${folder}/edited`, 'later work');
    expect((await store.recover()).map(({ code }) => code)).toEqual(['change-undone', 'edited-since']);
    expect(contentsOf(folder)).toEqual({ ...BEFORE, edited: 'later work', 'edited-recovered': 'old' });
  });

  it('leaves a temporary file only until the next save in its folder', async () => {
    const { store, folder, at } = killedAt('rename', '/single');
    expect(readdirSync(folder)).toHaveLength(4);
    expect(await store.listFolder(folder)).toHaveLength(3);
    await store.write(at('edited'), bytes('old'));
    expect(contentsOf(folder)).toEqual(BEFORE);
  });

  it.each([
    ['a save', 'rename', '/single', []],
    ['a change to several files', 'rename', '/game.gaf', ['change-undone']],
  ])('during %s leaves nothing once its folder is opened', async (_what, call, ending, codes) => {
    const { store, folder } = killedAt(call, ending);
    expect(contentsOf(folder)).not.toEqual(BEFORE);
    const { listing, news } = await store.openProject(folder);
    expect([listing.files.sort(), news.map(({ code }) => code)]).toEqual([Object.keys(BEFORE).sort(), codes]);
    expect(contentsOf(folder)).toEqual(BEFORE);
  });

  it('does not block the next writer with its locks, however fresh they are', async () => {
    const { store, folder, at } = killedAt('unlink', '.changing');
    const locks = readdirSync(folder).filter((name) => name.endsWith('.lock'));
    expect(locks).toHaveLength(2);
    const nextYear = new Date(Date.now() + 365 * 24 * 3600_000);
    for (const name of locks) utimesSync(`${folder}/${name}`, nextYear, nextYear);
    await store.write(entry(at('game.gaf').path, 'later'), bytes('l'));
    expect(contentsOf(folder)['game.gaf']).toMatchObject({ Misc_later: 'l' });
  });

  it('may have left a journal of a newer version, which is kept and reported', async () => {
    const { store, journalFolder } = killedAt('mkdir', '/er');
    const [name] = readdirSync(journalFolder);
    writeFileSync(`${journalFolder}/${name}`, '{ "version": 2 }');
    expect(await store.recover()).toMatchObject([{ severity: 'warning', code: 'bad-journal' }]);
    expect(readdirSync(journalFolder)).toEqual([name]);
  });

  it('is told apart from one that is still at work', async () => {
    const { store, folder, at } = mixedProject();
    async function* recovering() {
      yield* bytes(JSON.stringify((await store.openProject(folder)).news));
    }
    await store.apply([...mixedChange(folder), { kind: 'write', location: at('news'), bytes: recovering() }]);
    expect(contentsOf(folder)).toEqual({ ...AFTER, news: '[]' });
  });
});
