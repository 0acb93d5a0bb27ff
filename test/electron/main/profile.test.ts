import { expect, test } from 'vitest';
import { profileHandlers } from '#electron/main/handlers/profile';
import { Access } from '#electron/node/access';
import { BackupFiles } from '#electron/node/backups';
import { temporaryFolder } from '#test/support/temporary';

test('a backup keeps its document writable in the next run, but only if it was', async () => {
  const folder = temporaryFolder();
  function launch() {
    const access = new Access({ get: () => undefined, set: () => {} });
    return { access, ...profileHandlers({ access, backups: new BackupFiles(folder, async () => undefined) } as never) };
  }
  const client = undefined as never;
  const [dependency, foreign] = [{ path: '/tiles/a.gts' }, { path: '/home/.profile' }];
  const first = launch();
  first.access.follow(dependency);
  await first.putBackup(client, 'a', dependency, 1);
  await first.putBackup(client, 'b', foreign, 2);
  await first.putBackup(client, 'untitled', null, 3);

  const second = launch();
  expect(await second.listBackups()).toHaveLength(3);
  expect([second.access.mayWrite(dependency), second.access.mayWrite(foreign)]).toEqual([true, false]);
});
