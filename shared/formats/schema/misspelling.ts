import { excerpt, type JsonObject } from '../../core/json/tree';
import type { ValuePlace } from './place';

/** Shorter names lie one slip away from too many honest words. */
const SHORTEST_GUESS = 6;

/** One letter added, dropped, changed or swapped with the next. */
function isOneSlipApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const restIsEqual = (skipA: number, skipB: number): boolean => a.slice(same + skipA) === b.slice(same + skipB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return restIsEqual(1, 0) || restIsEqual(0, 1) || restIsEqual(1, 1) || (isSwap && restIsEqual(2, 2));
}

/** The engine passes over `Colums` in silence and gives the layer no columns. */
export function warnOfMisspelling(
  name: string,
  absent: readonly string[],
  parent: JsonObject,
  place: ValuePlace,
): void {
  const letters = name.replace(/[\s_-]/g, '').toLowerCase();
  const meant = absent.find((field) =>
    field.length < SHORTEST_GUESS ? field.toLowerCase() === letters : isOneSlipApart(field.toLowerCase(), letters),
  );
  if (!meant) return;
  const message = `The engine ignores the property ${excerpt(name)}, and uses the default for ${meant}.`;
  place.warn(
    parent.properties.get(name) ?? parent,
    'misspelt-property',
    message,
    `Write ${meant} if that is what is meant.`,
  );
}
