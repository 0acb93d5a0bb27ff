// The real scene editor in a window of 1600×900, on three full 1000×1000 layers, with one input event on every frame.
import { expect, type Page } from '@playwright/test';
import { sceneEditor } from '../e2e/support/scene';
import { Studio } from '../e2e/support/studio';
import { bigSceneFiles } from './support/bigSceneFiles';
import { atMost } from './support/rows';

const FRAMES = 120;
const PATIENCE = { timeout: 180_000 };

// Page functions are given as text, because the loader of benchmarks adds helpers to compiled ones.
const DRIVER = `(() => {
  const surface = document.querySelector('[aria-label=Scene] .zoom-surface');
  const box = surface.getBoundingClientRect();
  const at = (x, y) => ({ bubbles: true, cancelable: true, pointerId: 1, clientX: box.x + box.width * x, clientY: box.y + box.height * y });
  const pointer = (type, x, y) => surface.dispatchEvent(new PointerEvent(type, at(x, y)));
  const wheel = (options) => surface.dispatchEvent(new WheelEvent('wheel', { ...at(0.5, 0.5), ...options }));
  const frame = () => new Promise(requestAnimationFrame);
  const steps = {
    pan(count) {
      const angle = count / 19;
      pointer('pointermove', 0.5 + 0.4 * Math.cos(angle), 0.5 + 0.4 * Math.sin(angle));
    },
    zoom: (count) => count % 4 === 0 && wheel({ ctrlKey: true, deltaY: (count + 8) % 32 < 16 ? -100 : 100 }),
    paint: (count) => pointer('pointermove', 0.5 + 0.3 * Math.cos(count / 9), 0.5 + 0.3 * Math.sin(count / 13)),
  };
  window.driver = {
    box,
    async frames(action, count) {
      const stamps = [await frame()];
      for (let index = 0; index < count; index++) {
        steps[action](index);
        stamps.push(await frame());
      }
      return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
    },
    /** Until the frame in which every page has been drawn is over. */
    async until(action) {
      await frame();
      const start = performance.now();
      if (action === 'click') for (const type of ['pointermove', 'pointerdown', 'pointerup']) pointer(type, 0.5, 0.5);
      if (action === 'undo') window.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', code: 'KeyZ', ctrlKey: true }));
      do await frame().then(() => new Promise((resolve) => setTimeout(resolve)));
      while (surface.querySelector('canvas').ariaBusy === 'true');
      return performance.now() - start;
    },
    /** The plain way: a drawImage for each tile of each layer, on a canvas of the same size. */
    perTile(cell) {
      const sheet = new OffscreenCanvas(256, 768);
      sheet.getContext('2d').fillRect(0, 0, 256, 384);
      const image = sheet.transferToImageBitmap();
      const context = new OffscreenCanvas(box.width, box.height).getContext('2d');
      context.imageSmoothingEnabled = false;
      const start = performance.now();
      for (let layer = 0; layer < 3; layer++)
        for (let y = 0; y < box.height; y += cell)
          for (let x = 0; x < box.width; x += cell)
            context.drawImage(image, (x * 28) % 256, layer * 256 + ((y * 20) % 256), 16, 16, x, y, cell, cell);
      context.getImageData(0, 0, 1, 1);
      return performance.now() - start;
    },
  };
})()`;

const until = (page: Page, action: 'click' | 'undo' | 'drawn') => page.evaluate<number>(`driver.until('${action}')`);

async function open(side: number) {
  const studio = await Studio.launch({
    files: bigSceneFiles({ side }),
    open: ['.', 'big.gscn'],
    size: { width: 1600, height: 900 },
  });
  const { page } = studio;
  const scene = sceneEditor(studio, 'big.gscn');
  await expect(scene.canvas).toBeVisible(PATIENCE);
  await scene.ready();
  await scene.pick([1, 1]);
  await page.evaluate(DRIVER);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadMs = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value;

  async function zoomTo(level: string) {
    await scene
      .pane('Preview')
      .getByRole('button', { name: /^Zoom level/ })
      .click();
    await page.getByRole('menu').getByText(level, { exact: true }).click();
    await until(page, 'drawn');
  }

  /** Processor time says how much room is left, and depends little on what else the machine is doing. */
  async function measure(action: 'pan' | 'zoom' | 'paint') {
    const box = (await scene.canvas.boundingBox())!;
    const button = action === 'pan' ? 'middle' : 'left';
    await page.mouse.move(box.x + box.width * (action === 'zoom' ? 0.5 : 0.8), box.y + box.height / 2);
    if (action !== 'zoom') await page.mouse.down({ button });
    await until(page, 'drawn');
    const before = await threadMs();
    const times = await page.evaluate<number[]>(`driver.frames('${action}', ${FRAMES})`);
    const work = ((await threadMs()) - before) / FRAMES;
    if (action !== 'zoom') await page.mouse.up({ button });
    if (action === 'paint') await until(page, 'undo');
    return { work, quick: (100 * times.filter((time) => time <= 20).length) / FRAMES };
  }

  async function change(name: string, action: 'click' | 'undo') {
    const before = await threadMs();
    const shown = await until(page, action);
    return [
      atMost(`${name}, until shown`, shown, 100),
      { name: `${name}, processor time`, value: (await threadMs()) - before, unit: 'ms' },
    ];
  }
  return { studio, page, zoomTo, measure, change };
}

async function smallStroke() {
  const { studio, zoomTo, measure } = await open(100);
  try {
    await zoomTo('100%');
    await measure('paint');
    return (await measure('paint')).work;
  } finally {
    await studio.dispose();
  }
}

export default async function () {
  const small = await smallStroke();
  const { studio, page, zoomTo, measure, change } = await open(1000);
  const rows = [];
  try {
    let panning = 0;
    for (const level of ['100%', '25%', 'Fit']) {
      for (const [action, doing] of [
        ['pan', 'Panning'],
        ['zoom', 'Zooming'],
        ['paint', 'Painting'],
      ] as const) {
        await zoomTo(level);
        const { work, quick } = await measure(action);
        if (action === 'pan' && level === '25%') panning = work;
        rows.push(
          {
            name: `${doing} at ${level}, frames within 20 ms`,
            value: quick,
            unit: '%',
            target: '≥ 95',
            met: quick >= 95,
          },
          { name: `${doing} at ${level}, processor time a frame`, value: work, unit: 'ms' },
        );
      }
    }
    await zoomTo('100%');
    rows.push(atMost('A stroke on 1000×1000, over one on 100×100', (await measure('paint')).work / small, 1.5, '×'));

    // The top layer is emptied, so that one click fills all of it. The pointer arrives with the click: no preview helps.
    for (const key of ['ControlOrMeta+A', 'Delete', 'Escape', 'f']) await page.keyboard.press(key);
    for (const level of ['100%', '25%', 'Fit']) {
      await zoomTo(level);
      rows.push(...(await change(`Filling a layer at ${level}`, 'click')));
      await expect.poll(async () => (await studio.menuItem('Edit', 'Undo Fill with Tiles'))?.enabled).toBe(true);
      await page.mouse.move(800, 400);
      await page.mouse.move(5, 5);
      await until(page, 'drawn');
      rows.push(...(await change(`Undoing that at ${level}`, 'undo')));
    }

    const metrics = await studio.app.evaluate(({ app }) => app.getAppMetrics());
    const peak = Math.max(
      ...metrics.filter(({ type }) => type === 'Tab').map(({ memory }) => memory.peakWorkingSetSize),
    );
    rows.push(atMost('Peak memory of the renderer', peak / 1024, 600, 'MB'));
    const perTile = () => page.evaluate<number>('driver.perTile(4)');
    const ratio = Math.min(await perTile(), await perTile()) / panning;
    rows.push({
      name: 'Panning at 25%, against a drawImage for each tile',
      value: ratio,
      unit: '× faster',
      target: '≥ 10',
      met: ratio >= 10,
    });
    return rows;
  } finally {
    await studio.dispose();
  }
}
