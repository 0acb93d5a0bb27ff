interface Pick {
  /** Every row's key, in order. */
  readonly keys: readonly string[];
  readonly selected: readonly string[];
  /** Where a range starts: the last row picked without Shift. */
  readonly anchor: string | undefined;
  readonly key: string;
  readonly range: boolean;
  readonly toggle: boolean;
}

/** The selection after a row is picked, in row order. */
export function pickRow({ keys, selected, anchor, key, range, toggle }: Pick): string[] {
  const result = new Set(toggle ? selected : []);
  const from = anchor === undefined ? -1 : keys.indexOf(anchor);
  if (range && from >= 0) {
    const to = keys.indexOf(key);
    for (const between of keys.slice(Math.min(from, to), Math.max(from, to) + 1)) result.add(between);
  } else if (!result.delete(key)) {
    result.add(key);
  }
  return keys.filter((one) => result.has(one));
}
