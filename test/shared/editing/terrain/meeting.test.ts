import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { ItemVisit } from '#shared/content/sections';
import { samePoint } from '#shared/core/geometry';
import { memo } from '#shared/core/memo';
import { replaceTerrain, withTile } from '#shared/editing/terrain/edits';
import { MixedSet } from '#shared/editing/terrain/mixedSet';
import {
  CORNERS,
  E,
  framesOfTerrain,
  masksOf,
  N,
  NE,
  S,
  SE,
  SW,
  TERRAINS_SECTION,
  W,
  type Terrain,
} from '#shared/editing/terrain/model';
import { joinedBySides } from '#shared/editing/terrain/neighbourhood';
import { COMPASS, sidesOf } from '#shared/editing/terrain/shape';
import type { Layer } from '#shared/formats/gscn/model';
import { spotAt, type Visitor } from '#shared/formats/references/visitor';
import { projectionOf } from '#shared/grid/projections';
import { tileAt } from '#shared/grid/tileGrid';
import type { Transform } from '#shared/grid/tileState';
import { turnPoint } from '#shared/grid/transforms';
import { usedStates } from '#shared/grid/usage';
import { cells, covers, LAYER, maskAt, nameAt, paint, rect, RUNS, setOf, stateOf, strokes } from './support';

const pointKey = ({ x, y }) => `${x},${y}`;

/** What the tiles show at each corner of the grid. A seam is a corner with two answers. */
function cornersOf(layer: Layer, shape, shownAt: (cell, bit: number) => unknown) {
  const found = new Map<string, Set<unknown>>();
  for (const cell of cells) {
    projectionOf(layer)
      .polygon(cell.x, cell.y)
      .forEach((point, at) =>
        memo(found, pointKey(point), () => new Set()).add(shownAt(cell, sidesOf(shape)[at].fromBit)),
      );
  }
  return found;
}

const seamsIn = (corners: Map<string, Set<unknown>>) => [...corners].filter(([, shown]) => shown.size > 1);

describe.each([
  ['HexAxialFlatTop', 'flat'],
  ['HexAxialPointedTop', 'pointed'],
] as const)('on %s', (system, hex) => {
  const blank: Layer = { ...LAYER, coordinateSystemType: system, tileHeight: 32 };
  const projection = projectionOf(blank);
  const hexSet = (name, kind) => ({
    ...setOf(
      name,
      kind,
      masksOf(kind, hex).filter((mask) => mask || kind !== 'corner'),
    ),
    hex,
  });
  const painted = (terrain, all) => all.reduce((now, { area, erases }) => paint(now, terrain, area, { erases }), blank);

  it.each([undefined, 'shared'])('a corner set has the corners that were painted (set: %s)', (set) => {
    const terrain = { ...hexSet('a', 'corner'), set };
    fc.assert(
      fc.property(strokes, (all) => {
        const wanted = new Map<string, boolean>();
        for (const { area, erases } of all) {
          for (const { x, y } of cells.filter((cell) => covers(area, cell))) {
            for (const point of projection.polygon(x, y)) wanted.set(pointKey(point), !erases);
          }
        }
        const layer = painted(terrain, all);
        const corners = cornersOf(layer, terrain, ({ x, y }, bit) => (((maskAt(layer, x, y) ?? 0) >> bit) & 1) === 1);
        expect([...corners].filter(([key, shown]) => shown.has(!wanted.get(key)))).toEqual([]);
      }),
      RUNS,
    );
  });

  it.each([undefined, 'shared'])('each cell of an edge set joins its six neighbours (set: %s)', (set) => {
    const terrain = { ...hexSet('a', 'edge'), set };
    fc.assert(
      fc.property(strokes, (all) => {
        const has = (cell) =>
          covers(rect(0, 0, 10, 10), cell) && all.findLast(({ area }) => covers(area, cell))?.erases === false;
        const wanted = ({ x, y }) =>
          projection
            .neighbours(x, y)
            .reduce((mask, one, at) => mask | (Number(has(one)) << sidesOf(terrain)[at].bit), 0);
        const layer = painted(terrain, all);
        expect(cells.map(({ x, y }) => maskAt(layer, x, y))).toEqual(
          cells.map((cell) => (has(cell) ? wanted(cell) : undefined)),
        );
      }),
      RUNS,
    );
  });

  it('diamonds join by their four slanted sides, also where a stroke crosses another', () => {
    const road = { ...setOf('a', 'edge'), diamond: true };
    for (const start of [
      { x: 4, y: 4 },
      { x: 5, y: 5 },
    ]) {
      const masks = projection.neighbours(start.x, start.y).map((next) => {
        const layer = joinedBySides(blank, [start, next]).reduce(
          (now, { x, y }) => paint(now, road, rect(x, y)),
          blank,
        );
        return maskAt(layer, start.x, start.y);
      });
      expect(masks).toEqual(hex === 'flat' ? [N, N, E, E, S, W] : [N, N, E, S, W, W]);
    }
  });
});

describe('terrains that share tiles', () => {
  const CORNER_BITS = [1, 3, 5, 7];
  /** Every way to put the colours at four corners. A tile's column has a digit for each. */
  function sharing(names: string[], exists = (_colours: number[]) => true): Terrain[] {
    const all = Array.from({ length: 256 }, (_, xTile) => ({
      xTile,
      colours: [0, 1, 2, 3].map((at) => (xTile >> (2 * at)) & 3),
    }));
    const drawn = all.filter(({ colours }) => colours.every((one) => one < names.length) && exists(colours));
    return names.map((name, colour) => ({
      name,
      kind: 'corner',
      set: 'land',
      liesOn: colour > 0 ? names[0] : undefined,
      tiles: drawn.flatMap(({ xTile, colours }) => {
        const mask = colours.reduce((bits, one, at) => bits | (Number(one === colour) << CORNER_BITS[at]), 0);
        return mask ? { regionName: 'all', xTile, yTile: 0, mask } : [];
      }),
    }));
  }
  const coloursOf = (layer) => cornersOf(layer, {}, ({ x, y }, bit) => (maskAt(layer, x, y)! >> (bit - 1)) & 3);
  const filled = (terrains) => paint(LAYER, terrains[0], rect(0, 0, 10, 10), { terrains });

  it('have at each corner what was last painted there', () => {
    const terrains = sharing(['grass', 'sand', 'water', 'rock']);
    fc.assert(
      fc.property(strokes, (all) => {
        const wanted = new Map<string, number>();
        let layer = filled(terrains);
        for (const { area, erases, which } of all.filter((stroke) => stroke.which > 0 || !stroke.erases)) {
          layer = paint(layer, terrains[which], area, { terrains, erases });
          for (const key of cells
            .filter((cell) => covers(area, cell))
            .flatMap(({ x, y }) => projectionOf(LAYER).polygon(x, y).map(pointKey))) {
            if (!erases || wanted.get(key) === which) wanted.set(key, erases ? 0 : which);
          }
        }
        expect(
          [...coloursOf(layer)].filter(([key, shown]) => shown.size > 1 || !shown.has(wanted.get(key) ?? 0)),
        ).toEqual([]);
      }),
      RUNS,
    );
  });

  it.each([
    ['a chain', (colours) => Math.max(...colours) - Math.min(...colours) < 2],
    ['all on one ground', (colours) => new Set([0, ...colours]).size < 3],
    ['never three in a tile', (colours) => new Set(colours).size < 3],
    ['no diagonals', ([a, b, c, d]) => new Set([a, b, c, d]).size < 3 && !(a === c && b === d && a !== b)],
    ['all but water with rock', (colours) => !(colours.includes(2) && colours.includes(3))],
  ])('put others between two that no tile joins: %s', (_, exists) => {
    const terrains = sharing(['grass', 'sand', 'water', 'rock'], exists);
    fc.assert(
      fc.property(strokes, (all) => {
        let layer = filled(terrains);
        for (const { area, which } of all) {
          layer = paint(layer, terrains[which], area, { terrains });
          expect(maskAt(layer, area.x, area.y)).toBe(which * 0b01010101);
        }
        expect(seamsIn(coloursOf(layer))).toEqual([]);
      }),
      RUNS,
    );
  });

  it('stop short where their ground is erased', () => {
    const terrains = sharing(['grass', 'sand']);
    const before = filled(terrains);
    expect(paint(before, terrains[0], rect(4, 4, 2, 2), { terrains, erases: true }).tiles.count).toBe(96);
  });

  it('are joined with what they lie on, and lose the places that another marks', () => {
    const [ground, a, b] = [
      setOf('ground', 'plain'),
      { ...setOf('a', 'corner'), liesOn: 'ground' },
      setOf('b', 'corner'),
    ];
    const joined = withTile({ ...b, set: 'a' }, { regionName: 'a', xTile: NE | SE, yTile: 0 }, { mask: SE | SW });
    const terrains = replaceTerrain([ground, a, b, setOf('c', 'edge')], 'b', joined);
    expect(terrains.map(({ set }) => set)).toEqual(['a', 'a', 'a', undefined]);
    const set = new MixedSet({ tilesheet: 'sheet', terrains }, 'a');
    expect(set.patternIn(stateOf({ regionName: 'a', xTile: NE | SE, yTile: 0 }))?.colours).toEqual([
      0, 2, 0, 3, 0, 3, 0, 1,
    ]);
  });
});

describe.each([undefined, 'shared'])('flipped and turned tiles (set: %s)', (set) => {
  const few = { ...setOf('a', 'corner', [NE, NE | SE, NE | SW, NE | SE | SW, CORNERS]), set };

  it('paint as a whole set does', () => {
    const terrain = { ...few, turning: { rotates: true, flipsHorizontally: true } };
    const whole = setOf('a', 'corner');
    const shown = (layer, { x, y }) => {
      const state = tileAt(layer.tiles, x, y);
      // Each corner of the frame, where the engine's transform puts it.
      return (
        state &&
        COMPASS.reduce((mask, way, bit) => {
          const to = turnPoint(state.transform as Transform, way);
          return mask | (((state.frame!.xTile >> bit) & 1) << COMPASS.findIndex((one) => samePoint(one, to)));
        }, 0)
      );
    };
    fc.assert(
      fc.property(strokes, (all) => {
        const [turned, drawn] = [terrain, whole].map((one) =>
          all.reduce((now, { area, erases }) => paint(now, one, area, { erases }), LAYER),
        );
        expect(cells.map((cell) => shown(turned, cell))).toEqual(cells.map(({ x, y }) => maskAt(drawn, x, y)));
      }),
      RUNS,
    );
  });

  it('vary the middle, unless they are only for missing pieces', () => {
    const transforms = (turning) =>
      new Set(
        usedStates(paint(LAYER, { ...few, turning }, rect(0, 0, 10, 10)).tiles).map(({ state }) => state.transform),
      );
    expect(transforms({ flipsVertically: true })).toEqual(new Set(['Identity', 'FlipVertical']));
    expect(transforms({ rotates: true, onlyWhereMissing: true })).toEqual(new Set(['Identity']));
  });
});

describe('a tall cliff', () => {
  const face = (mask) => [1, 2].map((dy) => ({ regionName: 'face', xTile: mask, yTile: dy, dx: 0, dy }));
  const low = { ...setOf('cliff', 'corner'), liesOn: 'ground' };
  const cliff = {
    ...low,
    tiles: low.tiles.map((tile) => (tile.mask & (SE | SW) ? tile : { ...tile, extras: face(tile.mask) })),
  };
  const terrains = [setOf('ground', 'plain'), cliff, { ...setOf('path', 'corner'), liesOn: 'ground' }];
  const meadow = paint(LAYER, terrains[0], rect(0, 0, 10, 10), { terrains });

  it('has its face under each lower edge and nowhere else, whatever is painted around it', () => {
    fc.assert(
      fc.property(strokes, (all) => {
        const layer = all.reduce(
          (now, { area, erases, which }) =>
            paint(now, terrains[[1, 1, 2, 0][which]], area, { terrains, erases: erases && which < 3 }),
          meadow,
        );
        for (const { x, y } of cells.filter((cell) => nameAt(layer, cell.x, cell.y) !== 'cliff')) {
          const dy = [1, 2].find(
            (up) => nameAt(layer, x, y - up) === 'cliff' && !(maskAt(layer, x, y - up)! & (SE | SW)),
          );
          const { frame } = tileAt(layer.tiles, x, y)!;
          if (dy) expect(frame).toMatchObject({ regionName: 'face', xTile: maskAt(layer, x, y - dy), yTile: dy });
          else expect(frame?.regionName).not.toBe('face');
        }
        const pathAt = ({ x, y }, bit) => nameAt(layer, x, y) === 'path' && ((maskAt(layer, x, y)! >> bit) & 1) === 1;
        expect(seamsIn(cornersOf(layer, {}, pathAt))).toEqual([]);
      }),
      { ...RUNS, numRuns: 150 },
    );
  });

  it('has its face remapped with its pieces', () => {
    const visitor = { name: (name) => ({ ...name, part: `${name.part}!` }) } as Visitor;
    const visited = TERRAINS_SECTION.visit(cliff, { visitor, owner: 'sheet', use: spotAt() } as ItemVisit);
    expect(new Set(framesOfTerrain(visited).map(({ regionName }) => regionName))).toEqual(new Set(['cliff!', 'face!']));
  });
});

it('terrains with clear ground give way to each other only if they say so', () => {
  const seams = (givesWay) => {
    const terrains = ['a', 'b'].map((name) => ({ ...setOf(name, 'corner'), givesWay }));
    const layer = paint(paint(LAYER, terrains[0], rect(1, 1, 5, 5), { terrains }), terrains[1], rect(4, 4, 4, 4), {
      terrains,
    });
    return seamsIn(
      cornersOf(layer, {}, ({ x, y }, bit) => (((maskAt(layer, x, y) ?? 0) >> bit) & 1) === 1 && nameAt(layer, x, y)),
    ).length;
  };
  expect([seams(true), seams(undefined) > 0]).toEqual([0, true]);
});
