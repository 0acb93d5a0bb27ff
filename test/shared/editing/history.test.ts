import { describe, expect, it } from 'vitest';
import { sameValue } from '#shared/core/sameValue';
import { addedBytes } from '#shared/editing/addedBytes';
import { record, startHistory, travel } from '#shared/editing/history';
import { moveEach, updateAt } from '#shared/editing/lists';
import { editGrid } from '#shared/grid/gridEditor';
import { EMPTY_GRID } from '#shared/grid/tileGrid';
import { DEFAULT_TILE } from '#shared/grid/tileState';

const step = (value) => ({ label: 'Edit', value, note: undefined });

describe('history', () => {
  it('moves between values and drops the future on a new step', () => {
    const history = [1, 2, 3].reduce((past, value) => record(past, step(value)), startHistory('Open', 0, undefined));
    expect(travel(history, -2).present.value).toBe(1);
    expect(travel(history, -99).present.value).toBe(0);
    expect(travel(travel(history, -2), 99).present.value).toBe(3);
    expect(record(travel(history, -2), step(7))).toMatchObject({ future: [], past: [{ value: 0 }, { value: 1 }] });
  });

  it('forgets the oldest steps beyond its limit, but never the last undo', () => {
    let history = startHistory('Open', new Uint8Array(0), undefined);
    for (let count = 0; count < 20; count++) history = record(history, step(new Uint8Array(100_000)), 550_000);
    expect(history.past).toHaveLength(4);
    expect(record(history, step(new Uint8Array(1_000_000)), 550_000).past).toHaveLength(1);
  });

  it('charges a stroke for the chunk that it touched, not for the layer', () => {
    const full = editGrid(EMPTY_GRID, (editor) => {
      for (let y = 0; y < 320; y++) editor.fillRun(0, y, 320, editor.intern(DEFAULT_TILE));
    });
    const stroked = editGrid(full, (editor) => editor.set(5, 5, undefined));
    expect(addedBytes(EMPTY_GRID, full)).toBeGreaterThan(320 * 320 * 4);
    expect(addedBytes(full, stroked)).toBeLessThan(8000);
  });
});

it.each([
  [{ a: 1, b: undefined }, { a: 1 }, true],
  [{ a: [1, { b: NaN }] }, { a: [1, { b: NaN }] }, true],
  [new Map([[1, Uint32Array.of(1)]]), new Map([[1, Uint32Array.of(1)]]), true],
  [new Map([[1, Uint32Array.of(1)]]), new Map([[1, Uint32Array.of(2)]]), false],
  [new Set([1]), new Set([2]), false],
  [[], {}, false],
  [{ a: 1 }, { a: 1, b: 2 }, false],
])('compares %j with %j', (a, b, same) => expect(sameValue(a, b)).toBe(same));

it('edits lists without touching them', () => {
  const list = Object.freeze(['a', 'b', 'c', 'd']);
  expect(updateAt(list, 1, (item) => item)).toBe(list);
  expect(moveEach(list, [0, 2], 4)).toEqual({ list: ['b', 'd', 'a', 'c'], indexes: [2, 3] });
  expect(moveEach(list, [3], 1)).toEqual({ list: ['a', 'd', 'b', 'c'], indexes: [1] });
  expect(moveEach(list, [1], 2)).toEqual({ list, indexes: [1] });
});
