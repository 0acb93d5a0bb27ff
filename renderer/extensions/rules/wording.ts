// Rules in words, for tooltips and screen readers.
import type { Point } from '#shared/core/geometry';
import type { Kind, Rule, RuleSet } from '#shared/editing/rules/model';
import { ANY_GROUND, conditionsOf, conditionText, NOTHING, type Condition } from '#shared/editing/rules/pattern';

export const ANY_KIND = { id: ANY_GROUND, name: 'any ground', colour: '#d7dbe2' };

export function kindNamed({ kinds }: RuleSet, id: string): Kind {
  return [...kinds, ANY_KIND].find((kind) => kind.id === id) ?? { ...ANY_KIND, id, name: id };
}

export function describeCondition(condition: Condition | undefined, set: RuleSet): string {
  if (!condition) return 'anything';
  if (conditionText(condition) === NOTHING) return 'empty';
  return (condition.isNot ? 'not ' : '') + condition.kinds.map((id) => kindNamed(set, id).name).join(' or ');
}

export function describePlace({ x, y }: Point): string {
  const parts = [
    y !== 0 && `${Math.abs(y)} ${y < 0 ? 'up' : 'down'}`,
    x !== 0 && `${Math.abs(x)} ${x < 0 ? 'left' : 'right'}`,
  ];
  return parts.filter(Boolean).join(' ') || 'here';
}

export function describeRule(rule: Rule | undefined, set: RuleSet): string {
  const parts = conditionsOf(rule?.pattern ?? {}).map((one) => `${describeCondition(one, set)} ${describePlace(one)}`);
  return parts.join(', ') || 'everywhere';
}

/** What the pictures of a row do not tell. */
export function remarksOn({ results, chance = 1, every, flipsX, flipsY, noise, group }: Rule): string {
  const remarks = [
    results.length > 1 && `×${results.length}`,
    flipsX && '↔',
    flipsY && '↕',
    chance < 1 && `${Math.round(chance * 100)}%`,
    noise && 'patchy',
    every && `every ${every.x}×${every.y}`,
    group,
  ];
  return remarks.filter(Boolean).join(' ');
}
