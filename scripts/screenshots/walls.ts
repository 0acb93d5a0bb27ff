import type { LaunchOptions, Studio } from '#test/e2e/support/studio';

export default async function walls(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const { page } = await launch({ sample: true, open: ['.', 'island.gscn'] });
  await page.locator('canvas[aria-busy=false]').first().waitFor();
  await page.getByRole('tree', { name: 'Layers' }).getByText('actors').click();
  await page.getByText('Sprites on this layer are stopped').waitFor();
  await page.locator('canvas[aria-busy=true]').waitFor({ state: 'detached' });
  await page.screenshot({ path: 'docs/images/walls.png' });
}
