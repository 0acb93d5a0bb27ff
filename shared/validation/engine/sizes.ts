import { countOf, describeSize } from '../../core/text';
import type { Layer, Scene } from '../../formats/gscn/model';
import { usedStates } from '../../grid/usage';
import type { Check, Problem } from '../check';

/** A guess from the fields of the tile, collider and value bag that the engine makes for every cell. */
const BYTES_A_CELL = 400;
const MANY_CELLS = 1_000_000;

/** Timed on an imitation of the engine's loop. The time grows with the square of the number. */
const TIMED_START = { animations: 65_536, seconds: 7 };
/** These take about a second. */
const MANY_ANIMATIONS = 25_000;

function cellsOf({ columns, rows }: Layer): number {
  return Math.max(0, columns) * Math.max(0, rows);
}

function noteCells({ layers }: Scene): Problem[] {
  const cells = layers.reduce((sum, layer) => sum + cellsOf(layer), 0);
  if (cells < MANY_CELLS) return [];
  const largest = layers.reduce((most, layer) => (cellsOf(layer) > cellsOf(most) ? layer : most));
  return [
    {
      severity: 'note',
      code: 'many-cells',
      message: `The layers have ${countOf(cells, 'cell')}. The engine makes objects for each, even an empty one: roughly ${describeSize(cells * BYTES_A_CELL)} of memory.`,
      remedy: 'Make the layers smaller, or split the scene.',
      path: ['Layers', layers.indexOf(largest)],
    },
  ];
}

function noteAnimations(count: number, noun: string, list: string): Problem[] {
  if (count < MANY_ANIMATIONS) return [];
  const seconds = Math.round(TIMED_START.seconds * (count / TIMED_START.animations) ** 2);
  const time = seconds < 120 ? countOf(seconds, 'second') : countOf(Math.round(seconds / 60), 'minute');
  return [
    {
      severity: 'note',
      code: 'many-animations',
      message: `${countOf(count, noun)} start an animation. The engine needs roughly ${time} to start them, and four times as long for twice as many.`,
      remedy: `Animate fewer ${noun}s.`,
      path: [list],
    },
  ];
}

export const SIZE_CHECK: Check = {
  gscn({ member }) {
    const started = member.layers
      .flatMap(({ tiles }) => usedStates(tiles))
      .reduce((sum, { state, count }) => sum + (state.startAnimation ? count : 0), 0);
    return [...noteCells(member), ...noteAnimations(started, 'tile', 'Layers')];
  },
  gspr: ({ member }) =>
    noteAnimations(member.sprites.filter(({ startAnimation }) => startAnimation).length, 'sprite', 'Sprites'),
};
