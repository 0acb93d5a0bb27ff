import { readFileSync } from 'node:fs';
import type { Rect } from '#shared/core/geometry';
import { copyArea } from '#shared/pictures/paint';
import { decodePng, encodePng } from '#shared/pictures/png';
import type { LaunchOptions, Studio } from '#test/e2e/support/studio';
import { paintPixels } from '#test/support/sheets';

/** Two ranges of hills under a sky. The sides meet, so it wraps. */
function hills(): Uint8Array {
  const ridge = (x: number, waves: number, height: number): number =>
    height * Math.sin((2 * Math.PI * waves * x) / 480);
  const pixels = paintPixels(480, 270, (x, y) => {
    if (y > 190 + ridge(x, 3, 14) + ridge(x, 7, 5)) return [74, 124, 110];
    if (y > 130 + ridge(x, 2, 30) + ridge(x, 5, 10)) return [120, 150, 182];
    return [140 + 6 * (y >> 4), 190 + 4 * (y >> 4), 240];
  });
  return encodePng(pixels);
}

/** Frames of the sample's sheets, as an artist would hand them over. */
function writeLooseFiles(studio: Studio): void {
  function cut(sheet: string, name: string, area: Rect): void {
    studio.write(
      `../cast/${name}.png`,
      encodePng(copyArea(decodePng(readFileSync(studio.path(`art/${sheet}.png`))), area)),
    );
  }
  for (let column = 0; column < 4; column++) {
    const frame = (row: number): Rect => ({ x: 32 * column, y: 32 * row, width: 32, height: 32 });
    cut('hero', `hero_walk${column}`, frame(1));
    cut('hero', `hero_attack${column}`, frame(5));
    cut('terrain', `ground${column + 1}`, { x: 16, y: 16 + 80 * column, width: 16, height: 16 + column });
  }
  cut('hero', 'portrait', { x: 0, y: 0, width: 32, height: 32 });
}

export default async function art(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const studio = await launch({ sample: true, files: { 'art/hills.png': hills() }, open: ['.', 'hero.gts'] });
  const { page } = studio;
  const dialog = page.getByRole('dialog');
  async function shoot(name: string): Promise<void> {
    await dialog.waitFor();
    await page.waitForTimeout(700);
    await dialog.screenshot({ path: `docs/images/${name}.png` });
    await dialog.getByRole('button', { name: 'Cancel' }).click();
  }

  await studio.clickMenu('gts.newAnimationsByName');
  await dialog.getByRole('radio', { name: 'Along rows' }).click();
  await dialog.getByLabel('Actions', { exact: true }).fill('walk');
  await dialog.getByLabel('Directions', { exact: true }).fill('-, down, left, right, up');
  await shoot('name-animations');

  writeLooseFiles(studio);
  await studio.drop(['../cast']);
  await shoot('loose-pictures');

  await studio.drop(['highlands.gscn']);
  await studio.drop(['art/hills.png'], page.getByRole('application', { name: 'Scene', exact: true }));
  await shoot('background');
}
