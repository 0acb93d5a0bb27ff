import type { Point, Rect, Size } from '../../core/geometry';
import { countOf } from '../../core/text';
import type { SourceRecord } from '../common/sourceRecord';
import type { ImportReport } from '../common/report';

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

export function shapeOf(object: SourceRecord): (typeof SHAPES)[number] | 'rectangle' {
  return SHAPES.find((shape) => object.raw(shape)) ?? 'rectangle';
}

/** Clockwise about 0, 0. */
export function rotated({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [x, x + width].flatMap((edge) => [
    { x: edge, y },
    { x: edge, y: y + height },
  ]);
}

export function boundsOf(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function outlineOf(object: SourceRecord, project: (point: Point) => Point): Point[] {
  const shape = shapeOf(object);
  const position = { x: object.number('x', 0), y: object.number('y', 0) };
  const points =
    shape === 'polygon' || shape === 'polyline'
      ? object.list(shape).map((point) => ({ x: point.number('x'), y: point.number('y') }))
      : cornersOf({ x: 0, y: 0, width: object.number('width', 0), height: object.number('height', 0) });
  const pivot = project(position);
  return points.map(({ x, y }) => {
    const drawn = project({ x: position.x + x, y: position.y + y });
    const arm = rotated({ x: drawn.x - pivot.x, y: drawn.y - pivot.y }, object.number('rotation', 0));
    return { x: pivot.x + arm.x, y: pivot.y + arm.y };
  });
}

/** The one box around a tile's collision shapes, in its pixels. On an isometric tileset they lie on its `diamond`. */
export function collisionOf(
  tile: SourceRecord,
  size: Size,
  diamond: Size | undefined,
  report: ImportReport,
): Rect | undefined {
  const objects = tile.child('objectgroup')?.list('objects') ?? [];
  const project = ({ x, y }: Point): Point =>
    diamond
      ? { x: (((x - y) / diamond.height + 1) * diamond.width) / 2, y: (x + y) / 2 + size.height - diamond.height }
      : { x, y };
  const outlines = objects
    .map((object) => outlineOf(object, project))
    .filter((outline) => {
      const { width, height } = boundsOf(outline);
      return width > 0 || height > 0;
    });
  const isExact = (object: SourceRecord): boolean =>
    shapeOf(object) === 'rectangle' && object.number('rotation', 0) % 90 === 0;
  if (objects.length > 0 && (diamond || objects.length > 1 || !objects.every(isExact))) {
    report.loss(
      'collision-shape',
      (count) =>
        `A tile has one collision box, so the box around the shapes stands for them on ${countOf(count, 'tile')}.`,
      {
        location: { path: tile.file },
      },
    );
  }
  return outlines.length > 0 ? boundsOf(outlines.flat()) : undefined;
}
