import { expect, it } from 'vitest';
import { BackupFiles } from '#electron/node/backups';
import { decodeDefinitions, encodeToBytes } from '#shared/formats/codec';
import { commandForKey } from '#shared/studio/commands/commandTable';
import { testStudio } from '#test/support/studio';
import { emptyProfile } from '#test/support/studio/testHost';
import { BACKED_UP, VERSION_1_PROFILE } from '#test/support/version1';

it('holds background work back until the launch is over, and no longer', async () => {
  const user = await testStudio();
  const { tasks } = user.studio;
  let runs = 0;
  const trigger = tasks.coalescedAfterLaunch(async () => void runs++, 10);
  tasks.isLaunchOver.setState(false);
  await user.act(() => (trigger(), trigger()));
  expect(runs).toBe(0);
  await user.act(() => tasks.isLaunchOver.setState(true));
  expect(runs).toBe(1);
  await user.act(trigger);
  expect(runs).toBe(2);
});

it('keeps two studios apart', async () => {
  const [one, other] = [await testStudio({ sample: true }), await testStudio({ sample: true, open: ['hero.gani'] })];
  await one.open('water.gani');
  await one.keys('Ctrl+A', 'Ctrl+X');
  expect([one.unsaved, other.unsaved]).toEqual([['water.gani'], []]);
  expect(commandForKey(other.studio, 'Ctrl+V')).toBeUndefined();
});

it('brings back the backups of version 1 through their schema', async () => {
  const stored = new BackupFiles(`${VERSION_1_PROFILE}Backups`, async () => undefined);
  const profile = emptyProfile();
  for (const item of await stored.list()) profile.backups.set(item.id, { ...item, value: await stored.get(item.id) });
  const { documents } = (await testStudio({ profile })).studio.workspace.state;

  for (const [format, member] of Object.entries(BACKED_UP)) {
    const [kept, written] = [
      documents.find(({ kind }) => kind.id === format)!.value.definitions,
      decodeDefinitions(format, Buffer.from(JSON.stringify(member))).definitions,
    ].map((definitions) => Buffer.from(encodeToBytes(definitions)).toString());
    expect(kept).toBe(written);
  }
});

it('leaves a backup alone that does not fit its schema', async () => {
  const user = await testStudio({ sample: true, open: ['water.gani'] });
  await user.keys('Ctrl+A', 'Delete');
  const [backup] = user.profile.backups.values();
  backup.value = structuredClone(backup.value);
  backup.value.value.definitions.members[0].frames = 'none';
  await user.start();
  expect(user.takeErrors()).toEqual([expect.stringContaining('It has been left alone')]);
  expect([user.unsaved, [...user.profile.backups.values()]]).toEqual([[], [backup]]);
});
