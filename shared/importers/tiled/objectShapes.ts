// The objects of a map that have no picture, as the shapes of entities.
import type { Point } from '../../core/geometry';
import { rotateAbout, tidyPoint, type Geometry } from '../../entities/geometry';
import type { Shape } from '../../entities/types';
import { storedRotation } from '../../runtime/placement';
import { plainValue, type ImportedValue } from '../common/importedTypes';
import { boxOutline, ellipseOutline } from '../common/shapeWalls';
import type { SourceRecord } from '../common/sourceRecord';
import type { MapGrid } from './grid';
import { shapeOf } from './shapes';

/** The type of an object that has no class. */
export const SHAPE_TYPES: Readonly<Record<Shape, string>> = {
  point: 'Marker',
  box: 'Zone',
  ellipse: 'Circle',
  path: 'Path',
  polygon: 'Area',
};

/** In the world. `offset` is that of its layer. */
export function geometryOfObject(object: SourceRecord, grid: MapGrid, offset: Point): Geometry {
  const kind = shapeOf(object);
  const project = (point: Point): Point => {
    const { x, y } = grid.objectPoint(point);
    return { x: x + offset.x, y: y + offset.y };
  };
  const position = { x: object.number('x', 0), y: object.number('y', 0) };
  const [width, height] = [object.number('width', 0), object.number('height', 0)];
  const degrees = object.number('rotation', 0);
  const pivot = project(position);
  const place = ({ x, y }: Point): Point =>
    tidyPoint(rotateAbout(project({ x: position.x + x, y: position.y + y }), pivot, degrees));
  const plain = { ...pivot, width: 0, height: 0, rotation: 0, points: [] };
  const through = (shape: Shape, outline: readonly Point[]): Geometry => {
    const points = outline.map(place);
    return points.length === 0 ? { ...plain, shape: 'point' } : { ...plain, ...points[0], shape, points };
  };

  if (kind === 'polygon' || kind === 'polyline') {
    return through(
      kind === 'polygon' ? 'polygon' : 'path',
      object.list(kind).map((point) => ({ x: point.number('x'), y: point.number('y') })),
    );
  }
  if (kind === 'point' || (width === 0 && height === 0)) return { ...plain, shape: 'point' };
  const own = { x: Math.min(0, width), y: Math.min(0, height), width: Math.abs(width), height: Math.abs(height) };
  const isRound = kind === 'ellipse' || kind === 'capsule';
  // Shapes lie along the grid's axes there. Text is upright everywhere.
  const isSlanted = grid.orientation === 'isometric' || grid.orientation === 'oblique';
  if (isSlanted && kind !== 'text') return through('polygon', isRound ? ellipseOutline(own) : boxOutline(own));
  const size = isSlanted ? { x: own.width, y: own.height } : grid.objectPoint({ x: own.width, y: own.height });
  // Tiled turns an object about its position, and the engine a sprite about its centre.
  const centre = rotateAbout(
    { x: pivot.x + (Math.sign(width) * size.x) / 2, y: pivot.y + (Math.sign(height) * size.y) / 2 },
    pivot,
    degrees,
  );
  const corner = tidyPoint({ x: centre.x - size.x / 2, y: centre.y - size.y / 2 });
  return {
    ...plain,
    ...corner,
    shape: isRound ? 'ellipse' : 'box',
    width: size.x,
    height: size.y,
    rotation: storedRotation(degrees),
  };
}

/** The words of a text object and how they are set, as values. */
export function textValuesOf(object: SourceRecord): ImportedValue[] {
  const text = shapeOf(object) === 'text' ? object.child('text') : undefined;
  return (text?.names() ?? []).map((name) => {
    const value = text?.raw(name);
    return plainValue(
      name === 'text' ? name : `text.${name}`,
      typeof value === 'string' ? value : JSON.stringify(value ?? ''),
    );
  });
}
