// Isometric columns of earth. Each height has its own region, since overhang belongs to the region.
import { remainder } from '#shared/core/geometry';
import type { FrameRef } from '#shared/formats/common';
import { hash, noise, times } from '../paint/noise';
import { AMBER, BLOSSOM, GRASS, LEAF, RED, SAND, STONE, WATER, WHITE, WOOD, tone, type Ramp } from '../paint/palette';
import { Picture } from '../paint/picture';
import { flowers } from '../props/plants';
import { rock } from '../props/things';
import { frameOf, packSheet, type Sheet } from '../sheet';
import { hut, smallPine, smallTree, tower } from './miniatures';

export const BLOCK = { width: 32, height: 16 };
export const LEVELS = 16;
const [RISE, HEADROOM, FOOTING] = [8, 32, 24];
const SNOW = [STONE[1], STONE[2], STONE[3], STONE[4], WHITE, WHITE];

interface Kind {
  readonly top: Ramp;
  readonly step: number;
  readonly side: Ramp;
  readonly carries?: () => Picture;
}

const turf = (carries?: () => Picture): Kind => ({ top: GRASS, step: 3, side: WOOD, carries });

const KINDS = {
  grass: turf(),
  flowers: turf(() => new Picture(16, 18).stamp(flowers(WHITE), 0, 3)),
  oak: turf(() => smallTree(LEAF)),
  cherry: turf(() => smallTree(BLOSSOM)),
  maple: turf(() => smallTree(AMBER)),
  pine: turf(smallPine),
  boulder: turf(() => rock(5, 1)),
  hut: turf(() => hut(RED)),
  blueHut: turf(() => hut(WATER)),
  tower: turf(() => tower(40)),
  wheat: { top: AMBER, step: 4, side: WOOD },
  sand: { top: SAND, step: 4, side: WOOD },
  water: { top: WATER, step: 3, side: WATER },
  rock: { top: STONE, step: 3, side: STONE },
  snow: { top: SNOW, step: 4, side: STONE },
} satisfies Record<string, Kind>;

export type BlockName = keyof typeof KINDS;

const regionOf = (level: number): string => (level === 0 ? 'default' : `level-${level}`);

export function blockFrame(name: BlockName, level: number): FrameRef {
  return frameOf('highlands', regionOf(level), Object.keys(KINDS).indexOf(name));
}

function column({ top, step, side, carries }: Kind, level: number, seed: number): Picture {
  const depth = level * RISE + FOOTING;
  const picture = new Picture(BLOCK.width, HEADROOM + BLOCK.height + depth).fill((x, atY) => {
    const y = atY - HEADROOM;
    const inset = Math.floor(Math.abs(x - 15.5)) >> 1;
    const below = y - (BLOCK.height - 1 - inset);
    if (y < inset || below > depth) return undefined;
    if (below <= 0) {
      if (top === AMBER) return tone(top, step - Number((x + y * 2) % 8 < 3));
      if (top === WATER) return tone(top, step + Number(hash(x >> 2, y, seed) > 0.9));
      if (top === SNOW) return y === inset ? STONE[4] : WHITE;
      if (y === inset) return tone(top, step + 0.6 - Number(x > 15) * 1.2);
      return tone(top, step + (hash(x >> 1, y, seed) > 0.94 ? 1 : hash(x, y >> 1, seed) > 0.95 ? -1 : 0));
    }
    const light = x < 16 ? 0 : -1;
    if (side === WATER)
      return below === 1 ? WATER[5] : tone(side, 3.4 + light - below / 14 + hash(x, below >> 3) * 0.5);
    if (below <= 2 + Math.floor(hash(x >> 1, 0, 3) * 2.5)) return tone(top, step - 1 + light);
    const seam = remainder(below + Math.round(noise(x / 4, below / 8, 2) * 1.4), RISE) === 0;
    const ramp = below > depth - 10 + noise(x / 3, 0, 4) * 2 ? STONE.slice(0, 3) : side;
    return tone(ramp, (ramp === WOOD ? 3 : 2) + light - Number(seam || hash(x >> 1, below, 5) > 0.95));
  });
  const load = carries?.();
  return load ? picture.stamp(load, (BLOCK.width - load.width) / 2, HEADROOM + 13 - load.height) : picture;
}

export const SKY = { width: 128, height: 64, rows: 12 };

/** One band of a sky that pales towards the bottom, clear or with a cloud. */
function sky(row: number, cloudy: boolean): Picture {
  const picture = new Picture(SKY.width, SKY.height).fill(WATER[3]);
  for (let y = 0; y < SKY.height; y += 16)
    picture.rect(0, y, SKY.width, 16, WATER[5], 0.2 + ((row + y / SKY.height) / SKY.rows) * 0.8);
  if (!cloudy) return picture;
  const cloud = new Picture(SKY.width, 48);
  for (const [index, radius] of [7, 12, 18, 13, 8].entries()) {
    const size = radius * (0.8 + hash(index, row) * 0.4);
    const [x, y] = [26 + index * 19, 48 - size * 0.55];
    cloud.ellipse(x, y, size * 1.35, size, WATER[5]).ellipse(x - 1, y - 3, size * 1.25, size * 0.85, WHITE);
  }
  return picture.stamp(cloud);
}

export function highlandsSheet(): Sheet {
  const kinds: Kind[] = Object.values(KINDS);
  const levels = times(LEVELS, (level) => ({
    name: regionOf(level),
    rows: [kinds.map((kind, seed) => column(kind, level, seed))],
    overhang: { top: HEADROOM + level * RISE, bottom: FOOTING },
  }));
  const bands = times(SKY.rows / 2, (pair) => times(4, (index) => sky(pair * 2 + (index >> 1), index % 2 === 1)));
  return packSheet('highlands', 1024, [...levels, { name: 'sky', rows: bands }]);
}

export function skyFrame(row: number, cloudy: boolean): FrameRef {
  return frameOf('highlands', 'sky', (row % 2) * 2 + Number(cloudy), row >> 1);
}
