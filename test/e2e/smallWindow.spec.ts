import type { Locator } from '@playwright/test';
import { expect, test } from './support';

const size = { width: 1100, height: 700 };

test('an old error lies behind a dialog, and a new one in front', async ({ launch }) => {
  const studio = await launch({ size, sample: true, files: { 'a.gscn': '{', 'b.gscn': '{' }, open: ['.'] });
  const { page } = studio;
  const dismiss = page.getByRole('button', { name: 'Dismiss' });
  const isInFront = (button: Locator) =>
    button.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  await page.getByRole('treeitem', { name: 'a.gscn' }).click();
  await expect(dismiss).toBeVisible();

  await studio.clickMenu('File', 'Export EngineState');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect.poll(() => isInFront(dismiss)).toBe(false);

  await studio.launchSecond(['b.gscn']);
  await expect(dismiss).toHaveCount(2);
  await dismiss.last().click();
  await expect.poll(() => isInFront(dismiss)).toBe(false);

  await page.getByRole('button', { name: 'Cancel' }).click();
  await dismiss.click();
  await expect(dismiss).toBeHidden();
});
