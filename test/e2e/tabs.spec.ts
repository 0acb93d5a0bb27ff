import { expect, test } from './support';
import { editor } from './support/workbench';

const FILES = ['campfire', 'coast', 'critters', 'hero', 'torch', 'water'].map((stem) => `${stem}.gani`);
const SHEETS = ['critters', 'hero', 'props', 'realm'].map((stem) => `${stem}.gts`);

test('crowded tabs are reached by menu, keys and wheel, and reordered by dragging', async ({ launch }) => {
  const { page } = await launch({ size: { width: 1100, height: 700 }, sample: true, open: ['.', ...FILES, ...SHEETS] });
  const tab = (name) => page.getByRole('tab', { name });
  const group = page.locator('.dock', { has: tab('coast.gani') });
  const list = group.getByRole('tablist').first();
  const allTabs = group.locator('> .dock-all-tabs');
  async function expectInFront(name) {
    await expect(editor(page, name)).toBeVisible();
    await expect(tab(name)).toHaveAttribute('aria-selected', 'true');
    await expect(tab(name)).toBeInViewport({ ratio: 0.99 });
  }

  await expectInFront('realm.gts');
  await expect(list.getByRole('tab'), 'Each is announced once').toHaveText([...FILES, ...SHEETS]);
  await expect(tab('campfire.gani')).not.toBeInViewport();

  await allTabs.click();
  await expect(page.getByRole('menuitemcheckbox')).toHaveText([...FILES, ...SHEETS]);
  await expect(page.getByRole('menuitemcheckbox', { checked: true })).toHaveText('realm.gts');
  await page.getByRole('menuitemcheckbox', { name: 'campfire.gani' }).click();
  await expectInFront('campfire.gani');

  await tab('campfire.gani').press('ArrowRight');
  await expectInFront('coast.gani');
  await tab('coast.gani').press('End');
  await expectInFront('realm.gts');
  await tab('realm.gts').press('Home');
  await expectInFront('campfire.gani');

  await tab('coast.gani').hover();
  await page.mouse.wheel(0, 2000);
  await expect(tab('realm.gts')).toBeInViewport({ ratio: 0.99 });
  await page.mouse.wheel(0, -2000);
  await expectInFront('campfire.gani');

  const target = (await tab('critters.gani').boundingBox())!;
  await tab('campfire.gani').hover();
  await page.mouse.down();
  await page.mouse.move(target.x + target.width * 0.7, target.y + target.height / 2, { steps: 8 });
  await page.mouse.up();
  await expect(list.getByRole('tab').nth(2)).toHaveText('campfire.gani');

  await tab('coast.gani').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Close Others' }).click();
  await expectInFront('coast.gani');
  await expect(allTabs).toBeHidden();
});
