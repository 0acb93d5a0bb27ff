import { expect, it } from 'vitest';
import type { Edges } from '#shared/core/geometry';
import { setPart, sharedValue, showsPath } from '#renderer/ui/properties/properties';

const frames = [
  { insets: { left: 1, top: 2, right: 3, bottom: 4 } },
  { insets: { left: 1, top: 9, right: 8, bottom: 7 } },
];

it('tells a shared value from a mixed one', () => {
  expect(sharedValue(frames, (frame) => frame.insets.left)).toEqual({ value: 1, mixed: false });
  expect(sharedValue(frames, (frame) => frame.insets.top)).toEqual({ value: undefined, mixed: true });
});

it('changes one edge and leaves each item its others', () => {
  const row = {
    label: 'Insets',
    get: (frame: { insets: Edges }) => frame.insets,
    set: (_: unknown, insets: Edges) => ({ insets }),
  };
  expect(frames.map(setPart(row, 'top', 5)).map((frame) => frame.insets)).toEqual([
    { left: 1, top: 5, right: 3, bottom: 4 },
    { left: 1, top: 5, right: 8, bottom: 7 },
  ]);
});

it('matches a path only to the row of the same item', () => {
  const row = { property: 'Area' };
  expect(showsPath(row, ['Regions', 1], ['Regions', 1, 'Area', 'Width'])).toBe(true);
  expect(showsPath(row, ['Regions', 1], ['Regions', 0, 'Area'])).toBe(false);
  expect(showsPath(row, ['Regions', 1], ['Regions', 1])).toBe(false);
  expect(showsPath({ property: 'Mask.Tolerance' }, [], ['Mask', 'Tolerance'])).toBe(true);
  expect(showsPath({}, [], ['Mask'])).toBe(false);
});
