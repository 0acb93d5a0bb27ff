import { chmodSync } from 'node:fs';
import { expect, it } from 'vitest';
import { previewImport, writeImport } from '#shared/studio/importing/importFile';
import { picture } from '#test/support/content';
import { testStudio } from '#test/support/studio';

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
    const planned = await previewImport(user.studio, user.at('town.tmx').path, user.at('out').path, {});
    await writeImport(user.studio, planned, true);
  }
  await user.act(importMap);
  await user.write({ 'a.png': undefined });
  const before = await user.files();
  await user.act(importMap);
  expect(user.takeErrors()).toEqual([expect.stringContaining('replaces no file')]);
  expect(await user.files()).toEqual(before);
});
