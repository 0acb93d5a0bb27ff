// The handles of a selected sprite, and what dragging one makes of it. All is in its layer's pixels.
import { centreOf, type Point } from '#shared/core/geometry';
import { withRect } from '#shared/editing/entities/shaping';
import { referencesOf, type Entity } from '#shared/entities/entity';
import type { EntityReference } from '#shared/entities/fields';
import { rotateAbout, segmentsOf } from '#shared/entities/geometry';
import { hasSize, type Shape } from '#shared/entities/types';
import { projectionOf } from '#shared/grid/projections';
import type { Projection } from '#shared/grid/projections/projection';
import { spriteRect } from '#shared/runtime/placement';
import type { EntityPlace } from './spritePlaces';

/** In CSS pixels. */
export const HANDLE_RADIUS = 5;
const HANDLE_STALK = 22;
/** A side shorter than this on screen has no handle in its middle. */
const SHORTEST_SIDE = 32;
const MOST_FOLLOWED = 4;

export type Handle = { readonly entity: Entity; readonly at: Point } & (
  | { readonly kind: 'turn'; readonly from: Point }
  /** `side` is -1, 0 or 1 on each axis. */
  | { readonly kind: 'resize'; readonly side: Point }
  /** `insert` is the middle of the stretch that leads to the point at `index`. */
  | { readonly kind: 'point' | 'insert'; readonly index: number }
  | { readonly kind: 'follow'; readonly reference: EntityReference }
);

export function turnHandleOf({ entity, layer, geometry }: EntityPlace, zoom: number): Handle[] {
  if (!entity.frame && !hasSize(geometry.shape)) return [];
  const rect = spriteRect(projectionOf(layer), entity);
  const centre = centreOf(rect);
  const above = (by: number): Point => rotateAbout({ x: centre.x, y: rect.y - by }, centre, entity.rotation);
  return [{ kind: 'turn', entity, at: above(HANDLE_STALK / zoom), from: above(0) }];
}

function resizeHandlesOf({ entity, geometry }: EntityPlace, zoom: number): Handle[] {
  const { width, height, rotation } = geometry;
  const centre = centreOf(geometry);
  const steps = (length: number): number[] => (length * zoom < SHORTEST_SIDE ? [-1, 1] : [-1, 0, 1]);
  const sides = steps(width)
    .flatMap((x) => steps(height).map((y) => ({ x, y })))
    .filter(({ x, y }) => x !== 0 || y !== 0);
  return sides.map((side) => ({
    kind: 'resize',
    entity,
    side,
    at: rotateAbout({ x: centre.x + (side.x * width) / 2, y: centre.y + (side.y * height) / 2 }, centre, rotation),
  }));
}

/** For an entity that is selected alone. */
export function shapeHandlesOf(place: EntityPlace, zoom: number): Handle[] {
  const { entity, geometry, bounds } = place;
  if (!entity.data) return [];
  const middles = segmentsOf(geometry).flatMap(([from, to], index): Handle | [] =>
    Math.hypot(to.x - from.x, to.y - from.y) * zoom < SHORTEST_SIDE
      ? []
      : { kind: 'insert', entity, index: index + 1, at: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } },
  );
  const followed = referencesOf(entity)
    .slice(0, MOST_FOLLOWED)
    .map(({ reference }, index): Handle => ({
      kind: 'follow',
      entity,
      reference,
      at: { x: bounds.x + bounds.width + ((index + 1) * HANDLE_STALK) / zoom, y: centreOf(bounds).y },
    }));
  return [
    ...(hasSize(geometry.shape) ? resizeHandlesOf(place, zoom) : []),
    ...geometry.points.map((at, index): Handle => ({ kind: 'point', entity, index, at })),
    ...middles,
    ...followed,
  ];
}

/** The middle of the cell there. */
export function snappedToMiddle(projection: Projection, point: Point): Point {
  const { x, y } = projection.cellAt(point);
  const box = projection.box(x, y);
  return { x: box.x + (box.width >> 1), y: box.y + (box.height >> 1) };
}

/** The nearest corner of the box of the cell there. */
export function snappedToCorner(projection: Projection, point: Point): Point {
  const cell = projection.cellAt(point);
  const { x, y, width, height } = projection.box(cell.x, cell.y);
  return { x: point.x < x + width / 2 ? x : x + width, y: point.y < y + height / 2 ? y : y + height };
}

/** The opposite side stays where it is, however the box is turned. */
export function resizedTo({ entity, layer, geometry }: EntityPlace, side: Point, to: Point): Entity {
  const { x, y, width, height, rotation } = geometry;
  const centre = centreOf(geometry);
  const upright = rotateAbout(to, centre, -rotation);
  const span = (start: number, length: number, moved: number, end: number): [start: number, length: number] => {
    const fixed = moved < 0 ? start + length : start;
    return moved === 0
      ? [start, length]
      : [Math.min(fixed, Math.round(end)), Math.abs(Math.round(end) - fixed) || length];
  };
  const [[left, across], [top, down]] = [span(x, width, side.x, upright.x), span(y, height, side.y, upright.y)];
  const middle = rotateAbout({ x: left + across / 2, y: top + down / 2 }, centre, rotation);
  return withRect(projectionOf(layer), entity, {
    x: middle.x - across / 2,
    y: middle.y - down / 2,
    width: across,
    height: down,
  });
}

export function fewestPoints(shape: Shape): number {
  return shape === 'polygon' ? 3 : 2;
}
