import type { LaunchOptions, Studio } from '#test/e2e/support/studio';

export default async function prefabs(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const { page } = await launch({ sample: true, open: ['.', 'island.gscn'] });
  await page.locator('canvas[aria-busy=false]').first().waitFor();
  const layers = page.getByRole('tree', { name: 'Layers' });
  await layers.getByRole('treeitem').first().click();
  await layers
    .getByRole('treeitem')
    .nth(-2)
    .click({ modifiers: ['Shift'] });
  await page.keyboard.press('Control+Shift+G');
  const box = await page.locator('canvas[aria-busy]').first().boundingBox();
  if (!box) throw new Error('The scene is not shown.');
  const moveTo = (x: number, y: number): Promise<void> =>
    page.mouse.move(box.x + x * box.width, box.y + y * box.height);
  await page.getByRole('button', { name: 'Select', exact: true }).click();
  await moveTo(0.3, 0.3);
  await page.mouse.down();
  await moveTo(0.42, 0.44);
  await page.mouse.up();
  await page.keyboard.press('Shift+U');
  await page.getByRole('dialog').getByRole('textbox').fill('grove');
  await page.keyboard.press('Enter');
  await page.getByText('Made the prefab').waitFor();
  await page.getByLabel('Prefabs', { exact: true }).getByText('grove').first().waitFor();
  await moveTo(0.6, 0.62);
  await page.mouse.down();
  await page.mouse.up();
  await moveTo(0.4, 0.64);
  await page.locator('canvas[aria-busy=true]').waitFor({ state: 'detached' });
  await page.screenshot({ path: 'docs/images/prefabs.png' });
}
