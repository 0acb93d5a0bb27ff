import type { Locator } from '@playwright/test';
import type { Point } from '#shared/core/geometry';

/** Where world points of a zoom view are on the page. */
export async function pagePoints(view: Locator, world: readonly Point[]) {
  const { left, top, x, y, zoom } = await view.evaluate((element: HTMLElement) => {
    const { left, top } = element.getBoundingClientRect();
    const snapped = [left, top].map((edge) => Math.round(edge * devicePixelRatio) / devicePixelRatio);
    const { cameraX, cameraY, zoom } = element.dataset;
    return { left: snapped[0]!, top: snapped[1]!, x: Number(cameraX), y: Number(cameraY), zoom: Number(zoom) };
  });
  return world.map((point) => ({ x: left + (point.x - x) * zoom, y: top + (point.y - y) * zoom }));
}

export async function pagePoint(view: Locator, x: number, y: number) {
  const [point] = await pagePoints(view, [{ x, y }]);
  return [point!.x, point!.y] as const;
}

/** Presses at the first world point, moves through the others and lets go. One point is a click. */
export async function dragThrough(view: Locator, ...points: [number, number][]) {
  await view.hover();
  const { mouse } = view.page();
  for (const [index, [x, y]] of points.entries()) {
    await mouse.move(...(await pagePoint(view, x, y)), { steps: 2 });
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}
