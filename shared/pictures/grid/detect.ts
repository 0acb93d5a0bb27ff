// Finds the grid of a sheet from its pixels alone. Each axis is scored by itself, and then the pairs of the best.

import type { Size } from '../../core/geometry';
import type { Pixels } from '../pixels';
import { scoreOf } from './clues';
import { possibleCuts, type Cut } from './cuts';
import { evidenceOf } from './evidence';
import { atDrawnSize } from './scale';

/** A grid as artists describe it: `margin` lies before the first tile, and `spacing` between tiles. */
export interface Grid {
  readonly tileSize: Size;
  readonly margin: Size;
  readonly spacing: Size;
}

type Scored = Cut & { readonly score: number };

const CUTS_PAIRED = 60;
const MOST_GRIDS = 4;

/** On the scale of the weights in clues.ts. */
const SQUARE = 5.1;
const FOR_EACH_DOUBLING_OF_ASPECT = -4.3;
const UNLIKE_GUTTERS = -9.6;

function bestCuts(pixels: Pixels, side: keyof Size, known: Partial<Grid>): Scored[] {
  const evidence = evidenceOf(pixels, side === 'width' ? 'x' : 'y');
  const [tile, margin, spacing] = [known.tileSize?.[side], known.margin?.[side], known.spacing?.[side]];
  const agrees = (cut: Cut): boolean =>
    cut.tile === (tile ?? cut.tile) &&
    cut.margin === (margin ?? cut.margin) &&
    cut.spacing === (spacing ?? cut.spacing) &&
    // One tile agrees with any spacing, and is not what was meant.
    (cut.count > 1 || !spacing || tile !== undefined);
  const cuts = [...possibleCuts(evidence)].filter(agrees).map((cut) => ({ ...cut, score: scoreOf(evidence, cut) }));
  if (cuts.length > 0) return cuts.sort((a, b) => b.score - a.score).slice(0, CUTS_PAIRED);
  // The pixels speak against what is known, so they have only the tile size left to tell.
  const [free] = tile === undefined ? bestCuts(pixels, side, {}) : [];
  const size = tile ?? Math.max(1, (free?.tile ?? 1) + (free?.spacing ?? 0) - (spacing ?? 0));
  return [{ tile: size, margin: margin ?? 0, spacing: spacing ?? 0, count: 1, score: 0 }];
}

function pairScore(x: Scored, y: Scored): number {
  const shape = x.tile === y.tile ? SQUARE : FOR_EACH_DOUBLING_OF_ASPECT * Math.abs(Math.log2(x.tile / y.tile));
  return x.score + y.score + shape + UNLIKE_GUTTERS * (Number(x.margin !== y.margin) + Number(x.spacing !== y.spacing));
}

/** The likeliest grids that agree with what is known, best first. Key out any background beforehand. */
export function detectGrids(picture: Pixels, known: Partial<Grid> = {}): [Grid, ...Grid[]] {
  const isOpen = !known.tileSize && !known.margin && !known.spacing;
  const { pixels, scale } = isOpen ? atDrawnSize(picture) : { pixels: picture, scale: 1 };
  const [across, down] = [bestCuts(pixels, 'width', known), bestCuts(pixels, 'height', known)];
  const pairs = across
    .flatMap((x) => down.map((y) => ({ x, y, score: pairScore(x, y) })))
    .sort((a, b) => b.score - a.score);
  // Runners-up are of use only if they differ, so no pitch is offered more than twice.
  const offered = new Map<string, number>();
  const grids: Grid[] = [];
  for (const { x, y } of pairs) {
    const pitch = `${x.tile + x.spacing}×${y.tile + y.spacing}`;
    const times = (offered.get(pitch) ?? 0) + 1;
    offered.set(pitch, times);
    const both = (part: keyof Cut): Size => ({ width: x[part] * scale, height: y[part] * scale });
    if (times <= 2) grids.push({ tileSize: both('tile'), margin: both('margin'), spacing: both('spacing') });
    if (grids.length === MOST_GRIDS) break;
  }
  return grids as [Grid, ...Grid[]];
}
