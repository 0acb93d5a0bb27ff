// Shapes as blocking tiles without pictures. The engine collides only boxes, and wall layers follow only tiles.
import { ContentError } from '../../core/diagnostics';
import { boxOf, centreOf, edgesBetween, intersection, union, type Point, type Rect } from '../../core/geometry';
import { memo } from '../../core/memo';
import { boundsOfGeometry, rotateAbout, segmentsOf, type Geometry } from '../../entities/geometry';
import { hasSize } from '../../entities/types';
import type { Layer } from '../../formats/gscn/model';
import { GridEditor } from '../../grid/gridEditor';
import { cellKey, cellOfKey, EMPTY_GRID, type TileGrid } from '../../grid/tileGrid';
import { DEFAULT_TILE, type TileState } from '../../grid/tileState';

/** Boxes in one cell that cannot be joined go on further layers, and past these into the box around them. */
const MOST_BOXES = 4;
const ELLIPSE_SIDES = 24;
/** Of cells times corners, which is what cutting shapes into cells costs. */
const MOST_WORK = 2 ** 25;

export function ellipseOutline({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: ELLIPSE_SIDES }, (_, at) => {
    const angle = (2 * Math.PI * at) / ELLIPSE_SIDES;
    return { x: x + ((1 + Math.cos(angle)) * width) / 2, y: y + ((1 + Math.sin(angle)) * height) / 2 };
  });
}

/** Clockwise from the top left. */
export function boxOutline({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** A path is a fence two pixels thick. A point covers nothing. */
function outlinesOf(geometry: Geometry): (readonly Point[])[] {
  const { shape, points, rotation } = geometry;
  if (shape === 'polygon') return [points];
  if (hasSize(shape)) {
    const outline = (shape === 'box' ? boxOutline : ellipseOutline)(geometry);
    return [outline.map((point) => rotateAbout(point, centreOf(geometry), rotation))];
  }
  return segmentsOf(geometry).map(([from, to]) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const beside = ({ x, y }: Point, side: number): Point => ({
      x: x + (side * (from.y - to.y)) / length,
      y: y + (side * (to.x - from.x)) / length,
    });
    return [beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)];
  });
}

/** The part of a polygon on one side of a line across an axis. */
function cut(outline: readonly Point[], axis: keyof Point, at: number, side: 1 | -1): Point[] {
  return outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    const [near, far] = [(from[axis] - at) * side, (to[axis] - at) * side];
    const share = near / (near - far);
    const crossing =
      near * far < 0 ? [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }] : [];
    return near >= 0 ? [from, ...crossing] : crossing;
  });
}

function areaOf(outline: readonly Point[]): number {
  const twice = outline.reduce((sum, from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    return sum + from.x * to.y - to.x * from.y;
  }, 0);
  return Math.abs(twice) / 2;
}

/** The pieces of a polygon in each of `count` bands across an axis. */
function bands(outline: readonly Point[], axis: keyof Point, step: number, count: number): [number, Point[]][] {
  const least = outline.reduce((all, point) => Math.min(all, point[axis]), Infinity);
  const most = outline.reduce((all, point) => Math.max(all, point[axis]), -Infinity);
  const pieces: [number, Point[]][] = [];
  for (let band = Math.max(0, Math.floor(least / step)); band < Math.min(count, most / step); band++) {
    pieces.push([band, cut(cut(outline, axis, band * step, 1), axis, (band + 1) * step, -1)]);
  }
  return pieces;
}

function joined(boxes: readonly Rect[], added: Rect): Rect[] {
  const area = (box: Rect | undefined): number => (box ? box.width * box.height : 0);
  const exact = boxes.find(
    (box) => area(union(box, added)) === area(box) + area(added) - area(intersection(box, added)),
  );
  const partner = exact ?? (boxes.length < MOST_BOXES ? undefined : boxes.at(-1));
  return partner
    ? joined(
        boxes.filter((box) => box !== partner),
        union(partner, added),
      )
    : [...boxes, added];
}

/** For an orthogonal layer. `inexact` counts the shapes that block more than they cover, `outside` those beyond the layer. */
export function wallsOfShapes(
  layer: Layer,
  shapes: readonly Geometry[],
): { grids: TileGrid[]; inexact: number; outside: number } {
  const { tileWidth: width, tileHeight: height, originPx } = layer;
  const cells = new Map<number, Rect[]>();
  let [inexact, outside, work] = [0, 0, 0];
  for (const geometry of shapes) {
    let [isExact, isInside] = [true, false];
    for (const world of outlinesOf(geometry)) {
      const outline = world.map(({ x, y }) => ({ x: x + originPx.x, y: y + originPx.y }));
      for (const [row, strip] of bands(outline, 'y', height, layer.rows)) {
        const pieces = bands(strip, 'x', width, layer.columns);
        if ((work += outline.length + pieces.length * strip.length) > MOST_WORK) {
          const message = 'The shapes cover too many cells to become walls.';
          throw new ContentError({
            code: 'too-large',
            message,
            remedy: 'Split the map, or choose other collision layers.',
          });
        }
        for (const [column, piece] of pieces) {
          const area = areaOf(piece);
          if (area < 0.25) continue;
          const bounds = boundsOfGeometry({ ...geometry, ...piece[0], shape: 'polygon', points: piece });
          const [x, y] = [Math.round(bounds.x), Math.round(bounds.y)];
          const size = {
            width: Math.round(bounds.x + bounds.width) - x,
            height: Math.round(bounds.y + bounds.height) - y,
          };
          if (Math.min(size.width, size.height) < 1) continue;
          isExact &&= bounds.width * bounds.height - area < 1;
          isInside = true;
          const key = cellKey(column, row);
          cells.set(key, joined(cells.get(key) ?? [], { x: x - column * width, y: y - row * height, ...size }));
        }
      }
    }
    inexact += Number(!isExact);
    outside += Number(!isInside);
  }
  const editors: GridEditor[] = [];
  const tiles = new Map<string, TileState>();
  for (const [key, boxes] of cells) {
    const { x, y } = cellOfKey(key);
    boxes.forEach((box, level) => {
      const adjustCollisionArea = edgesBetween(box, boxOf({ width, height }));
      const tile = memo(tiles, Object.values(adjustCollisionArea).join(), (): TileState => ({
        ...DEFAULT_TILE,
        collisionType: 'Blocking',
        adjustCollisionArea,
      }));
      (editors[level] ??= new GridEditor(EMPTY_GRID)).set(x, y, tile);
    });
  }
  return { grids: editors.map((editor) => editor.finish()), inexact, outside };
}
