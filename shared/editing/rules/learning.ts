// Learn from Example. The cells of the example are split by one question at a time, the nearest and most telling first,
// until those of each part show the same tile or no question explains them. Each part becomes a rule.
import type { Dependencies } from '../../content/dependencies';
import { grownBy, ORIGIN, type Point } from '../../core/geometry';
import { memo } from '../../core/memo';
import { clipMask, combineMasks, forEachCellOf, maskOfRect, type SelectionMask } from '../../grid/selectionMask';
import { tileAt, type TileGrid } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { everCollides } from '../../runtime/storedCollision';
import { cellsWhere, statesIn } from '../scene/scan';
import { pictureKey } from '../scene/tiles';
import { MAX_RESULTS, PATTERN_REACH, ruleTileOf, type Rule, type RuleTile } from './model';
import { ANY_GROUND, patternOf, withCondition, type Condition } from './pattern';

export const MAX_EXAMPLE_CELLS = 64 * 64;

/** The ID of a kind, or this for a cell without ground. */
const NO_KIND = '';

interface Sample extends Point {
  /** Equal for equal tiles, and 0 for none. */
  readonly look: number;
}

/** What is known of the cells of one part. */
interface Knowledge {
  /** The kinds that the cell at each of `STEPS` may be, by its index. */
  readonly allowed: ReadonlyMap<number, readonly string[]>;
  readonly parity: { readonly x?: number; readonly y?: number };
}

interface Question {
  /** 0 for a side, 1 for a corner, and so on outwards. */
  readonly rank: number;
  holdsFor(sample: Sample): boolean;
  answered(known: Knowledge, answer: boolean): Knowledge;
}

const SPAN = Array.from({ length: 2 * PATTERN_REACH + 1 }, (_, index) => index - PATTERN_REACH);
const STEPS: readonly Point[] = SPAN.flatMap((y) => SPAN.map((x) => ({ x, y })));
/** Beyond the eight neighbours, a question must tell tiles wholly apart, or it would only explain chance. */
const LAST_NEAR_RANK = 2;

export interface Example {
  readonly tiles: TileGrid;
  readonly cells: SelectionMask;
  /** The IDs of all the kinds that are painted. */
  readonly kinds: readonly string[];
  /** Also asked outside the layer. */
  kindAt(x: number, y: number): string | undefined;
}

export interface Lesson {
  readonly rules: readonly Rule[];
  /** How many cells of the example get one of several variants. The others get just their tile. */
  readonly varyingCells: number;
}

function questionsAbout({ kinds, kindAt }: Example): Question[] {
  const all = [...kinds, NO_KIND];
  const ofKinds = STEPS.flatMap(({ x, y }, step) =>
    (kinds.length > 1 ? all : kinds).map((kind): Question => ({
      rank: x * x + y * y,
      holdsFor: (sample) => (kindAt(sample.x + x, sample.y + y) ?? NO_KIND) === kind,
      answered(known, answer) {
        const left = (known.allowed.get(step) ?? all).filter((other) => (other === kind) === answer);
        return { ...known, allowed: new Map(known.allowed).set(step, left) };
      },
    })),
  );
  const ofPlace = (['x', 'y'] as const).map((axis): Question => ({
    rank: LAST_NEAR_RANK + 1,
    holdsFor: (sample) => sample[axis] % 2 === 1,
    answered: (known, answer) => ({ ...known, parity: { ...known.parity, [axis]: Number(answer) } }),
  }));
  return [...ofKinds, ...ofPlace].sort((a, b) => a.rank - b.rank);
}

function countLooks(samples: readonly Sample[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { look } of samples) counts.set(look, (counts.get(look) ?? 0) + 1);
  return counts;
}

/** How many bits it would take to list the looks. */
function disorder(counts: ReadonlyMap<number, number>, total: number): number {
  return [...counts.values()].reduce((sum, count) => sum - count * Math.log2(count / total), 0);
}

/** The cell's own kind always counts, so that a rule never fires on a kind that its example did not show. */
function bestQuestion(questions: readonly Question[], samples: readonly Sample[]): Question | undefined {
  const whole = disorder(countLooks(samples), samples.length);
  let best: { question: Question; score: readonly number[] } | undefined;
  for (const question of questions) {
    const isNear = question.rank <= LAST_NEAR_RANK;
    if (!isNear && best) break;
    const yes = samples.filter(question.holdsFor);
    if (yes.length === 0 || yes.length === samples.length) continue;
    if (question.rank === 0) return question;
    const [ofYes, ofNo] = [countLooks(yes), countLooks(samples.filter((sample) => !question.holdsFor(sample)))];
    const isClean = [...ofYes.keys()].every((look) => !ofNo.has(look));
    const gain = whole - disorder(ofYes, yes.length) - disorder(ofNo, samples.length - yes.length);
    if (!isClean && (!isNear || gain < 1)) continue;
    const score = [Number(isClean), -question.rank, gain];
    const lead = score.map((part, at) => part - (best?.score[at] ?? -Infinity)).find((by) => Math.abs(by) > 1e-9) ?? 0;
    if (lead > 0) best = { question, score };
  }
  return best?.question;
}

function conditionsFrom({ allowed }: Knowledge, kinds: readonly string[]): (Condition & Point)[] {
  return Array.from(allowed, ([step, possible]) => {
    const isNot = possible.includes(NO_KIND);
    const named = kinds.filter((kind) => possible.includes(kind) !== isNot);
    return {
      ...(STEPS[step] ?? ORIGIN),
      isNot,
      kinds: kinds.length > 1 && named.length === kinds.length ? [ANY_GROUND] : named,
    };
  });
}

/** The rules never fit the same cell, so their order does not matter. */
export function learnRules(example: Example, firstSeed: number): Lesson {
  const { tiles, cells, kinds, kindAt } = example;
  const looks: (RuleTile | undefined)[] = [undefined];
  const numbers = new Map<string, number>();
  const samples: Sample[] = [];
  forEachCellOf(cells, (x, y) => {
    const tile = ruleTileOf(tileAt(tiles, x, y));
    samples.push({ x, y, look: tile ? memo(numbers, JSON.stringify(tile), () => looks.push(tile) - 1) : 0 });
  });
  const questions = questionsAbout(example);
  const rules: Rule[] = [];
  let varyingCells = 0;

  function addRule(part: readonly Sample[], known: Knowledge): void {
    const counts = countLooks(part);
    const results = [...counts].flatMap(([look, weight]) => {
      const tile = looks[look];
      return tile ? { tiles: [tile], ...(counts.size > 1 && { weight }) } : [];
    });
    const [first] = part;
    if (!first || results.length === 0) return;
    if (counts.size > 1) varyingCells += part.length;
    const own = kindAt(first.x, first.y);
    const middle = { kinds: [own ?? ANY_GROUND], isNot: own === undefined };
    const { x, y } = known.parity;
    const every = { x: x === undefined ? 1 : 2, y: y === undefined ? 1 : 2, start: { x: x ?? 0, y: y ?? 0 } };
    const empty = counts.get(0) ?? 0;
    rules.push({
      seed: firstSeed + rules.length,
      pattern: withCondition(patternOf(conditionsFrom(known, kinds)), ORIGIN, middle),
      results: results.slice(0, MAX_RESULTS),
      ...(empty > 0 && { chance: Math.max(0.01, Math.round(100 * (1 - empty / part.length)) / 100) }),
      ...(every.x * every.y > 1 && { every }),
    });
  }

  const waiting: [readonly Sample[], Knowledge][] = [[samples, { allowed: new Map(), parity: {} }]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [part, known] = next;
    const asked = countLooks(part).size > 1 ? questions : questions.filter(({ rank }) => rank === 0);
    const question = bestQuestion(asked, part);
    if (!question) addRule(part, known);
    else
      for (const answer of [false, true])
        waiting.push([part.filter((sample) => question.holdsFor(sample) === answer), question.answered(known, answer)]);
  }
  return { rules, varyingCells };
}

/**
 * The cells of an example that stand for ground, where none is painted under it: those that block if only some do,
 * or else all but the empty ones, or else all but the pictures of its margin.
 */
export function guessGround(tiles: TileGrid, cells: SelectionMask, dependencies: Dependencies): SelectionMask {
  const where = (passes: (state: TileState) => boolean, within = cells): SelectionMask =>
    cellsWhere(tiles, within, (state) => state?.frame !== undefined && passes(state));
  const pictured = where(() => true);
  const blocking = where((state) => everCollides(state, dependencies));
  if (blocking.count > 0 && blocking.count < cells.count) return blocking;
  if (pictured.count < cells.count) return pictured;
  const { bounds } = cells;
  const picturesIn = (part: SelectionMask): Set<string> => new Set(statesIn(tiles, part).states.map(pictureKey));
  const rowAt = (y: number): SelectionMask => clipMask(cells, { ...bounds, y, height: 1 });
  // A margin looks alike above and below the piece, which the piece's own edges do not.
  const above = picturesIn(rowAt(bounds.y));
  const hasMargin =
    where((state) => above.has(pictureKey(state)), rowAt(bounds.y + bounds.height - 1)).count * 2 > bounds.width;
  const around = picturesIn(combineMasks(cells, 'subtract', maskOfRect(grownBy(bounds, -1))));
  const inner = where((state) => !around.has(pictureKey(state)));
  return hasMargin && inner.count > 0 ? inner : cells;
}
