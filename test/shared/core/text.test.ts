import { expect, it } from 'vitest';
import { compareNames, countOf } from '#shared/core/text';

it.each([
  [0, '0 tiles'],
  [1, '1 tile'],
  [999, '999 tiles'],
  [1000, '1,000 tiles'],
  [1.5, '1.5 tiles'],
])('counts %d as "%s"', (count, text) => {
  expect(countOf(count, 'tile')).toBe(text);
});

it('sorts names by their numbers, whatever the letter case', () => {
  expect(['tile-10', 'Tile-2', 'apple', 'tile-1'].sort(compareNames)).toEqual(['apple', 'tile-1', 'Tile-2', 'tile-10']);
});
