// The tiles where one terrain meets another.
import { remainder } from '#shared/core/geometry';
import { hash, noise } from '../paint/noise';
import { GRASS, SAND, SHADOW, WATER, WHITE, WOOD, tone } from '../paint/palette';
import { Picture } from '../paint/picture';
import { cornerField, type Field } from './corners';
import { TILE, grass, path, sand, water } from './surfaces';

const coast = (corners: number): Field => cornerField(corners, 3, 0.06);

/** Sand, clear where the water shows through. */
export function shore(corners: number): Picture {
  const land = coast(corners);
  const dry = sand();
  return new Picture(TILE).fill((x, y) => {
    const height = land(x, y) - 0.08;
    if (height <= 0) return undefined;
    if (land(x, y + 1) <= 0.08) return SAND[2];
    return height < 0.17 ? SAND[3] : dry.colourAt(x, y);
  });
}

/** The water that lies under `shore`, with foam that runs out and back. */
export function surf(corners: number, frame: number): Picture {
  const land = coast(corners);
  const reach = [0, -0.09, -0.19, -0.1][frame] ?? 0;
  return new Picture(TILE).fill(WATER[4]).fill((x, y) => {
    const height = land(x, y);
    const broken = noise(x / 2, y / 2, 9, TILE / 2);
    if (height > reach + 0.075) return WATER[5];
    if (height > reach) return frame === 3 && broken > 0.2 ? WATER[5] : WHITE;
    return Math.abs(height - reach + 0.17) < 0.03 && broken > 0 ? WATER[5] : undefined;
  });
}

/** Shallow water in deep. */
export function shallows(corners: number, frame = 0): Picture {
  const bank = cornerField(corners, 5, 0.09);
  const sway = [0, 0.03, 0.05, 0.03][frame] ?? 0;
  const shallow = water(frame, 1, 4);
  return water(frame, 2).fill((x, y) => {
    const height = bank(x, y) + sway;
    if (height > 0.24) return shallow.colourAt(x, y);
    return height > -0.22 ? WATER[3] : undefined;
  });
}

/** Roughens an edge into blades. */
function tufted(field: Field): (x: number, y: number) => boolean {
  return (x, y) => field(x, y) + (hash(remainder(x, TILE), remainder(y >> 1, TILE / 2), 4) - 0.5) * 0.13 > 0;
}

export function grassOnSand(corners: number): Picture {
  const inside = tufted(cornerField(corners, 11, 0.12));
  const turf = grass();
  return sand(2).fill((x, y) => {
    if (!inside(x, y))
      return inside(x, y - 1) ? SAND[2] : inside(x - 1, y - 1) || inside(x, y - 2) ? SAND[3] : undefined;
    if (!inside(x, y + 1)) return GRASS[1];
    if (!inside(x + 1, y) || !inside(x, y + 2)) return GRASS[2];
    return inside(x, y - 1) && inside(x - 1, y) ? turf.colourAt(x, y) : GRASS[4];
  });
}

export function meadow(corners: number): Picture {
  const inside = tufted(cornerField(corners, 17, 0.2));
  const dark = grass(1, 2);
  return grass(3).fill((x, y) => (inside(x, y) ? dark.colourAt(x, y) : undefined));
}

/** A path with clear surroundings, to lay over any ground. */
export function trail(corners: number): Picture {
  const inside = tufted(cornerField(corners, 23, 0.1));
  const earth = path(corners % 4);
  return new Picture(TILE).fill((x, y) => {
    if (!inside(x, y)) return undefined;
    return inside(x, y - 1) && inside(x - 1, y) ? earth.colourAt(x, y) : WOOD[3];
  });
}

export function pathOnGrass(corners: number): Picture {
  const inside = tufted(cornerField(corners, 23, 0.1));
  const verge = grass(3).fill((x, y) => (inside(x, y + 1) ? GRASS[2] : inside(x, y - 1) ? GRASS[4] : undefined));
  return verge.stamp(trail(corners));
}

const CLIFF_HEIGHT = 10;

/** High ground, whose rock face shows to the south. */
export function cliff(corners: number): Picture {
  const field = cornerField(corners, 29, 0.09, 5);
  const top = (x: number, y: number): boolean => field(x, y + 6) > 0;
  const dropAt = (x: number, y: number): number => {
    for (let drop = 0; drop <= CLIFF_HEIGHT; drop++) if (top(x, y - drop)) return drop;
    return Infinity;
  };
  const solid = (x: number, y: number): boolean => dropAt(x, y) <= CLIFF_HEIGHT;
  const picture = grass(3);
  picture.fill((x, y) => (solid(x - 5, y - 2) && !solid(x, y) ? SHADOW : undefined), 0.25);
  return picture.fill((x, y) => {
    const drop = dropAt(x, y);
    if (drop === 0) return top(x, y + 1) && top(x - 1, y) && top(x + 1, y) && top(x, y - 1) ? undefined : GRASS[5];
    if (drop > CLIFF_HEIGHT) {
      if (solid(x - 1, y)) return WOOD[2];
      if (solid(x + 1, y)) return WOOD[3];
      if (solid(x - 2, y) || solid(x + 2, y)) return WOOD[1];
      return top(x, y + 1) ? GRASS[0] : top(x, y + 2) ? GRASS[2] : undefined;
    }
    if (drop <= 1 + Number(remainder(x, 4) === 1)) return GRASS[1];
    if (drop === CLIFF_HEIGHT || drop === 2) return WOOD[1];
    const across = remainder(x + (drop > 6 ? 3 : 0), 16) % 6;
    return tone(WOOD, across === 5 || drop === 6 ? 1.6 : (across < 2 ? 4 : 3) - Number(drop > 7));
  });
}
