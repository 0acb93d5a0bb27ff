import { expect, it } from 'vitest';
import { pickRow } from '#renderer/ui/lists/listSelection';

const keys = ['a', 'b', 'c', 'd', 'e'];

it('picks one row, toggles a row, or takes a range', () => {
  const pick = { keys, selected: ['d'], anchor: 'd', key: 'b', range: false, toggle: false };
  expect(pickRow(pick)).toEqual(['b']);
  expect(pickRow({ ...pick, key: 'd' })).toEqual(['d']);
  expect(pickRow({ ...pick, toggle: true })).toEqual(['b', 'd']);
  expect(pickRow({ ...pick, key: 'd', toggle: true })).toEqual([]);
  expect(pickRow({ ...pick, range: true })).toEqual(['b', 'c', 'd']);
  expect(pickRow({ ...pick, range: true, anchor: 'gone' })).toEqual(['b']);
});
