// Pure edits of a rule set.
import type { DefinitionLocator } from '../../content/dependencies';
import { isAbsolutePath, relativePath } from '../../core/paths';
import { uniqueName } from '../../core/text';
import { BUILT_IN_PROFILES } from '../../formats/gscn/collision';
import { listingVisitor } from '../../formats/references';
import { changed, spotAt, visitEach, type NameReference } from '../../formats/references/visitor';
import { forEachTile } from '../../grid/tileGrid';
import { usedStates } from '../../grid/usage';
import type { Stamp } from '../scene/stamp';
import {
  ruleTileOf,
  visitRuleSet,
  type ArtSource,
  type Kind,
  type Rule,
  type RuleResult,
  type RuleSet,
  type RuleTile,
} from './model';
import { conditionsOf, NOTHING, patternOf } from './pattern';

/** Far apart in hue and lightness, and clear on most art. */
const KIND_COLOURS = [
  '#c9793b',
  '#3d8bff',
  '#e8c547',
  '#4fb868',
  '#d65db1',
  '#e0524d',
  '#45c4c9',
  '#8f7be8',
  '#9aa3b2',
];

/** The ID is made from the name, without what a pattern would misread, and apart from the engine's own profiles. */
export function newKind(others: readonly Kind[], name: string, rest: Partial<Kind> = {}): Kind {
  const taken = [...others.map(({ id }) => id), ...BUILT_IN_PROFILES.map((profile) => profile.name)];
  const id = uniqueName(name.replace(/[!|*?]/g, '').trim() || 'kind', taken);
  const unused = KIND_COLOURS.find((colour) => others.every((kind) => kind.colour !== colour));
  return { id, name, colour: unused ?? KIND_COLOURS[others.length % KIND_COLOURS.length] ?? '#808080', ...rest };
}

export function newRuleSet(name: string): RuleSet {
  return { name, kinds: [newKind([], 'wall', { collision: 'Blocking' })], layers: [{ name: 'art', rules: [] }] };
}

export function updateKind(set: RuleSet, id: string, update: (kind: Kind) => Kind): RuleSet {
  return changed(set, { kinds: visitEach(set.kinds, (kind) => (kind.id === id ? update(kind) : kind)) });
}

/** Rules that ask for it go with it. */
export function removeKind(set: RuleSet, id: string): RuleSet {
  function without(rule: Rule): Rule | undefined {
    const conditions = conditionsOf(rule.pattern).map((one) => ({
      ...one,
      kinds: one.kinds.filter((other) => other !== id),
    }));
    if (conditions.some(({ kinds, isNot }) => kinds.length === 0 && !isNot)) return undefined;
    const pattern = patternOf(conditions.filter(({ kinds }) => kinds.length > 0));
    return changed(rule, { pattern, beyond: rule.beyond === id ? NOTHING : rule.beyond });
  }
  const layers = set.layers.map((layer) => ({ ...layer, rules: visitEach(layer.rules, without) }));
  return { ...set, kinds: set.kinds.filter((kind) => kind.id !== id), layers };
}

export function updateRules(set: RuleSet, name: string, update: (rules: readonly Rule[]) => readonly Rule[]): RuleSet {
  return changed(set, {
    layers: visitEach(set.layers, (layer) =>
      layer.name === name ? changed(layer, { rules: update(layer.rules) }) : layer,
    ),
  });
}

/** One that no rule of the set has. */
export function nextRuleSeed({ layers }: RuleSet): number {
  return layers.flatMap(({ rules }) => rules).reduce((most, { seed }) => Math.max(most, seed), 0) + 1;
}

/** Each tile of a stamp as a variant of its own, or all of them as one result, which stands on the middle of its foot. */
export function resultsOfStamp({ tiles, width, height }: Stamp, as: 'variants' | 'stamp'): RuleResult[] {
  if (as === 'variants') {
    return usedStates(tiles).flatMap(({ state, count }) => {
      const tile = ruleTileOf(state);
      return tile ? { tiles: [tile], ...(count > 1 && { weight: count }) } : [];
    });
  }
  const placed: RuleTile[] = [];
  forEachTile(tiles, (x, y, state) => {
    const tile = ruleTileOf(state, { x: x - ((width - 1) >> 1), y: y - (height - 1) });
    if (tile) placed.push(tile);
  });
  return placed.length > 0 ? [{ tiles: placed }] : [];
}

/** Lists where the art of the rules is defined, and drops what they no longer use. `folder` is the project file's. */
export function withSourcesOfRules(set: RuleSet, folder: string, locate: DefinitionLocator): RuleSet {
  const names: NameReference[] = [];
  visitRuleSet(set, listingVisitor({ names }), spotAt());
  const used = new Map(names.map((one) => [`${one.kind} ${one.name}`, one]));
  const sources = [...used.values()].flatMap(({ kind, name }): ArtSource[] => {
    if (kind === 'gscn') return [];
    const listed = set.sources?.find((source) => source.kind === kind && source.name === name);
    if (listed) return [listed];
    const location = locate(kind, name);
    return location && !location.entry && isAbsolutePath(location.path)
      ? [{ kind, name, path: relativePath(folder, location.path) }]
      : [];
  });
  return changed(set, { sources: sources.length > 0 ? sources : undefined });
}

export function groupsOf({ layers }: RuleSet): string[] {
  return [...new Set(layers.flatMap(({ rules }) => rules.flatMap(({ group }) => group ?? [])))];
}
