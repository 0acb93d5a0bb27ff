import { existsSync } from 'node:fs';
import { createPixels } from '#shared/pictures/pixels';
import { encodePng } from '#shared/pictures/png';
import { expect, screenPixels, test } from './support';
import { viewerColour } from './support/viewer';
import { editor } from './support/workbench';

const ORANGE = [240, 140, 20];

function tile() {
  const pixels = createPixels(16, 16);
  for (let at = 0; at < 256; at++) pixels.data.set([...ORANGE, 255], at * 4);
  return encodePng(pixels);
}

const map = (cells: string) => `<?xml version="1.0"?>
<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="bricks" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="bricks.png" width="16" height="16"/>
 </tileset>
 <layer id="1" name="Walls" width="2" height="1"><data encoding="csv">${cells}</data></layer>
 <objectgroup id="2" name="Marks" mode="add"><object id="1" x="4" y="4"><point/></object></objectgroup>
</map>`;

test('a dropped map is previewed with its losses, and replaces nothing unasked', async ({ launch }) => {
  const files = { '../source/town.tmx': map('1,0'), '../source/bricks.png': tile(), '../source/notes.xml': '<notes/>' };
  const studio = await launch({ files, open: ['.'] });
  const { page } = studio;
  const dialog = page.getByRole('dialog');
  const importButton = dialog.getByRole('button', { name: 'Import', exact: true });
  const tiles = () => studio.readJson('town/town.gscn').Definitions[0].Layers.find(({ ID }) => ID === 'Walls').Tiles;
  await expect(page.getByText('This folder is empty')).toBeVisible();

  await studio.drop(['../source/town.tmx']);
  await expect(dialog.getByRole('region', { name: 'Files' })).toContainText('town.gscn');
  await expect(dialog.getByRole('region', { name: 'Losses' })).toContainText('1 loss');
  await expect
    .poll(async () => (await screenPixels(dialog.getByRole('application'))).count(ORANGE))
    .toBeGreaterThan(1000);
  expect(existsSync(studio.path('town'))).toBe(false);
  await importButton.click();
  await expect(editor(page, 'town.gscn').getByText('No problems found in this scene.')).toBeVisible();
  expect(tiles()).toHaveLength(1);

  studio.write('town/town.gscn', 'mine');
  studio.write('../source/town.tmx', map('1,1'));
  await studio.answerOpen('../source/town.tmx');
  await studio.clickMenu('File', 'Import');
  await expect(dialog.getByText('replaces a file')).toHaveCount(1);
  await expect(importButton).toBeDisabled();
  await dialog.getByRole('checkbox', { name: 'Replace 1 existing file' }).check();
  await importButton.click();
  await expect(dialog).toBeHidden();
  expect(tiles()).toHaveLength(2);

  await studio.drop(['../source/notes.xml']);
  await expect(page.getByRole('alert')).toContainText(/notes\.xml.*not of a kind that can be imported/);

  await page.getByRole('button', { name: 'View Scene' }).click();
  const viewer = await studio.viewer();
  await expect.poll(() => viewerColour(viewer, 24, 8)).toEqual(ORANGE);
});
