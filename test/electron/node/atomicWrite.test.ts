import { chmodSync, lstatSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import { describe, expect, it, vi } from 'vitest';
import { bytes, contentsOf, failureOf, project, systemError, text } from './support';

describe('saving a loose file', () => {
  it('makes missing folders and returns the version that a stat gives', async () => {
    const { store, at, folder } = project();
    const stat = await store.write(at('a/b/c.gts'), [...bytes('one '), ...bytes('two')], null);
    expect(stat).toEqual(await store.stat(at('a/b/c.gts')));
    expect(contentsOf(folder)).toEqual({ a: 'folder', 'a/b': 'folder', 'a/b/c.gts': 'one two' });
  });

  it('follows symbolic links, also dangling ones, and keeps the mode', async () => {
    const { store, at, folder } = project({ 'real/a.gts': 'old' });
    chmodSync(`${folder}/real/a.gts`, 0o660);
    symlinkSync('real/a.gts', `${folder}/a.gts`);
    symlinkSync('real/b.gts', `${folder}/b.gts`);
    await store.write(at('a.gts'), bytes('A'));
    await store.write(at('b.gts'), bytes('B'));
    expect(contentsOf(`${folder}/real`)).toEqual({ 'a.gts': 'A', 'b.gts': 'B' });
    expect(lstatSync(`${folder}/a.gts`).isSymbolicLink()).toBe(true);
    // Windows keeps only whether a file is writable, and reports that for everyone.
    expect(statSync(`${folder}/real/a.gts`).mode & 0o777).toBe(process.platform === 'win32' ? 0o666 : 0o660);
  });

  it('refuses to overwrite what has changed, vanished or appeared, even while the bytes are being made', async () => {
    const { store, at, folder } = project({ a: 'old' });
    const { version } = await store.stat(at('a'));
    function* meddling() {
      writeFileSync(`${folder}/a`, 'theirs');
      yield* bytes('ours');
    }
    expect(await failureOf(store.write(at('a'), meddling(), version))).toMatchObject({ code: 'conflict' });
    expect((await failureOf(store.write(at('a'), bytes('ours'), null))).message).toMatch(/already exists/);
    expect(contentsOf(folder)).toEqual({ a: 'theirs' });
    rmSync(`${folder}/a`);
    expect((await failureOf(store.write(at('a'), bytes('ours'), version))).message).toMatch(/deleted/);
  });

  it.each([
    ['writeFile', 'ENOSPC', 'io', /disk is full/],
    ['open', 'EACCES', 'denied', /no permission/],
    ['access', 'EROFS', 'denied', /disk is read-only/],
    ['rename', 'EIO', 'io', /fault/],
    ['rename', 'ESTALE', 'io', /ESTALE/],
  ])('keeps the old file when %s fails with %s', async (call, systemCode, code, message) => {
    const { store, at, folder } = project({ a: 'old' });
    vi.spyOn(fs, call).mockRejectedValueOnce(systemError(systemCode));
    expect(await failureOf(store.write(at('a'), bytes('new')))).toMatchObject({
      code,
      location: at('a'),
      message: expect.stringMatching(message),
      remedy: expect.any(String),
    });
    expect(contentsOf(folder)).toEqual({ a: 'old' });
  });

  it('leaves nothing, not even its folders, when the source of the bytes fails', async () => {
    const { store, at, folder } = project();
    function* failing() {
      yield* bytes('half');
      throw new Error('encoder');
    }
    await expect(store.write(at('new/a'), failing())).rejects.toThrow('encoder');
    expect(contentsOf(folder)).toEqual({});
  });

  it('waits out a brief lock', async () => {
    const { store, at, folder } = project({ a: 'old' });
    vi.spyOn(fs, 'rename').mockRejectedValueOnce(systemError('EBUSY')).mockRejectedValueOnce(systemError('EBUSY'));
    await store.write(at('a'), bytes('new'));
    expect(contentsOf(folder)).toEqual({ a: 'new' });
  });

  it('names a folder, a file in the way and a circle of links', async () => {
    const { store, at, folder } = project({ 'sub/a': 'a' });
    symlinkSync('loop', `${folder}/loop`);
    expect((await failureOf(store.write(at('sub'), bytes('x')))).message).toMatch(/is a folder/);
    expect((await failureOf(store.write(at('sub/a/b'), bytes('x')))).message).toMatch(/is a file, not a folder/);
    expect((await failureOf(store.write(at('loop'), bytes('x')))).message).toMatch(/circle/);
    expect((await failureOf(store.read(at('sub')))).message).toMatch(/is a folder/);
    expect(await failureOf(store.read(at('none')))).toMatchObject({ code: 'not-found' });
  });

  it('keeps overlapping saves in order under any name of the file, and fails only the read-only one', async () => {
    const { store, at, folder } = project({ a: 'old', locked: 'old' });
    symlinkSync('a', `${folder}/alias`);
    chmodSync(`${folder}/locked`, 0o444);
    const seen = [];
    async function* version(round) {
      seen.push(readFileSync(`${folder}/a`, 'utf8'));
      for (let piece = 0; piece < 10 - round; piece++) yield* bytes(String(round));
    }
    const rounds = [0, 1, 2, 3, 4, 5];
    const saves = rounds.map((round) => store.write(at(round % 2 ? 'a' : 'alias'), version(round)));
    expect((await failureOf(store.write(at('locked'), bytes('new')))).message).toMatch(/read-only/);
    await Promise.all(saves);
    expect(seen).toEqual(['old', ...rounds.slice(0, -1).map((round) => String(round).repeat(10 - round))]);
    expect(contentsOf(folder)).toEqual({ a: '55555', alias: '55555', locked: 'old' });
  });

  it.each(['a b/%20#?&+.gts', 'карта/地図 🗺.gts', `${'n'.repeat(251)}.gts`])(
    'takes the name %s as it is',
    async (name) => {
      const { store, at, folder } = project();
      await store.write(at(name), bytes('x'));
      expect(contentsOf(folder)[name]).toBe('x');
      expect(text(await store.read(at(name)))).toBe('x');
    },
  );
});
