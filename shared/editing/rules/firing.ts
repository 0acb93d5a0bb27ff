// Where rules fire. It depends only on the ground, the seed and the place.
import { ORIGIN, remainder, type Rect } from '../../core/geometry';
import { edgesUpTo } from '../../grid/selectionMask';
import { CHUNK_SIDE } from '../../grid/tileGrid';
import { cellNoise } from '../scene/inks';
import type { Period, Rule } from './model';
import type { Placement, Program } from './program';
import type { Surroundings } from './surroundings';

/** The rules that fire in one chunk: each cell by `indexInChunk`, with what is put there. */
export interface Firings {
  readonly cells: readonly number[];
  readonly placements: readonly Placement[];
}

function blend(from: number, to: number, part: number): number {
  return from + (to - from) * part * part * (3 - 2 * part);
}

/** From 0 to 1, changing smoothly over about one unit. */
function smoothNoise(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const upper = blend(cellNoise(left, top, seed), cellNoise(left + 1, top, seed), x - left);
  const lower = blend(cellNoise(left, top + 1, seed), cellNoise(left + 1, top + 1, seed), x - left);
  return blend(upper, lower, y - top);
}

/** Each use of chance gets numbers of its own. */
function seedFor(use: 0 | 1 | 2, own: number, seed: number): number {
  return (Math.imul(own, 0x2c1b3c6d) + Math.imul(seed, 0x297a2d39) + use * 7919) | 0;
}

function isLucky({ chance = 1, noise, seed: own }: Rule, x: number, y: number, seed: number): boolean {
  if (chance < 1 && cellNoise(x, y, seedFor(0, own, seed)) >= chance) return false;
  return !noise || smoothNoise(x / noise.size, y / noise.size, seedFor(1, noise.seed ?? own, seed)) < noise.share;
}

/** The cells of a chunk's row that a rule for every nth cell is tried on. */
function cellsInPeriod({ x: across, y: down, start = ORIGIN, staggers }: Period, left: number, y: number): number {
  const row = y - start.y;
  if (staggers !== 'columns' && row % down !== 0) return 0;
  const shift = staggers === 'rows' ? Math.floor(row / down) & 1 : 0;
  let cells = 0;
  for (let bit = remainder(start.x - shift - left, across); bit < CHUNK_SIDE; bit += across) {
    const drop = staggers === 'columns' ? Math.floor((left + bit - start.x) / across) & 1 : 0;
    if ((row + drop) % down === 0) cells |= 1 << bit;
  }
  return cells;
}

/** `block` is the part of one chunk that lies in the layer. */
export function fireRules(program: Program, ground: Surroundings, block: Rect, seed: number): Firings {
  const [cells, placements]: [number[], Placement[]] = [[], []];
  const open = new Int32Array(block.height).fill(-1 >>> (CHUNK_SIDE - block.width));
  for (const { rule, readings, thresholds } of program.rules) {
    const { every, continues } = rule;
    const total = thresholds.at(-1) ?? 0;
    const variantSeed = seedFor(2, rule.seed, seed);
    for (let row = 0; row < block.height; row++) {
      const y = block.y + row;
      let tried = open[row] ?? 0;
      if (every && tried !== 0) tried &= cellsInPeriod(every, block.x, y);
      let closed = 0;
      for (const reading of readings) {
        let fitting = continues ? tried : tried & ~closed;
        for (const test of reading.tests) if (fitting === 0 || (fitting &= ground.cellsPassing(test, row)) === 0) break;
        for (; fitting !== 0; fitting &= fitting - 1) {
          const bit = 31 - Math.clz32(fitting & -fitting);
          const x = block.x + bit;
          if (!isLucky(rule, x, y, seed)) continue;
          const variant = thresholds.length > 1 ? edgesUpTo(thresholds, cellNoise(x, y, variantSeed) * total) : 0;
          const placement = reading.placements[variant];
          if (!placement) continue;
          cells.push(row * CHUNK_SIDE + bit);
          placements.push(placement);
          if (!continues || placement.isOpaque) closed |= 1 << bit;
        }
      }
      open[row] = (open[row] ?? 0) & ~closed;
    }
  }
  return { cells, placements };
}
