import { expect, test } from 'vitest';
import { Viewport } from '#shared/studio/view/viewport';
import { startPalette } from '#renderer/editors/common/pickers/paletteCamera';

function paletteOf(width: number, height: number) {
  const viewport = new Viewport(0.25);
  viewport.setBounds({ x: 32, y: 0, width, height });
  startPalette(viewport, 16);
  viewport.setSize({ width: 240, height: 300 }, 1);
  return viewport;
}

test('a small sheet is fitted', () => {
  expect(paletteOf(64, 112).isFitted).toBe(true);
});

test('a large sheet starts readable at its top left, and can still be fitted', () => {
  const viewport = paletteOf(448, 640);
  expect(viewport.camera).toEqual({ x: 32, y: 0, zoom: 1 });
  viewport.fit();
  expect(viewport.view.visible.height).toBeGreaterThanOrEqual(640);
});
