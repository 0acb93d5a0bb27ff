import type { Page } from '@playwright/test';
import { NO_ART, NO_FRAME } from '#shared/drawing/art';
import { planExport } from '#shared/exporters/animation/exportAnimation';
import { EMPTY_ANIMATION } from '#shared/formats/gani/model';
import { createPixels } from '#shared/pictures/pixels';
import { Studio } from '#test/e2e/support/studio';
import { atMost } from './support/rows';

const FRAMES = 500;
const STEPS = 90;
const FRAME_BUDGET_MS = 1000 / 60;

const animation = {
  Key: 'long',
  ThrottleTime: 0.05,
  CycleType: 'Repeating',
  TilesheetSources: [{ Tilesheet: 'hero', Kind: 'LooseDefinitionFile', GtsPath: 'hero.gts' }],
  Frames: Array.from({ length: FRAMES }, (_, index) => ({
    ...(index % 7 === 0 && { DurationSeconds: 0.12 }),
    Tilesheet: 'hero',
    RegionName: 'default',
    XTile: index % 4,
    YTile: (index >> 2) % 6,
  })),
};

const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** The processor time of the window's main thread, which other work on the machine hardly changes. */
async function costOf(page: Page, name: string, step: (index: number) => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find((metric) => metric.name === 'TaskDuration')!.value;
  const start = await busy();
  for (let index = 0; index < STEPS; index++) await step(index).then(() => nextFrame(page));
  const value = (((await busy()) - start) * 1000) / STEPS;
  await session.detach();
  return atMost(`${FRAMES} frames: ${name}`, value, FRAME_BUDGET_MS, 'ms a step');
}

async function measureEditor(page: Page) {
  const { mouse, keyboard } = page;
  const card = page.getByRole('option', { name: /^Frame 3,/ });
  await card.click();
  const box = (await card.boundingBox())!;
  const y = box.y + box.height / 2;
  async function dragging(name: string, x: number, atY: number) {
    await mouse.move(x, atY);
    await mouse.down();
    const row = await costOf(page, name, (index) => mouse.move(x + 10 + (index % 30) * 10, atY));
    await keyboard.press('Escape');
    await mouse.up();
    return row;
  }
  const rows = [await costOf(page, 'play', async () => {})];
  await keyboard.press('Enter');
  await card.click();
  await page.getByRole('listbox', { name: 'Timeline' }).evaluate((element) => element.scrollTo(0, 0));
  rows.push(await dragging('drag an edge', box.x + box.width, y));
  rows.push(await dragging('scrub', box.x, box.y - 20));
  await mouse.move(box.x, y);
  rows.push(await costOf(page, 'scroll', () => mouse.wheel(0, 120)));
  rows.push(await costOf(page, 'lengthen a frame by key', () => keyboard.press(']')));
  await keyboard.press('Alt+0');
  await keyboard.press('ControlOrMeta+a');
  await page.getByRole('listbox', { name: 'Timeline' }).evaluate((element) => element.scrollTo(0, 0));
  const narrow = (await card.boundingBox())!;
  rows.push(await dragging('drag an edge of all, zoomed out', narrow.x + narrow.width, y));
  return rows;
}

function measureGif() {
  const source = { x: 0, y: 0, width: 64, height: 64 };
  const sliced = Array.from({ length: FRAMES }, (_, index) => {
    const pixels = createPixels(64, 64);
    for (let at = 0; at < 64 * 64; at++)
      pixels.data.set([(at % 64) * 4, (at >> 6) * 4, (index % 16) * 16, 255], at * 4);
    return {
      ...NO_FRAME,
      missing: undefined,
      source,
      picture: { ...source, image: undefined as never, read: () => pixels },
    };
  });
  const frames = sliced.map((_, xTile) => ({ tilesheet: '', regionName: '', xTile, yTile: 0 }));
  const art = { ...NO_ART, frame: ({ xTile }) => sliced[xTile]! };
  const start = process.cpuUsage();
  Array.from(
    planExport({ ...EMPTY_ANIMATION, throttleTime: 0.05, frames }, art, {
      format: 'gif',
      scale: 4,
      loops: true,
    }).encode(),
  );
  return {
    name: `${FRAMES} frames: GIF of 256 px from 65,536 colours`,
    value: process.cpuUsage(start).user / 1000,
    unit: 'ms of processor',
  };
}

export default async function measure() {
  const studio = await Studio.launch({
    sample: true,
    files: { 'long.gani': JSON.stringify(animation) },
    open: ['long.gani'],
  });
  try {
    return [...(await measureEditor(studio.page)), measureGif()];
  } finally {
    await studio.dispose();
  }
}
