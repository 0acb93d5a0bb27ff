import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BackupFiles } from '#electron/node/backups';
import { ContentError } from '#shared/core/diagnostics';
import { temporaryFolder } from '#test/support/temporary';

const noPassword = async () => undefined;
const packed = { path: '/game.gaf', entry: { type: 'SceneDefinition' as const, name: 'a.gscn' } };
const allBytes = (folder) => Buffer.concat(readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`)));

test('a value comes back in a later run, with each chunk in a buffer of its own', async () => {
  const folder = `${temporaryFolder()}/backups`;
  const value = { chunks: new Map([[7, new Uint32Array(1024).fill(3)]]), name: '島' };
  const about = { id: '../odd/id\0', location: { path: '/a.gscn' }, isWritable: true };
  await new BackupFiles(folder, noPassword).put(about, value);

  const later = new BackupFiles(folder, noPassword);
  expect(await later.list()).toMatchObject([about]);
  const restored = (await later.get(about.id)) as typeof value;
  expect(restored).toEqual(value);
  expect(restored.chunks.get(7)!.buffer.byteLength).toBe(4096);
});

test('calls that are not awaited still apply in order', async () => {
  const backups = new BackupFiles(temporaryFolder(), noPassword);
  void backups.put({ id: 'a', isWritable: false }, new Uint8Array(1_000_000));
  void backups.remove('a');
  void backups.put({ id: 'b', isWritable: false }, 1);
  void backups.put({ id: 'b', isWritable: false }, 2);
  expect((await backups.list()).map(({ id }) => id)).toEqual(['b']);
  expect(await backups.get('b')).toBe(2);
});

test('a damaged backup is named, and hides no other', async () => {
  const folder = temporaryFolder();
  const backups = new BackupFiles(folder, noPassword);
  await backups.put({ id: 'cut', isWritable: false }, 'x'.repeat(1000));
  truncateSync(`${folder}/${readdirSync(folder)[0]}`, 500);
  writeFileSync(`${folder}/junk.backup`, 'not a backup');
  writeFileSync(`${folder}/empty.backup`, '');
  await backups.put({ id: 'good', isWritable: false }, 'kept');
  expect((await backups.list()).map(({ id }) => id).sort()).toEqual(['cut', 'good']);
  await expect(backups.get('cut')).rejects.toMatchObject({ diagnostic: { code: 'bad-backup' } });
  expect(await backups.get('good')).toBe('kept');
});

test("an encrypted archive's entry has no plain backup, and waits for the password", async () => {
  const folder = temporaryFolder();
  await new BackupFiles(folder, async () => 'sesame').put({ id: 'a', location: packed, isWritable: true }, 'treasure');
  expect(allBytes(folder).includes('treasure')).toBe(false);
  expect(allBytes(folder).includes('sesame')).toBe(false);

  const locked = new BackupFiles(folder, () =>
    Promise.reject(new ContentError({ code: 'password-required', message: '' })),
  );
  expect(await locked.list()).toMatchObject([{ location: packed }]);
  await expect(locked.get('a')).rejects.toMatchObject({ diagnostic: { code: 'password-required' } });
  await expect(new BackupFiles(folder, async () => 'other').get('a')).rejects.toThrow('another password');
  expect(await new BackupFiles(folder, async () => 'sesame').get('a')).toBe('treasure');
});

test('the backup of a deleted archive’s entry asks for the password, and can tell the right one', async () => {
  const folder = temporaryFolder();
  await new BackupFiles(folder, async () => 'sesame').put({ id: 'a', location: packed, isWritable: true }, 'treasure');
  const later = new BackupFiles(folder, noPassword);
  await expect(later.get('a')).rejects.toMatchObject({ diagnostic: { code: 'password-required' } });
  await expect(later.checkPassword(packed.path, 'barley')).rejects.toMatchObject({
    diagnostic: { code: 'wrong-password' },
  });
  await expect(later.checkPassword(packed.path, 'sesame')).resolves.toBeUndefined();
});

test('backups follow a password that is set, changed and removed', async () => {
  const folder = temporaryFolder();
  let password;
  const backups = new BackupFiles(folder, async () => password);
  await backups.put({ id: 'a', location: packed, isWritable: true }, 'treasure');
  for (const next of ['one', 'two', undefined]) {
    const old = password;
    password = next;
    await backups.followPassword(packed.path, old);
    expect(allBytes(folder).includes('treasure')).toBe(next === undefined);
    expect(await backups.get('a')).toBe('treasure');
  }
});
