import { expect, test } from './support';
import { animationFile, editor, openByName } from './support/workbench';

test('an empty folder has a button to make a file, and claims no check', async ({ launch }) => {
  const { page } = await launch({ open: ['.'] });
  await expect(page.getByText('This folder is empty')).toBeVisible();
  await expect(page.locator('.welcome-link', { hasText: /^project/ }), 'It is recent at once').toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+M');
  await expect(page.getByText('There is no definition file to check yet.')).toBeVisible();
  await page.getByRole('button', { name: 'New…', exact: true }).click();
  await page.getByRole('option', { name: 'Animation' }).click();
  await expect(editor(page, 'untitled.gani')).toBeVisible();
});

test('a recent file is listed by its name, and found by its folder too', async ({ launch }) => {
  const studio = await launch({ files: { 'heroes/walk.gani': animationFile(['walk'], null) }, open: ['.'] });
  const { page } = studio;
  await expect(page.getByRole('treeitem', { name: 'heroes' })).toBeVisible();
  await openByName(page, 'walk.gani');
  await page.keyboard.press('ControlOrMeta+W');
  await expect(editor(page, 'walk.gani')).toBeHidden();
  await studio.clickMenu('File', 'Open Recent');
  await page.getByRole('dialog').getByRole('combobox').fill('heroes/walk');
  await expect(page.getByRole('option').first()).toHaveText(/^walk\.gani.*heroes$/);
  await page.keyboard.press('Enter');
  await expect(editor(page, 'walk.gani')).toBeVisible();
});
