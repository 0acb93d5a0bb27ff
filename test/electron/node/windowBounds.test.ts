import { expect, test } from 'vitest';
import { fitToScreens, readPlace } from '#electron/node/windowBounds';

const rect = (x, y, width, height) => ({ x, y, width, height });
const screens = [rect(0, 30, 1920, 1050), rect(-1280, 0, 1280, 720)];

test.each([
  ['stays where it fits', rect(-1200, 10, 900, 600), rect(-1200, 10, 900, 600)],
  ['comes back from a screen that is gone', rect(5000, -900, 900, 600), rect(1020, 30, 900, 600)],
  ['shrinks to the screen that shows most of it', rect(-1300, 0, 1440, 900), rect(-1280, 0, 1280, 720)],
])('a window %s', (_, bounds, expected) => {
  expect(fitToScreens(bounds, screens)).toEqual(expected);
});

test('a stored place is read, without what else it holds', () => {
  const stored = { bounds: { ...rect(-5, 0, 900, 600), kiosk: true }, isMaximized: true };
  expect(readPlace(stored)).toEqual({ bounds: rect(-5, 0, 900, 600), isMaximized: true });
});

test.each([
  null,
  'wide',
  { isMaximized: false },
  { bounds: rect(0, 0, 900, 600) },
  { bounds: 7, isMaximized: false },
  { bounds: rect(0, 0, 0, 600), isMaximized: false },
  { bounds: rect('0', 0.5, 900, 600), isMaximized: false },
])('the stored place %j counts as absent', (stored) => {
  expect(readPlace(stored)).toBeUndefined();
});
