import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from './support';
import { activeDefinition, animationFile, editor, expectDirty, openByName, tab } from './support/workbench';

test('the welcome page opens a writable copy of the sample, and lists it as recent', async ({ launch }) => {
  const studio = await launch();
  const { page } = studio;
  await page.getByRole('button', { name: 'Open the Sample' }).click();
  await expect(editor(page, 'island.gscn')).toBeVisible();
  await expect(page.getByRole('treeitem', { name: 'hero.gani' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText('Saved island.gscn')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+W');
  await expect(page.getByRole('button', { name: /^island\.gscn/ })).toBeVisible();
  await page.getByRole('button', { name: 'Problems' }).click();
  await expect(page.getByText(/No problems in \d+ definition files/)).toBeVisible();
  await page.getByRole('button', { name: 'Problems' }).click();
  await expect(page.getByRole('tab', { name: 'Problems' })).toBeHidden();
});

test('the explorer, the palette, Problems and History', async ({ launch }) => {
  const broken = JSON.stringify({ Definitions: [{ Key: 'fine' }, { Key: 'slow', ThrottleTime: -1 }] });
  const files = { 'deep/er/broken.gani': broken, 'notes.gani': animationFile(['notes']) };
  files['deep/remarks.gscn'] = '{ "ID": "remarks", "Layers": [{ "Columns": 1, "Rows": 1, "Tiles": [/* none */] }] }';
  const studio = await launch({ sample: true, files, open: ['.'] });
  const { page } = studio;
  const row = (name) => page.getByRole('treeitem', { name });

  await test.step('searches, and opens with a click', async () => {
    await expect(row('notes.gani')).toBeVisible();
    await expect(row('broken.gani')).toBeHidden();
    await page.getByRole('searchbox', { name: 'Search files' }).fill('er brok');
    await expect(page.getByRole('treeitem')).toHaveCount(1);
    await page.getByRole('searchbox', { name: 'Search files' }).fill('');
    await row('notes.gani').click();
    await expect(editor(page, 'notes.gani')).toBeVisible();
  });

  await test.step('duplicates, reveals and trashes', async () => {
    await row('notes.gani').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Duplicate' }).click();
    await row('notes-2.gani').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Reveal in File Manager' }).click();
    await expect.poll(async () => (await studio.native()).revealed).toEqual([studio.path('notes-2.gani')]);
    await row('notes-2.gani').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Move to Trash' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Move to Trash' }).click();
    await expect(row('notes-2.gani')).toBeHidden();
    expect(existsSync(studio.path('notes-2.gani'))).toBe(false);
  });

  await test.step('runs a command from the palette, and goes back through History', async () => {
    await page.keyboard.press('ControlOrMeta+Shift+P');
    await page.getByRole('dialog').getByRole('combobox').fill('duplicate def');
    await page.keyboard.press('Enter');
    await expect(activeDefinition(page)).toHaveText('notes-2');
    await expect.poll(async () => (await studio.menuItem('edit.undo'))?.label).toBe('Undo Duplicate notes');
    await studio.clickMenu('View', 'Show History');
    await page.getByRole('region', { name: 'History' }).getByText('Opened').click();
    await expectDirty(page, 'notes.gani', false);
  });

  await test.step('goes from a problem to its member and field', async () => {
    await studio.clickMenu('View', 'Show Problems');
    const problems = page.getByRole('region', { name: 'Problems' });
    await expect(problems.getByRole('button', { name: /Comments inside Tiles/ })).toContainText('remarks.gscn');
    await problems.getByRole('button', { name: /ThrottleTime/ }).click();
    await expect(activeDefinition(page)).toHaveText('slow');
    await expect(editor(page, 'broken.gani')).toBeVisible();
  });

  await test.step('opens dropped files', async () => {
    await studio.drop(['torch.gani']);
    await expect(editor(page, 'torch.gani')).toBeVisible();
  });
});

test('tabs, layouts and keys come back after a restart, and damaged settings do no harm', async ({ launch }) => {
  const studio = await launch({ sample: true, open: ['.', 'water.gani', 'hero.gani'] });
  let { page } = studio;
  await activeDefinition(page).filter({ hasText: 'hero' }).click();
  await page.getByRole('option', { name: 'hero.attack' }).last().click();
  const area = (await editor(page, 'hero.gani').boundingBox())!;
  await tab(page, 'hero.gani').hover();
  await page.mouse.down();
  await page.mouse.move(area.x + area.width - 100, area.y + area.height / 2, { steps: 8 });
  await page.mouse.up();
  await expect(editor(page, 'water.gani')).toBeVisible();
  await expect(editor(page, 'hero.gani')).toBeVisible();
  expect((await editor(page, 'water.gani').boundingBox())!.x, 'The Project pane keeps its width').toBeCloseTo(
    area.x,
    -1,
  );
  const time = await editor(page, 'hero.gani').getByRole('spinbutton', { name: 'Default time' }).boundingBox();
  expect(time!.width, 'Half a window leaves room for a value').toBeGreaterThan(50);

  await page.keyboard.press('ControlOrMeta+/');
  await page.getByRole('button', { name: 'Change the key of Add Definition' }).click();
  await page.keyboard.press('ControlOrMeta+P');
  await expect(page.getByText('Ctrl+P is now Add Definition, and no longer Go to File….')).toBeVisible();
  await page.getByRole('button', { name: 'Done' }).click();

  const validation = () => editor(page, 'hero.gani').getByRole('tab', { name: /Validation/ });
  await validation().hover();
  await validation().locator('.dock-tab-close-btn').click();
  await expect(validation()).toBeHidden();

  page = await studio.relaunch();
  await expect(editor(page, 'water.gani')).toBeVisible();
  await expect(editor(page, 'hero.gani').getByRole('combobox', { name: 'Definition' })).toHaveText('hero.attack');
  await expect(validation()).toBeHidden();
  await studio.clickMenu('View', 'Editor Panes', 'Show Validation');
  await expect(validation()).toBeVisible();
  await page.keyboard.press('ControlOrMeta+P');
  await expectDirty(page, 'hero.gani');
  await page.keyboard.press('ControlOrMeta+Z');
  await expectDirty(page, 'hero.gani', false);

  await studio.quit();
  const settings = readdirSync(studio.profile).filter((name) => /^settings.*\.json$/.test(name));
  expect(settings).not.toEqual([]);
  for (const name of settings) writeFileSync(`${studio.profile}/${name}`, '{"version": 1, "val');
  page = await studio.relaunch({ open: ['.'] });
  await expect(page.getByRole('heading', { name: 'Gondwana Studio' })).toBeVisible();
  await expect(page.getByRole('treeitem', { name: 'hero.gani' })).toBeVisible();
  await openByName(page, 'torch.gani');
  await expect(tab(page, 'torch.gani')).toBeVisible();
});

test('art that the last launch showed may be gone, or damaged', async ({ launch }) => {
  const studio = await launch({ sample: true, open: ['.', 'torch.gani', 'hero.gani'] });
  await expect(editor(studio.page, 'hero.gani')).toBeVisible();
  await studio.clickMenu('View', 'Editor Panes', 'Show Validation');
  await expect(editor(studio.page, 'hero.gani').getByText('No problems found')).toBeVisible();
  await studio.quit();
  expect(studio.read('../profile/settings.json')).toContain('hero.png');
  rmSync(studio.path('hero.gani'));
  rmSync(studio.path('art/hero.png'));
  studio.write('hero.gts', '{');

  const page = await studio.relaunch();
  await expect(editor(page, 'torch.gani')).toBeVisible();
  await expect(page.getByRole('treeitem', { name: 'torch.gani' })).toBeVisible();
  await expect(page.getByText(/hero\.png|hero\.gts:/)).toHaveCount(0);
});

test('keys go by the letter typed, and typing fires no command', async ({ launch }) => {
  const studio = await launch({ sample: true, open: ['.', 'water.gani'] });
  const { page } = studio;
  const session = await page.context().newCDPSession(page);
  const CTRL = 2;
  const ALT = 1;
  const press = async (key, code, modifiers, text?) => {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers, text });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, modifiers });
  };
  // French has Z where English has W, German where it has Y; Russian has no Z at all.
  const layouts = [
    ['z', 'KeyW'],
    ['z', 'KeyY'],
    ['я', 'KeyZ'],
  ];
  for (const name of ['water-2', 'water-2-2', 'water-2-2-2']) {
    await page.getByRole('button', { name: 'Duplicate Definition' }).click();
    await expect(activeDefinition(page)).toHaveText(name);
  }
  for (const [index, [key, code]] of layouts.entries()) {
    await press(key, code, CTRL);
    await expect(activeDefinition(page)).toHaveText(['water-2-2', 'water-2', 'water'][index]);
  }
  await expectDirty(page, 'water.gani', false);

  const search = page.getByRole('searchbox', { name: 'Search files' });
  await search.focus();
  await press('w', 'KeyW', CTRL | ALT);
  await page.keyboard.type('b+,');
  await expect(search).toHaveValue('b+,');
  await expect(editor(page, 'water.gani')).toBeVisible();

  // A key that means nothing to a text field is the studio's there too.
  for (const key of ['/', 'R', 'E']) {
    await search.press(`ControlOrMeta+${key}`);
    await page.getByRole('dialog').press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  await page.getByRole('spinbutton', { name: 'Default time' }).press('F2');
  await expect(page.getByRole('dialog', { name: 'Rename the animation' })).toBeVisible();
});
