// The scene painter alone, in a real window of 1600×900, on three full 1000×1000 layers. A frame's time includes its rasterising.
import { createPixels } from '#shared/pictures/pixels';
import { encodePng } from '#shared/pictures/png';
import { openBarePage } from './support/barePage';
import type { PainterPage } from './support/painterPage';
import { atMost } from './support/rows';

const FRAMES = 120;
const ZOOMS = [
  [1, '100%'],
  [0.25, '25%'],
  ['fit', 'Fit'],
] as const;
const ACTIONS = [
  ['pan', 'Panning'],
  ['zoom', 'Zooming'],
  ['paint', 'Painting'],
] as const;

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]!;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

function largePicture() {
  const pixels = createPixels(8192, 8192);
  const words = new Uint32Array(pixels.data.buffer);
  for (let at = 0; at < words.length; at++) words[at] = 0xff000000 | ((at >> 6) * 0x010305);
  return Buffer.from(encodePng(pixels)).toString('base64');
}

export default async function () {
  const picture = largePicture();
  const { app, page, close } = await openBarePage('test/bench/support/painterPage.ts');
  const call = <Name extends keyof PainterPage>(name: Name, ...args: Parameters<PainterPage[Name]>) =>
    page.evaluate(`painterPage.${name}(...${JSON.stringify(args)})`) as ReturnType<PainterPage[Name]>;
  const framesOf = (action, zoom) => call('frames', action, zoom, FRAMES);
  const workOf = async (action, zoom) => (await framesOf(action, zoom)).map(({ work }) => work);
  const strokeCost = async () =>
    quantile(
      (await framesOf('paint', 1)).map(({ update }) => update),
      0.5,
    );
  const rows = [];
  try {
    await call('load', {});
    for (const [zoom, label] of ZOOMS) {
      for (const [action, doing] of ACTIONS) {
        rows.push(atMost(`${doing} at ${label}, 95% of frames`, quantile(await workOf(action, zoom), 0.95), 20));
      }
      const { fill, undo } = await call('fill', zoom);
      rows.push(
        atMost(`Filling a layer at ${label}, until shown`, fill, 100),
        atMost(`Undoing that at ${label}`, undo, 100),
      );
    }
    const panning = mean(await workOf('pan', 0.25));
    const largeStroke = await strokeCost();

    await call('load', { side: 100 });
    rows.push(atMost('A stroke on 1000×1000, over one on 100×100', largeStroke / (await strokeCost()), 1.5, '×'));

    await call('load', { animatedTiles: 100_000, sprites: 1000 });
    for (const zoom of [1, 0.25, 0.125]) {
      const frames = await framesOf('pan', zoom);
      const name = `100,000 animated tiles and 1,000 sprites at ${zoom * 100}%`;
      rows.push(
        atMost(
          `${name}, 95% of frames`,
          quantile(
            frames.map(({ work }) => work),
            0.95,
          ),
          20,
        ),
        {
          name: `${name}, frames with no page behind`,
          value: 100 * mean(frames.map(({ complete }) => Number(complete))),
          unit: '%',
        },
      );
    }

    await call('load', { system: 'IsometricRhombic' });
    rows.push(
      atMost('Panning an isometric scene at 25%, 95% of frames', quantile(await workOf('pan', 0.25), 0.95), 20),
    );

    const metrics = await app.evaluate(({ app }) => app.getAppMetrics());
    const peak = Math.max(
      ...metrics.filter(({ type }) => type === 'Tab').map(({ memory }) => memory.peakWorkingSetSize),
    );
    rows.push(atMost('Peak memory of the renderer', peak / 1024, 600, 'MB'));

    // These come after the memory has been read, because each takes a great deal.
    await call('load', {});
    const ratio = Math.min(await call('perTile', 0.25), await call('perTile', 0.25)) / panning;
    rows.push({
      name: 'Panning at 25%, against a drawImage for each tile',
      value: ratio,
      unit: '× faster',
      target: '≥ 10',
      met: ratio >= 10,
    });
    const { total, longest } = await call('decode', picture);
    rows.push(
      { name: 'Decoding and keying an 8192×8192 PNG', value: total, unit: 'ms' },
      { name: 'Longest wait for a frame meanwhile', value: longest, unit: 'ms' },
    );
    return rows;
  } finally {
    await close();
  }
}
