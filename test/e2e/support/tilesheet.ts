import { expect, type Page } from '@playwright/test';
import { pagePoint } from './zoomView';

type Pixel = readonly [x: number, y: number];

export const sheetCanvas = (page: Page) =>
  page.getByRole('application', { name: 'Tilesheet' }).filter({ visible: true });

export const proposal = (page: Page) => page.getByRole('region', { name: 'Proposed grid' }).filter({ visible: true });

/** Where a point of the picture is on the page, once the view has settled. */
export async function onSheet(page: Page, [x, y]: Pixel) {
  const canvas = sheetCanvas(page);
  await expect(canvas).toBeVisible();
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
  return pagePoint(canvas, x, y);
}

export async function clickSheet(page: Page, at: Pixel, modifier?: 'Shift' | 'ControlOrMeta') {
  const point = await onSheet(page, at);
  if (modifier) await page.keyboard.down(modifier);
  await page.mouse.click(...point);
  if (modifier) await page.keyboard.up(modifier);
}

export async function dragOnSheet(page: Page, from: Pixel, to: Pixel, beforeRelease?: () => Promise<unknown>) {
  const [start, end] = [await onSheet(page, from), await onSheet(page, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 3 });
  await beforeRelease?.();
  await page.mouse.up();
}
