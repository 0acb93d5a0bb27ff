import type { LaunchOptions, Studio } from '#test/e2e/support/studio';

export default async function viewer(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const studio = await launch({ sample: true, args: ['--scene', 'island.gscn'] });
  const { page } = studio;
  await page.locator('canvas[aria-busy=false]').waitFor();
  await page.keyboard.press('t');
  await page.getByRole('button', { name: 'Walk as' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'hero' }).click();
  await page.getByRole('menu').waitFor({ state: 'hidden' });
  await page.keyboard.down('d');
  await page.getByText('Blocked by').waitFor();
  await page.keyboard.up('d');
  await page.mouse.move(400, 400);
  await page.screenshot({ path: 'docs/images/viewer.png' });
}
