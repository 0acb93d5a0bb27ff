// The usual ways to run a merge.
import type { Change, Place, Referee, Side, Three } from './values';

export interface Merged<T> {
  readonly merged: T;
  readonly conflicts: readonly Place[];
}

/** `winner` has its way wherever the sides conflict. */
export function mergeFavouring<T>(winner: Side, merge: (referee: Referee) => T): Merged<T> {
  const conflicts: Place[] = [];
  function decide(conflict: Place): Side {
    conflicts.push(conflict);
    return winner;
  }
  return { merged: merge({ decide }), conflicts };
}

export function unlessInConflict<T>(merge: (referee: Referee) => T): T | undefined {
  const { merged, conflicts } = mergeFavouring('ours', merge);
  return conflicts.length > 0 ? undefined : merged;
}

/** A difference is what a merge would take from `after`, if the other side had changed nothing. */
export function changesBetween<T>(
  before: T,
  after: T,
  merge: (sides: Three<T>, referee: Referee) => unknown,
): Change[] {
  const changes: Change[] = [];
  merge([before, before, after], { decide: () => 'theirs', onChange: (change) => void changes.push(change) });
  return changes;
}
