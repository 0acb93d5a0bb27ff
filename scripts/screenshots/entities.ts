import { sceneEditor } from '#test/e2e/support/scene';
import type { LaunchOptions, Studio } from '#test/e2e/support/studio';

export default async function entities(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const studio = await launch({ sample: true, open: ['.', 'island.gscn'] });
  const { page } = studio;
  const island = sceneEditor(studio, 'island.gscn');
  await island.ready();
  await page.keyboard.press('ControlOrMeta+G');
  await island.hover([31.5, 24]);
  for (let step = 0; step < 4; step++) await page.keyboard.press('+');
  await island.root.getByRole('tab', { name: 'Entities' }).click();
  await island.canvas.focus();
  await page.keyboard.press('ControlOrMeta+P');
  await page.getByRole('combobox', { name: 'Type a file name' }).fill('Door island');
  await page.keyboard.press('Enter');
  await island.button('Follow target').waitFor();
  await page.mouse.move(0, 0);
  await island.root.screenshot({ path: 'docs/images/entities.png' });

  await island.button('Edit Chest').click();
  const dialog = page.getByRole('dialog', { name: 'Types and Fields' });
  await dialog.screenshot({ path: 'docs/images/entity-types.png' });
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await island.button('Table of Entities').click();
  const table = page.locator('[data-editor=json]');
  await table.getByRole('combobox', { name: 'Type', exact: true }).click();
  await page.getByRole('option', { name: 'Door', exact: true }).click();
  await table.getByRole('option').last().click();
  await table.getByText(/^1 of \d+ selected/).waitFor();
  const { x, y, width } = (await table.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await page.screenshot({ path: 'docs/images/entity-table.png', clip: { x, y, width, height: 260 } });
}
