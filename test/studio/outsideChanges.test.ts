import { expect, it } from 'vitest';
import { keepOwnVersion } from '#shared/studio/storage/outsideChanges';
import { animation, gtsSource, picture, sheet, textOf } from '#test/support/content';
import { testStudio } from '#test/support/studio';

const named = (key: string) => animation(key, 't', gtsSource('t', 't.gts'));
const open = () =>
  testStudio({ files: { 'a.png': picture(), 't.gts': sheet('t'), 'a.gani': named('a') }, open: ['a.gani'] });
const SIDECAR = JSON.stringify({ version: 1, members: [{ identity: 'a', later: 7 }] });

it('a clean document reloads, and a half-written file replaces nothing', async () => {
  const user = await open();
  await user.write({ 'a.gani': named('reloaded') });
  expect([user.document.identity, user.unsaved]).toEqual(['reloaded', []]);
  await user.write({ 'a.gani': textOf(named('half')).slice(0, 40) });
  expect([user.document.identity, user.document.state.outside?.kind]).toEqual(['reloaded', 'unreadable']);
  await user.write({ 'a.gani': named('whole') });
  expect([user.document.identity, user.document.state.outside]).toEqual(['whole', undefined]);
});

it('a file that gets back the content that it had is no conflict', async () => {
  const user = await open();
  await user.press('F2', 'mine');
  await user.write({ 'a.gani': named('other') });
  expect(user.document.state.outside?.kind).toBe('changed');
  await user.write({ 'a.gani': named('a') });
  await user.press('Ctrl+S');
  expect((await user.member('a.gani')).Key).toBe('mine');
});

it('a conflict stops the save, and neither version is lost', async () => {
  const user = await open();
  await user.press('F2', 'mine');
  await user.write({ 'a.gani': named('theirs') });
  await user.press('Ctrl+S');
  expect([user.takeErrors(), (await user.member('a.gani')).Key]).toEqual([
    [expect.stringContaining('was not saved')],
    'theirs',
  ]);
  await user.act(() => keepOwnVersion(user.document));
  await user.press('Ctrl+Z');
  expect(user.document.identity).toBe('theirs');
  await user.keys('Ctrl+Y', 'Ctrl+S');
  expect((await user.member('a.gani')).Key).toBe('mine');
});

it('a sidecar that changes alone is taken up', async () => {
  const user = await open();
  await user.write({ 'a.gani.studio.json': SIDECAR });
  await user.run('definition.duplicate');
  await user.press('Ctrl+S');
  expect((await user.json('a.gani.studio.json')).members.map(({ later }) => later)).toEqual([7, 7]);
});

it.each(['before', 'after'])(
  'a sidecar whose change is heard of only %s the save is merged with an edit',
  async (when) => {
    const user = await open();
    await user.run('definition.duplicate');
    if (when === 'before') await user.write({ 'a.gani.studio.json': SIDECAR });
    else await user.disk.write(user.at('a.gani.studio.json'), [Buffer.from(SIDECAR)]);
    await user.press('Ctrl+S');
    expect([user.unsaved, (await user.json('a.gani')).Definitions.length]).toEqual([[], 2]);
    expect((await user.json('a.gani.studio.json')).members).toEqual([{ identity: 'a', later: 7 }]);
  },
);

it('unsaved and untitled work comes back after a crash', async () => {
  const user = await open();
  await user.press('F2', 'mine');
  await user.run('file.new.gsnd');
  await user.run('gsnd.addUri', 'assets/theme.mp3');
  await user.start();
  expect(user.unsaved).toEqual(['a.gani', 'untitled.gsnd']);
  await user.press('Ctrl+K', 'noise.gsnd');
  expect([(await user.member('a.gani')).Key, (await user.member('noise.gsnd')).Resources.length]).toEqual(['mine', 1]);
  expect(user.profile.backups.size).toBe(0);
});

it('a picture that is cut short is an error to Problems and validate, as it is to the viewer', async () => {
  const user = await open();
  await user.write({ 'a.png': picture().slice(0, -20) });
  expect([await user.problems(), await user.validate()]).toEqual([['bad-picture t.gts'], ['bad-picture t.gts']]);
});
