import { chmodSync, renameSync } from 'node:fs';
import { expect, it } from 'vitest';
import { previewImport, writeImport } from '#shared/studio/importing/importFile';
import { frame, gtsSource, picture, scene, sheet, textOf } from '#test/support/content';
import { renameTo, testStudio } from '#test/support/studio';

it('a definition and its sidecar are saved together or not at all', async () => {
  const user = await testStudio({ sample: true, realDisk: true, open: ['terrain.gts'] });
  const sidecar = 'terrain.gts.studio.json';
  const names = async () => [(await user.member('terrain.gts')).Name, (await user.json(sidecar)).members[0].identity];
  await user.run('definition.rename', 'land', 'Only Here');

  chmodSync(user.at(sidecar).path, 0o444);
  await user.press('Ctrl+S');
  expect(user.takeErrors()).toEqual([expect.stringContaining('read-only')]);
  expect(await names()).toEqual(['terrain', 'terrain']);

  chmodSync(user.at(sidecar).path, 0o644);
  await user.press('Ctrl+S');
  expect([await names(), user.unsaved]).toEqual([['land', 'land'], []]);
});

it('an import with errors replaces nothing, even where replacing is allowed', async () => {
  const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="land" tilewidth="16" tileheight="16"><image source="a.png"/></tileset>
    <layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer>
  </map>`;
  const user = await testStudio({ files: { 'town.tmx': map, 'a.png': picture() } });
  async function importMap() {
    const planned = await previewImport(user.studio, [user.at('town.tmx').path], user.at('out').path, {});
    await writeImport(user.studio, planned, true);
  }
  await user.act(importMap);
  await user.write({ 'a.png': undefined });
  const before = await user.files();
  await user.act(importMap);
  expect(user.takeErrors()).toEqual([expect.stringContaining('replaces no file')]);
  expect(await user.files()).toEqual(before);
});

const GAME = {
  'a.png': picture(),
  't.gts': sheet('t'),
  's.gscn': scene('s', [{ Frame: frame('t') }], gtsSource('t', 't.gts')),
};

it('a rename keeps the unknown properties at the top of a sidecar', async () => {
  const sidecar = { version: 1, members: [{ identity: 't', mine: '12345678901234567890' }], note: 'by hand' };
  const user = await testStudio({ files: { ...GAME, 't.gts.studio.json': JSON.stringify(sidecar) }, open: ['t.gts'] });
  await user.press('Shift+F2', renameTo(user, 'land'));
  expect(await user.json('t.gts.studio.json')).toEqual({
    ...sidecar,
    members: [{ ...sidecar.members[0], identity: 'land' }],
  });
});

it('a long number in a sidecar is never rounded', async () => {
  const text = '{"version":1,"members":[{"identity":"t","mine":12345678901234567890}]}';
  const user = await testStudio({ files: { ...GAME, 't.gts.studio.json': text }, open: ['t.gts'] });
  await user.run('definition.rename', 'land', 'Only Here');
  await user.press('Ctrl+S');
  expect(user.takeErrors()).toEqual([expect.stringContaining('Put it in quotes')]);
  expect(await user.text('t.gts.studio.json')).toBe(text);
});

it('a vanished file that is back is not saved over, even before the watcher tells of it', async () => {
  const user = await testStudio({ files: GAME, open: ['t.gts'] });
  await user.run('definition.add');
  await user.write({ 't.gts': undefined });
  await user.disk.write(user.at('t.gts'), [new TextEncoder().encode(textOf(sheet('theirs')) as string)]);
  await user.press('Ctrl+S');
  expect(user.takeErrors()).toEqual([expect.stringContaining('Another program has changed it')]);
  expect((await user.member('t.gts')).Name).toBe('theirs');
});

it('the list of a rename counts terrains, and not their tiles', async () => {
  const user = await testStudio({ sample: true, open: ['terrain.gts'] });
  const target = { kind: 'region', location: user.at('terrain.gts'), name: 'terrain', part: 'grass' } as const;
  let steps: readonly { description: string }[] = [];
  await user.press('Shift+F2', async ({ project }) => {
    ({ steps } = await renameTo(user, 'lawn')({ project, target }));
  });
  expect(steps.map(({ description }) => description)).toContain('In "terrain", point 1 terrain at "lawn"');
});

it('an archive that another program has renamed unpacks into content that resolves', async () => {
  const user = await testStudio({ files: GAME, realDisk: true, open: ['s.gscn'] });
  await user.run('project.packScene', '../game.gaf', {});
  renameSync(user.at('../game.gaf').path, user.at('../old.gaf').path);
  await user.run('project.unpack', '../old.gaf', '../out', 'apply');
  expect(await user.validate('../out')).toEqual([]);
  expect((await user.member('../out/t.gts')).Image.FilePath).toBe('a.png');
});
