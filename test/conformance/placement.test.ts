import { expect, test } from 'vitest';
import type { HorizontalAlignment, VerticalAlignment } from '#shared/formats/gspr/model';
import { projectionOf } from '#shared/grid/projections';
import { TRANSFORMS, type Transform } from '#shared/grid/tileState';
import { composeTransforms, turnEdges } from '#shared/grid/transforms';
import { collisionRect } from '#shared/runtime/collision';
import { spriteRect, storedRotation, tileRect, visualBounds } from '#shared/runtime/placement';
import { frameMatrix } from '#test/support/frameMatrix';
import {
  edges,
  expectWithin,
  fromEdges,
  fromPoint,
  fromRect,
  layerOf,
  singlePoint,
  size,
  vectors,
  type LayerInput,
  type Pair,
  type Quad,
} from './support';

interface TileCase extends LayerInput {
  cell: Pair;
  transform: Transform;
  overhang: Quad;
  adjust: Quad;
  turnedOverhang: Quad;
  turnedAdjust: Quad;
  draw: Quad;
  collision: Quad;
  corners: Pair[];
}

test.each(vectors<TileCase>('tiles'))('tile %#: $layer.system $transform', (vector) => {
  const { transform } = vector;
  const [overhang, adjust] = [edges(vector.overhang), edges(vector.adjust)];
  expect(fromEdges(turnEdges(transform, overhang))).toEqual(vector.turnedOverhang);
  expect(fromEdges(turnEdges(transform, adjust))).toEqual(vector.turnedAdjust);
  const draw = tileRect(projectionOf(layerOf(vector)), ...vector.cell, transform, overhang);
  expect(fromRect(draw)).toEqual(vector.draw);
  expect(fromRect(collisionRect(draw, { adjust }, transform))).toEqual(vector.collision);
  const [a, b, c, d, e, f] = frameMatrix(transform, draw);
  expectWithin([e, f, a + e, b + f, c + e, d + f], vector.corners.flat(), 1e-4);
});

test.each(vectors<{ current: Transform; results: Transform[] }>('tiles', 'compose'))(
  'operations after $current',
  ({ current, results }) => {
    expect(TRANSFORMS.map((operation) => composeTransforms(current, operation))).toEqual(results);
  },
);

interface SpriteCase extends LayerInput {
  position: Pair;
  renderSize: Pair;
  align: [HorizontalAlignment, VerticalAlignment];
  nudge: Pair;
  rotation: number;
  adjust: Quad;
  storedRotation: number;
  draw: Quad;
  bounds: Quad;
  collision: Quad;
  fogPolygon: Pair[];
}

const sides = ([x = 0, y = 0, width = 0, height = 0]: number[]) => [x, y, x + width, y + height];

test.each(vectors<SpriteCase>('sprites'))('sprite %#: $layer.system $align', (vector) => {
  const projection = projectionOf(layerOf(vector));
  const position = singlePoint(...vector.position);
  const draw = spriteRect(projection, {
    position,
    renderSize: size(vector.renderSize),
    horizAlign: vector.align[0],
    vertAlign: vector.align[1],
    nudgeX: vector.nudge[0],
    nudgeY: vector.nudge[1],
  });
  expectWithin([storedRotation(vector.rotation)], [vector.storedRotation], 1e-4);
  expect(fromRect(draw)).toEqual(vector.draw);
  const bounds = fromRect(visualBounds(draw, vector.rotation));
  expectWithin(sides(bounds), sides(vector.bounds), vector.storedRotation === 0 ? 0 : 1);
  expect(fromRect(collisionRect(draw, { adjust: edges(vector.adjust) }))).toEqual(vector.collision);
  expect(projection.polygon(position.x, position.y).map(fromPoint)).toEqual(vector.fogPolygon);
});
