// The real scene editor in a window of 1600×900, on a scene with 20,000 entities.

import { gapsDuring } from './support/frames';
import { atMost } from './support/rows';
import { expect } from '@playwright/test';
import { typeColour } from '#shared/entities/types';
import { importedId } from '#shared/importers/common/entities';
import { paintFiles, sceneEditor, sceneFile } from '#test/e2e/support/scene';
import { Studio } from '#test/e2e/support/studio';
import { expectDirty } from '#test/e2e/support/workbench';

const COUNT = 20_000;
const ACROSS = 160;
const PATIENCE = { timeout: 120_000 };
const SHAPES_BY_TYPE = { Coin: 'point', Door: 'box', Enemy: 'point', Pond: 'ellipse' };

/** A quarter have a picture, and a quarter a reference. */
function bigLevel() {
  const names = Object.keys(SHAPES_BY_TYPE);
  const idOf = (index: number) => importedId(String(index % COUNT));
  const entities = Array.from({ length: COUNT }, (_, index) => {
    const type = names[index % 4];
    const fields = { amount: index % 9, ...(type === 'Door' && { target: { entity: idOf(index + 4), scene: 'big' } }) };
    return { id: idOf(index), type, shape: SHAPES_BY_TYPE[type], fields };
  });
  const Sprites = entities.map(({ id, type }, index) => ({
    Id: id,
    SceneId: 'big',
    SceneLayerId: 'ground',
    Position: { X: 2 * (index % ACROSS), Y: 2 * Math.floor(index / ACROSS) },
    ...(type === 'Enemy' && { Frame: { Tilesheet: 'paint', XTile: 1, YTile: 1 } }),
  }));
  const fields = [
    { name: 'amount', kind: 'integer', isShown: true },
    { name: 'target', kind: 'entity' },
  ];
  const entityTypes = Object.fromEntries(
    names.map((name, index) => [name, { colour: typeColour(index), shape: SHAPES_BY_TYPE[name], fields }]),
  );
  const sources = {
    TilesheetSources: [{ Tilesheet: 'paint', GtsPath: 'paint.gts' }],
    SceneSources: [{ SceneId: 'big', GscnPath: 'big.gscn' }],
  };
  return {
    ...paintFiles(),
    'gondwana-studio.json': JSON.stringify({ version: 1, entityTypes }),
    'big.gscn': sceneFile('big', [{ Columns: 2 * ACROSS, Rows: (2 * COUNT) / ACROSS }]),
    'big.gspr': JSON.stringify({ Definitions: [{ Key: 'big', Sprites, ...sources }] }),
    'big.gspr.studio.json': JSON.stringify({ version: 1, members: [{ identity: 'big', entities }] }),
  };
}

export default async function measure() {
  const studio = await Studio.launch({
    files: bigLevel(),
    open: ['.', 'big.gscn'],
    size: { width: 1600, height: 900 },
  });
  try {
    const { page } = studio;
    const scene = sceneEditor(studio, 'big.gscn');
    await scene.root.getByRole('tab', { name: 'Entities' }).click(PATIENCE);
    await expect(scene.pane('Entities').getByText('5,000')).toHaveCount(4, PATIENCE);
    await page.keyboard.press('v');
    /** Lets the checks and the backup that follow an edit run. */
    const settle = () => page.waitForTimeout(2500);
    await settle();
    const box = (await scene.canvas.boundingBox())!;
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const threadMs = async () =>
      1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value;

    const rows = [];
    async function pan(view: string) {
      const steps = 40;
      await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      await page.mouse.down({ button: 'middle' });
      const before = await threadMs();
      await page.mouse.move(box.x + box.width / 2 + 80, box.y + box.height / 2 + 40, { steps });
      rows.push(
        atMost(`Panning 20,000 entities ${view}, processor time a frame`, ((await threadMs()) - before) / steps, 16),
      );
      await page.mouse.up({ button: 'middle' });
    }
    async function stall(name: string, work: () => Promise<unknown>) {
      const before = await threadMs();
      const gaps = await gapsDuring(page, async () => (await work(), await settle()), 'run');
      rows.push(atMost(`${name}, longest frame`, gaps.at(-1)!, 100), {
        name: `${name}, processor time`,
        value: (await threadMs()) - before,
        unit: 'ms',
      });
    }

    await pan('with all in view');
    await page.keyboard.press('ControlOrMeta+0');
    await pan('at 100%');
    const [{ x, y }] = await scene.pointsOf([[126, 108]]);
    await stall('Picking one', () => page.mouse.click(x, y));
    await expect(scene.pane('Sprite').getByRole('spinbutton', { name: 'amount' })).toBeVisible();
    await stall('Moving it', () => page.keyboard.press('Shift+ArrowRight'));
    await expectDirty(page, 'big.gscn', true);
    await stall('Saving', async () => {
      await page.keyboard.press('ControlOrMeta+S');
      await expect(() => expectDirty(page, 'big.gscn', false)).toPass(PATIENCE);
    });
    return rows;
  } finally {
    await studio.dispose();
  }
}
