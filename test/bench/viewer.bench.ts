// The real viewer on three 1000×1000 layers that hold 100,000 animated tiles, with 1,000 sprites.
import { expect, type Page } from '@playwright/test';
import { decodePng, encodePng } from '#shared/pictures/png';
import { Studio } from '../e2e/support/studio';
import { figure, pictureOf } from '../e2e/support/viewer';
import { bigSceneFiles } from './support/bigSceneFiles';
import { atMost } from './support/rows';

const LEG_MS = 2000;
const RELOADS = 5;
const PATIENCE = { timeout: 180_000 };

// Page functions are given as text, because the loader of benchmarks adds helpers to compiled ones.
const frameTimes = (page: Page, milliseconds: number) =>
  page.evaluate<number[]>(`new Promise((resolve) => {
    const stamps = [];
    const note = (now) => {
      stamps.push(now);
      if (now - stamps[0] < ${milliseconds}) requestAnimationFrame(note);
      else resolve(stamps.slice(1).map((stamp, index) => stamp - stamps[index]));
    };
    requestAnimationFrame(note);
  })`);

/** Out through the crowd of sprites, onwards, and back. */
async function tour(page: Page, held: string[]) {
  const times: number[] = [];
  for (const leg of [['d', 's'], ['d'], ['a', 'w']]) {
    for (const key of [...held, ...leg]) await page.keyboard.down(key);
    times.push(...(await frameTimes(page, LEG_MS)));
    for (const key of [...leg, ...held]) await page.keyboard.up(key);
  }
  await page.keyboard.press('Home');
  return times;
}

/** From the write until the new content is wholly drawn. */
async function reloadDelay(studio: Studio, name: string, content: string | Uint8Array) {
  await studio.page.evaluate(`(() => {
    const notice = () => document.querySelector('.viewer-passing');
    const old = notice();
    window.reloaded = new Promise((resolve) => {
      let frames = 0;
      const look = () => {
        if (notice() && notice() !== old) frames++;
        if (frames > 1 && document.querySelector('canvas').ariaBusy === 'false') resolve(Date.now());
        else requestAnimationFrame(look);
      };
      look();
    });
  })()`);
  const written = Date.now();
  studio.write(name, content);
  return (await studio.page.evaluate<number>('window.reloaded')) - written;
}

async function worstReload(
  name: string,
  studio: Studio,
  file: string,
  version: (count: number) => string | Uint8Array,
) {
  let worst = 0;
  for (let count = 1; count <= RELOADS; count++)
    worst = Math.max(worst, await reloadDelay(studio, file, version(count)));
  return atMost(`Hot reload of ${name}, worst of ${RELOADS}`, worst, 500);
}

/** Processor time says how much room is left, and depends little on what else the machine is doing. */
async function tourRows(page: Page, name: string, held: string[]) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadSeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value;
  const before = await threadSeconds();
  const times = await tour(page, held);
  const work = (1000 * ((await threadSeconds()) - before)) / times.length;
  await session.detach();
  const value = (100 * times.filter((time) => time <= 20).length) / times.length;
  return [
    { name: `Frames within 20 ms, ${name}`, value, unit: '%', target: '≥ 95', met: value >= 95 },
    { name: `Main-thread processor time a frame, ${name}`, value: work, unit: 'ms' },
  ];
}

async function bigRows() {
  const files = bigSceneFiles({ animatedTiles: 100_000, sprites: 1000 });
  const studio = await Studio.launch({ files, args: ['--scene', 'big.gscn'] });
  try {
    const { page } = studio;
    const started = Date.now();
    await expect(pictureOf(page)).toHaveAttribute('aria-busy', 'false', PATIENCE);
    const opening = { name: 'Open three 1000×1000 layers', value: (Date.now() - started) / 1000, unit: 's' };
    const moving = [...(await tourRows(page, 'moving', [])), ...(await tourRows(page, 'moving with Shift', ['Shift']))];

    await page.keyboard.press('F4');
    await page.keyboard.press('F3');
    await expect(figure(page, 'Updates')).toHaveText('0 /s', PATIENCE);
    const before = Number(await figure(page, 'Frames drawn').innerText());
    await frameTimes(page, LEG_MS);
    const drawn = Number(await figure(page, 'Frames drawn').innerText()) - before;
    await page.keyboard.press('F3');

    const pixels = decodePng(files['big.png']!);
    const recoloured = (count: number) =>
      encodePng({ ...pixels, data: pixels.data.map((value, at) => (at % 4 ? value : value + count)) });
    const [animations, scene] = [studio.read('big.gani'), files['big.gscn']!];
    return [
      opening,
      ...moving,
      { name: 'Frames drawn in 2 s of a still scene', value: drawn, unit: 'frames', target: '0', met: drawn === 0 },
      await worstReload('its picture', studio, 'big.png', recoloured),
      await worstReload('its animations', studio, 'big.gani', (count) => animations + '\n'.repeat(count)),
      {
        name: `Hot reload of its own ${Math.round(scene.length / 1e6)} MB file`,
        value: await reloadDelay(studio, 'big.gscn', Buffer.concat([scene, Buffer.from('\n')])),
        unit: 'ms',
      },
    ];
  } finally {
    await studio.dispose();
  }
}

async function sampleRow() {
  const studio = await Studio.launch({ sample: true, args: ['--scene', 'island.gscn'] });
  try {
    await expect(pictureOf(studio.page)).toHaveAttribute('aria-busy', 'false', PATIENCE);
    const scene = studio.read('island.gscn');
    return await worstReload('the sample scene', studio, 'island.gscn', (count) => scene + '\n'.repeat(count));
  } finally {
    await studio.dispose();
  }
}

export default async () => [...(await bigRows()), await sampleRow()];
