import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lineCells } from '#shared/editing/scene/cellSpace';
import { applyInk } from '#shared/editing/scene/ink';
import { stampInk } from '#shared/editing/scene/inks';
import { alikeCells, connectedCells } from '#shared/editing/scene/regions';
import { clearTiles } from '#shared/editing/scene/selectionEdits';
import { LIMITS } from '#shared/core/limits';
import { COORDINATE_SYSTEMS } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { maskHas } from '#shared/grid/selectionMask';
import { valueAt } from '#shared/grid/tileGrid';
import { block, emptyLayer, layerOf, maskOfCells, stampOf, whole } from './support';

const row = fc.string({ unit: fc.constantFrom('a', 'a', 'a', 'b', '.'), minLength: 36, maxLength: 36 });
const picture = fc.array(row, { minLength: 9, maxLength: 9 }).map((rows) => rows.join(' '));
const cell = fc.record({ x: fc.integer({ min: 1, max: 34 }), y: fc.integer({ min: 1, max: 7 }) });

describe.each(COORDINATE_SYSTEMS)('%s', (system) => {
  it('fills what a cell-by-cell search over the neighbours reaches', () => {
    fc.assert(
      fc.property(picture, cell, fc.boolean(), (text, seed, isClipped) => {
        const layer = layerOf(text, system);
        const within = isClipped ? block(1, 1, 34, 7) : whole(layer);
        const found = new Map([[`${seed.x},${seed.y}`, seed]]);
        for (const at of found.values()) {
          for (const { x, y } of projectionOf(layer).neighbours(at.x, at.y)) {
            const isAlike = valueAt(layer.tiles, x, y) === valueAt(layer.tiles, seed.x, seed.y);
            if (isAlike && maskHas(within, x, y)) found.set(`${x},${y}`, { x, y });
          }
        }
        expect(connectedCells(layer, seed, within)).toEqual(maskOfCells([...found.values()]));
      }),
      { seed: 13, numRuns: 40 },
    );
  });

  it('draws lines whose cells each touch the one before', () => {
    const projection = projectionOf(emptyLayer(40, system));
    fc.assert(
      fc.property(cell, cell, (from, to) => {
        const line = lineCells(system, from, to);
        expect([line[0], line.at(-1)]).toEqual([{ ...from }, { ...to }]);
        line.slice(1).forEach(({ x, y }, index) => {
          const before = projection.polygon(line[index]!.x, line[index]!.y);
          const shared = projection.polygon(x, y).filter((a) => before.some((b) => a.x === b.x && a.y === b.y));
          expect([1, 2]).toContain(shared.length);
        });
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});

it('finds the same tile wherever it lies', () => {
  const layer = layerOf('aba b.a');
  expect(alikeCells(layer, { x: 1, y: 0 }, whole(layer))).toEqual(
    maskOfCells([
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ]),
  );
  expect(alikeCells(layer, { x: 9, y: 0 }, whole(layer)).count).toBe(0);
});

it.each(['Orthogonal', 'IsometricAxial'] as const)(
  'refuses to fill the largest %s layer, and can clear it',
  (system) => {
    const options = { start: { x: 0, y: 0 }, spareTiles: LIMITS.tileEntries };
    const layer = applyInk(
      emptyLayer(LIMITS.layerSide, system),
      stampInk(stampOf('a')),
      block(900, 900, 2, 2),
      options,
    );
    const region = connectedCells(layer, { x: 5, y: 5 }, whole(layer));
    expect(region.count).toBe(LIMITS.layerSide ** 2 - 4);
    expect(() => applyInk(layer, stampInk(stampOf('b')), region, options)).toThrow(/1,073,741,820 tiles.*16,000,000/);
    expect(clearTiles(layer, whole(layer)).tiles.count).toBe(0);
  },
);
