import { expect, it, vi } from 'vitest';
import { createViewport, type Camera } from '#shared/studio/view/viewport';
import { formatZoom } from '#shared/studio/view/zoomMaths';

const SIZE = { width: 800, height: 600 };
const MAP = { x: -2000, y: -1000, width: 4000, height: 4000 };

function shown(bounds = MAP, camera?: Camera, pixelRatio = 1) {
  const viewport = createViewport(camera);
  viewport.setBounds(bounds);
  viewport.setSize(SIZE, pixelRatio);
  return viewport;
}

it('first fits small art at a whole zoom, centred', () => {
  const viewport = shown({ x: -50, y: 0, width: 100, height: 100 });
  expect(viewport.view.zoom).toBe(5);
  expect(viewport.worldToScreen({ x: 0, y: 50 })).toEqual({ x: 400, y: 300 });
});

it('fits a huge map at well under 1%', () => {
  const { view } = shown({ x: 0, y: 0, width: 256_000, height: 256_000 });
  expect(formatZoom(view.zoom)).toBe('0.22%');
  expect(view.visible.height).toBeGreaterThan(256_000);
});

it('fits again on a resize only until it is moved, and never while hidden', () => {
  const viewport = shown({ x: 0, y: 0, width: 100, height: 100 });
  viewport.setSize({ width: 0, height: 0 }, 1);
  expect(viewport.view.zoom).toBe(5);
  viewport.setSize({ width: 330, height: 330 }, 1);
  expect(viewport.view.zoom).toBe(3);
  viewport.zoomTo(2);
  viewport.setSize(SIZE, 1);
  expect(viewport.view.zoom).toBe(2);
});

it('keeps centred art centred as the view narrows, and still when only its height changes', () => {
  const viewport = shown({ x: 0, y: 0, width: 100, height: 100 }, { x: -150, y: -100, zoom: 2 });
  viewport.setSize({ width: 800, height: 500 }, 1);
  expect(viewport.worldToScreen({ x: 50, y: 50 })).toEqual({ x: 400, y: 300 });
  viewport.setSize({ width: 0, height: 0 }, 1);
  viewport.setSize({ width: 300, height: 500 }, 1);
  expect(viewport.worldToScreen({ x: 50, y: 50 })).toEqual({ x: 150, y: 300 });
  viewport.setSize({ width: 100, height: 500 }, 1);
  expect(viewport.camera.x).toBe(0);
  viewport.setSize(SIZE, 1);
  expect(viewport.camera.x).toBe(-150);
});

it('keeps a saved camera and ignores a damaged one', () => {
  expect(shown(MAP, { x: 10, y: 20, zoom: 2 }).camera).toEqual({ x: 10, y: 20, zoom: 2 });
  expect(shown(MAP, { x: NaN, y: 0, zoom: 0 }).camera).toEqual(shown().camera);
});

it.each([1, 1.25, 1.5, 2])('zooms about the pointer and stays on device pixels at scale %d', (ratio) => {
  const viewport = shown(MAP, { x: 3.3, y: 7.7, zoom: 1 }, ratio);
  const pointer = { x: 123, y: 456 };
  for (let step = 0; step < 12; step++) {
    viewport.zoomIn(pointer);
    expect(Math.abs(viewport.worldToScreen({ x: 126.3, y: 463.7 }).x - pointer.x)).toBeLessThanOrEqual(
      0.5 / ratio + 1e-6,
    );
    const origin = viewport.worldToScreen({ x: 0, y: 0 }).x * ratio;
    expect(origin).toBeCloseTo(Math.round(origin), 6);
  }
  for (let step = 0; step < 12; step++) viewport.zoomOut(pointer);
  expect(viewport.view.zoom).toBe(1);
  viewport.zoomTo(1000);
  expect(viewport.view.zoom).toBe(64);
});

it('scrolls to the edge of the content, and pans until a little is left', () => {
  const viewport = shown(MAP, { x: 0, y: 0, zoom: 1 });
  viewport.scrollBy({ x: -1e6, y: 0 });
  expect(viewport.worldToScreen(MAP).x).toBe(12);
  viewport.panBy({ x: -1e6, y: 0 });
  expect(viewport.worldToScreen(MAP).x).toBe(SIZE.width - 32);
});

it('reveals by the least move, waiting until it is shown', () => {
  const viewport = createViewport({ x: 0, y: 0, zoom: 1 });
  const cell = { x: 1000, y: 100, width: 16, height: 16 };
  viewport.reveal(cell);
  viewport.setSize(SIZE, 1);
  viewport.setBounds(MAP);
  expect(viewport.camera).toEqual({ x: 228, y: 0, zoom: 1 });
  const listener = vi.fn();
  viewport.subscribe(listener);
  viewport.reveal(cell);
  expect(listener).not.toHaveBeenCalled();
});
