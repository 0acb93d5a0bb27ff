import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { BackupFiles } from '#electron/node/backups';
import { newOwnedName } from '#electron/node/owner';
import { SettingsFile } from '#electron/node/settingsFile';
import { decode } from '#test/shared/formats/support';
import { BACKED_UP, VERSION_1_PROFILE } from '#test/support/version1/index';
import { contentsOf, project } from './support';

test('settings and state', () => {
  expect(new SettingsFile(`${VERSION_1_PROFILE}settings.json`).all()).toMatchObject({ theme: 'light' });
  expect(new SettingsFile(`${VERSION_1_PROFILE}state.json`).all()).toMatchObject({ window: { isMaximized: false } });
});

// A backup holds the model as it is in memory, so this fails when a model changes.
test.each(Object.entries(BACKED_UP))('a backup of a .%s file', async (kind, member) => {
  const backups = new BackupFiles(`${VERSION_1_PROFILE}Backups`, async () => undefined);
  expect((await backups.list()).map(({ id }) => id)).toContain(kind);
  const { value } = await backups.get(kind);
  expect(value).toEqual({ definitions: decode(kind, member).definitions, sidecar: NO_SIDECAR });
});

test('a backup under a password', async () => {
  const backups = new BackupFiles(`${VERSION_1_PROFILE}sealed`, async () => 'sesame');
  expect(await backups.list()).toMatchObject([{ location: { entry: { type: 'SceneDefinition', name: 'a.gscn' } } }]);
  expect(await backups.get('a')).toBe('treasure');
});

test('the journal of a change that was half made', async () => {
  const { store, folder, journalFolder } = project({ a: 'new', '.a.old': 'old', 'more/.b.new': 'new' });
  const [machine] = newOwnedName().split('-');
  const { size, mtimeNs } = statSync(`${folder}/a`, { bigint: true });
  const write = (name, text) => writeFileSync(`${journalFolder}/${name}`, text.replaceAll('FOLDER', folder));
  // An earlier process that had this one's number.
  write(
    `id.${machine}-${process.pid}-00000000-1.json`,
    `{"version":1,"folders":["FOLDER/more"],"steps":[
      {"target":"FOLDER/a","staged":"FOLDER/.a.new","backup":"FOLDER/.a.old"},
      {"target":"FOLDER/more/b","staged":"FOLDER/more/.b.new"}]}`,
  );
  write('id.changing', `{"version":1,"stamps":{"FOLDER/.a.new":"${size}-${mtimeNs}"}}`);
  expect(await store.recover()).toMatchObject([{ code: 'change-undone' }]);
  expect(contentsOf(folder)).toEqual({ a: 'old' });
  expect(readdirSync(journalFolder)).toEqual([]);
});
