// The rules of one layer, made ready to run.
import { ORIGIN, type Point } from '../../core/geometry';
import { memo, oncePerValue } from '../../core/memo';
import { tileKey, type TileState, type Transform } from '../../grid/tileState';
import { turnPoint } from '../../grid/transforms';
import { turnTile } from '../scene/tiles';
import { stateOfRuleTile, type Rule, type RuleLayer, type RuleResult, type RuleTile } from './model';
import { ANY_GROUND, conditionsOf, NO_MATCH, NOTHING, type Condition } from './pattern';

/** A condition on the cell at this step. `plane` is an index into a program's `planes`. */
export interface Test extends Point {
  readonly plane: number;
  readonly isNot: boolean;
  /** Whether it holds outside the layer. Undefined where the ground goes on. */
  readonly holdsBeyond: boolean | undefined;
}

/** A result, flipped as its pattern was. */
export interface Placement {
  /** An index into the layer's rules. */
  readonly rule: number;
  /** Into the rule's `readings`. */
  readonly reading: number;
  readonly tiles: readonly (Point & { readonly state: TileState })[];
  readonly isOpaque: boolean;
}

/** A rule as it is written, or one of its mirror images. */
export interface Reading {
  readonly tests: readonly Test[];
  /** One for each result, and at least one. */
  readonly placements: readonly Placement[];
}

export interface RunnableRule {
  readonly rule: Rule;
  readonly readings: readonly Reading[];
  /** The running sum of the results' weights. */
  readonly thresholds: readonly number[];
}

export interface Program {
  readonly rules: readonly RunnableRule[];
  /** Each different list of kinds that a condition names. */
  readonly planes: readonly (readonly string[])[];
  /** How far a tile can lie from the cell where its rule fires. */
  readonly spread: number;
  /** How far a change of the ground can show. */
  readonly reach: number;
  /** Whether a rule can fire far from all ground. */
  readonly fillsEmptyCells: boolean;
}

function flipsOf({ flipsX, flipsY }: Rule): Transform[] {
  const flips = [
    'Identity',
    flipsX && 'FlipHorizontal',
    flipsY && 'FlipVertical',
    flipsX && flipsY && 'Rotate180',
  ] as const;
  return flips.flatMap((flip) => flip || []);
}

function holdsBeyond({ beyond }: Rule, { kinds, isNot }: Condition): boolean | undefined {
  if (beyond === undefined) return undefined;
  if (beyond === NO_MATCH) return false;
  return (beyond !== NOTHING && (kinds.includes(beyond) || kinds.includes(ANY_GROUND))) !== isNot;
}

function compile({ rules }: RuleLayer, without: readonly string[]): Program {
  const planes = new Map<string, number>();
  // Equal tiles are one object, which is quick to compare.
  const states = new Map<string, TileState>();

  function readingOf(rule: Rule, index: number, flip: Transform, reading: number): Reading {
    const { offset = ORIGIN, results } = rule;
    const tests = conditionsOf(rule.pattern).map((condition) => ({
      ...turnPoint(flip, condition),
      plane: memo(planes, condition.kinds.join('|'), () => planes.size),
      isNot: condition.isNot,
      holdsBeyond: holdsBeyond(rule, condition),
    }));
    function place(tile: RuleTile): Placement['tiles'][number] {
      const state = turnTile(stateOfRuleTile(tile), flip);
      const { x, y } = turnPoint(flip, { x: (tile.x ?? 0) + offset.x, y: (tile.y ?? 0) + offset.y });
      return { x, y, state: memo(states, tileKey(state), () => state) };
    }
    const drawn: readonly RuleResult[] = results.length > 0 ? results : [{ tiles: [] }];
    const placements = drawn.map(({ tiles, isOpaque = false }) => ({
      rule: index,
      reading,
      tiles: tiles.map(place),
      isOpaque,
    }));
    return { tests, placements };
  }

  const runnable = rules.flatMap((rule, index): RunnableRule[] => {
    if (rule.isOff || (rule.group !== undefined && without.includes(rule.group))) return [];
    let total = 0;
    const thresholds = rule.results.map(({ weight = 1 }) => (total += weight));
    return [
      { rule, thresholds, readings: flipsOf(rule).map((flip, reading) => readingOf(rule, index, flip, reading)) },
    ];
  });
  const readings = runnable.flatMap((one) => one.readings);
  const farthest = (steps: readonly Point[]): number =>
    steps.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  const spread = farthest(readings.flatMap(({ placements }) => placements.flatMap(({ tiles }) => tiles)));
  return {
    rules: runnable,
    planes: Array.from(planes.keys(), (kinds) => kinds.split('|')),
    spread,
    reach: spread + farthest(readings.flatMap(({ tests }) => tests)),
    fillsEmptyCells: readings.some(({ tests }) => tests.every((test) => test.isNot || test.holdsBeyond)),
  };
}

const programsOf = oncePerValue((_: RuleLayer) => new Map<string, Program>());

/** `without` are the groups that a scene goes without. */
export function programOf(layer: RuleLayer, without: readonly string[] = []): Program {
  return memo(programsOf(layer), JSON.stringify(without), () => compile(layer, without));
}
