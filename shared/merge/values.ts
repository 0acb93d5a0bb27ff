// The three-way merge of one value. A merger says which parts of a value may come from different sides.
import type { Point } from '../core/geometry';
import { sameValue } from '../core/sameValue';

export type Side = 'ours' | 'theirs';

export type Three<T> = readonly [base: T, ours: T, theirs: T];

/** Undefined stands for a thing that a side does not have. */
export type Sides<T> = Three<T | undefined>;

/** Something that both sides still have. It has no base if both added it. */
export type Kept<T> = readonly [base: T | undefined, ours: T, theirs: T];

export interface Place {
  /** In words, from the file inwards: `scene "cave"`, `layer "ground"`, `Parallax`. */
  readonly path: readonly string[];
  readonly cell?: Point;
}

export interface Change extends Place {
  readonly kind: 'added' | 'removed' | 'changed';
}

export interface Referee {
  /** Asked where the two sides changed one thing in different ways. */
  decide(conflict: Place): Side;
  /** Told of each thing that only theirs changed. Giving it makes the merge look inside all that they changed. */
  readonly onChange?: (change: Change) => void;
}

export interface Merging extends Place {
  readonly referee: Referee;
}

export type Merger<T> = (sides: Sides<T>, at: Merging) => T | undefined;

export function inside(at: Merging, step: string): Merging {
  return { referee: at.referee, path: [...at.path, step] };
}

export function eachSide<T, R>([base, ours, theirs]: Three<T>, map: (side: T) => R): Three<R> {
  return [map(base), map(ours), map(theirs)];
}

export function winnerAt({ referee, ...place }: Merging): 1 | 2 {
  return referee.decide(place) === 'ours' ? 1 : 2;
}

/** Without `mergeParts`, the value comes from one side whole. */
export function mergeValue<T>(sides: Sides<T>, at: Merging, mergeParts?: (kept: Kept<T>) => T): T | undefined {
  const [base, ours, theirs] = sides;
  if (sameValue(base, theirs) || sameValue(ours, theirs)) return ours;
  const { referee, ...place } = at;
  const isTheirsAlone = sameValue(base, ours);
  if (mergeParts && ours !== undefined && theirs !== undefined && (!isTheirsAlone || referee.onChange))
    return mergeParts([base, ours, theirs]);
  if (!isTheirsAlone) return sides[winnerAt(at)];
  referee.onChange?.({ ...place, kind: ours === undefined ? 'added' : theirs === undefined ? 'removed' : 'changed' });
  return theirs;
}

export type PartMergers<T> = { readonly [Key in keyof T]?: Merger<Exclude<T[Key], undefined>> };

/** A property that has no merger comes from one side whole, so that two points are never mixed into a third. */
export function mergeProperties<T extends object>(kept: Kept<T>, at: Merging, parts: PartMergers<T> = {}): T {
  const merged = Object.keys({ ...kept[1], ...kept[2] }).flatMap((key) => {
    const sides = eachSide(kept, (side) => (side && Object.hasOwn(side, key) ? side[key as keyof T] : undefined));
    // A list speaks for itself through the names of its items.
    const merger = Object.hasOwn(parts, key) ? (parts[key as keyof T] as Merger<unknown>) : undefined;
    const value = merger ? merger(sides, at) : mergeValue(sides, inside(at, key));
    return value === undefined ? [] : [[key, value]];
  });
  return Object.fromEntries(merged) as T;
}

export function recordMerger<T extends object>(parts?: PartMergers<T>): Merger<T> {
  return (sides, at) => mergeValue(sides, at, (kept) => mergeProperties(kept, at, parts));
}
