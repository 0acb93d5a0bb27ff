import { expect, test } from './support';
import { sceneEditor } from './support/scene';
import { pagePoint } from './support/zoomView';

test('the walk test goes from the spawn point through a door, and Escape leads back', async ({ launch }) => {
  const { page } = await launch({ sample: true, args: ['--scene', 'island.gscn'] });
  await page.locator('canvas[aria-busy=false]').waitFor();
  await page.keyboard.press('t');
  await page.keyboard.down('w');
  await expect(page.getByRole('heading', { name: 'Walk test in cottage' })).toBeVisible();
  await page.keyboard.up('w');
  await page.keyboard.press('Escape');
  await expect(page).toHaveTitle(/^island/);
});

test('a double click on the world map opens the scene under it', async ({ launch }) => {
  const studio = await launch({ sample: true, open: ['.', 'gondwana-studio.json'] });
  const { page } = studio;
  const map = page.getByRole('application', { name: 'World' });
  await map.locator('canvas[aria-busy=false]').waitFor();
  await page.mouse.dblclick(...(await pagePoint(map, 660, -150)));
  await sceneEditor(studio, 'store.gscn').ready();
});
