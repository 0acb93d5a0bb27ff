import { sceneEditor } from '#test/e2e/support/scene';
import type { LaunchOptions, Studio } from '#test/e2e/support/studio';

export default async function world(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const studio = await launch({ sample: true, open: ['.', 'store.gscn'] });
  const { page } = studio;
  await sceneEditor(studio, 'store.gscn').ready();
  await page.keyboard.press('Shift+W');
  await page.getByRole('application', { name: 'World' }).locator('canvas[aria-busy=false]').waitFor();
  await page.waitForTimeout(1500);
  await page.screenshot({ path: 'docs/images/world.png' });

  const viewer = (await launch({ sample: true, args: ['--scene', 'island.gscn'] })).page;
  await viewer.locator('canvas[aria-busy=false]').waitFor();
  for (let notch = 0; notch < 6; notch++) await viewer.keyboard.press('+');
  await viewer.getByRole('button', { name: 'Zoom: 299%' }).waitFor();
  for (const key of ['e', 't']) await viewer.keyboard.press(key);
  await viewer.getByRole('region', { name: 'Walk test' }).waitFor();
  await viewer.mouse.click(512 - 3 * 11, 384 - 3 * 8);
  await viewer.getByText('At Sign').waitFor();
  await viewer.screenshot({ path: 'docs/images/play.png' });
}
