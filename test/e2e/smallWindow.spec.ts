import type { Locator } from '@playwright/test';
import { expect, test } from './support';
import { sceneEditor } from './support/scene';

const size = { width: 1100, height: 700 };

const expectWhole = (element: Locator) =>
  expect.poll(() => element.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);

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

test('the scene editor shows its names and tables whole', async ({ launch }) => {
  const studio = await launch({ size, sample: true, open: ['.', 'island.gscn'] });
  const island = sceneEditor(studio, 'island.gscn');
  await island.ready();
  const bar = island.pane('Frames').getByRole('combobox');
  for (const name of ['terrain', 'default']) await expectWhole(bar.getByText(name, { exact: true }));
  await expectWhole(island.pane('Animations').getByText('hero.walk.down', { exact: true }));
  await expectWhole(island.pane('Properties').getByText('Debug in the game'));

  await studio.page.keyboard.press('r');
  await island.drag([15, 10]);
  await expectWhole(island.pane('Tile properties').getByText('Cell 15, 10, empty'));
  await expect(island.button('Clear tile')).toBeInViewport({ ratio: 0.99 });

  await island.root.getByRole('tab', { name: 'Collision' }).click();
  await expectWhole(island.root.locator('.scene-collision'));

  await island.root.getByRole('tab', { name: 'Sprites' }).click();
  await island.pane('Sprites').getByText('hen', { exact: true }).click();
  await expectWhole(island.pane('Sprite').locator('.property-grid'));
});

test('the animation editor shows its keys whole', async ({ launch }) => {
  const { page } = await launch({ size, sample: true, open: ['.', 'hero.gani'] });
  await expectWhole(page.getByRole('listbox', { name: 'Animations in this file' }).getByText('hero.walk.down'));
});
