import { encodePng } from '#shared/pictures/png';
import { figureTile, groundTile } from '#test/support/sheets';
import { expect, test } from './support';

test('dropped pictures become a background and a linked sheet, whose animations are retimed together', async ({
  launch,
}) => {
  const figure = (index: number) => encodePng(figureTile(index, 24));
  const files = {
    '../sky.png': encodePng(groundTile(1, 320, 180)),
    ...Object.fromEntries(
      ['run0', 'run1', 'hop0', 'hop1'].map((name, index) => [`../elf/${name}.png`, figure(index + 20 * index)]),
    ),
  };
  const studio = await launch({ sample: true, files, open: ['.', 'cottage.gscn'] });
  const { page } = studio;

  await studio.drop(['../sky.png'], page.getByRole('application', { name: 'Scene', exact: true }));
  await page.getByRole('dialog').getByRole('button', { name: 'Add Background' }).click();
  await expect(page.getByRole('button', { name: 'Hide sky' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+S');
  await expect
    .poll(() => studio.readJson('cottage.gscn').Definitions[0].Layers.at(-1))
    .toMatchObject({ TileWidth: 320, Parallax: 0.5, WrapHorizontally: true });

  await studio.drop(['../elf']);
  await page.getByRole('dialog').getByRole('button', { name: 'Pack' }).click();
  const list = page.getByRole('listbox', { name: 'Animations in this file' });
  await list.getByRole('option', { name: /elf\.hop/ }).click();
  await page.keyboard.press('ControlOrMeta+Shift+A');
  await page.getByRole('spinbutton', { name: 'Default time' }).fill('250');
  await page.keyboard.press('ControlOrMeta+S');
  const saved = () =>
    studio.readJson('elf.gani').Definitions.map(({ ThrottleTime, Frames }) => `${Frames.length} × ${ThrottleTime}`);
  await expect.poll(saved).toEqual(['2 × 0.25', '2 × 0.25']);

  studio.write('../elf/run2.png', figure(9));
  await expect.poll(saved).toEqual(['2 × 0.25', '3 × 0.25']);
});
