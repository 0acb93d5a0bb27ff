import { createPixels } from '#shared/pictures/pixels';
import { encodePng } from '#shared/pictures/png';
import { expect, test } from './support';
import { pictureOf, viewerColour } from './support/viewer';
import { editor, expectDirty } from './support/workbench';
import { dragThrough } from './support/zoomView';

const GRASS = [70, 160, 60];
const WATERS = [
  [20, 60, 200],
  [40, 110, 220],
  [90, 170, 240],
];

/** Four columns of 16 px tiles between clear gutters: grass and three of water, over a row of stone. */
function sheet() {
  const pixels = createPixels(4 * 18 - 2, 2 * 18 - 2);
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const colour = y < 18 ? [GRASS, ...WATERS][Math.floor(x / 18)] : [120, 110, 100 + Math.floor(x / 18) * 20];
      if (x % 18 < 16 && y % 18 < 16) pixels.data.set([...colour, 255], (y * pixels.width + x) * 4);
    }
  }
  return encodePng(pixels);
}

const frame = (column: number, row = 0): [number, number] => [column * 18 + 8, row * 18 + 8];
const cell = (column: number, row: number): [number, number] => [column * 16 + 8, row * 16 + 8];

test('from a PNG to a tilesheet, an animation, a painted scene and the viewer', async ({ launch }) => {
  const studio = await launch({ files: { 'art/world.png': sheet() }, open: ['.'] });
  const { page } = studio;
  const view = (name: string) => page.getByRole('application', { name, exact: true });
  const saveAs = async (name: string) => {
    await studio.answerSave(name);
    await page.keyboard.press('ControlOrMeta+S');
    await expectDirty(page, name, false);
    return studio.readJson(name).Definitions[0];
  };

  await test.step('the tilesheet', async () => {
    await page.getByRole('treeitem', { name: 'art' }).click();
    await page.getByRole('treeitem', { name: 'world.png' }).dblclick();
    await page.getByRole('region', { name: 'Proposed grid' }).getByRole('button', { name: 'Accept' }).click();
    expect(await saveAs('world.gts')).toMatchObject({
      Name: 'world',
      Image: { FilePath: 'art/world.png' },
      Regions: [{ Name: 'default', TileSize: '16, 16', TilePadding: { right: 2 }, RegionMargin: { right: -2 } }],
    });
  });

  await test.step('the animation', async () => {
    await page.keyboard.press('ControlOrMeta+N');
    await page.getByRole('option', { name: 'Animation' }).click();
    await dragThrough(view('Frames'), frame(1), frame(3));
    await expect(page.getByRole('listbox', { name: 'Timeline' }).getByRole('option')).toHaveCount(3);
    await page.keyboard.press('F2');
    await page.getByRole('dialog').getByRole('textbox').fill('water');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectDirty(page, 'water.gani');
    // Left without Enter: saving takes what is still being typed.
    await page.getByRole('spinbutton', { name: 'Default time' }).fill('200');
    expect(await saveAs('water.gani')).toMatchObject({
      Key: 'water',
      ThrottleTime: 0.2,
      CycleType: 'Repeating',
      TilesheetSources: [{ Tilesheet: 'world', GtsPath: 'world.gts' }],
      Frames: [{ XTile: 1 }, { XTile: 2 }, { XTile: 3 }],
    });
    expect((await studio.native()).dialogs.at(-1)).toMatchObject({
      options: { defaultPath: studio.path('water.gani') },
    });
  });

  await test.step('the scene', async () => {
    await studio.clickMenu('File', 'New', 'New Scene');
    await page.getByRole('textbox', { name: 'Size', exact: true }).fill('8x6');
    await page.keyboard.press('Enter');
    await expect(editor(page, 'untitled.gscn')).toBeVisible();
    await dragThrough(view('Frames'), frame(0));
    await page.keyboard.press('F');
    await dragThrough(view('Scene'), cell(0, 0));
    await page.getByRole('listbox', { name: 'Animations' }).getByRole('option', { name: 'water' }).click();
    await page.keyboard.press('B');
    await dragThrough(view('Scene'), cell(1, 2), cell(6, 2));
    await page.keyboard.press('E');
    await dragThrough(view('Scene'), cell(7, 5));
    await dragThrough(view('Scene'), cell(0, 0));
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(page.getByText('No problems found in this scene.')).toBeVisible();
  });

  await studio.answerSave('level.gscn');
  await page.getByRole('button', { name: 'View Scene' }).click();
  await page.getByRole('button', { name: 'Save and View' }).click();
  const viewer = await studio.viewer();

  const [scene] = studio.readJson('level.gscn').Definitions;
  expect(scene).toMatchObject({
    ID: 'level',
    TilesheetSources: [{ GtsPath: 'world.gts' }],
    AnimationSources: [{ AnimationKey: 'water', GaniPath: 'water.gani' }],
  });
  const { Tiles: tiles } = scene.Layers[0];
  expect(tiles).toHaveLength(8 * 6 - 1);
  expect(tiles.filter((tile) => tile.AnimationKey)).toMatchObject(
    [1, 2, 3, 4, 5, 6].map((X) => ({ X, Y: 2, AnimationKey: 'water', StartAnimation: true, Frame: { XTile: 1 } })),
  );

  await expect(pictureOf(viewer)).toHaveAttribute('aria-busy', 'false');
  const seen = new Set();
  const look = async () => seen.add(String(await viewerColour(viewer, ...cell(3, 2))));
  await expect.poll(look, { intervals: [30, 70] }).toEqual(new Set(WATERS.map(String)));
  expect(await viewerColour(viewer, ...cell(0, 0))).toEqual(GRASS);
  expect(await viewerColour(viewer, ...cell(7, 5))).toEqual([0, 0, 0]);

  await test.step('the studio goes on while the viewer hangs, and after it dies', async () => {
    const window = await studio.app.browserWindow(viewer);
    const [viewerProcess, studioProcess] = await Promise.all(
      [window, await studio.app.browserWindow(page)].map((each) =>
        each.evaluate(({ webContents }) => webContents.getOSProcessId()),
      ),
    );
    expect(viewerProcess).not.toBe(studioProcess);
    await viewer.evaluate('setTimeout(() => { for (;;); })');
    await page.bringToFront();
    await page.keyboard.press('ControlOrMeta+Z');
    await expectDirty(page, 'level.gscn');
    process.kill(viewerProcess, 'SIGKILL');
    await page.keyboard.press('ControlOrMeta+S');
    await expectDirty(page, 'level.gscn', false);
    expect(studio.readJson('level.gscn').Definitions[0].Layers[0].Tiles).toHaveLength(8 * 6);
  });
});
