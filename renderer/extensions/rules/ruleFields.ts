// The settings of a rule, beyond its pattern and its tiles.
import { enumProperty, type Property, type PropertySection } from '#renderer/ui/properties/properties';
import { ORIGIN, samePoint } from '#shared/core/geometry';
import { groupsOf } from '#shared/editing/rules/edits';
import { MAX_PERIOD, MAX_SHIFT, paintedKinds, type Period, type Rule, type RuleSet } from '#shared/editing/rules/model';
import { NO_MATCH, NOTHING } from '#shared/editing/rules/pattern';
import { changed } from '#shared/formats/references/visitor';

const PERCENT = { min: 0, max: 100, step: 5, unit: '%' } as const;
const EVERY_CELL: Period = { x: 1, y: 1 };
/** No kind has this ID. */
const GOES_ON = '';

function flag(name: 'flipsX' | 'flipsY' | 'continues', label: string, help: string): Property<Rule> {
  return {
    kind: 'bool',
    label,
    help,
    get: (rule) => rule[name] ?? false,
    set: (rule, isOn) => changed(rule, { [name]: isOn || undefined }),
  };
}

function withPeriod(rule: Rule, change: Partial<Period>): Rule {
  const every = changed(rule.every ?? EVERY_CELL, change);
  return changed(rule, { every: every.x * every.y > 1 ? every : undefined });
}

const percentOf = (share: number): number => Math.round(share * 10_000) / 100;

export function ruleFields(set: RuleSet): PropertySection<Rule>[] {
  const common: Property<Rule>[] = [
    {
      kind: 'float',
      ...PERCENT,
      label: 'Chance',
      get: ({ chance = 1 }) => percentOf(chance),
      set: (rule, percent) => changed(rule, { chance: percent < 100 ? percent / 100 : undefined }),
    },
    flag('flipsX', 'Mirror ↔', 'Also tries the pattern flipped from left to right, and flips the tiles with it.'),
    flag('flipsY', 'Mirror ↕', 'Also tries the pattern upside down, and flips the tiles with it.'),
  ];
  const more: Property<Rule>[] = [
    {
      kind: 'float',
      label: 'Patch size',
      help: 'Fires only in patches about this many cells across. 0 is no patches.',
      ...{ min: 0, max: 1000, step: 1 },
      get: ({ noise }) => noise?.size ?? 0,
      set: (rule, size) =>
        changed(rule, { noise: size > 0 ? { share: 0.5, ...rule.noise, size: Math.max(1, size) } : undefined }),
    },
    {
      kind: 'float',
      ...PERCENT,
      label: 'Patch cover',
      when: ({ noise }) => noise !== undefined,
      get: ({ noise }) => noise && percentOf(noise.share),
      set: (rule, percent) => changed(rule, { noise: rule.noise && { ...rule.noise, share: percent / 100 } }),
    },
    {
      kind: 'point',
      label: 'Every',
      help: 'Tries only every nth column and row.',
      ...{ min: 1, max: MAX_PERIOD },
      get: ({ every = EVERY_CELL }) => every,
      set: (rule, { x, y }) => withPeriod(rule, { x, y }),
    },
    {
      kind: 'point',
      label: 'Starting at',
      ...{ min: -MAX_PERIOD, max: MAX_PERIOD },
      when: ({ every }) => every !== undefined,
      get: ({ every }) => every?.start ?? ORIGIN,
      set: (rule, start) => withPeriod(rule, { start }),
    },
    enumProperty<Rule, 'none' | 'rows' | 'columns'>({
      label: 'Stagger',
      options: ['none', 'rows', 'columns'],
      when: ({ every }) => every !== undefined,
      get: ({ every }) => every?.staggers ?? 'none',
      set: (rule, staggers) => withPeriod(rule, { staggers: staggers === 'none' ? undefined : staggers }),
    }),
    {
      kind: 'point',
      label: 'Offset',
      help: 'Puts the tiles this many cells from where the rule fires.',
      ...{ min: -MAX_SHIFT, max: MAX_SHIFT },
      get: ({ offset = ORIGIN }) => offset,
      set: (rule, offset) => changed(rule, { offset: samePoint(offset, ORIGIN) ? undefined : offset }),
    },
    enumProperty<Rule, string>({
      label: 'Beyond edge',
      help: 'What the pattern finds outside the layer.',
      options: [
        { value: GOES_ON, label: 'The same' },
        { value: NOTHING, label: 'Nothing' },
        { value: NO_MATCH, label: 'No match' },
        ...paintedKinds(set).map(({ id, name }) => ({ value: id, label: name })),
      ],
      get: ({ beyond = GOES_ON }) => beyond,
      set: (rule, beyond) => changed(rule, { beyond: beyond || undefined }),
    }),
    flag('continues', 'Draw over', 'Later rules may fire in the same cell, and draw under this one.'),
    {
      kind: 'text',
      label: 'Group',
      help: 'Each scene can go without some groups.',
      suggestions: groupsOf(set),
      get: ({ group = '' }) => group,
      set: (rule, group) => changed(rule, { group: group.trim() || undefined }),
    },
  ];
  return [{ fields: common }, { title: 'More', collapsed: true, fields: more }];
}
