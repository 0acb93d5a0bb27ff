import type { Page } from '@playwright/test';

/**
 * The times between the window's frames while some work is done, shortest first. The page's code is given as text,
 * because the loader of benchmarks adds helpers to compiled functions.
 */
export async function gapsDuring(page: Page, work: () => Promise<unknown>) {
  await page.evaluate(`(() => {
    const stamps = (window.stamps = [performance.now()]);
    const note = () => window.stamps === stamps && stamps.push(performance.now()) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  })()`);
  await work();
  const stamps = await page.evaluate<number[]>(`new Promise((resolve) => requestAnimationFrame(() => {
    resolve(window.stamps);
    window.stamps = undefined;
  }))`);
  return stamps
    .slice(1)
    .map((stamp, index) => stamp - stamps[index]!)
    .sort((a, b) => a - b);
}
