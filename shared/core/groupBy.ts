import { memo } from './memo';

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T, index: number) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  items.forEach((item, index) => memo(groups, keyOf(item, index), () => []).push(item));
  return groups;
}
