import { expect, test } from './support';

test('a click in a pattern redraws the scene, and Undo takes it back', async ({ launch }) => {
  const { page } = await launch({ sample: true, open: ['.', 'cliffs.gscn'] });
  await page.locator('canvas[aria-busy=false]').first().waitFor();
  await page.keyboard.press('k');
  await page.getByRole('button', { name: 'Edit rule 1', exact: true }).click();
  await expect(page.getByText('Fires in 2 cells')).toBeVisible();
  await page.getByRole('button', { name: '1 up: not ladder' }).click({ button: 'right' });
  await expect(page.getByText('Fires in 14 cells')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.getByText('Fires in 2 cells')).toBeVisible();
});
