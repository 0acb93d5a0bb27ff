import { readFileSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { ContentStore } from '#electron/node/contentStore';
import { assetTypeOf } from '#shared/core/location';
import { createPixels } from '#shared/pictures/pixels';
import { decodePng, encodePng } from '#shared/pictures/png';
import { Studio, expect, test } from './support';
import { call } from './support/bridge';
import { figure, pictureOf, viewerColour } from './support/viewer';

const [BLACK, GRASS, STONE, SAND] = [
  [0, 0, 0],
  [0, 160, 0],
  [120, 120, 120],
  [220, 200, 90],
];
const [DEEP, FOAM, HERO] = [
  [0, 0, 200],
  [150, 200, 255],
  [255, 0, 255],
];

/** One plain frame of 32 px for each colour. */
function strip(...colours: number[][]) {
  const pixels = createPixels(32 * colours.length, 32);
  for (let at = 0; at < pixels.data.length; at += 4) {
    pixels.data.set([...colours[((at / 4) % pixels.width) >> 5]!, 255], at);
  }
  return encodePng(pixels);
}

const text = (...Definitions: object[]) => JSON.stringify({ Definitions });
const frame = (XTile: number) => ({ Tilesheet: 'land', XTile, YTile: 0 });
const layer = (ID: string, Tiles: object[]) => ({ ID, Columns: 40, Rows: 30, Tiles });

/** Grass at 0, 0 and water beside it; a trigger at 6, 12 and a wall at 9, 12. */
const level = (ID = 'level', first = frame(0)) => ({
  ID,
  Layers: [
    layer('ground', [
      { X: 0, Y: 0, Frame: first },
      { X: 1, Y: 0, Frame: frame(1), AnimationKey: 'water', StartAnimation: true },
    ]),
    layer('walls', [
      { X: 6, Y: 12, Nickname: 'plate', CollisionType: 'Trigger' },
      { X: 9, Y: 12, Frame: frame(1), CollisionType: 'Blocking' },
    ]),
  ],
});

const FILES = {
  'land.png': strip(GRASS, STONE, DEEP, FOAM, HERO),
  'land.gts': text({
    Name: 'land',
    Image: { FilePath: 'land.png' },
    Regions: [{ Name: 'default', Area: '0, 0, 160, 32', TileSize: '32, 32' }],
  }),
  'water.gani': text({ Key: 'water', ThrottleTime: 0.2, CycleType: 'Repeating', Frames: [frame(2), frame(3)] }),
  'level.gscn': text(level('other', frame(1)), level()),
  'cast.gspr': text({
    Key: 'cast',
    Sprites: [{ SceneId: 'level', SceneLayerId: 'ground', Position: { X: 2, Y: 0 }, Frame: frame(4) }],
  }),
};

/** In the middle of a cell, with the camera at home. */
const expectCell = (page: Page, column: number, row: number, colour: number[]) =>
  expect.poll(() => viewerColour(page, column * 32 + 16, row * 32 + 16), { intervals: [30, 70, 110] }).toEqual(colour);

async function choose(page: Page, menu: string | RegExp, item: string) {
  await page.getByRole('button', { name: menu }).first().click();
  await page.getByRole('menuitemcheckbox', { name: item }).click();
  await expect(page.getByRole('menu')).toBeHidden();
}

test.describe('a viewer started with --scene', () => {
  test.describe.configure({ mode: 'serial' });
  let studio: Studio;
  let page: Page;
  const cameraX = async () => parseFloat(await figure(page, 'Camera').innerText());

  test.beforeAll(async () => {
    studio = await Studio.launch({ files: FILES, args: ['--scene', 'level.gscn', '--id', 'level'] });
    ({ page } = studio);
  });
  test.afterAll(() => studio.dispose());

  test('shows the chosen scene with its sprites, and the water moves', async () => {
    await expectCell(page, 0, 0, GRASS);
    await expectCell(page, 2, 0, HERO);
    for (const colour of [DEEP, FOAM, DEEP]) await expectCell(page, 1, 0, colour);
    await expect(page).toHaveTitle('level – level.gscn – Scene Viewer');
    await page.keyboard.press('F1');
    await expect(page.getByRole('region', { name: 'Keys' })).toContainText('Pause');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('region', { name: 'Keys' })).toBeHidden();
  });

  test('pauses, steps, and plays in either mode', async () => {
    await page.keyboard.press('F3');
    await page.keyboard.press('F4');
    await page.keyboard.press('r');
    await expectCell(page, 1, 0, DEEP);
    await page.keyboard.press('.');
    await expectCell(page, 1, 0, FOAM);
    await expect(figure(page, 'Updates')).toHaveText('0 /s');
    await expect(figure(page, 'Time')).toHaveText('0.20 s');
    await choose(page, /^Playback/, 'As the engine plays today');
    await expectCell(page, 1, 0, STONE);
    await choose(page, /^Playback/, 'As specified');
    await page.keyboard.press('m');
    await expect(page.getByText('Paused · 0.5× speed')).toBeVisible();
    await choose(page, /^Speed/, 'Full speed');
    await page.getByRole('button', { name: 'Pause' }).click();
    await expectCell(page, 1, 0, FOAM);
  });

  test('keys move the camera, and with the water far behind nothing is drawn', async () => {
    await page.keyboard.down('d');
    // The painter redraws by pages, so the water must be further off than one of those.
    await expect.poll(cameraX).toBeGreaterThan(300);
    // Losing the focus releases held keys.
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await expect(figure(page, 'Frames')).toHaveText('0 /s');
    await page.keyboard.up('d');
    const [drawn, time] = [await figure(page, 'Frames drawn').innerText(), await figure(page, 'Time').innerText()];
    await expect
      .poll(async () => parseFloat(await figure(page, 'Time').innerText()))
      .toBeGreaterThan(parseFloat(time) + 0.5);
    await expect(figure(page, 'Frames drawn')).toHaveText(drawn);
    await page.keyboard.press('Home');
    await expect(figure(page, 'Camera')).toHaveText('0.0, 0.0');
  });

  test('the wheel zooms at the pointer, and a reload keeps the camera', async () => {
    await page.mouse.move(600, 300);
    await page.mouse.wheel(0, -120);
    await expect(figure(page, 'Zoom')).toHaveText('1.200');
    await expect(figure(page, 'Camera')).toHaveText('100.0, 50.0');
    const wall = () => viewerColour(page, (9.5 * 32 - 100) * 1.2, (12.5 * 32 - 50) * 1.2);
    await expect.poll(wall).toEqual(STONE);
    studio.write('land.png', strip(GRASS, SAND, DEEP, FOAM, HERO));
    await expect.poll(wall).toEqual(SAND);
    await expect(figure(page, 'Camera')).toHaveText('100.0, 50.0');
    await page.keyboard.press('Home');
    studio.write('level.gscn', text(level('level', frame(4))));
    await expectCell(page, 0, 0, HERO);
    rmSync(studio.path('cast.gspr'));
    await expectCell(page, 2, 0, BLACK);
  });

  test('a failure is readable, and goes when the files are mended', async () => {
    const alert = page.getByRole('alert');
    studio.write('twin.gts', FILES['land.gts']);
    await expect(alert).toContainText(/land\.gts.*twin\.gts/);
    rmSync(studio.path('twin.gts'));
    await expect(alert).toBeHidden();
    studio.write('level.gscn', text(level('level', frame(5))));
    await expect(alert).toContainText(/Frame 5, 0.*level\.gscn.*cell 0, 0/);
    studio.write('level.gscn', FILES['level.gscn'].slice(0, 90));
    await expect(alert).toContainText('line 1');
    studio.write('level.gscn', FILES['level.gscn']);
    studio.write('cast.gspr', '{');
    await expectCell(page, 0, 0, GRASS);
    await page.getByRole('button', { name: '1 note' }).click();
    await expect(page.getByRole('dialog', { name: 'Notes' })).toContainText('cast.gspr');
    await page.keyboard.press('Escape');
  });

  test('layers, grid and collision boxes can be switched', async () => {
    await choose(page, 'Layers', 'walls');
    await expectCell(page, 9, 12, BLACK);
    await choose(page, 'Layers', 'walls');
    await expectCell(page, 9, 12, SAND);
    await page.keyboard.press('g');
    await expect.poll(() => viewerColour(page, 20 * 32, 16)).toEqual([255, 255, 255]);
    await page.keyboard.press('g');
    await page.keyboard.press('c');
    await expect.poll(() => viewerColour(page, 6 * 32, 12.5 * 32)).toEqual([235, 60, 70]);
  });

  test('the probe reports a trigger, and a wall stops it', async () => {
    const panel = page.getByRole('region', { name: 'Walk test' });
    await page.mouse.move(4.5 * 32, 12.5 * 32);
    await page.keyboard.press('t');
    await page.keyboard.down('Shift');
    await page.keyboard.down('ArrowRight');
    await expect(panel).toContainText('Blocked by walls 9, 12');
    await page.keyboard.up('ArrowRight');
    await page.keyboard.up('Shift');
    await expect(panel).toContainText('Entered plate (walls 6, 12)');
    await page.keyboard.press('Escape');
    await expect(panel).toBeHidden();
  });

  test('a resized window scales the picture, and a screenshot has the chosen resolution', async () => {
    await page.keyboard.press('Home');
    await studio.resize(800, 384);
    await expect.poll(() => pictureOf(page).boundingBox()).toEqual({ x: 144, y: 0, width: 512, height: 384 });
    await expect(figure(page, 'Viewport')).toHaveText('1024 × 768');
    await choose(page, 'Resolution', 'Follow the window');
    await expect(figure(page, 'Viewport')).toHaveText('800 × 384');
    await choose(page, 'Resolution', '640 × 360');
    await studio.answerSave('shot.png');
    await page.keyboard.press('F12');
    await expect(page.getByText('Saved shot.png.')).toBeVisible();
    const shot = decodePng(readFileSync(studio.path('shot.png')));
    expect([shot.width, shot.height, ...shot.data.subarray(0, 4)]).toEqual([640, 360, ...GRASS, 255]);
  });

  test('Escape closes it', async () => {
    // The window may be gone before the key is released.
    await page.keyboard.press('Escape').catch(() => undefined);
    await studio.ended();
  });
});

/** Puts all the files into game.gaf, under a password. */
async function packGame(studio: Studio) {
  const path = `${studio.scratch}/game.gaf`;
  const store = new ContentStore({ journalFolder: `${studio.scratch}/journal` });
  const packed = { ...FILES, 'land.gts': FILES['land.gts'].replace('FilePath', 'AssetEntryName') };
  for (const [name, content] of Object.entries(packed)) {
    await store.write({ path, entry: { type: assetTypeOf({ path: name }), name } }, [Buffer.from(content)]);
  }
  await store.setPassword(path, 'open sesame');
  studio.write('game.gaf', readFileSync(path));
}

test('--scene plays a packed scene once its archive is there and unlocked', async ({ launch }) => {
  const studio = await launch({ args: ['--scene', 'game.gaf', '--id', 'level'] });
  const { page } = studio;
  await expect(page.getByRole('alert')).toContainText('game.gaf');
  await packGame(studio);
  await page.getByRole('button', { name: 'Unlock game.gaf' }).click();
  await page.getByLabel('Password').fill('open sesame');
  await page.keyboard.press('Enter');
  await expectCell(page, 2, 0, HERO);
  await expectCell(page, 1, 0, FOAM);
});

test('unlocking an archive in the studio mends a viewer that needs it', async ({ launch }) => {
  const studio = await launch({ open: ['.'] });
  await packGame(studio);
  const path = studio.path('game.gaf');
  await call(studio.page, 'viewScene', { path, entry: { type: 'SceneDefinition', name: 'level.gscn' } }, 'level');
  const viewer = await studio.viewer();
  await expect(viewer.getByRole('alert')).toContainText('password');
  await call(studio.page, 'unlock', path, 'open sesame');
  await expectCell(viewer, 2, 0, HERO);
});
