// Art for a level that is seen from the side. Each edge is drawn facing left, since the rules mirror it.
import { hash } from '../paint/noise';
import { AMBER, BLOSSOM, GRASS, LEAF, STONE, tone, WATER, WHITE, WOOD, type Colour } from '../paint/palette';
import { Picture } from '../paint/picture';
import { packSheet, type Sheet } from '../sheet';

const SIDE = 16;
const SKY = 0x9fd8e8;

interface Openings {
  readonly top?: boolean;
  readonly left?: boolean;
  readonly right?: boolean;
  readonly bottom?: boolean;
}

function earth(seed: number, shade = 2): Picture {
  return new Picture(SIDE).fill((x, y) => {
    const speck = hash(x >> 1, y, seed);
    return tone(WOOD, shade + (speck < 0.07 ? -1 : speck > 0.96 ? 1 : 0));
  });
}

/** How far a pixel lies inside the rock, with its open corners rounded. */
function depthAt(x: number, y: number, { top, left, right, bottom }: Openings): number {
  const across = Math.min(left ? x : SIDE, right ? SIDE - 1 - x : SIDE);
  const down = Math.min(top ? y : SIDE, bottom ? SIDE - 1 - y : SIDE);
  return across < 4 && down < 4 ? 4 - Math.hypot(4 - across, 4 - down) + 0.6 : Math.min(across, down);
}

function rock(open: Openings, seed = 1): Picture {
  const inside = earth(seed);
  return new Picture(SIDE).fill((x, y) => {
    const depth = depthAt(x, y, open);
    const turf = open.top ? 4 + Math.floor(hash(x >> 1, 0, seed) * 3) : -1;
    if (depth < 0) return undefined;
    if (y < turf) return tone(GRASS, depth < 1 ? 1 : y === turf - 1 ? 2 : y < 3 ? 4 : 3);
    if (depth < 1) return WOOD[0];
    return y === turf || (depth < 3 && hash(x, y >> 1, 2) < 1.4 - depth * 0.45) ? WOOD[1] : inside.colourAt(x, y);
  });
}

function ladder(hasTop: boolean): Picture {
  const picture = new Picture(SIDE);
  for (const y of [2, 6, 10, 14]) picture.rect(3, y, 10, 1, WOOD[5]).rect(3, y + 1, 10, 1, WOOD[2]);
  for (const x of [2, 12]) picture.rect(x, 0, 1, SIDE, WOOD[4]).rect(x + 1, 0, 1, SIDE, WOOD[2]);
  return hasTop ? picture.rect(1, 0, 4, 2, WOOD[5]).rect(11, 0, 4, 2, WOOD[5]) : picture;
}

function water(hasSurface: boolean): Picture {
  return new Picture(SIDE).fill((x, y) => {
    const surface = hasSurface ? 3 + Math.round(Math.sin((x * Math.PI) / 4) * 0.7) : -4;
    return y < surface
      ? undefined
      : tone(WATER, y === surface ? 5 : y < surface + 3 ? 4 : hash(x >> 2, y, 3) < 0.04 ? 4 : 3);
  });
}

function tuft(seed: number, petals?: Colour): Picture {
  const picture = new Picture(SIDE);
  for (let blade = 0; blade < 5; blade++) {
    const [x, top] = [2 + blade * 3, 13 - Math.floor(hash(blade, 0, seed) * 5)];
    picture.line(x, SIDE - 1, x + (blade % 2 ? 1 : -1), top, tone(GRASS, 2 + (blade % 2)));
    if (petals !== undefined && blade % 2) picture.rect(x, top - 2, 3, 3, petals).dot(x + 1, top - 1, AMBER[4]);
  }
  return picture;
}

function root(seed: number): Picture {
  const picture = new Picture(SIDE);
  for (const x of [4, 11]) {
    const length = 5 + Math.floor(hash(x, 0, seed) * 10);
    for (let y = 0; y < length; y++)
      picture.dot(x + Math.sin(y / 2), y, LEAF[2]).dot(x + (y % 4) - 2, y, () => (y % 3 ? undefined : LEAF[4]));
  }
  return picture;
}

function tree(): Picture {
  const picture = new Picture(3 * SIDE).rect(22, 24, 3, 24, WOOD[3]).rect(25, 24, 2, 24, WOOD[1]);
  const crown = new Picture(3 * SIDE);
  for (const [x, y, radius] of [
    [13, 22, 10],
    [35, 22, 10],
    [24, 14, 12],
    [24, 24, 9],
  ] as const)
    crown.ellipse(x, y, radius, radius * 0.9, (atX, atY) =>
      tone(LEAF, 3 + (x - atX + 2 * (y - atY)) / (1.6 * radius) + hash(atX >> 1, atY >> 1, 4) - 0.5),
    );
  return picture.stamp(crown.outline(LEAF[0]));
}

function cloud(): Picture {
  const picture = new Picture(3 * SIDE);
  for (const [x, y, radius] of [
    [12, 12, 7],
    [23, 9, 8],
    [35, 12, 8],
  ] as const)
    picture.ellipse(x, y, radius * 1.3, radius * 0.8, (_, atY) => (atY > 14 ? undefined : atY > 12 ? 0xd6eef4 : WHITE));
  return picture;
}

/** The rock's pieces: each row has an open top, none, an open bottom or both, and each column likewise for the sides. */
export function cliffsSheet(): Sheet {
  const heights: Openings[] = [{ top: true }, {}, { bottom: true }, { top: true, bottom: true }];
  const widths: Openings[] = [{ left: true }, {}, { left: true, right: true }];
  const pebbles = earth(7, 1).ellipse(6, 7, 3, 2, STONE[1]).ellipse(11, 11, 2, 1.5, STONE[0]);
  const others = [
    [rock({ top: true }, 5), earth(6, 1), pebbles, earth(8)],
    [ladder(true), ladder(false), water(true), water(false)],
    [tuft(1), tuft(2), tuft(3, BLOSSOM[3]), tuft(4, WHITE)],
    [root(1), root(2), new Picture(SIDE).fill(SKY), new Picture(SIDE)],
  ];
  const tall = [...tree().tiles(SIDE), cloud().tiles(SIDE)[0] ?? []];
  const rows = heights.map((height, row) => [
    ...widths.map((width) => rock({ ...height, ...width })),
    ...(others[row] ?? []),
    ...(tall[row] ?? []),
  ]);
  return packSheet('cliffs', 10 * SIDE, [{ name: 'default', rows }]);
}
