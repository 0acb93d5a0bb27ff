import { COORDINATE_SYSTEMS } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { Studio, expect, screenPixels, test } from './support';
import {
  SQUARES,
  centreOf,
  dragThrough,
  frameColour,
  paintFiles,
  rowsOf,
  sceneEditor,
  sceneFile,
  type Cell,
} from './support/scene';
import { expectDirty, openByName } from './support/workbench';
import { pagePoints } from './support/zoomView';

const SOURCES = { TilesheetSources: [{ Tilesheet: 'paint', GtsPath: 'paint.gts' }] };
const tile = (X: number, Y: number, Tilesheet = 'paint') => ({ X, Y, Frame: { Tilesheet, XTile: 1, YTile: 1 } });
const SHAPE = { TileWidth: 32, TileHeight: 24, Columns: 6, Rows: 6, OriginPx: '7, -5' };
let studio: Studio;

test.beforeAll(async () => {
  const full = Array.from({ length: 900 }, (_, index) => tile(index % 30, Math.floor(index / 30)));
  const files = {
    ...paintFiles(),
    'systems.gscn': sceneFile(
      'systems',
      COORDINATE_SYSTEMS.map((ID, index) => ({ ...SHAPE, ID, CoordinateSystemType: index, ZOrder: -index })),
    ),
    'lost.gscn': sceneFile('lost', [{ Rows: 2, Tiles: [tile(0, 0, 'gone'), { X: 7, Y: 1, AnimationKey: '' }] }], {
      TilesheetSources: [{ Tilesheet: 'gone', GtsPath: 'gone.gts' }],
    }),
    'huge.gscn': sceneFile('huge', [{ Columns: 32768, Rows: 32768 }]),
    'full.gscn': sceneFile('full', [{ Columns: 30, Rows: 30, Tiles: full }], SOURCES),
    'scaled.gscn': sceneFile('scaled'),
  };
  studio = await Studio.launch({ files, open: ['.'], size: { width: 1100, height: 700 } });
  await expect(studio.page.getByRole('treeitem', { name: 'lost.gscn' })).toBeVisible();
});
test.afterEach(() => studio.expectNoErrors());
test.afterAll(() => studio.dispose());

async function open(name: string) {
  await openByName(studio.page, name);
  const scene = sceneEditor(studio, name);
  await scene.ready();
  return scene;
}

test('a click near any corner of a cell paints that cell, in all seven systems', async () => {
  const { page } = studio;
  const scene = await open('systems.gscn');
  await scene.pick([1, 0]);
  const cells: Cell[] = [
    [0, 0],
    [3, 0],
    [5, 1],
    [2, 3],
    [1, 5],
    [5, 4],
  ];
  const expected: string[][] = [];
  for (const coordinateSystemType of COORDINATE_SYSTEMS) {
    const geometry = { coordinateSystemType, tileWidth: 32, tileHeight: 24, originPx: { x: 7, y: -5 } };
    const used = cells.slice(0, projectionOf(geometry).outline.length);
    const nearCorners = used.map((cell, index) => {
      const [corner, centre] = [projectionOf(geometry).polygon(...cell)[index]!, centreOf(geometry, cell)];
      return { x: corner.x + (centre.x - corner.x) / 6, y: corner.y + (centre.y - corner.y) / 6 };
    });
    for (const point of await pagePoints(scene.canvas, nearCorners)) await dragThrough(page, [point]);
    expected.push(rowsOf({ ...SHAPE, Tiles: used.map(([X, Y]) => ({ X, Y, Frame: { XTile: 1 } })) }));
    await page.keyboard.press('ControlOrMeta+PageDown');
  }
  expect((await scene.save()).Layers.map(rowsOf)).toEqual(expected);
});

test('with a tilesheet missing there is a Locate button, and no tile is lost', async () => {
  const scene = await open('lost.gscn');
  await expect(scene.root.getByRole('button', { name: 'Locate…' })).toBeVisible();
  await scene
    .pane('Validation')
    .getByText(/cell 7, 1/)
    .first()
    .click();
  await expect(scene.pane('Tile properties')).toContainText('Cell 7, 1');
  await scene.button('Clear tile').click();
  await studio.page.keyboard.press('Escape');
  await studio.page.keyboard.press('ControlOrMeta+Shift+F');
  await scene.capture([0, 0]);
  await scene.drag([1, 0]);
  const { Layers, TilesheetSources } = await scene.save();
  expect(Layers[0].Tiles).toMatchObject([tile(0, 0, 'gone'), tile(1, 0, 'gone')]);
  expect(TilesheetSources).toMatchObject([{ Tilesheet: 'gone', GtsPath: 'gone.gts' }]);
});

test('a fill of a billion cells and an absurd size are refused', async () => {
  const { page } = studio;
  const scene = await open('huge.gscn');
  await scene.pick([1, 0]);
  await page.keyboard.press('f');
  await scene.canvas.click();
  await expect(page.getByRole('alert')).toContainText('1,073,741,824 tiles');
  await page.getByRole('alert').getByRole('button').click();
  await expectDirty(page, 'huge.gscn', false);

  await studio.clickMenu('File', 'New', 'New Scene');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Size' }).fill('99999999999 x 10');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('from 1 to 32,768');
  await expect(dialog.getByRole('button', { name: 'Create' })).toBeDisabled();
  await page.keyboard.press('Escape');
});

test('at odd zooms and half-pixel pans there is no seam and no bleeding', async () => {
  const { page } = studio;
  const scene = await open('full.gscn');
  await page.keyboard.press('ControlOrMeta+G');
  const notice = await scene.canvas.getByRole('status').boundingBox();
  await page.keyboard.press('ControlOrMeta+0');
  // 125%, 80%, 64% and 33%.
  for (const keys of [['+'], ['-', '-'], ['-'], ['-', '-', '-']]) {
    for (const key of keys) await page.keyboard.press(key);
    const [centre] = await pagePoints(scene.canvas, [{ x: 240, y: 240 }]);
    await page.mouse.move(centre!.x, centre!.y);
    await page.mouse.down({ button: 'middle' });
    await page.mouse.move(centre!.x + 0.5, centre!.y - 1.5);
    await page.mouse.up({ button: 'middle' });
    await page.mouse.move(5, 5);
    const [from, to] = await pagePoints(scene.canvas, [
      { x: 100, y: 100 },
      { x: 380, y: 380 },
    ]);
    const clip = { ...from!, width: to!.x - from!.x, height: Math.min(to!.y, notice!.y - 20) - from!.y };
    const strays = async () => {
      const pixels = await screenPixels({ screenshot: () => page.screenshot({ clip }) } as never);
      return pixels.width * pixels.height - pixels.count(frameColour(1, 1));
    };
    await expect.poll(strays).toBe(0);
  }
});

test('the cell under the pointer is painted as the device scale changes', async () => {
  const { page } = studio;
  const scene = await open('scaled.gscn');
  await scene.pick([1, 0]);
  const session = await page.context().newCDPSession(page);
  for (const [row, deviceScaleFactor] of [1.25, 1.5, 2].entries()) {
    await session.send('Emulation.setDeviceMetricsOverride', { width: 0, height: 0, deviceScaleFactor, mobile: false });
    const ratioOfCanvas = () =>
      scene.canvas
        .locator('canvas')
        .first()
        .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
    await expect.poll(ratioOfCanvas).toBeCloseTo(deviceScaleFactor, 1);
    const { x, y } = projectionOf(SQUARES).box(9, row * 2);
    for (const point of await pagePoints(scene.canvas, [
      { x: x + 0.5, y: y + 15.5 },
      { x: x - 16.5, y: y + 0.5 },
    ]))
      await dragThrough(page, [point]);
  }
  await session.send('Emulation.clearDeviceMetricsOverride');
  expect(rowsOf((await scene.save()).Layers[0]).slice(0, 6)).toEqual(
    Array(3).fill(['.......1.1', '..........']).flat(),
  );
});
