import { readFileSync, readdirSync } from 'node:fs';
import { ContentStore } from '#electron/node/contentStore';
import { encodePng } from '#shared/pictures/png';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { figureTile, groundTile, layOut, paintPixels, tilesOf } from '#test/support/sheets';
import { chunk, makePng } from '../shared/pictures/makePng';
import { Studio, expect, screenPixels, test } from './support';
import { clickSheet, dragOnSheet, onSheet, proposal, sheetCanvas } from './support/tilesheet';
import { editor, expectDirty, tab } from './support/workbench';

const sheetFile = (Name: string, Area: string, region = {}) =>
  JSON.stringify({
    Definitions: [
      { Name, Image: { FilePath: `${Name}.png` }, Regions: [{ Name: 'default', Area, TileSize: '16, 16', ...region }] },
    ],
  });

const land = (columns: number, rows: number) => encodePng(layOut(tilesOf(columns * rows, groundTile, 16), { columns }));

test.describe('the tilesheet editor', () => {
  let studio: Studio;
  test.beforeAll(async () => {
    studio = await Studio.launch({ open: ['.'] });
    await studio.page.getByRole('region', { name: 'Project' }).waitFor();
  });
  test.afterAll(() => studio.dispose());

  const shown = (role, name: string) => studio.page.getByRole(role, { name, exact: true }).filter({ visible: true });
  const status = () => studio.page.locator('footer');

  async function open(name: string, files: Record<string, string | Uint8Array>) {
    for (const [path, content] of Object.entries(files)) studio.write(path, content);
    await studio.drop([name]);
    await expect(editor(studio.page, name.replace('.png', '.gts')).getByRole('application')).toBeVisible();
  }

  async function saved(name: string, isNew = false) {
    if (isNew) await studio.answerSave(name);
    await studio.page.keyboard.press('ControlOrMeta+S');
    await expectDirty(studio.page, name, false);
    return studio.readJson(name).Definitions[0];
  }

  async function colourOn(x: number, y: number) {
    const point = await onSheet(studio.page, [x, y]);
    return (await screenPixels(studio.page)).at(...point);
  }

  test('a dropped picture becomes a saved tilesheet in three actions', async () => {
    const { page } = studio;
    studio.write(
      'art/desert.png',
      encodePng(layOut(tilesOf(24, groundTile, 32), { columns: 6, margin: 1, spacing: 1, ground: [0, 0, 0] })),
    );
    const actions = [
      async () => {
        await studio.drop(['art/desert.png']);
        await expect(proposal(page).getByRole('button', { pressed: true })).toHaveText('32×32, margin 1, spacing 1');
        // The file choice, which the stand-in for the dialog needs beforehand.
        await studio.answerSave('art/desert.gts');
      },
      () => page.keyboard.press('ControlOrMeta+S'),
      () =>
        expect
          .poll(async () => (await studio.native()).dialogs.map(({ options }) => options.defaultPath))
          .toEqual([studio.path('art/desert.gts')]),
    ];
    for (const action of actions) await action();
    await expectDirty(page, 'desert.gts', false);
    await expect(proposal(page)).toBeHidden();

    expect(studio.readJson('art/desert.gts').Definitions).toMatchObject([
      {
        Name: 'desert',
        Image: { FilePath: 'desert.png' },
        Regions: [
          {
            Area: '0, 0, 199, 133',
            TileSize: '32, 32',
            TilePadding: { left: 0, top: 0, right: 1, bottom: 1 },
            RegionMargin: { left: 1, top: 1, right: 0, bottom: 0 },
          },
        ],
      },
    ]);

    await page.keyboard.press('ControlOrMeta+W');
    await studio.drop(['art/desert.png']);
    await expect(page.getByText('desert.png is the picture of desert.gts.')).toBeVisible();
    await page.getByRole('button', { name: 'Make Another Tilesheet' }).click();
    await expect(tab(page, 'desert-2.gts')).toBeVisible();
    await proposal(page).getByRole('button', { pressed: false }).first().click();
    await expect(
      shown('spinbutton', 'Tile size height')
        .or(shown('spinbutton', 'Tile size width'))
        .evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value)),
    ).resolves.not.toEqual(['32', '32']);
    await proposal(page).getByRole('button', { name: 'Accept' }).click();
    await expect(proposal(page)).toBeHidden();
  });

  test('regions are drawn, moved, resized and nudged, each in one step', async () => {
    const { page } = studio;
    await open('parts.gts', { 'parts.png': land(8, 6), 'parts.gts': sheetFile('parts', '0, 0, 128, 96') });
    await expect(status()).toContainText('128×96 px');
    const area = async () =>
      (
        await Promise.all(['x', 'y', 'width', 'height'].map((part) => shown('spinbutton', `Area ${part}`).inputValue()))
      ).join();
    await sheetCanvas(page).press('r');
    await dragOnSheet(page, [16.5, 16.5], [47.5, 31.5]);
    await expect.poll(area).toBe('16,16,32,16');
    await dragOnSheet(page, [30, 24], [35.2, 20.9]);
    await expect.poll(area).toBe('21,13,32,16');
    await dragOnSheet(page, [53, 29], [69, 45]);
    await expect.poll(area).toBe('21,13,48,32');
    await dragOnSheet(page, [21, 13], [3, 3], () => page.keyboard.press('Escape'));
    await expect.poll(area).toBe('21,13,48,32');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ControlOrMeta+ArrowDown');
    await expect.poll(area).toBe('20,13,48,33');
    for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+Z');
    expect((await saved('parts.gts')).Regions[1]).toMatchObject({
      Name: 'region',
      Area: '21, 13, 32, 16',
      TileSize: '16, 16',
    });

    await shown('spinbutton', 'Tile size width').fill('5');
    await page.keyboard.press('Enter');
    await page
      .getByRole('treeitem', { name: /^default/ })
      .filter({ visible: true })
      .click();
    await shown('spinbutton', 'Tile size width').fill('7');
    await page.keyboard.press('Enter');
    await shown('button', 'Detect Grid').click();
    await expect(proposal(page).getByRole('button', { pressed: true })).toHaveText('16×16');
    await page.keyboard.press('Escape');
    await expect(shown('spinbutton', 'Tile size width')).toHaveValue('7');
  });

  test('frames get collision boxes and types, and become animations', async () => {
    const { page } = studio;
    const figure = paintPixels(16, 16, (x, y) => (x >= 3 && x < 12 && y >= 5 ? [200, 90, 40] : undefined));
    await open('folk.gts', {
      'folk.png': encodePng(layOut(Array(7).fill(figure), { columns: 4 })),
      'folk.gts': sheetFile('folk', '0, 0, 64, 32'),
    });
    await expect(status()).toContainText('64×32 px');
    await clickSheet(page, [8, 8]);
    await clickSheet(page, [40, 24], 'Shift');
    await clickSheet(page, [24, 8], 'ControlOrMeta');
    await expect(status()).toContainText('5 frames selected');
    await dragOnSheet(page, [8, 8], [24, 8]);
    await page.keyboard.press('f');
    await expect(shown('spinbutton', 'Box insets left')).toHaveValue('3');
    await clickSheet(page, [24, 8]);
    await shown('button', 'Reset Box insets').click();
    // Typing the inherited value makes an override too.
    await shown('spinbutton', 'Box insets left').selectText();
    await page.keyboard.type('0\n');
    await shown('button', 'Reset Box insets').click();
    await clickSheet(page, [40, 8]);
    await page.keyboard.press('0');
    await page.keyboard.press('c');
    await dragOnSheet(page, [2.5, 20.5], [9.5, 40]);
    await dragOnSheet(page, [10, 20], [14, 18]);
    expect((await saved('folk.gts')).Regions[0].Frames).toEqual([
      { XTile: 0, YTile: 0, CollisionType: 'Blocking', CollisionAdjust: { Left: 3, Top: 5, Right: 4, Bottom: 0 } },
      { XTile: 1, YTile: 0, CollisionType: 'Blocking' },
      { XTile: 2, YTile: 0, CollisionType: 'None' },
      { XTile: 0, YTile: 1, CollisionType: 'Blocking', CollisionAdjust: { Left: 2, Top: 2, Right: 2, Bottom: 0 } },
    ]);

    await shown('spinbutton', 'Frames width').fill('2');
    await page.keyboard.press('Enter');
    await expect(page.getByText('no place for 1 override: (2, 0)')).toBeVisible();
    await shown('button', 'Prune Overrides').click();
    await shown('spinbutton', 'Frames width').fill('4');
    await page.keyboard.press('Enter');
    expect((await saved('folk.gts')).Regions[0].Frames).toHaveLength(3);

    await studio.clickMenu('Tools', 'One Animation per Row');
    await expect(page.locator('[data-editor=gani]')).toBeVisible();
    await studio.answerSave('folk.gani');
    await page.keyboard.press('ControlOrMeta+S');
    await expectDirty(page, 'folk.gani', false);
    const animations = studio.readJson('folk.gani').Definitions;
    expect(animations.map(({ Key, Frames }) => [Key, Frames.length])).toEqual([
      ['folk-row-0', 4],
      ['folk-row-1', 3],
    ]);
    expect(animations[1].TilesheetSources).toMatchObject([{ Tilesheet: 'folk', GtsPath: 'folk.gts' }]);
  });

  test('packed sprites replace the proposed grid, and the key is proposed with it', async () => {
    await open('pack.png', {
      'pack.png': encodePng(layOut(tilesOf(6, figureTile, 24), { columns: 3, ground: [255, 0, 255] })),
    });
    await expect(shown('checkbox', 'Make #ff00ff transparent')).toBeChecked();
    await shown('button', 'Find Sprites').click();
    await expect(proposal(studio.page)).toBeHidden();
    const sheet = await saved('pack.gts', true);
    expect(sheet.Regions.map(({ Name }) => Name)).toEqual([1, 2, 3, 4, 5, 6].map((number) => `sprite-${number}`));
    expect(sheet.Mask).toMatchObject({ Red: 255, Green: 0, Blue: 255 });
  });

  test('a packed picture becomes a sheet, which is saved before it is animated', async () => {
    const { page } = studio;
    await new ContentStore().write({ path: studio.path('game.gaf'), entry: { type: 'Image', name: 'lava.png' } }, [
      land(4, 3),
    ]);
    await studio.answerOpen('game.gaf');
    await studio.clickMenu('file.new.gts');
    await page.getByRole('dialog').getByRole('button', { name: 'Choose' }).click();
    await expect(status()).toContainText('64×48 px');
    await dragOnSheet(page, [8, 8], [56, 8]);
    await studio.answerSave('lava.gts');
    await shown('button', 'New Animation').click();
    await expect(editor(page, 'untitled.gani')).toBeVisible();
    expect(studio.readJson('lava.gts').Definitions[0].Image).toEqual({
      AssetsFilePath: 'game.gaf',
      AssetEntryName: 'lava.png',
    });
  });

  test('a picture that grows or is cropped moves nothing and loses nothing', async () => {
    const { page } = studio;
    const Frames = [{ XTile: 3, YTile: 1, CollisionType: 'Trigger' }];
    await open('grown.gts', { 'grown.png': land(4, 2), 'grown.gts': sheetFile('grown', '0, 0, 64, 32', { Frames }) });
    await expect(status()).toContainText('64×32 px');
    studio.write('grown.png', land(6, 3));
    await expect(shown('button', 'Extend Region')).toBeVisible();
    await expectDirty(page, 'grown.gts', false);
    await shown('button', 'Extend Region').click();
    expect((await saved('grown.gts')).Regions).toMatchObject([{ Area: '0, 0, 96, 48', Frames }]);

    studio.write('grown.png', land(2, 2));
    await shown('list', 'Validation results').getByText('outside the 32×32 px picture').click();
    await expect(shown('spinbutton', 'Area x')).toBeFocused();
    await studio.clickMenu('Edit', 'Region', 'End Region at the Picture’s Edges');
    await expect(page.getByText('no place for 1 override: (3, 1)')).toBeVisible();
    expect((await saved('grown.gts')).Regions).toMatchObject([{ Area: '0, 0, 32, 32', Frames }]);
  });

  test('the eyedropper takes stored values from any PNG, and a non-picture is named', async () => {
    const { page } = studio;
    const halves = (left, right) =>
      Array.from({ length: 16 }, () => Array.from({ length: 32 }, (_, x) => (x < 16 ? left : right)));
    const chunks = [chunk('gAMA', [0, 1, 134, 160])];
    const deep = (...samples) => samples.map((sample) => sample * 257);
    const pictures = {
      deep: [
        makePng({
          rows: halves(deep(120, 60, 200), deep(120, 60, 210)),
          depth: 16,
          colourType: 2,
          interlaced: true,
          chunks,
        }),
        [120, 60, 200],
        [120, 60, 210],
      ],
      grey: [makePng({ rows: halves([1], [2]), depth: 2, colourType: 0, chunks }), [85, 85, 85], [170, 170, 170]],
      faint: [
        makePng({ rows: halves([201, 7, 99, 3], [9, 99, 9, 255]), depth: 8, colourType: 6 }),
        [201, 7, 99],
        [9, 99, 9],
      ],
    } as const;
    for (const [name, [png, [Red, Green, Blue], other]] of Object.entries(pictures)) {
      await open(`${name}.gts`, { [`${name}.png`]: png, [`${name}.gts`]: sheetFile(name, '0, 0, 32, 16') });
      await shown('button', 'Pick the Colour Key').first().click();
      await page.mouse.move(...(await onSheet(page, [8, 8])));
      await expect(status()).toContainText(`#${Buffer.from([Red, Green, Blue]).toString('hex')}`);
      await expect(sheetCanvas(page)).toHaveCSS('cursor', 'crosshair');
      await clickSheet(page, [8, 8]);
      await expect(status()).toContainText('transparent');
      expect(await colourOn(24, 8)).toEqual(other);
      expect((await saved(`${name}.gts`)).Mask).toMatchObject({ Red, Green, Blue });
    }

    // The tolerance shows while it is still being dragged.
    const thumb = (await shown('slider', 'Tolerance').boundingBox())!;
    await page.mouse.move(thumb.x + 4, thumb.y + 4);
    await page.mouse.down();
    await page.mouse.move(thumb.x + 300, thumb.y + 4, { steps: 2 });
    await expect.poll(() => colourOn(24, 8)).not.toEqual([9, 99, 9]);
    await page.mouse.up();

    studio.write('letter.png', 'Dear reader');
    await studio.drop(['letter.png']);
    await expect(page.getByRole('alert').filter({ hasText: 'letter.png' })).toContainText('not a picture');
  });

  test('the engine’s own tilesheets open with placeholders and a way to their picture', async () => {
    test.skip(!hasCorpus);
    for (const name of readdirSync(corpusPath('gondwana')).filter((file) => file.endsWith('.gts'))) {
      await open(name, { [name]: readFileSync(corpusPath(`gondwana/${name}`)) });
      const pane = editor(studio.page, name);
      await expect(pane.getByRole('status').getByRole('button', { name: 'Locate…' })).toBeVisible();
      const [region] = (studio.readJson(name).Definitions?.[0] ?? studio.readJson(name)).Regions;
      await expect(shown('textbox', 'Name')).toHaveValue(region.Name);
    }
  });

  test('at odd scales and zooms the pointer hits what it shows, and pixels stay crisp', async () => {
    const { page } = studio;
    const colours = [
      [200, 30, 30],
      [30, 30, 200],
    ];
    const board = paintPixels(256, 256, (x, y) => colours[((x >> 4) + (y >> 4)) % 2]);
    const files = { 'board.png': encodePng(board), 'board.gts': sheetFile('board', '0, 0, 256, 256') };
    await open('board.gts', files);
    await expect(status()).toContainText('256×256 px');
    const session = await page.context().newCDPSession(page);
    const shot = async () => {
      await onSheet(page, [0, 0]);
      const { data } = await session.send('Page.captureScreenshot');
      return screenPixels({ screenshot: async () => Buffer.from(data, 'base64') } as never);
    };
    /** The lengths of the stretches of other colours than the art's, along a row of frames. */
    async function strangers(scale: number) {
      const [[left, y], [right]] = [await onSheet(page, [8, 136]), await onSheet(page, [248, 136])];
      const { at } = await shot();
      let row = '';
      for (let x = left * scale; x < right * scale; x++)
        row += colours.some((colour) => colour.join() === at(x, y * scale).join()) ? ' ' : 'x';
      return row.match(/x+/g)?.map(({ length }) => length) ?? [];
    }

    for (const [scale, zoomSteps] of [
      [1.25, -4],
      [1.5, 3],
      [2, 2],
    ] as const) {
      await session.send('Emulation.setDeviceMetricsOverride', {
        width: 0,
        height: 0,
        deviceScaleFactor: scale,
        mobile: false,
      });
      await expect.poll(() => page.evaluate('devicePixelRatio')).toBeCloseTo(scale);
      for (let step = 0; step < Math.abs(zoomSteps); step++) await sheetCanvas(page).press(zoomSteps < 0 ? '-' : '+');
      const [x, y] = await onSheet(page, [128, 128]);
      await page.mouse.move(x, y);
      await page.mouse.down({ button: 'middle' });
      await page.mouse.move(x + 0.5, y + 0.5);
      await page.mouse.up({ button: 'middle' });

      const corner = await onSheet(page, [80, 48]);
      for (const [by, frame] of [
        [-1, '4, 2'],
        [1, '5, 3'],
      ] as const) {
        await page.mouse.click(corner[0] + by, corner[1] + by);
        await expect(page.getByRole('button', { name: `Frame ${frame}` })).toBeVisible();
      }
      expect(await strangers(scale)).toEqual(Array(15).fill(1));
      await page.keyboard.press('ControlOrMeta+G');
      expect(await strangers(scale)).toEqual([]);
      await page.keyboard.press('ControlOrMeta+G');
    }
  });
});
