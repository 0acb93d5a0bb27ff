// The real tilesheet editor on an 8192×8192 picture of 16 px tiles: 262,144 frames.
import { expect } from '@playwright/test';
import { createPixels } from '#shared/pictures/pixels';
import { encodePng } from '#shared/pictures/png';
import { groundTile, tilesOf } from '#test/support/sheets';
import { Studio } from '../e2e/support/studio';
import { proposal, sheetCanvas } from '../e2e/support/tilesheet';
import { gapsDuring } from './support/frames';
import { atMost } from './support/rows';

const SIDE = 8192;
const TILE = 16;
const PATIENCE = { timeout: 180_000 };

function bigPicture() {
  const tiles = tilesOf(61, groundTile, TILE);
  const pixels = createPixels(SIDE, SIDE);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x += TILE) {
      const { data } = tiles[(x / TILE + 7 * Math.floor(y / TILE)) % tiles.length]!;
      pixels.data.set(data.subarray((y % TILE) * TILE * 4, ((y % TILE) + 1) * TILE * 4), (y * SIDE + x) * 4);
    }
  }
  return encodePng(pixels);
}

const sheetRow = (name: string, value: number, limit: number) => atMost(`8192² sheet: ${name}`, value, limit);

export default async () => {
  const studio = await Studio.launch({ files: { 'big.png': bigPicture() } });
  try {
    const { page } = studio;
    const status = page.locator('footer');
    await status.waitFor();
    const started = performance.now();
    const opening = await gapsDuring(page, async () => {
      await studio.drop(['big.png']);
      await expect(proposal(page).getByRole('button', { pressed: true })).toHaveText('16×16', PATIENCE);
      await expect(status).toContainText('8192×8192 px', PATIENCE);
    });
    const rows: object[] = [
      { name: '8192² sheet: from the drop to the grid over the art', value: performance.now() - started, unit: 'ms' },
      sheetRow('longest pause meanwhile', opening.at(-1)!, 500),
    ];
    await page.keyboard.press('Enter');
    const box = (await sheetCanvas(page).boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];

    async function dragRow(name: string, button: 'left' | 'middle') {
      const gaps = await gapsDuring(page, async () => {
        await page.mouse.move(x - 100, y - 100);
        await page.mouse.down({ button });
        await page.mouse.move(x + 100, y + 100, { steps: 90 });
        await page.mouse.up({ button });
      });
      rows.push(sheetRow(`${name}, 95th percentile frame`, gaps[Math.floor(gaps.length * 0.95)]!, 34));
    }
    async function pauseRow(name: string, work: () => Promise<unknown>) {
      rows.push(sheetRow(`${name}, longest pause`, (await gapsDuring(page, work)).at(-1)!, 1000));
    }

    await dragRow('selecting with all in view', 'left');
    await dragRow('panning with all in view', 'middle');
    await page.keyboard.press('ControlOrMeta+0');
    await dragRow('panning at 100%', 'middle');
    await page.keyboard.press('ControlOrMeta+A');
    await pauseRow('fitting a collision box to every frame', async () => {
      await page.keyboard.press('f');
      await expect(page.getByRole('combobox', { name: 'Collision' })).toHaveText('Blocking', PATIENCE);
      // The backup and the validation follow the edit.
      await page.waitForTimeout(2000);
    });
    await dragRow('panning at 100% with 262,144 overrides', 'middle');
    await dragRow('selecting at 100% with 262,144 overrides', 'left');
    return rows;
  } finally {
    await studio.dispose();
  }
};
