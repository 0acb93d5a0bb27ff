// Which items of three lists are the same thing, and in which order the merged list has them.
import { memo } from '../core/memo';
import { eachSide, mergeValue, type Merging, type Three } from './values';

export interface Identity<T> {
  /** In a sentence: `layer "ground"`. */
  label(item: T): string;
  /** Tried in turn on the items that are left. Two with an equal key are one thing. */
  readonly keys: readonly KeyOf<T>[];
  /** Tells that both sides added the same thing. The first of `keys` where absent. */
  readonly addedKey?: KeyOf<T>;
  /** Forbids a pair that a key would make. */
  areDistinct?(old: T, now: T): boolean;
  /** The last resort, which compares every pair. */
  areAlike?(old: T, now: T): boolean;
}

export type KeyOf<T> = (item: T, index: number) => string | undefined;

/** One thing as each side has it, with its index there, or -1. */
export interface Match<T> {
  readonly sides: [base: T | undefined, ours: T | undefined, theirs: T | undefined];
  readonly indexes: [base: number, ours: number, theirs: number];
}

/** Past this many pairs of leftovers, they count as removed and added. */
const MOST_COMPARISONS = 2500;

type Entry<T> = readonly [index: number, item: T];

/** From indexes of `now` to those of `old`. */
function pairUp<T>(old: readonly Entry<T>[], now: readonly Entry<T>[], identity: Identity<T>): Map<number, number> {
  const pairs = new Map<number, number>();
  const [oldLeft, nowLeft] = [new Map(old), new Map(now)];
  function join(oldIndex: number, nowIndex: number): void {
    pairs.set(nowIndex, oldIndex);
    oldLeft.delete(oldIndex);
    nowLeft.delete(nowIndex);
  }

  for (const keyOf of identity.keys) {
    const waiting = new Map<string | undefined, Set<number>>();
    for (const [index, item] of oldLeft) memo(waiting, keyOf(item, index), () => new Set<number>()).add(index);
    waiting.delete(undefined);
    const wanted = Array.from(nowLeft, ([index, item]) => ({ index, item, twins: waiting.get(keyOf(item, index)) }));
    // Among equal items, the one that has not moved is the likeliest.
    for (const staysInPlace of [true, false]) {
      for (const { index, item, twins } of wanted) {
        const twin = staysInPlace ? index : twins?.values().next().value;
        if (twin === undefined || !twins?.has(twin) || pairs.has(index)) continue;
        if (identity.areDistinct?.(oldLeft.get(twin) as T, item)) continue;
        twins.delete(twin);
        join(twin, index);
      }
    }
  }
  if (!identity.areAlike || oldLeft.size * nowLeft.size > MOST_COMPARISONS) return pairs;
  for (const [index, item] of nowLeft) {
    const like = [...oldLeft].find(([, other]) => identity.areAlike?.(other, item));
    if (like) join(like[0], index);
  }
  return pairs;
}

export function matchItems<T>(lists: Three<readonly T[]>, identity: Identity<T>): Match<T>[] {
  const [base, ours, theirs] = eachSide(lists, (list) => [...list.entries()]);
  const matches: Match<T>[] = [];
  function put(side: 0 | 1 | 2, [index, item]: Entry<T>, known?: Match<T>): Match<T> {
    const match: Match<T> = known ?? { sides: [undefined, undefined, undefined], indexes: [-1, -1, -1] };
    if (!known) matches.push(match);
    match.sides[side] = item;
    match.indexes[side] = index;
    return match;
  }

  const [ownPairs, otherPairs] = [pairUp(base, ours, identity), pairUp(base, theirs, identity)];
  const addedTwice = pairUp(
    ours.filter(([index]) => !ownPairs.has(index)),
    theirs.filter(([index]) => !otherPairs.has(index)),
    { label: identity.label, keys: identity.addedKey ? [identity.addedKey] : identity.keys.slice(0, 1) },
  );
  const ofBase = base.map((entry) => put(0, entry));
  const ofOurs = ours.map((entry) => put(1, entry, ofBase[ownPairs.get(entry[0]) ?? -1]));
  for (const entry of theirs)
    put(2, entry, ofBase[otherPairs.get(entry[0]) ?? -1] ?? ofOurs[addedTwice.get(entry[0]) ?? -1]);
  return matches;
}

/**
 * The matches that either side has. What one side added follows the item that it followed there. `compare` orders two
 * items of one side, by their indexes where absent.
 */
export function mergeOrder<T>(
  matches: readonly Match<T>[],
  at: Merging,
  label: (item: T) => string,
  compare: (a: T, b: T) => number = () => 0,
): Match<T>[] {
  const orders = eachSide([0, 1, 2] as const, (side) =>
    matches
      .filter(({ indexes }) => indexes[side] >= 0)
      .sort((a, b) => compare(a.sides[side] as T, b.sides[side] as T) || a.indexes[side] - b.indexes[side]),
  );
  const isCommon = ({ indexes }: Match<T>): boolean => !indexes.includes(-1);
  const byBaseIndex = new Map(matches.map((match) => [match.indexes[0], match]));
  const common = mergeValue(
    eachSide(orders, (order) => order.filter(isCommon).map(({ indexes }) => indexes[0])),
    at,
  );

  const [ownRuns, otherRuns] = [orders[1], orders[2]].map((order) => {
    const runs = new Map<number, Match<T>[]>();
    let last = -1;
    for (const match of order) {
      if (isCommon(match)) last = match.indexes[0];
      else memo(runs, last, () => []).push(match);
    }
    return runs;
  });
  const nameOf = (run: readonly Match<T>[]): string =>
    run.map(({ sides }) => label((sides[1] ?? sides[2]) as T)).join();
  const merged = [-1, ...(common ?? [])].flatMap((index) => {
    const [own = [], other = []] = [ownRuns?.get(index), otherRuns?.get(index)];
    // By name, so that it does not matter which side is ours.
    const added =
      own.length > 0 && other.length > 0 && nameOf(other) < nameOf(own) ? [...other, ...own] : [...own, ...other];
    return index < 0 ? added : [byBaseIndex.get(index) as Match<T>, ...added];
  });
  return [...new Set(merged)];
}
