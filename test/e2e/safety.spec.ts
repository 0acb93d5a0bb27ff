import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { expect, test, type Studio } from './support';
import {
  activeDefinition,
  animationFile,
  backups,
  editor,
  expectDirty,
  identities,
  openByName,
  renameDefinition,
  tab,
} from './support/workbench';

const files = { 'a.gani': animationFile(['a']), 'b.gani': animationFile(['b']) };

/** Makes the flush of each save fail as on a full disk, or never end, or work again. */
function breakFlush(studio: Studio, how: 'full' | 'hang' | 'mend') {
  return studio.app.evaluate(async (_, how) => {
    const handle = await process.getBuiltinModule('node:fs/promises').open(process.execPath);
    const files = Object.getPrototypeOf(handle);
    await handle.close();
    files.realSync ??= files.sync;
    const full = () => Promise.reject(Object.assign(new Error('no space left on device'), { code: 'ENOSPC' }));
    files.sync = { full, hang: () => new Promise(() => {}), mend: files.realSync }[how];
  }, how);
}

test('a failed save loses nothing, and closing asks first', async ({ launch }) => {
  const studio = await launch({ sample: true, files, open: ['.', 'a.gani'] });
  const { page } = studio;
  await renameDefinition(page, 'changed');
  await expect.poll(() => backups(studio)).toBe(1);

  await breakFlush(studio, 'full');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByRole('alert')).toContainText(/a\.gani was not saved.*a\.gani.*disk is full/);
  await expectDirty(page, 'a.gani');
  expect(studio.read('a.gani')).toBe(files['a.gani']);

  await page.keyboard.press('ControlOrMeta+W');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await studio.requestClose();
  await expect(page.getByRole('dialog')).toContainText('Save the changes to a.gani?');
  await page.keyboard.press('Escape');

  await breakFlush(studio, 'mend');
  await studio.answerSave('elsewhere.gani');
  await page.getByRole('alert').getByRole('button', { name: 'Save As…' }).click();
  await expectDirty(page, 'elsewhere.gani', false);
  expect(identities(studio, 'elsewhere.gani')).toEqual(['changed']);
  await expect.poll(() => backups(studio)).toBe(0);

  await renameDefinition(page, 'given up');
  await studio.requestClose();
  // The window is gone before a real click could report back.
  await page
    .getByRole('button', { name: 'Don’t Save' })
    .evaluate((button: HTMLElement) => void setTimeout(() => button.click(), 100));
  await studio.ended();
  await expect(activeDefinition(await studio.relaunch())).toHaveText('changed');
});

test('unsaved and untitled work outlives a crash of the page, and a kill in the middle of a save', async ({
  launch,
}) => {
  const studio = await launch({ sample: true, files, open: ['.', 'a.gani'] });
  await renameDefinition(studio.page, 'changed');
  await studio.clickMenu('File', 'New', 'New Animation');
  await expect(tab(studio.page, 'untitled.gani')).toBeVisible();
  await expect.poll(() => backups(studio)).toBe(2);

  let page = await studio.crashPage();
  await expect(page.getByText('was reloaded, with your unsaved work')).toBeVisible();
  await expectDirty(page, 'untitled.gani');
  await tab(page, 'a.gani').click();
  await expect(activeDefinition(page)).toHaveText('changed');

  await breakFlush(studio, 'hang');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => readdirSync(studio.folder).some((name) => name.endsWith('.tmp'))).toBe(true);
  await studio.kill();
  expect(studio.read('a.gani')).toBe(files['a.gani']);

  page = await studio.relaunch();
  await expectDirty(page, 'untitled.gani');
  await expectDirty(page, 'a.gani');
  await tab(page, 'a.gani').click();
  await expect(activeDefinition(page)).toHaveText('changed');
  await page.keyboard.press('ControlOrMeta+S');
  await expectDirty(page, 'a.gani', false);
  expect(identities(studio, 'a.gani')).toEqual(['changed']);
});

test('another program changes, half-writes and deletes an open file', async ({ launch }) => {
  const studio = await launch({ sample: true, files, open: ['.', 'a.gani'] });
  const { page } = studio;
  await expect(activeDefinition(page)).toHaveText('a');

  studio.write('a.gani', animationFile(['reloaded']));
  await expect(activeDefinition(page)).toHaveText('reloaded');
  await expectDirty(page, 'a.gani', false);

  studio.write('a.gani', animationFile(['half']).slice(0, 40));
  await expect(page.getByText(/a\.gani, and it cannot be read now.* is kept\. Line 1: /)).toBeVisible();
  await expect(activeDefinition(page)).toHaveText('reloaded');
  studio.write('a.gani', animationFile(['whole']));
  await expect(activeDefinition(page)).toHaveText('whole');

  await renameDefinition(page, 'mine');
  studio.write('a.gani', animationFile(['theirs']));
  await expect(page.getByText(/while it had unsaved changes/)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByRole('alert').filter({ hasText: 'was not saved' })).toBeVisible();
  expect(identities(studio, 'a.gani')).toEqual(['theirs']);
  await page.getByRole('button', { name: 'Keep Mine' }).click();
  await expect(page.getByText(/while it had unsaved changes/)).toBeHidden();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(activeDefinition(page)).toHaveText('theirs');
  await page.keyboard.press('ControlOrMeta+Y');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => identities(studio, 'a.gani')).toEqual(['mine']);

  await expectDirty(page, 'a.gani', false);

  rmSync(studio.path('a.gani'));
  await page.getByRole('button', { name: 'Save It Again' }).click();
  await expect(page.getByRole('button', { name: 'Save It Again' })).toBeHidden();
  expect(identities(studio, 'a.gani')).toEqual(['mine']);
});

test('Save All, again and again while painting, with one file unwritable', async ({ launch }) => {
  const studio = await launch({ sample: true, files, open: ['.', 'a.gani'] });
  const { page } = studio;
  await renameDefinition(page, 'stuck');
  chmodSync(studio.path('a.gani'), 0o444);
  await openByName(page, 'b.gani');
  await renameDefinition(page, 'saved');
  await openByName(page, 'island.gscn');

  const box = (await editor(page, 'island.gscn').getByRole('application', { name: /Scene/ }).boundingBox())!;
  const tiles = () =>
    studio.readJson('island.gscn').Definitions[0].Layers.reduce((sum, layer) => sum + layer.Tiles.length, 0);
  const stroke = async (row, whileDown) => {
    await page.mouse.move(box.x + box.width * 0.3, box.y + box.height * (0.35 + row * 0.04));
    await page.mouse.down();
    await page.mouse.move(box.x + box.width * 0.7, box.y + box.height * (0.35 + row * 0.04), { steps: 3 });
    await whileDown();
    await page.mouse.up();
  };
  const counts = [tiles()];
  await page.keyboard.press('E');
  for (let row = 0; row < 6; row++) {
    await stroke(row, () => page.keyboard.press('ControlOrMeta+K'));
    counts.push(tiles());
  }
  // The last stroke ended after the last request.
  await expect.poll(tiles).toBeLessThan(counts[0]);
  await expect(page.getByRole('alert')).toHaveText(/a\.gani was not saved.*read-only/);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  await stroke(7, () => undefined);
  await expectDirty(page, 'island.gscn');
  await expectDirty(page, 'a.gani');
  expect([studio.read('a.gani'), identities(studio, 'b.gani')]).toEqual([files['a.gani'], ['saved']]);
});

test('Save As refuses to replace a scene whose sprites are unsaved', async ({ launch }) => {
  const studio = await launch({ sample: true, open: ['.', 'realm.gscn', 'island.gscn', 'island.gspr'] });
  const { page } = studio;
  const island = studio.read('island.gscn');
  await expect(editor(page, 'island.gspr')).toBeVisible();
  await renameDefinition(page, 'changed');
  await page.keyboard.press('ControlOrMeta+W');
  await expectDirty(page, 'island.gscn');
  await tab(page, 'realm.gscn').click();
  await studio.answerSave('island.gscn');
  await page.keyboard.press('ControlOrMeta+Shift+S');
  await expect(page.getByRole('alert')).toContainText('in use in another tab');
  expect(studio.read('island.gscn')).toBe(island);
});
