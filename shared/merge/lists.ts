import { groupBy } from '../core/groupBy';
import { matchItems, mergeOrder, type Identity, type Match } from './matching';
import { eachSide, inside, mergeValue, winnerAt, type Merger, type Merging, type Sides, type Three } from './values';

export interface ListRules<T> extends Identity<T> {
  /** Comes from one side whole where absent. */
  readonly item?: Merger<T>;
  /** Set where no two items may have the same first key. */
  readonly isUnique?: boolean;
}

export interface MergedItem<T> extends Match<T> {
  readonly item: T;
}

export function labelOfMatch<T>({ sides }: Match<T>, { label }: Identity<T>): string {
  return label((sides[0] ?? sides[1] ?? sides[2]) as T);
}

/** Each side may have given one name to a different thing. The winner's things then stay as it has them. */
function withoutClashes<T>(items: readonly MergedItem<T>[], rules: ListRules<T>, at: Merging): MergedItem<T>[] {
  const nameOf = (item: T | undefined): string | undefined =>
    item === undefined ? undefined : rules.keys[0]?.(item, 0);
  const winners = new Map<string | undefined, 1 | 2>();
  for (const [name, twins] of groupBy(items, ({ item }) => nameOf(item))) {
    const wasSoBefore = ([1, 2] as const).some((side) => twins.every(({ sides }) => nameOf(sides[side]) === name));
    if (twins[0] && twins.length > 1 && !wasSoBefore)
      winners.set(name, winnerAt(inside(at, rules.label(twins[0].item))));
  }
  return items.flatMap((merged) => {
    const winner = winners.get(nameOf(merged.item));
    const item = winner ? merged.sides[winner] : merged.item;
    return item === undefined ? [] : { ...merged, item };
  });
}

export function mergeMatches<T>(matches: readonly Match<T>[], rules: ListRules<T>, at: Merging): MergedItem<T>[] {
  const items = mergeOrder(matches, inside(at, 'order'), rules.label).flatMap((match) => {
    const item = (rules.item ?? mergeValue)(match.sides, inside(at, labelOfMatch(match, rules)));
    return item === undefined ? [] : { ...match, item };
  });
  return rules.isUnique ? withoutClashes(items, rules, at) : items;
}

/** `mergeItems` gets an empty list for a side that has none. */
export function mergeLists<T>(
  sides: Sides<readonly T[]>,
  at: Merging,
  mergeItems: (lists: Three<readonly T[]>) => readonly T[],
): readonly T[] | undefined {
  const lists = eachSide(sides, (list) => list ?? []);
  return mergeValue(lists, at, () => mergeItems(lists));
}

export function listMerger<T>(rules: ListRules<T>): Merger<readonly T[]> {
  return (sides, at) =>
    mergeLists(sides, at, (lists) => mergeMatches(matchItems(lists, rules), rules, at).map(({ item }) => item));
}

/** For things that have a name. One whose name is new is known by the first of `others` that stayed. */
export function namedRules<T>(
  noun: string,
  nameOf: (item: T) => string,
  ...others: ((item: T) => unknown)[]
): ListRules<T> {
  return {
    label: (item) => `${noun} "${nameOf(item)}"`,
    keys: [nameOf, ...others.map((other) => (item: T) => JSON.stringify(other(item)))],
    isUnique: true,
  };
}
