import type { FrameRef } from '#shared/grid/tileState';
import { hash } from '../paint/noise';
import { AMBER, INK, LEAF, RED, SAND, SHADOW, STONE, tone, WATER, WHITE, WOOD } from '../paint/palette';
import { Picture } from '../paint/picture';
import { frameOf, packSheet, type Sheet } from '../sheet';

function floor(variant: number): Picture {
  return new Picture(16).fill((x, y) => {
    const board = y >> 2;
    const isJoint = y % 4 === 3 || x === (board * 7 + variant * 5) % 16;
    return tone(WOOD, isJoint ? 3 : 4 + Number(hash(x >> 2, y, variant) > 0.88));
  });
}

function wall(): Picture {
  const plaster = new Picture(16).fill(SAND[5]).rect(0, 0, 16, 2, SHADOW, 0.25);
  return plaster
    .rect(0, 0, 1, 12, SAND[3])
    .rect(0, 12, 16, 4, WOOD[2])
    .rect(0, 12, 16, 1, WOOD[3])
    .rect(0, 15, 16, 1, WOOD[1]);
}

function piece(draw: (picture: Picture) => Picture): Picture {
  return draw(new Picture(16)).outline(WOOD[0]);
}

const FLOORS = {
  boards: () => floor(0),
  otherBoards: () => floor(1),
  rug: () =>
    new Picture(16).fill((x, y) =>
      Math.abs(x - 7.5) + Math.abs(y - 7.5) === 5 ? AMBER[3] : RED[(x + y) % 8 === 7 ? 1 : 2],
    ),
  threshold: () => floor(0).rect(1, 6, 14, 10, STONE[3]).rect(1, 6, 14, 1, STONE[4]).rect(1, 11, 14, 1, STONE[2]),
};

const SOLIDS = {
  beam: () => new Picture(16).fill((x, y) => (hash(x >> 1, y >> 1, 4) > 0.9 ? INK : WOOD[0])),
  wall,
  window: () =>
    wall().rect(3, 2, 11, 9, WOOD[1]).rect(4, 3, 4, 7, WATER[5]).rect(9, 3, 4, 7, WATER[4]).rect(4, 6, 9, 1, WOOD[1]),
  shelf: () =>
    piece((picture) =>
      picture.rect(1, 1, 14, 14, WOOD[2]).rect(2, 2, 12, 12, (x, y) => {
        const colour = [RED[2], WATER[2], LEAF[3], AMBER[3]][Math.floor(hash(x >> 1, y >> 3, 5) * 4)];
        return y % 6 === 1 ? WOOD[3] : y % 6 === 2 ? WOOD[0] : colour;
      }),
    ),
  table: () =>
    piece((picture) =>
      picture
        .rect(1, 3, 14, 8, WOOD[3])
        .rect(1, 10, 14, 1, WOOD[2])
        .rect(2, 11, 2, 4, WOOD[1])
        .rect(12, 11, 2, 4, WOOD[1])
        .ellipse(8, 6.5, 3, 2, WHITE),
    ),
  bedHead: () =>
    piece((picture) =>
      picture
        .rect(1, 1, 14, 15, WOOD[2])
        .rect(2, 4, 12, 12, SAND[5])
        .rect(4, 5, 8, 4, WHITE)
        .rect(2, 11, 12, 5, WATER[3]),
    ),
  bedFoot: () =>
    piece((picture) => picture.rect(1, 0, 14, 14, WOOD[2]).rect(2, 0, 12, 11, WATER[3]).rect(2, 9, 12, 2, WATER[2])),
};

export type IndoorName = keyof typeof FLOORS | keyof typeof SOLIDS;

export function indoorFrame(name: IndoorName): FrameRef {
  const index = Object.keys(FLOORS).indexOf(name);
  return index < 0
    ? frameOf('indoors', 'solid', Object.keys(SOLIDS).indexOf(name))
    : frameOf('indoors', 'default', index);
}

export function indoorsSheet(): Sheet {
  return packSheet('indoors', 112, [
    { name: 'default', rows: [Object.values(FLOORS).map((draw) => draw())] },
    { name: 'solid', rows: [Object.values(SOLIDS).map((draw) => draw())], collision: 'Blocking' },
  ]);
}
