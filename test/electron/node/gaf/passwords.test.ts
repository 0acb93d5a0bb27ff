import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { bytes, entry, failureOf, project, text, unzipped } from '../support';

async function encryptedArchive() {
  const made = project();
  const { path } = made.at('packs/game.gaf');
  await made.store.apply([writeEntry(path, 'old')], { archives: [{ path, password: 'pw' }] });
  return { ...made, path };
}

const writeEntry = (path, name) => ({ kind: 'write', location: entry(path, name), bytes: bytes(name) });
const packOver = (path) => [{ kind: 'delete', location: { path } }, writeEntry(path, 'new')];

async function expectEncrypted(path, name) {
  const stranger = new ContentStore();
  expect(await failureOf(stranger.read(entry(path, name)))).toMatchObject({ code: 'password-required' });
  await stranger.unlock(path, 'pw');
  expect(text(await stranger.read(entry(path, name)))).toBe(name);
}

describe('an encrypted archive keeps its password', () => {
  it('when it is packed over', async () => {
    const { store, path } = await encryptedArchive();
    await store.apply(packOver(path));
    await expectEncrypted(path, 'new');
  });

  it('when a plain archive is saved over it', async () => {
    const { store, path, at } = await encryptedArchive();
    await store.apply([writeEntry(at('plain.gaf').path, 'new')]);
    await store.apply([{ kind: 'copy', from: at('plain.gaf'), location: { path } }], { archives: [{ path }] });
    await expectEncrypted(path, 'new');
  });

  it('when an entry is saved after it was deleted', async () => {
    const { store, path, at } = await encryptedArchive();
    rmSync(at('packs').path, { recursive: true });
    await store.write(entry(path, 'new'), bytes('new'));
    await expectEncrypted(path, 'new');
  });

  it('while it has no entries, also in a later run', async () => {
    const { store, path } = await encryptedArchive();
    await store.apply([{ kind: 'delete', location: entry(path, 'old') }]);
    expect(unzipped(path)).toEqual({});
    const later = new ContentStore();
    expect(await later.archiveInfo(path)).toMatchObject({ encryption: 'aes', locked: true });
    expect(await failureOf(later.write(entry(path, 'new'), bytes('new')))).toMatchObject({ code: 'password-required' });
    expect(await failureOf(later.unlock(path, 'other'))).toMatchObject({ code: 'wrong-password' });
    await later.unlock(path, 'pw');
    await later.write(entry(path, 'new'), bytes('new'));
    await expectEncrypted(path, 'new');
    expect(readFileSync(path).includes('Gondwana')).toBe(false);
  });

  it.each([
    ['it is renamed', 'packs/a.gaf'],
    ['its folder is renamed', 'moved/game.gaf'],
  ])('for its backups after %s', async (_how, name) => {
    const { store, path, at } = await encryptedArchive();
    await store.apply([
      { kind: 'copy', from: { path }, location: at(name) },
      { kind: 'delete', location: { path } },
    ]);
    expect(await store.passwordOf(at(name).path)).toBe('pw');
  });
});

it('a locked archive is neither packed over nor made again without its password', async () => {
  const { path } = await encryptedArchive();
  const [store, before] = [new ContentStore(), readFileSync(path)];
  expect(await failureOf(store.apply(packOver(path)))).toMatchObject({ code: 'password-required' });
  expect(readFileSync(path)).toEqual(before);
  rmSync(path);
  expect(await failureOf(store.write(entry(path, 'new'), bytes('new')))).toMatchObject({ code: 'password-unknown' });
});

it('a password goes only when that is asked for', async () => {
  const { store, path } = await encryptedArchive();
  await store.apply(packOver(path), { archives: [{ path, password: null }] });
  rmSync(path);
  await store.write(entry(path, 'new'), bytes('new'));
  expect(unzipped(path)).toEqual({ Misc_new: 'new' });
});
