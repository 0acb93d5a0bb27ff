// What a rule asks of the cells around the one where it fires.
import { samePoint, type Point } from '../../core/geometry';

/** By `x,y` from the middle: `wall`, `wall|rock`, `!water` or `*`. A cell that is not listed may be anything. */
export type Pattern = Readonly<Record<string, string>>;

/** Stands for every kind that is painted. */
export const ANY_GROUND = '*';
export const NOTHING = '!*';
/** As what lies beyond the edge: a pattern that looks there does not fit. */
export const NO_MATCH = '?';

export interface Condition {
  readonly kinds: readonly string[];
  readonly isNot: boolean;
}

export function conditionText({ kinds, isNot }: Condition): string {
  return (isNot ? '!' : '') + kinds.join('|');
}

function parseCondition(text: string): Condition {
  const isNot = text.startsWith('!');
  return { kinds: text.slice(Number(isNot)).split('|'), isNot };
}

export function conditionAt(pattern: Pattern, { x, y }: Point): Condition | undefined {
  const text = pattern[`${x},${y}`];
  return text === undefined ? undefined : parseCondition(text);
}

/** The nearest first. */
export function conditionsOf(pattern: Pattern): (Condition & Point)[] {
  const conditions = Object.entries(pattern).map(([place, text]) => {
    const [x = 0, y = 0] = place.split(',').map(Number);
    return { x, y, ...parseCondition(text) };
  });
  return conditions.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
}

/** In row order, so that equal patterns are written alike. */
export function patternOf(conditions: readonly (Condition & Point)[]): Pattern {
  const sorted = conditions.toSorted((a, b) => a.y - b.y || a.x - b.x);
  return Object.fromEntries(sorted.map((condition) => [`${condition.x},${condition.y}`, conditionText(condition)]));
}

export function withCondition(pattern: Pattern, cell: Point, condition: Condition | undefined): Pattern {
  const others = conditionsOf(pattern).filter((other) => !samePoint(other, cell));
  return patternOf(condition ? [...others, { ...condition, x: cell.x, y: cell.y }] : others);
}

export function reachOfPattern(pattern: Pattern): number {
  return Math.max(0, ...conditionsOf(pattern).map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y))));
}

/** What a click with a kind in hand makes of a cell: is, is not, and then any. */
export function nextCondition(condition: Condition | undefined, kind: string): Condition | undefined {
  if (condition?.kinds.length !== 1 || condition.kinds[0] !== kind) return { kinds: [kind], isNot: false };
  return condition.isNot ? undefined : { ...condition, isNot: true };
}

/** Adds a kind to those that a cell may be, or must not be, or takes it away. */
export function withKindToggled(condition: Condition | undefined, kind: string): Condition | undefined {
  const { kinds = [], isNot = false } = condition ?? {};
  const toggled = kinds.includes(kind) ? kinds.filter((other) => other !== kind) : [...kinds, kind];
  return toggled.length > 0 ? { kinds: toggled, isNot } : undefined;
}
