import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withItems } from '#shared/content/sections';
import { applyInk } from '#shared/editing/scene/ink';
import { collisionInk, FOG_INK } from '#shared/editing/scene/inks';
import { inverted, replaceTerrain, withBit, withKind, withTile } from '#shared/editing/terrain/edits';
import {
  CORNERS,
  E,
  masksOf,
  N,
  NE,
  normalMask,
  NW,
  S,
  SE,
  SW,
  TERRAINS_SECTION,
  terrainsOf,
  W,
} from '#shared/editing/terrain/model';
import { basesOf } from '#shared/editing/terrain/pieces';
import { COMPASS } from '#shared/editing/terrain/shape';
import { terrainOfTile } from '#shared/editing/terrain/terrainInk';
import { missingMasks } from '#shared/editing/terrain/turning';
import type { Layer } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { maskOfRect } from '#shared/grid/selectionMask';
import { tileAt } from '#shared/grid/tileGrid';
import { cells, covers, LAYER, maskAt, nameAt, paint, rect, RUNS, setOf, strokes } from './support';

describe.each(['Orthogonal', 'IsometricRhombic', 'IsometricAxial', 'ObliqueLeft', 'ObliqueRight'] as const)(
  'on %s',
  (system) => {
    const blank = { ...LAYER, coordinateSystemType: system };
    const projection = projectionOf(blank);
    // Clockwise from the north-west corner.
    const vertices = ({ x, y }) => projection.polygon(x, y).map((point) => `${point.x},${point.y}`);

    it('a corner set has the corners that were painted on screen', () => {
      const terrain = setOf('a', 'corner');
      fc.assert(
        fc.property(strokes, (all) => {
          const painted = new Set<string>();
          let layer: Layer = blank;
          for (const { area, erases } of all) {
            layer = paint(layer, terrain, area, { erases });
            for (const vertex of cells.filter((cell) => covers(area, cell)).flatMap(vertices))
              painted[erases ? 'delete' : 'add'](vertex);
          }
          const wanted = (cell) =>
            vertices(cell).reduce((mask, one, at) => mask | (painted.has(one) ? [NW, NE, SE, SW][at] : 0), 0);
          expect(cells.map(({ x, y }) => maskAt(layer, x, y) ?? 0)).toEqual(cells.map(wanted));
        }),
        RUNS,
      );
    });

    it.each(['edge', 'blob'] as const)('each cell of the %s set joins its neighbours', (kind) => {
      const terrain = setOf('a', kind);
      const [, east, south] = projection.neighbourSteps(0, 0);
      fc.assert(
        fc.property(strokes, (all) => {
          const layer = all.reduce((now: Layer, { area, erases }) => paint(now, terrain, area, { erases }), blank);
          const has = (cell) =>
            covers(rect(0, 0, 10, 10), cell)
              ? all.findLast(({ area }) => covers(area, cell))?.erases === false
              : kind === 'blob';
          const around = ({ x, y }) =>
            COMPASS.map((way) => ({
              x: x + way.x * east.x + way.y * south.x,
              y: y + way.x * east.y + way.y * south.y,
            }));
          const wanted = (cell) =>
            has(cell)
              ? normalMask(
                  kind,
                  around(cell).reduce((mask, one, bit) => mask | (Number(has(one)) << bit), 0),
                )
              : undefined;
          expect(cells.map(({ x, y }) => maskAt(layer, x, y))).toEqual(cells.map(wanted));
        }),
        RUNS,
      );
    });
  },
);

describe('terrains that lie on each other', () => {
  const terrains = [
    setOf('sand', 'corner'),
    { ...setOf('grass', 'corner'), liesOn: 'sand' },
    { ...setOf('path', 'corner'), liesOn: 'grass' },
    { ...setOf('field', 'blob'), liesOn: 'grass' },
  ];
  /** What shows at a corner of a cell. */
  function ground(layer, x, y, corner) {
    const terrain = terrains.find(({ name }) => name === nameAt(layer, x, y));
    return terrain && ((maskAt(layer, x, y) ?? 0) & corner ? terrain.name : terrain.liesOn);
  }

  it('bring the ones below with them', () => {
    const layer = paint(LAYER, terrains[2], rect(5, 5), { terrains });
    expect([1, 2, 3, 4, 5].map((x) => nameAt(layer, x, 5))).toEqual([undefined, 'sand', 'grass', 'path', 'path']);
    expect(terrainOfTile({ tilesheet: 'sheet', terrains }, tileAt(layer.tiles, 4, 5))).toBe(terrains[2]);
    expect(nameAt(paint(layer, terrains[2], rect(5, 5), { terrains, erases: true }), 4, 5)).toBe('grass');
  });

  it('meet without a seam, whatever is painted and erased', () => {
    fc.assert(
      fc.property(strokes, (all) => {
        const layer = all.reduce(
          (now, { area, erases, which }) => paint(now, terrains[which], area, { terrains, erases }),
          LAYER,
        );
        for (const { x, y } of cells.filter((cell) => cell.x < 9 && cell.y < 9)) {
          const meeting = [
            [x, y, SE],
            [x + 1, y, SW],
            [x, y + 1, NE],
            [x + 1, y + 1, NW],
          ];
          expect(new Set(meeting.map(([column, row, corner]) => ground(layer, column, row, corner))).size).toBe(1);
        }
      }),
      { ...RUNS, numRuns: 150 },
    );
  });

  it('lie on nothing if they form a ring', () => {
    const ring = [{ ...terrains[0], liesOn: 'grass' }, terrains[1]];
    expect(ring.map((terrain) => basesOf(ring, terrain))).toEqual([[], []]);
  });
});

describe('terrainInk', () => {
  const corners = setOf('a', 'corner');

  it('varies tiles by cell and weight, the same way each time', () => {
    const varied = withTile(
      withTile(corners, { regionName: 'b', xTile: 0, yTile: 0 }, { mask: CORNERS, weight: 3 }),
      { regionName: 'c', xTile: 0, yTile: 0 },
      { mask: CORNERS, weight: 0 },
    );
    const names = (layer) => cells.map(({ x, y }) => nameAt(layer, x, y));
    const atOnce = names(paint(LAYER, varied, rect(0, 0, 10, 10)));
    expect(names(cells.toReversed().reduce((now, { x, y }) => paint(now, varied, rect(x, y)), LAYER))).toEqual(atOnce);
    expect(atOnce.filter((name) => name === 'b').length).toBeGreaterThan(60);
    expect(new Set(atOnce)).toEqual(new Set(['a', 'b']));
  });

  it('stands the middle of a patch in for its inner corners, and still erases cleanly', () => {
    const patch = setOf('a', 'corner', [8, 40, 32, 10, 170, 160, 2, 130, 128]);
    expect(missingMasks(patch)).toHaveLength(6);
    const bend = paint(paint(LAYER, patch, rect(2, 2, 4, 1)), patch, rect(2, 2, 1, 4));
    expect(maskAt(bend, 3, 3)).toBe(CORNERS);
    expect(maskAt(paint(bend, patch, rect(2, 3, 1, 3), { erases: true }), 3, 3)).toBe(NE);
  });

  it('leaves a set’s ground tile where it is erased, and other tiles alone', () => {
    const grounded = setOf('a', 'corner', masksOf('corner'));
    const other = paint(LAYER, setOf('b', 'edge'), rect(0, 0));
    const layer = paint(paint(other, grounded, rect(5, 5)), grounded, rect(0, 0, 10, 10), { erases: true });
    expect([maskAt(layer, 4, 4), nameAt(layer, 0, 0), layer.tiles.count]).toEqual([0, 'b', 10]);
  });

  it('stays inside the selection, goes across an edge that wraps, and lays no squares on hexes', () => {
    expect(paint(LAYER, corners, rect(5, 5), { selection: maskOfRect(rect(5, 5, 2, 1)) }).tiles.count).toBe(2);
    expect(maskAt(paint({ ...LAYER, wrapHorizontally: true }, corners, rect(0, 5)), 9, 5)).toBe(NE | SE);
    expect(paint({ ...LAYER, coordinateSystemType: 'HexAxialFlatTop' }, corners, rect(5, 5)).tiles.count).toBe(0);
  });
});

describe('editing terrains', () => {
  it('keeps masks valid', () => {
    expect(withBit(setOf('a', 'blob'), 0, NW, true)).toBe(N | W | NW);
    expect(withBit(setOf('a', 'blob'), 255, N, false)).toBe(E | SE | S | SW | W);
    expect(withKind(setOf('a', 'corner', [NE]), 'blob').tiles[0].mask).toBe(N | NE | E);
    expect(inverted(setOf('a', 'corner', [NE])).tiles[0].mask).toBe(SE | SW | NW);
  });

  it('follows a rename, and keeps entries that it cannot read', () => {
    const [a, b] = [setOf('a', 'edge'), { ...setOf('b', 'edge'), liesOn: 'a' }];
    const section = [a, { name: 'later', kind: 'hex' }, b];
    const replaced = replaceTerrain(terrainsOf({ terrains: section }), 'a', { ...a, name: 'c' });
    const sidecar = withItems(new Map([['t', { terrains: section }]]), 't', TERRAINS_SECTION, replaced);
    const changed = sidecar.get('t').terrains;
    expect(changed).toEqual([{ ...a, name: 'c' }, { ...b, liesOn: 'c' }, section[1]]);
    expect(terrainsOf({ terrains: 'nonsense' })).toEqual([]);
  });
});

it('leaves fog and painted collision, inside an area and on its rim', () => {
  const area = rect(2, 2, 5, 5);
  const marked = [FOG_INK, collisionInk('Blocking')].reduce(
    (layer, ink) => applyInk(layer, ink, maskOfRect(rect(0, 0, 10, 10)), { start: area, spareTiles: Infinity }),
    LAYER,
  );
  const painted = paint(marked, setOf('sand', 'corner'), area);
  expect([nameAt(painted, 4, 4), nameAt(painted, 1, 1)]).toEqual(['sand', 'sand']);
  for (const { x, y } of cells)
    expect(tileAt(painted.tiles, x, y)).toMatchObject({ enableFog: true, collisionType: 'Blocking' });
});
