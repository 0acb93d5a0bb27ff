import type { Edges, Point } from '../core/geometry';
import { TRANSFORMS, type Transform } from './tileState';

/** In the order that a canvas takes: (u, v) goes to (a·u + c·v, b·u + d·v). */
export type TurnMatrix = readonly [a: number, b: number, c: number, d: number];

export const TURN_MATRICES: Readonly<Record<Transform, TurnMatrix>> = {
  Identity: [1, 0, 0, 1],
  Rotate90: [0, 1, -1, 0],
  Rotate180: [-1, 0, 0, -1],
  Rotate270: [0, -1, 1, 0],
  FlipHorizontal: [-1, 0, 0, 1],
  FlipVertical: [1, 0, 0, -1],
  FlipDiagonal: [0, 1, 1, 0],
  FlipAntiDiagonal: [0, -1, -1, 0],
};

export function swapsAxes(transform: Transform): boolean {
  return TURN_MATRICES[transform][0] === 0;
}

/** About 0, 0. */
export function turnPoint(transform: Transform, { x, y }: Point): Point {
  const [a, b, c, d] = TURN_MATRICES[transform];
  return { x: a * x + c * y + 0, y: b * x + d * y + 0 };
}

/** The one transform that does `current` first and `operation` second. */
export function composeTransforms(current: Transform, operation: Transform): Transform {
  // No two transforms send this point to the same place.
  const probe = { x: 1, y: 2 };
  const goal = turnPoint(operation, turnPoint(current, probe));
  const matches = (transform: Transform): boolean => {
    const { x, y } = turnPoint(transform, probe);
    return x === goal.x && y === goal.y;
  };
  return TRANSFORMS.find(matches) ?? 'Identity';
}

/** Overhang or collision insets, each moved to the side where the transform puts it. */
export function turnEdges(transform: Transform, edges: Edges): Edges {
  if (transform === 'Identity') return edges;
  const [a, b, c, d] = TURN_MATRICES[transform];
  const { left, top, right, bottom } = a === 0 ? transposed(edges) : edges;
  const [mirrored, upended] = [a + c < 0, b + d < 0];
  return {
    left: mirrored ? right : left,
    top: upended ? bottom : top,
    right: mirrored ? left : right,
    bottom: upended ? top : bottom,
  };
}

function transposed({ left, top, right, bottom }: Edges): Edges {
  return { left: top, top: left, right: bottom, bottom: right };
}
