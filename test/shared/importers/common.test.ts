import { expect, test } from 'vitest';
import { frameRect, hasFrame } from '#shared/formats/gts/slicing';
import { DEFAULT_TILE } from '#shared/grid/tileState';
import { LayerStack } from '#shared/importers/common/layerStack';
import { UniqueNames } from '#shared/importers/common/names';
import { blendPixels, copyArea, filledPixels } from '#shared/pictures/paint';
import { EXACT_FIT } from '#shared/importers/common/pieces';
import { PlanBuilder } from '#shared/importers/common/planBuilder';
import { SheetPacker } from '#shared/importers/common/sheetPacker';
import { sourceFolder } from './mapFixtures';

const newPlan = () =>
  new PlanBuilder({ path: '/in/a', bytes: new Uint8Array(), reader: sourceFolder('a', '') }, '/out');

test('names differ in more than letter case', () => {
  const names = new UniqueNames();
  expect(['a', 'a-2', 'A', ' a ', '', 'a-3'].map((name) => names.claim(name, 'x'))).toEqual([
    'a',
    'a-2',
    'A-3',
    'a-4',
    'x',
    'a-3-2',
  ]);
});

test('a report folds equal lines, counts them and puts the worst first', () => {
  const { report } = newPlan();
  report.note('n', 'Noted.');
  for (const count of [2, 0, 3]) report.loss('l', (total) => `${total} lost.`, { count });
  report.note('n', 'Noted.');
  expect(report.diagnostics().map(({ message }) => message)).toEqual(['5 lost.', 'Noted.']);
  expect(() => report.leaveOut('It', new TypeError('ours'))).toThrow('ours');
});

test('blending weighs colours by their alpha', () => {
  const target = filledPixels({ width: 2, height: 1 }, [200, 0, 0, 102]);
  blendPixels(target, filledPixels({ width: 2, height: 2 }, [0, 0, 200, 255]), { x: 1, y: -1 }, 0.5);
  expect([...target.data]).toEqual([200, 0, 0, 102, 57, 0, 143, 178]);
});

test('every packed frame is where its reference says, over several regions and sheets', () => {
  const plan = newPlan();
  const packer = new SheetPacker(plan, 'kit');
  const frames = Array.from({ length: 60 }, (_, at) =>
    filledPixels(
      [
        { width: 3, height: 5 },
        { width: 300, height: 200 },
        { width: 2, height: 2100 },
      ][at < 58 ? at % 2 : 2],
      [at, 0, 0, 255],
    ),
  );
  const refs = frames.map((frame) => packer.add(frame, () => frame, EXACT_FIT).ref);
  packer.finish();
  const files = plan.finish().files;
  expect(new Set(refs.map(({ tilesheet }) => tilesheet)).size).toBe(3);
  refs.forEach(({ tilesheet, regionName, xTile, yTile }, at) => {
    const [sheet] = files.find(({ path }) => path === `/out/${tilesheet}.gts`).definitions.members;
    const region = sheet.regions.find(({ name }) => name === regionName);
    const { data } = copyArea(
      files.find(({ path }) => path === sheet.image.filePath).pixels,
      frameRect(region, xTile, yTile),
    );
    expect(hasFrame(region, xTile, yTile) && Buffer.from(data.buffer).equals(Buffer.from(frames[at].data.buffer))).toBe(
      true,
    );
  });
});

test('a stack keeps every tile when it runs out of layers for their order, and counts those out of order', () => {
  const stack = new LayerStack({ width: 1, height: 40 }, { width: 8, height: 8 });
  for (let y = 39; y >= 0; y--) stack.add({ x: 0, y }, { x: 0, y: y * 8, width: 8, height: 12 }, DEFAULT_TILE);
  const counts = stack.finish().map(({ count }) => count);
  expect([counts.length, counts.at(-1), stack.misordered]).toEqual([32, 9, 8]);
});
