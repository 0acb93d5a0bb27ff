// A character's sheet, read as one animation for each action and direction.
import { clamp, type Point, type Rect, type Size } from '../../core/geometry';

export interface NamingPlan {
  /** What each key starts with. */
  readonly character: string;
  /** With commas between them. A number after one gives its frames, as in `walk 4`, and `-` skips a place. */
  readonly actions: string;
  readonly directions: string;
  /** The lines along which the frames of one animation follow each other. */
  readonly along: 'row' | 'column';
  /** Where each line is one animation: whether the lines give all actions of a direction before the next direction. */
  readonly isByDirection: boolean;
}

export interface NamedCells {
  readonly key: string;
  readonly cells: readonly Point[];
}

const SKIP = '-';

function wordsOf(text: string): string[] {
  return text
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean);
}

function actionsOf(text: string): { name: string; count?: number }[] {
  return wordsOf(text).map((word) => {
    const count = /\s(\d{1,4})$/.exec(word);
    return count ? { name: word.slice(0, count.index).trim(), count: Number(count[1]) } : { name: word };
  });
}

/** With lines enough, each is one animation. Otherwise each is a direction, and the actions follow each other along it. */
export function hasLineForEach(plan: NamingPlan, block: Size): boolean {
  const lines = plan.along === 'row' ? block.height : block.width;
  return lines >= actionsOf(plan.actions).length * Math.max(1, wordsOf(plan.directions).length);
}

/** Blank frames at the end of an animation only fill up the sheet. One that has no other frames is left out. */
export function namedCells(plan: NamingPlan, block: Rect, isBlank: (cell: Point) => boolean): NamedCells[] {
  const [lines, length] = plan.along === 'row' ? [block.height, block.width] : [block.width, block.height];
  const actions = actionsOf(plan.actions);
  const directions = wordsOf(plan.directions).length > 0 ? wordsOf(plan.directions) : [''];
  const isStacked = hasLineForEach(plan, block);
  const uncounted = actions.filter(({ count }) => count === undefined).length;
  const spare = length - actions.reduce((sum, { count = 0 }) => sum + count, 0);
  const share = isStacked ? length : Math.max(1, Math.floor(spare / uncounted));
  const named: NamedCells[] = [];
  let start = 0;
  for (const [action, { name, count = share }] of actions.entries()) {
    for (const [direction, way] of directions.entries()) {
      const stackedLine = plan.isByDirection
        ? direction * actions.length + action
        : action * directions.length + direction;
      const line = isStacked ? stackedLine : direction;
      if (name === SKIP || way === SKIP || line >= lines) continue;
      const cells = Array.from({ length: clamp(length - start, 0, count) }, (_, step) =>
        plan.along === 'row'
          ? { x: block.x + start + step, y: block.y + line }
          : { x: block.x + line, y: block.y + start + step },
      );
      const shown = cells.slice(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1);
      if (shown.length > 0)
        named.push({ key: [plan.character.trim(), name, way].filter(Boolean).join('.'), cells: shown });
    }
    if (!isStacked) start += count;
  }
  return named;
}

/** Four rows, or a multiple of four, are most likely the four directions. */
export function guessNaming(character: string, { height: lines }: Size): NamingPlan {
  const hasDirections = lines % 4 === 0;
  const count = hasDirections ? lines / 4 : lines;
  const usual = count === 1 ? ['walk'] : ['idle', 'walk', 'attack', 'hurt', 'die'];
  const actions = Array.from({ length: Math.min(count, 32) }, (_, index) => usual[index] ?? `action${index + 1}`).join(
    ', ',
  );
  return {
    character,
    actions,
    directions: hasDirections ? 'down, left, right, up' : '',
    along: 'row',
    isByDirection: false,
  };
}
