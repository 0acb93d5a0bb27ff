import type { Page } from '@playwright/test';

/**
 * The times between the window's frames while some work is done, shortest first. The page's code is given as text,
 * because the loader of benchmarks adds helpers to compiled functions. A frame's time is when it was due, or with
 * `when` at `'run'` when its callback ran, which also counts the work before the first frame.
 */
export async function gapsDuring(page: Page, work: () => Promise<unknown>, when: 'due' | 'run' = 'due') {
  await page.evaluate(`(() => {
    const asRun = ${when === 'run'};
    const stamps = (window.stamps = asRun ? [performance.now()] : []);
    const note = (due) =>
      window.stamps === stamps && stamps.push(asRun ? performance.now() : due) && requestAnimationFrame(note);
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
