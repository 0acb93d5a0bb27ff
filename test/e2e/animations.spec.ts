import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { createPixels } from '#shared/pictures/pixels';
import { decodePng, encodePng } from '#shared/pictures/png';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { expect, screenPixels, Studio, test } from './support';
import { pagePoints } from './support/zoomView';

const COLOURS = [
  [250, 10, 10],
  [10, 250, 10],
  [10, 10, 250],
  [250, 250, 10],
];

/** Four 16 px frames of one colour each, with a clear first row. */
function sheetFiles(name: string) {
  const pixels = createPixels(64, 16);
  for (let at = 64; at < 64 * 16; at++) pixels.data.set([...COLOURS[(at % 64) >> 4]!, 255], at * 4);
  const region = { Name: 'default', Area: '0, 0, 64, 16', TileSize: '16, 16' };
  return {
    [`${name}.png`]: encodePng(pixels),
    [`${name}.gts`]: JSON.stringify({ Name: name, Image: { FilePath: `${name}.png` }, Regions: [region] }),
  };
}

function animation(Key: string, columns: number[], more = {}, GtsPath = 'blocks.gts') {
  const Frames = columns.map((XTile) => ({ Tilesheet: 'blocks', RegionName: 'default', XTile, YTile: 0 }));
  const TilesheetSources = [{ Tilesheet: 'blocks', Kind: 'LooseDefinitionFile', GtsPath }];
  return { Key, ThrottleTime: 0.1, CycleType: 'Repeating', TilesheetSources, Frames, ...more };
}

/** Where a point of the picture is in the window. */
async function pointIn(canvas: Locator, x: number, y: number) {
  await canvas.hover();
  return (await pagePoints(canvas, [{ x, y }]))[0]!;
}

/** A place some fraction of the way along an element; 1 is its right edge. */
async function along(element: Locator, fraction: number) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width * fraction, y: y + height / 2 };
}

type Point = { x: number; y: number };
async function drag(page: Page, from: Point, to: Point, beforeRelease?: () => Promise<void>) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await beforeRelease?.();
  await page.mouse.up();
}

test('four frames become an animation whose last lasts 300 ms', async ({ launch }) => {
  const studio = await launch({ sample: true, open: ['.', 'hero.gts'] });
  const { page } = studio;

  const sheet = page.getByRole('application', { name: 'Tilesheet' });
  await drag(page, await pointIn(sheet, 16, 48), await pointIn(sheet, 112, 48));
  await page.getByRole('button', { name: 'New Animation', exact: true }).click();

  const preview = page.getByRole('application', { name: 'Animation preview' });
  await expect(preview).toBeVisible();
  await page.waitForFunction(() => /^[34] \/ 4$/.test(document.querySelector('.animation-caption')?.textContent ?? ''));

  const last = page.getByRole('option', { name: /^Frame 4, 150 ms/ });
  await drag(page, await along(last, 1), await along(last, 2), () =>
    expect(page.getByText('300 ms · 3.33 fps')).toBeVisible(),
  );
  await studio.answerSave('walk.gani');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => existsSync(studio.path('walk.gani'))).toBe(true);

  const [{ Key, Frames, TilesheetSources }] = studio.readJson('walk.gani').Definitions;
  expect([Key, TilesheetSources[0].GtsPath]).toEqual(['walk', 'hero.gts']);
  expect(Frames).toEqual(
    [0, 1, 2, 3].map((XTile) => ({
      Tilesheet: 'hero',
      RegionName: 'default',
      XTile,
      YTile: 1,
      ...(XTile === 3 && { DurationSeconds: 0.3 }),
    })),
  );
});

test.describe('the animation editor', () => {
  let studio: Studio;
  let page: Page;
  const corpus = hasCorpus ? readdirSync(corpusPath('gondwana')).filter((name) => name.endsWith('.gani')) : [];
  const documents = {
    'empty.gani': animation('empty', []),
    'pair.gani': { Definitions: [animation('one', [0, 1]), animation('other', [2])] },
    'pointer.gani': animation('pointer', [0, 1, 2, 3]),
    'keys.gani': animation('keys', [0, 1, 2, 3]),
    'once.gani': animation('once', [0, 1], { CycleType: 'Simple' }),
    'far/rest.gani': animation('rest', [3], {}, '../blocks.gts'),
    'bounce.gani': animation('bounce', [0, 1, 2, 3], { CycleType: 'PingPong', ThrottleTime: 1 / 12 }),
    'faulty.gani': animation('faulty', [...Array(499).fill(0), 9], { ThrottleTime: 0 }),
  };

  test.beforeAll(async () => {
    const files = {
      ...sheetFiles('blocks'),
      ...sheetFiles('second'),
      ...Object.fromEntries(Object.entries(documents).map(([path, value]) => [path, JSON.stringify(value)])),
      ...Object.fromEntries(corpus.map((name) => [name, readFileSync(corpusPath(`gondwana/${name}`))])),
    };
    studio = await Studio.launch({ files, open: ['.'] });
    page = studio.page;
  });
  test.afterEach(() => studio.expectNoErrors());
  test.afterAll(() => studio.dispose());

  async function open(name: string) {
    await page.getByRole('treeitem', { name, exact: true }).dblclick();
    const editor = page.getByRole('region', { name });
    const timeline = editor.getByRole('listbox', { name: 'Timeline' });
    await expect(timeline).toBeVisible();
    const card = (number: number) => timeline.getByRole('option', { name: new RegExp(`^Frame ${number},`) });
    /** Each frame's column, with its own time after an @. */
    async function expectFrames(expected: string) {
      const brief = (text: string) =>
        text.replace(/^Frame \d+, (\S+) .*?\((\w+) time.*default (\d).*$/s, (_, time, origin, x) =>
          origin === 'own' ? `${x}@${time}` : x,
        );
      await expect
        .poll(async () =>
          (await timeline.getByRole('option').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel!)))
            .map(brief)
            .join(' '),
        )
        .toBe(expected);
    }
    const preview = editor.getByRole('application', { name: 'Animation preview' });
    const areaOf = async (column: number) => (await screenPixels(preview)).count(COLOURS[column]!);
    return { editor, timeline, card, expectFrames, preview, areaOf };
  }

  async function choose(select: Locator, option: string) {
    await select.click();
    await page.getByRole('option', { name: option, exact: true }).click();
  }

  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
  }

  test('takes frames from several tilesheets by click, drag and drop', async () => {
    const { editor, card, expectFrames } = await open('empty.gani');
    await expect(editor.getByText('No frames yet')).toBeVisible();
    const palette = editor.getByRole('application', { name: 'Frames' });
    const cell = (column: number) => pointIn(palette, column * 16 + 8, 8);
    await drag(page, await cell(0), await cell(2));
    await expectFrames('0 1 2');
    await press('Enter');
    await expect(editor.getByRole('button', { name: 'Play', exact: true })).toBeVisible();

    await drag(page, await cell(3), await along(card(1), 0.9), () =>
      expect(editor.getByText('Add here')).toBeVisible(),
    );
    await expectFrames('0 3 1 2');
    await editor.locator('.picker-grip').dragTo(card(4), { targetPosition: { x: 8, y: 30 } });
    await expectFrames('0 3 1 3 2');

    await choose(editor.getByRole('combobox', { name: 'Tilesheet' }), 'second');
    await editor.getByRole('button', { name: 'Picking Replaces' }).click();
    await drag(page, await cell(0), await cell(0));
    await expectFrames('0 3 1 0 2');
    await press('ControlOrMeta+s');
    await expect
      .poll(() => studio.readJson('empty.gani').Definitions?.[0].TilesheetSources.map(({ GtsPath }) => GtsPath))
      .toEqual(['blocks.gts', 'second.gts']);
  });

  test('reorders, retimes and scrubs by pointer, a step for each gesture', async () => {
    const { editor, card, expectFrames, areaOf } = await open('pointer.gani');
    await card(1).click();
    await card(3).click({ modifiers: ['ControlOrMeta'] });
    await drag(page, await along(card(1), 0.5), await along(card(4), 0.9));
    await expectFrames('1 3 0 2');
    await drag(page, await along(card(4), 1), await along(card(4), 2));
    await expectFrames('1 3 0@150 2@150');
    await drag(page, await along(card(1), 1), await along(card(1), 1.5), async () => {
      await expectFrames('1@150 3 0@150 2@150');
      await press('Escape');
    });
    await expectFrames('1 3 0@150 2@150');
    await expect(editor.getByText('Cycle 500 ms')).toBeVisible();

    const ruler = await along(editor.locator('.timeline-ruler'), 0);
    await drag(page, { ...ruler, x: ruler.x + 20 }, { ...ruler, x: (await along(card(2), 0.5)).x });
    await expect.poll(() => areaOf(3)).toBeGreaterThan(1000);
    const edge = await along(card(4), 1);
    await page.mouse.dblclick(edge.x, edge.y);
    await expectFrames('1 3 0 2');
    await press('ControlOrMeta+z', 'ControlOrMeta+z');
    await expectFrames('1 3 0 2');
    await press('ControlOrMeta+z');
    await expectFrames('0 1 2 3');
  });

  test('does it all by keys', async () => {
    const { editor, timeline, card, expectFrames } = await open('keys.gani');
    await timeline.focus();
    await press('Home', 'Shift+ArrowRight', 'ControlOrMeta+d');
    await expectFrames('0 1 0 1 2 3');
    await press('r', 'Alt+ArrowRight', 'Alt+ArrowUp');
    await expectFrames('0 1 2 1@110 0@110 3');
    await press('ControlOrMeta+x', 'Home', 'ControlOrMeta+v', 'Shift+D', 'End', 'Delete', 'd');
    await page.getByRole('textbox', { name: 'Duration' }).fill('4 fps');
    await press('Enter');
    await expectFrames('0 1 0 1 2@250');
    await expect(timeline).toBeFocused();
    await expect(timeline).toHaveAttribute('aria-activedescendant', (await card(5).getAttribute('id'))!);
    await press('s');
    await page.getByRole('spinbutton', { name: 'New length' }).fill('1300');
    await press('Enter');
    await expectFrames('0 1 0 1 2@500');
    await expect(editor.getByRole('spinbutton', { name: 'Default rate' })).toHaveValue('5');
    await expect(timeline).toBeFocused();
    await press('Enter', 'Home', ',', ',', '.');
    await expect(card(5)).toHaveAttribute('aria-selected', 'true');
    await expect(editor.getByText('5 / 5')).toBeVisible();
  });

  test('Delete in the list of animations removes an animation, and no frame', async () => {
    const { editor, card, expectFrames } = await open('pair.gani');
    const rows = editor.getByRole('listbox', { name: 'Animations in this file' }).getByRole('option');
    await card(1).click();
    await rows.first().click();
    await press('Delete');
    await expect(rows).toHaveCount(1);
    await press('ControlOrMeta+z');
    await expectFrames('0 1');
  });

  test('previews what follows the end, in both playback modes', async () => {
    const { editor, preview, areaOf } = await open('once.gani');
    await editor.getByRole('button', { name: 'Replay When It Ends' }).click();
    await expect(preview).toHaveText('2 / 2 · ended');
    await choose(editor.getByRole('combobox', { name: 'Then play' }), 'rest');
    // The successor is in another folder, and is followed once it has loaded.
    await expect(async () => {
      await editor
        .getByRole('button', { name: 'Play', exact: true })
        .click({ timeout: 2000 })
        .catch(() => undefined);
      await expect(preview).toHaveText('Then rest · 1 / 1', { timeout: 2000 });
    }).toPass();
    await expect.poll(() => areaOf(3)).toBeGreaterThan(1000);
    await editor.getByRole('checkbox', { name: 'Hide at end' }).click();
    await expect(preview).toHaveText('Ended: the tile is hidden');
    await expect.poll(() => areaOf(1)).toBe(0);
    await choose(editor.getByRole('combobox', { name: 'Playback' }), 'As the engine plays today');
    await expect(editor.getByRole('combobox', { name: 'Playback' })).toBeFocused();
    await press('Enter');
    await expect(preview).toHaveText('2 / 2 · ended');

    const zoom = async () => Number(await preview.getAttribute('data-zoom'));
    await press('t');
    await expect.poll(async () => (await areaOf(1)) / (await zoom()) ** 2).toBe(9 * 16 * 15);
    await choose(editor.getByRole('combobox', { name: 'Playback' }), 'As specified');
  });

  test('asks for no animation frames while its tab is hidden', async () => {
    const { editor } = await open('bounce.gani');
    await expect(editor.getByRole('button', { name: 'Pause' })).toBeVisible();
    const countRequests = () =>
      page.evaluate(async () => {
        const real = window.requestAnimationFrame;
        let count = 0;
        window.requestAnimationFrame = (callback) => (count++, real(callback));
        for (let frame = 0; frame < 4; frame++) await new Promise((resolve) => real(resolve));
        window.requestAnimationFrame = real;
        return count;
      });
    expect(await countRequests()).toBeGreaterThan(0);
    await page.getByRole('treeitem', { name: 'blocks.gts' }).dblclick();
    await expect.poll(countRequests).toBe(0);
  });

  test('exports a GIF that Chromium plays as the preview does, and a strip', async () => {
    const { editor } = await open('bounce.gani');
    async function exported(path: string, format: string) {
      await editor.getByRole('button', { name: 'Export…' }).click();
      await page.getByRole('radio', { name: format }).click();
      await studio.answerSave(path);
      // Straight from the field, which must first refuse what will not do.
      for (const scale of ['99', format === 'PNG strip' ? '3' : '2']) {
        await page.getByRole('spinbutton', { name: 'Scale' }).fill(scale);
        await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click();
      }
      await expect(page.getByText(`Exported ${path}.`)).toBeVisible();
      return readFileSync(studio.path(path));
    }
    const played = await page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.from(bytes) });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { frameCount, repetitionCount } = decoder.tracks.selectedTrack!;
        const frames = [];
        for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d')!;
          context.drawImage(image, 0, 0);
          const at = (y: number) => [...context.getImageData(31, y, 1, 1).data];
          frames.push({ milliseconds: image.duration! / 1000, top: at(1), body: at(2) });
          image.close();
        }
        return { frames, loops: repetitionCount === Infinity };
      },
      [...(await exported('bounce.gif', 'Animated GIF'))],
    );
    const times = [80, 90, 80, 80, 90, 80];
    const frames = [0, 1, 2, 3, 2, 1].map((column, index) => ({
      milliseconds: times[index],
      top: [0, 0, 0, 0],
      body: [...COLOURS[column]!, 255],
    }));
    expect(played).toEqual({ frames, loops: true });

    const strip = decodePng(await exported('strip.png', 'PNG strip'));
    expect([strip.width, strip.height, ...strip.data.slice(-4)]).toEqual([192, 48, ...COLOURS[3]!, 255]);
  });

  test('shows frames of no length, and goes to a faulty one among 500', async () => {
    const { editor, timeline, card, preview } = await open('faulty.gani');
    await expect(card(1)).toHaveAccessibleName(/0 ms \(default time; playback stops here\)/);
    await expect(preview).toContainText('stopped, as this frame lasts 0 ms');
    expect(await timeline.getByRole('option').count()).toBeLessThan(50);
    await editor.getByRole('tab', { name: /Validation/ }).click();
    await editor.getByRole('button', { name: /Frames\[499\]/ }).click();
    await expect(card(500)).toHaveAttribute('aria-selected', 'true');
    await expect(card(500)).toBeInViewport();
  });

  test('opens the animations of the corpus, whose pictures are absent', async () => {
    test.skip(!hasCorpus);
    expect(corpus).not.toEqual([]);
    for (const name of corpus) {
      const { card, preview } = await open(name);
      const file = studio.readJson(name);
      const { length } = (file.Definitions?.[0] ?? file).Frames;
      await expect(card(1)).toHaveAccessibleName(/picture missing/);
      await expect(card(1)).toHaveAttribute('aria-setsize', String(length));
      await expect(preview).toContainText(`/ ${length}`);
    }
  });
});
