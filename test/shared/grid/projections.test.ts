import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellSpan, contains, overlaps, union } from '#shared/core/geometry';
import { COORDINATE_SYSTEMS, EMPTY_LAYER } from '#shared/formats/gscn/model';
import { layerBounds, projectionOf } from '#shared/grid/projections';
import { storedCell, wrappingError } from '#shared/grid/wrapping';

const SEEDED = { seed: 7, numRuns: 60 };
const whole = (min: number, max: number) => fc.integer({ min, max });
const range = (start: number, end: number) => Array.from({ length: end - start }, (_, index) => start + index);

describe.each(COORDINATE_SYSTEMS)('%s', (system) => {
  const layers = fc
    .record({
      tileWidth: whole(8, 40),
      tileHeight: whole(8, 40),
      columns: whole(1, 7),
      rows: whole(1, 7),
      originPx: fc.record({ x: whole(-20, 20), y: whole(-20, 20) }),
    })
    .map((values) => ({ ...EMPTY_LAYER, ...values, coordinateSystemType: system }));
  const cells = fc.record({ x: whole(-9, 9), y: whole(-9, 9) });

  test('a point just inside an edge is in the cell, and one just outside is in that neighbour', () => {
    const projection = projectionOf({ ...EMPTY_LAYER, coordinateSystemType: system, tileWidth: 64, tileHeight: 48 });
    fc.assert(
      fc.property(cells, fc.constantFrom(0.1, 0.5, 0.9), (cell, along) => {
        const polygon = projection.polygon(cell.x, cell.y);
        const neighbours = projection.neighbours(cell.x, cell.y);
        expect(neighbours).toHaveLength(polygon.length);
        polygon.forEach((from, index) => {
          const to = polygon[(index + 1) % polygon.length] ?? from;
          const [dx, dy] = [to.x - from.x, to.y - from.y];
          const beside = (by: number) => ({ x: from.x + dx * along + dy * by, y: from.y + dy * along - dx * by });
          expect(projection.cellAt(beside(-0.005))).toEqual(cell);
          expect(projection.cellAt(beside(0.005))).toEqual(neighbours[index]);
        });
      }),
      SEEDED,
    );
  });

  test('the cells in a rectangle include every one whose box overlaps it, and few others', () => {
    const quarters = (min: number, max: number) => whole(min * 4, max * 4).map((value) => value / 4);
    const areas = fc.record({
      x: quarters(-20, 20),
      y: quarters(-20, 20),
      width: quarters(1, 40),
      height: quarters(1, 40),
    });
    fc.assert(
      fc.property(layers, areas, (layer, area) => {
        const projection = projectionOf(layer);
        const block = projection.cellsIn(area);
        const touching = range(-45, 45).flatMap((y) =>
          range(-45, 45).flatMap((x) => (overlaps(projection.box(x, y), area) ? [cellSpan({ x, y }, { x, y })] : [])),
        );
        expect(touching.filter((cell) => !contains(block, cell))).toEqual([]);
        const tight = touching.reduce(union);
        expect(Math.max(block.width - tight.width, block.height - tight.height)).toBeLessThanOrEqual(2);
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });

  test('the bounds of a layer are those of all its boxes', () => {
    fc.assert(
      fc.property(layers, (layer) => {
        const boxes = range(0, layer.rows).flatMap((y) =>
          range(0, layer.columns).map((x) => projectionOf(layer).box(x, y)),
        );
        expect(layerBounds(layer)).toEqual(boxes.reduce((all, box) => union(all, box)));
      }),
      SEEDED,
    );
  });

  test('an axis can wrap exactly when its period is a whole number of pixels for every cell', () => {
    fc.assert(
      fc.property(layers, (layer) => {
        const { columns, rows, tileWidth: width, tileHeight: height } = layer;
        const isEven = (count: number) => (count * width) % 2 === 0 && (count * height) % 2 === 0;
        const fitsHex = (count: number, side: number) => count % 2 === 0 && (count * side) % 4 === 0;
        const columnsCan =
          system === 'IsometricRhombic' ? isEven(columns) : system !== 'HexAxialFlatTop' || fitsHex(columns, width);
        const rowsCan = system.startsWith('Iso')
          ? isEven(rows)
          : system !== 'HexAxialPointedTop' || fitsHex(rows, height);
        expect(wrappingError({ ...layer, wrapHorizontally: true })).toBe(columnsCan ? undefined : 'columns');
        expect(wrappingError({ ...layer, wrapVertically: true })).toBe(rowsCan ? undefined : 'rows');
      }),
      SEEDED,
    );
  });
});

test('an invalid draft still has a projection', () => {
  const projection = projectionOf({ ...EMPTY_LAYER, coordinateSystemType: 99, tileWidth: 0, tileHeight: -3 });
  expect(projection.cellAt({ x: 4.5, y: 2.5 })).toEqual({ x: 4, y: 2 });
});

test('a pick wraps only on the axes that wrap', () => {
  const layer = { ...EMPTY_LAYER, columns: 4, rows: 3, wrapHorizontally: true };
  expect(storedCell(layer, { x: -1, y: 2 })).toEqual({ x: 3, y: 2 });
  expect(storedCell(layer, { x: 1, y: 3 })).toBeUndefined();
});
