import { readFileSync, readdirSync, cpSync } from 'node:fs';
import { ContentStore } from '#electron/node/contentStore';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { expect, test } from './support';
import {
  activeDefinition,
  animationFile,
  backups,
  editor,
  expectDirty,
  identities,
  openByName,
  renameDefinition,
} from './support/workbench';

const sourceOf = (studio, path, index = 0) => studio.readJson(path).Definitions[index].TilesheetSources[0];

test('members, sources and awkward names', async ({ launch }) => {
  const odd = 'ü 日本/50% #1 & [x]+.gani';
  const files = {
    'mine.gani': animationFile(['walk']),
    'far/away/theirs.gani': animationFile(['walk', 'skip', 'jump'], '../../terrain.gts'),

    [odd]: animationFile(['odd'], '../terrain.gts'),
  };
  const studio = await launch({ sample: true, files, open: ['.', 'mine.gani'] });
  const { page } = studio;
  const save = async (name) => {
    await page.keyboard.press('ControlOrMeta+S');
    await expect(page.getByText(`Saved ${name}`)).toBeVisible();
    await expectDirty(page, name, false);
  };

  await test.step('imports the checked members, with suffixes and rebased paths', async () => {
    await expect(page.getByRole('button', { name: 'Remove Definition' })).toBeDisabled();
    await studio.answerOpen('far/away/theirs.gani');
    await page.getByRole('button', { name: 'Import definition…' }).click();
    await page.getByRole('button', { name: 'Select none' }).click();
    for (const name of ['walk', 'jump']) await page.getByRole('checkbox', { name }).check();
    await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
    await expect(page.getByRole('dialog')).toContainText('"walk" was taken, so it is "walk-2" here.');
    await page.keyboard.press('Escape');
    await expect(activeDefinition(page)).toHaveText('walk-2');
    await save('mine.gani');
    expect(identities(studio, 'mine.gani')).toEqual(['walk', 'walk-2', 'jump']);
    expect(sourceOf(studio, 'mine.gani', 2).GtsPath).toBe('terrain.gts');
    expect(studio.read('far/away/theirs.gani')).toBe(files['far/away/theirs.gani']);
  });

  await test.step('Save As rebases every member, and undo goes on across it', async () => {
    await page.getByRole('button', { name: 'Remove Definition' }).click();
    await expect(activeDefinition(page)).toHaveText('walk');
    await studio.answerSave('far/moved.gani');
    await page.keyboard.press('ControlOrMeta+Shift+S');
    await expectDirty(page, 'moved.gani', false);
    await page.keyboard.press('ControlOrMeta+Z');
    await expectDirty(page, 'moved.gani');
    await save('moved.gani');
    expect([0, 1, 2].map((index) => sourceOf(studio, 'far/moved.gani', index).GtsPath)).toEqual(
      Array(3).fill('../terrain.gts'),
    );
  });

  await test.step('names stay text, in a folder and file with punctuation and other scripts', async () => {
    const [name, key] = [odd.split('/')[1], '<img src=x onerror=alert(1)> "a\\b" 🐉'];
    await openByName(page, name);
    await renameDefinition(page, key);
    await save(name);
    const first = studio.read(odd);
    await page.keyboard.press('ControlOrMeta+W');
    await openByName(page, name);
    await expect(activeDefinition(page)).toHaveText(key);
    await page.keyboard.press('ControlOrMeta+S');
    await page.keyboard.press('ControlOrMeta+W');
    await expect(editor(page, name)).toBeHidden();
    expect([identities(studio, odd), studio.read(odd)]).toEqual([[key], first]);
  });
});

test('a definition in an encrypted archive opens and saves in place', async ({ launch }) => {
  const studio = await launch({ sample: true });
  const path = studio.path('game.gaf');
  const entry = (name) => ({ path, entry: { type: 'AnimationDefinition', name } }) as const;
  const store = new ContentStore();
  for (const key of ['packed', 'other']) await store.write(entry(`${key}.gani`), [Buffer.from(animationFile([key]))]);
  await store.setPassword(path, 'sésame');
  await studio.launchSecond(['.']);

  const { page } = studio;
  await page.getByRole('treeitem', { name: 'game.gaf' }).locator('.list-twisty').click();
  await page.getByRole('treeitem', { name: 'packed.gani' }).click();
  for (const [label, password] of [
    ['Password', 'wrong'],
    ['That password is wrong', 'sésame'],
  ]) {
    await page.getByRole('dialog').getByLabel(label).first().fill(password);
    await page.keyboard.press('Enter');
  }
  await renameDefinition(page, 'changed');
  await page.keyboard.press('ControlOrMeta+S');
  await expectDirty(page, 'packed.gani', false);

  const keyIn = async (name) => JSON.parse(Buffer.from(await store.read(entry(name))).toString()).Definitions[0].Key;
  expect([await keyIn('packed.gani'), await keyIn('other.gani')]).toEqual(['changed', 'other']);
  expect(readFileSync(path).includes('changed')).toBe(false);
  await expect(new ContentStore().read(entry('packed.gani'))).rejects.toThrow(/password/);

  // Its backup is encrypted too, so after a kill the work comes back with the password.
  await renameDefinition(page, 'unsaved');
  await expect.poll(() => backups(studio)).toBe(1);
  await studio.kill();
  const again = await studio.relaunch();
  await again.getByRole('dialog').getByLabel('Password').first().fill('sésame');
  await again.keyboard.press('Enter');
  await expect(activeDefinition(again)).toHaveText('unsaved');
  await expectDirty(again, 'packed.gani');
});

test('every file that the engine’s own tools wrote opens', async ({ launch }) => {
  test.skip(!hasCorpus, 'The corpus is absent.');
  const studio = await launch();
  cpSync(corpusPath('gondwana'), studio.folder, { recursive: true });
  const paths = readdirSync(studio.folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.g[a-z]+$/.test(path),
  );
  expect(paths).toHaveLength(10);
  const { page } = studio;
  for (const [index, path] of paths.entries()) {
    await studio.answerOpen(path);
    await studio.clickMenu('File', 'Open File');
    await expect(page.locator('.document-title')).toHaveCount(index + 1);
    await expect(editor(page, path.split('/').at(-1)!).getByRole('application').first()).toBeVisible();
    if (path.endsWith('.gts'))
      await expect(page.getByText(/so placeholders are shown/).locator('visible=true')).toBeVisible();
  }
});
