import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copyOnce, itemsAt, makeFolder } from '#electron/node/fileOperations';
import { listProject } from '#electron/node/projectListing';
import { folderOf } from '#shared/core/paths';
import { temporaryFolder } from '#test/support/temporary';

/** Each file holds its own first name. */
function projectOf(...files) {
  const root = temporaryFolder();
  const at = (path) => `${root}/${path}`;
  for (const file of files) {
    mkdirSync(folderOf(at(file)), { recursive: true });
    writeFileSync(at(file), file);
  }
  const contents = async () =>
    Object.fromEntries((await listProject(root)).files.map((file) => [file, readFileSync(at(file), 'utf8')]));
  return { root, at, contents };
}

test('a new folder replaces nothing, and is not given a name that would clash on a caseless disk', async () => {
  const { at, contents } = projectOf('a.gts', 'b.gts', 'art/c.png');
  const before = await contents();
  for (const name of ['b.gts', 'B.GTS', 'art']) {
    await expect(makeFolder(at(name))).rejects.toMatchObject({ diagnostic: { code: 'conflict' } });
  }
  expect((await itemsAt([at('art'), at('a.gts'), at('none')])).map(({ kind }) => kind)).toEqual([
    'folder',
    'file',
    'file',
  ]);
  expect(await contents()).toEqual(before);
});

test("a second copy of the sample leaves the user's changes", async () => {
  const { at, contents } = projectOf('sample/art/a');
  await copyOnce(at('sample'), at('mine'));
  expect(await contents()).toMatchObject({ 'mine/art/a': 'sample/art/a' });
  writeFileSync(at('mine/art/a'), 'edited');
  await copyOnce(at('sample'), at('mine'));
  expect(await contents()).toEqual({ 'sample/art/a': 'sample/art/a', 'mine/art/a': 'edited' });
});

test('a listing skips dot folders and node_modules, and follows links that do not lead back', async () => {
  const { at } = projectOf('game/a', 'game/x/b', 'game/.git/c', 'game/x/node_modules/d', 'art/e');
  symlinkSync(at('art'), at('game/art'));
  symlinkSync(at('game'), at('art/back'));
  symlinkSync(at('none'), at('game/broken'));
  const { files, folders, truncated } = await listProject(at('game'));
  expect([files.sort(), folders.sort(), truncated]).toEqual([['a', 'art/e', 'x/b'], ['art', 'art/back', 'x'], false]);
  const cut = await listProject(at('game'), 2);
  expect([cut.files.length + cut.folders.length, cut.truncated]).toEqual([2, true]);
});
