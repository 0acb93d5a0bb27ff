import { sceneEditor } from '#test/e2e/support/scene';
import type { LaunchOptions, Studio } from '#test/e2e/support/studio';

export default async function terrain(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const studio = await launch({ sample: true, open: ['.', 'island.gscn'] });
  const island = sceneEditor(studio, 'island.gscn');
  await island.ready();
  await island.pane('Frames').getByRole('combobox', { name: 'Region' }).click();
  await studio.page.getByRole('option', { name: 'path', exact: true }).click();
  await island.pick([8, 11], [11, 14]);
  await island.button('Make Terrain').click();
  await island.pane('Terrains').getByRole('group', { name: 'Readings' }).waitFor();
  await island.pane('Terrains').screenshot({ path: 'docs/images/terrain-readings.png', animations: 'disabled' });
  await studio.page.keyboard.press('ControlOrMeta+Z');
  await island.pane('Terrains').getByText('brook', { exact: true }).click();
  await island.button('Adjust…').click();
  await studio.page.getByRole('application', { name: 'Terrain tiles' }).hover();
  await studio.page.getByRole('dialog').screenshot({ path: 'docs/images/terrain.png', animations: 'disabled' });
}
