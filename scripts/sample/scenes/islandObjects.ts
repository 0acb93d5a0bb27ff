// What stands on the island: landmarks placed by hand, then woods and flowers scattered around them.
import type { TileState } from '#shared/grid/tileState';
import { hash, noise, pick } from '../paint/noise';
import { propFrame, type PropName } from '../props/propsSheet';
import { frameOf } from '../sheet';
import { ALL_CORNERS, placeInBlock } from '../terrain/corners';
import { animated, still } from './compose';
import { box, cornersOf, FIELD, GRASS, LAND, ovals, PATHS, PLATEAU } from './islandMap';

export const JETTY = { x: 31, top: 31, bottom: 37 };

/** Pairs of x and y. */
const PLACES: Partial<Record<PropName | 'torch' | 'campfire', readonly number[]>> = {
  torch: [30, 30, 33, 30, 42, 18, 45, 18, 27, 20, 34, 25],
  campfire: [15, 31],
  well: [31, 22],
  sign: [33, 27, 42, 23],
  chest: [58, 43, 51, 13],
  barrel: [34, 20, 34, 31, 48, 26],
  crate: [35, 31, 35, 32, 38, 20],
  stump: [13, 31, 17, 30],
  cherry: [22, 19, 33, 17, 21, 14, 12, 20],
  appleTree: [36, 26, 38, 27, 39, 25],
  roseBush: [28, 18, 23, 20, 44, 26],
  palm: [24, 34, 39, 34, 11, 38, 18, 39, 59, 42, 5, 4, 51, 29, 46, 39, 23, 8, 7, 30],
  leaningPalm: [22, 37, 40, 37, 14, 38, 56, 42, 51, 23, 49, 38, 33, 8, 27, 32],
  boulder: [20, 38, 52, 36, 40, 12, 8, 34],
  stone: [21, 39, 41, 13, 4, 5, 43, 39],
  reef: [3, 22, 60, 19, 25, 44, 41, 2, 61, 33, 10, 4],
  skerry: [4, 23, 61, 20, 26, 45, 42, 3, 53, 44, 3, 40],
  reeds: [12, 17, 18, 17, 19, 15, 13, 18],
  lilies: [15, 16, 16, 17],
  fenceStart: [48, 30, 22, 29, 45, 30, 45, 34],
  fence: [23, 29, 24, 29, 25, 29, 26, 29, 27, 29, 46, 34, 47, 34, 48, 34],
  fenceEnd: [46, 30, 28, 29, 49, 30, 49, 34],
  fenceSide: [45, 31, 45, 32, 45, 33, 49, 31, 49, 32, 49, 33],
};

const prop = (name: PropName): TileState => still(propFrame(name));

function landmarks(): Map<string, TileState> {
  const placed = new Map<string, TileState>();
  const put = (x: number, y: number, tile: TileState): unknown => placed.set(`${x},${y}`, tile);
  for (const [name, places] of Object.entries(PLACES)) {
    const tile = name === 'torch' || name === 'campfire' ? animated(name) : prop(name as PropName);
    for (let index = 0; index < places.length; index += 2) put(places[index] ?? 0, places[index + 1] ?? 0, tile);
  }
  const cottages = [
    ['cottage-blue', 24, 18],
    ['cottage', 29, 16],
    ['cottage-yellow', 35, 18],
    ['cottage', 45, 24],
  ] as const;
  for (const [region, left, top] of cottages) {
    for (let y = 0; y < 3; y++)
      for (let x = 0; x < 3; x++) put(left + x, top + y, still(frameOf('props', region, x, y)));
  }
  for (const x of [0, 1]) {
    put(43 + x, 17, still(frameOf('props', 'steps', x)));
    for (let y = JETTY.top; y <= JETTY.bottom; y++) {
      put(JETTY.x + x, y, still(frameOf('props', 'jetty', x, y === JETTY.top ? 0 : y === JETTY.bottom ? 2 : 1)));
    }
  }
  put(48, 12, still(frameOf('props', 'lighthouse')));
  put(34, 37, still(frameOf('props', 'boats', 0)));
  put(29, 36, still(frameOf('props', 'boats', 1)));
  put(59, 6, still(frameOf('props', 'boats', 0)));
  return placed;
}

const LANDMARKS = landmarks();
const WOODS = ovals(
  1.2,
  [13, 25, 5, 4.5],
  [15, 11, 7, 3],
  [27, 13, 6, 2.5],
  [50, 20, 4, 2],
  [21, 32, 3, 2.5],
  [42, 32, 2, 2.5],
  [9, 17, 2.5, 4],
);
const PINEWOOD = ovals(1, [41, 11, 6, 4], [52, 11, 3, 5], [34, 12, 3, 3]);
const PADDOCK = box(45, 30, 49, 34);

function isOpenGrass(x: number, y: number): boolean {
  const level = cornersOf(PLATEAU, x, y) % ALL_CORNERS === 0;
  return level && cornersOf(GRASS, x, y) === ALL_CORNERS && !cornersOf(PATHS, x, y) && !FIELD(x, y) && !PADDOCK(x, y);
}

/** A crown is two cells tall, and must hide no landmark or path. */
function hasHeadroom(x: number, y: number): boolean {
  return [0, 1, 2].every(
    (up) => !cornersOf(PATHS, x, y - up) && [-1, 0, 1].every((dx) => !LANDMARKS.has(`${x + dx},${y - up}`)),
  );
}

function wildlife(x: number, y: number): PropName | undefined {
  const [chance, kind] = [hash(x, y, 31), hash(x, y, 32)];
  if ((x + y) % 2 === 0 && hasHeadroom(x, y)) {
    if (PINEWOOD(x, y) && chance < 0.66) return pick<PropName>(['pine', 'pine', 'youngPine'], kind);
    if (WOODS(x, y) && chance < 0.8)
      return pick<PropName>(['oak', 'oak', 'oak', 'oak', 'oak', 'oak', 'oak', 'pine', 'maple'], kind);
    if (chance < 0.05) return 'oak';
  }
  if (chance > 0.93)
    return pick<PropName>(['bush', 'bush', 'berryBush', 'stone', WOODS(x, y) ? 'mushrooms' : 'bush'], kind);
  if (noise(x / 2.5, y / 2.5, 33) < 0.45 || chance > 0.55) return undefined;
  return pick<PropName>(['daisies', 'poppies', 'buttercups', 'pinks'], hash(x >> 2, y >> 2, 34));
}

export function objectAt(x: number, y: number): TileState | undefined {
  const landmark = LANDMARKS.get(`${x},${y}`);
  if (landmark) return landmark;
  const path = cornersOf(PATHS, x, y);
  if (path && cornersOf(GRASS, x, y) !== ALL_CORNERS && LAND(x, y)) {
    const place = placeInBlock(path);
    return still(frameOf('terrain', 'trail', place.x, place.y));
  }
  const name = isOpenGrass(x, y) ? wildlife(x, y) : undefined;
  return name && prop(name);
}
