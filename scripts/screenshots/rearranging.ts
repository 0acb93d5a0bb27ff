import { readFileSync } from 'node:fs';
import { ORIGIN } from '#shared/core/geometry';
import { decodeDefinitions } from '#shared/formats/codec';
import { frameRect, regionGrid } from '#shared/formats/gts/slicing';
import { copyPixels, tinted } from '#shared/pictures/paint';
import { cropPixels } from '#shared/pictures/pixels';
import { decodePng, encodePng } from '#shared/pictures/png';
import type { Studio } from '#shared/studio/studio';

export default async function rearranging(launch: (options?: LaunchOptions) => Promise<Studio>): Promise<void> {
  const studio = await launch({ sample: true, open: ['.', 'highlands.gscn'], size: { width: 1280, height: 800 } });
  const { page } = studio;
  await page.getByRole('application', { name: 'Scene', exact: true }).waitFor();

  // The first frames of the largest region go to its end, and some are tinted.
  const [sheet] = decodeDefinitions('gts', readFileSync(studio.path('highlands.gts'))).definitions.members;
  const [areas = []] = (sheet?.regions ?? [])
    .map((region) => {
      const { columns, rows } = regionGrid(region);
      return Array.from({ length: columns * rows }, (_, index) =>
        frameRect(region, index % columns, Math.floor(index / columns)),
      );
    })
    .sort((a, b) => b.length - a.length);
  const picture = decodePng(readFileSync(studio.path('art/highlands.png')));
  const frames = areas.map((area, index) =>
    tinted(cropPixels(picture, area), index % 8 === 5 ? [251, 252, 255, 255] : [255, 255, 255, 255]),
  );
  frames.forEach((frame, index) => copyPixels(picture, frame, areas.at(index - 3) ?? ORIGIN));
  studio.write('art/highlands.png', encodePng(picture));

  await page.getByRole('button', { name: 'Follow Moved Frames…' }).first().click();
  await page.getByRole('application', { name: 'The scene with the frames followed' }).waitFor();
  await page.getByRole('listbox', { name: 'Frames to check' }).getByRole('option').first().click();
  await page.waitForTimeout(1000);
  await page.getByRole('dialog').screenshot({ path: 'docs/images/rearranging.png' });
  await page.getByRole('button', { name: 'Follow', exact: true }).click();
  await page.getByText('Done: Follow the moved frames').waitFor();
}
