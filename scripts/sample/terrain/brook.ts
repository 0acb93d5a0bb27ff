// A 16-tile edge set of a brook: a tile is chosen by the sides at which the water leaves it.
import { layoutsFor } from '#shared/editing/terrain/reading/layouts';
import { COMPASS } from '#shared/editing/terrain/shape';
import { noise, times } from '../paint/noise';
import { GRASS, WATER, WOOD } from '../paint/palette';
import type { Picture } from '../paint/picture';
import { grass, TILE, water } from './surfaces';

/** Row by row, four to a row. */
export const BROOK_MASKS =
  layoutsFor(4, 4)
    .find(({ kind }) => kind === 'edge')
    ?.masks.map(Number) ?? [];

function brook(mask: number): Picture {
  const arms = COMPASS.filter((_, bit) => (mask >> bit) & 1);
  const inside = (x: number, y: number): boolean => {
    const [across, down] = [x + 0.5 - TILE / 2, y + 0.5 - TILE / 2];
    const toArms = arms.map((way) => (across * way.x + down * way.y > 0 ? Math.abs(way.x ? down : across) : Infinity));
    const toMiddle = Math.hypot(across, down) - (arms.length === 2 ? 0 : 1);
    return Math.min(toMiddle, ...toArms) < 3.8 + 0.7 * noise(x / 4, y / 4, 31, TILE / 4);
  };
  const stream = water(0, 1, 4);
  return grass(3).fill((x, y) => {
    if (!inside(x, y))
      return inside(x, y + 1)
        ? GRASS[1]
        : inside(x, y - 1)
          ? GRASS[4]
          : inside(x + 1, y) || inside(x - 1, y)
            ? GRASS[2]
            : undefined;
    if (!inside(x, y - 1)) return WOOD[2];
    return inside(x, y - 2) && inside(x - 1, y) ? stream.colourAt(x, y) : WATER[3];
  });
}

export function brookBlock(): Picture[][] {
  return times(4, (row) => BROOK_MASKS.slice(row * 4, row * 4 + 4).map(brook));
}
