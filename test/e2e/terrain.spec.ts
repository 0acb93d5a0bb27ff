import { masksOf } from '#shared/editing/terrain/model';
import { expect, screenPixels, test, type Studio } from './support';
import { dragThrough, sceneEditor, sceneFile, type Cell } from './support/scene';
import { expectDirty, openByName } from './support/workbench';
import { pagePoints } from './support/zoomView';

const SIDECAR = 'terrain.gts.studio.json';
const USES_TERRAIN = { TilesheetSources: [{ Tilesheet: 'terrain', GtsPath: 'terrain.gts' }] };
const WANG = [32, 10, 168, 40, 136, 42, 170, 162, 2, 130, 138, 160, 0, 8, 34, 128];

/** A cell of a region of the sample's terrain sheet, as one of the whole picture. */
function inRegion(studio: Studio, name: string, [x, y]: Cell): Cell {
  const { Area } = studio.readJson('terrain.gts').Definitions[0].Regions.find(({ Name }) => Name === name);
  const [left, top] = Area.split(',').map(Number);
  return [left / 16 + x, top / 16 + y];
}

const savedTerrains = (studio: Studio) => studio.readJson(SIDECAR).members[0]?.terrains ?? [];

/** The region and mask of the piece in a saved cell. */
function pieceAt(studio: Studio, layer, [x, y]: Cell) {
  const frame = layer.Tiles.find(({ X = 0, Y = 0 }) => X === x && Y === y)?.Frame;
  const isIt = ({ regionName, xTile, yTile }) =>
    regionName === (frame?.RegionName ?? 'default') && xTile === (frame?.XTile ?? 0) && yTile === (frame?.YTile ?? 0);
  const terrain = frame && savedTerrains(studio).find(({ tiles }) => tiles.some(isIt));
  return terrain && `${terrain.name} ${terrain.tiles.find(isIt).mask}`;
}

test('a terrain is made, painted with, adjusted, undone and saved from the scene', async ({ launch }) => {
  const files = { [SIDECAR]: '{ "version": 1, "members": [] }', 'yard.gscn': sceneFile('yard', [{}], USES_TERRAIN) };
  const studio = await launch({ sample: true, files, open: ['.', 'yard.gscn'] });
  const { page } = studio;
  const yard = sceneEditor(studio, 'yard.gscn');
  const sheetBefore = studio.read('terrain.gts');
  const terrains = yard.pane('Terrains');
  const showFrames = () => yard.root.getByRole('tab', { name: 'Frames' }).click();
  const showRegion = (name: string) => [
    () => yard.pane('Frames').getByRole('combobox', { name: 'Region' }).click(),
    () => page.getByRole('option', { name, exact: true }).click(),
  ];
  const make = (region: string, from: Cell, to: Cell) => [
    ...showRegion(region),
    () => yard.pick(inRegion(studio, region, from), inRegion(studio, region, to)),
    () => yard.button('Make Terrain').click(),
  ];
  await yard.ready();

  await test.step('five actions make a terrain and save it', async () => {
    const actions = make('path', [0, 0], [3, 3]);
    for (const action of actions) await action();
    await expect(terrains.getByText('Corner set')).toBeVisible();
    const readings = terrains.getByRole('group', { name: 'Readings' }).getByRole('button');
    for (const title of ['Inside out', 'Wang corners']) {
      await readings.filter({ hasText: title }).click();
      await expect(readings.filter({ hasText: title })).toHaveAttribute('aria-pressed', 'true');
    }
    await expectDirty(page, 'yard.gscn');
    await yard.save();

    expect(savedTerrains(studio)).toMatchObject([
      { name: 'path', kind: 'corner', tiles: WANG.map((mask) => ({ mask })) },
      { name: 'ground', kind: 'plain' },
    ]);
    expect(studio.read('terrain.gts')).toBe(sheetBefore);
  });

  await test.step('the brush shows its edges before the click, and the eraser mends them', async () => {
    const blank = await screenPixels(yard.canvas);
    const [{ x, y }, box] = [(await yard.pointsOf([[3, 2]]))[0]!, (await yard.canvas.boundingBox())!];
    await yard.hover([2, 2]);
    await expect
      .poll(async () => (await screenPixels(yard.canvas)).at(x - box.x, y - box.y))
      .not.toEqual(blank.at(x - box.x, y - box.y));
    await page.keyboard.press('p');
    await yard.drag([2, 2], [7, 5]);
    await page.keyboard.press('e');
    await yard.drag([4, 3]);
    const [layer] = (await yard.save()).Layers;
    const row = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((column) => pieceAt(studio, layer, [column, 3]));
    expect(row).toEqual([undefined, ...[10, 170, 160, 0, 10, 170, 170, 160].map((mask) => `path ${mask}`), undefined]);
  });

  await test.step('edge and blob sets are told from their pixels, and a diagonal stroke stays joined', async () => {
    for (const [region, last, kind] of [
      ['field', [7, 5], 'Blob set'],
      ['brook', [3, 3], 'Edge set'],
    ] as const) {
      await showFrames();
      for (const action of make(region, [0, 0], last)) await action();
      await expect(terrains.getByText(kind)).toBeVisible();
    }
    await yard.drag([0, 0], [1, 1]);
    const [layer] = (await yard.save()).Layers;
    expect(savedTerrains(studio)[2].tiles.map(({ mask }) => mask)).toEqual(masksOf('blob'));
    expect(
      (
        [
          [0, 0],
          [1, 0],
          [1, 1],
        ] as const
      ).map((cell) => pieceAt(studio, layer, cell)),
    ).toEqual(['brook 4', 'brook 80', 'brook 1']);
  });

  await test.step('a patch lacks six pieces, and a click on a corner changes a mask', async () => {
    await showFrames();
    for (const action of make('default', [3, 5], [5, 7])) await action();
    await yard.button('Keep this reading').click();
    await expect(terrains.getByRole('group', { name: 'Missing pieces' }).getByRole('img')).toHaveCount(6);
    await yard.button('Adjust…').click();
    const dialog = page.getByRole('dialog');
    const view = dialog.getByRole('application', { name: 'Terrain tiles' });
    await expect.poll(async () => Number(await view.getAttribute('data-zoom'))).toBeGreaterThan(2);
    await view.hover();
    await dragThrough(page, await pagePoints(view, [{ x: 4 * 16 + 14, y: 6 * 16 + 2 }]));
    await expect(dialog.getByRole('img', { name: 'north-east, south-east, south-west, north-west' })).toBeVisible();
    await dialog.getByRole('textbox', { name: 'Name' }).fill('dirt');
    await dialog.getByRole('button', { name: 'Apply' }).click();
    await expect(terrains.getByText('dirt')).toBeVisible();
    await yard.save();
    expect(savedTerrains(studio)[4]).toMatchObject({
      name: 'dirt',
      tiles: [8, 40, 32, 10, 168, 160, 2, 130, 128].map((mask) => ({ mask })),
    });
  });

  await test.step('undo runs back through tilesheet and scene in order', async () => {
    for (let step = 0; step < 4; step++) await page.keyboard.press('ControlOrMeta+Z');
    await expect(terrains.getByText('brook')).toBeHidden();
    const [layer] = (await yard.save()).Layers;
    expect(savedTerrains(studio).map(({ name }) => name)).toEqual(['path', 'ground', 'field']);
    expect([pieceAt(studio, layer, [0, 0]), pieceAt(studio, layer, [1, 1])]).toEqual([undefined, 'path 8']);
  });
});

test('the sample’s terrains fill, nest and animate, on diamonds too, and are not for hexes', async ({ launch }) => {
  const files = { 'iso.gscn': sceneFile('iso', [{ CoordinateSystemType: 2, Columns: 12, Rows: 12 }]) };
  const studio = await launch({ sample: true, files, open: ['.', 'iso.gscn'] });
  const { page } = studio;
  const iso = sceneEditor(studio, 'iso.gscn', {
    coordinateSystemType: 'IsometricAxial',
    tileWidth: 16,
    tileHeight: 16,
    originPx: { x: 0, y: 0 },
  });
  const choose = (name: string) => iso.pane('Terrains').getByText(name, { exact: true }).click();
  await iso.ready();
  await page.keyboard.press('t');
  await choose('shallows');
  await expect(iso.button('Adjust…')).toBeEnabled();
  await page.keyboard.press('f');
  await iso.drag([5, 5]);
  const sea = await iso.save();
  expect(new Set(sea.Layers[0].Tiles.map(({ AnimationKey }) => AnimationKey))).toEqual(
    new Set(['lagoon.0', 'lagoon.1']),
  );
  expect(sea.AnimationSources.map(({ GaniPath }) => GaniPath)).toEqual(['coast.gani', 'coast.gani']);

  await choose('path');
  await page.keyboard.press('b');
  await iso.drag([5, 5]);
  const [layer] = (await iso.save()).Layers;
  expect([5, 6, 7, 8].map((y) => pieceAt(studio, layer, [5, y]))).toEqual([
    'path 170',
    'path 160',
    'grass 160',
    'sand 160',
  ]);

  await page.keyboard.down('Alt');
  await iso.drag([5, 7]);
  await page.keyboard.up('Alt');
  await expect(iso.root.getByRole('combobox', { name: 'Terrain to paint' })).toHaveText('grass');

  await openByName(page, 'realm.gscn');
  await page.keyboard.press('t');
  await expect(page.getByText('is drawn for squares')).toBeVisible();
});
