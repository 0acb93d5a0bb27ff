import { expect, test } from 'vitest';
import { projectionOf } from '#shared/grid/projections';
import {
  expectWithin,
  fromPoint,
  fromRect,
  layerOf,
  singlePoint,
  vectors,
  type LayerInput,
  type Pair,
  type Quad,
} from './support';

interface Case extends LayerInput {
  cells: { cell: Pair; anchor: Pair; box: Quad; polygon: Pair[] }[];
  anchors: Quad[];
  picks: Quad[];
  continuous: Quad[];
  derivedHits: Quad[];
}

test.each(vectors<Case>('coordinates'))('coordinates %#: $layer.system $layer.tile', (vector) => {
  const projection = projectionOf(layerOf(vector));
  for (const { cell, anchor, box, polygon } of vector.cells) {
    expect(fromPoint(projection.anchor(...cell))).toEqual(anchor);
    expect(fromRect(projection.box(...cell))).toEqual(box);
    expect(projection.polygon(...cell).map(fromPoint)).toEqual(polygon);
  }
  for (const [column, row, ...anchor] of vector.anchors) {
    expect(fromPoint(projection.anchor(column, row)), `anchor of ${column}, ${row}`).toEqual(anchor);
  }
  for (const [x, y, ...cell] of vector.picks) {
    expectWithin(fromPoint(projection.enginePick(singlePoint(x, y))), cell, 1e-4);
  }
  for (const [x, y, ...cell] of vector.continuous) {
    expectWithin(fromPoint(projection.toGrid(singlePoint(x, y))), cell, 1e-4);
  }
  for (const [x, y, ...cell] of vector.derivedHits) {
    expect(fromPoint(projection.cellAt({ x, y })), `cell at ${x}, ${y}`).toEqual(cell);
  }
});
