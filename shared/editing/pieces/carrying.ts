// Entities go along with the cells that they stand in.
import { centreOf, samePoint, type Point } from '../../core/geometry';
import { shapeOf, withFieldValues, type Entity } from '../../entities/entity';
import { isPoint } from '../../entities/fields';
import { geometryOf, pointOf, tidyPoint } from '../../entities/geometry';
import { hasSize } from '../../entities/types';
import { mapValues } from '../../entities/values';
import type { Layer } from '../../formats/gscn/model';
import { changed } from '../../formats/references/visitor';
import { projectionOf } from '../../grid/projections';
import { maskHas, type SelectionMask } from '../../grid/selectionMask';
import { withPoint } from '../entities/shaping';
import { carryCell, staggeredAxis, systemOf } from '../scene/cellSpace';
import { middleOf, type LevelContent, type PiecePlace } from './piece';

export function isZone(entity: Entity): boolean {
  return entity.data !== undefined && hasSize(shapeOf(entity)) && !entity.frame;
}

/** The point by which an entity belongs to a cell: a zone's middle, or where anything else stands. */
export function homeOf(layer: Layer, entity: Entity): Point {
  const projection = projectionOf(layer);
  return isZone(entity) ? centreOf(geometryOf(projection, entity)) : pointOf(projection, entity);
}

export function withPointValues(entity: Entity, change: (point: Point) => Point): Entity {
  return withFieldValues(entity, (values) =>
    mapValues(values, (value) => (isPoint(value) ? changed(value, tidyPoint(change(value))) : value)),
  );
}

/** As far as the one corner is from the other. The points in its fields go as far. */
export function carriedEntity(entity: Entity, from: PiecePlace, to: PiecePlace): Entity {
  const system = systemOf(to.layer);
  const { x, y } = entity.position;
  const cell = { x: Math.floor(x), y: Math.floor(y) };
  const carried = carryCell(system, cell, from.corner, to.corner);
  const position = { x: Number((carried.x + x - cell.x).toFixed(6)), y: Number((carried.y + y - cell.y).toFixed(6)) };
  const [start, end] = [middleOf(from.layer, from.corner), middleOf(to.layer, to.corner)];
  const shifted = (point: Point): Point => ({ x: point.x + end.x - start.x, y: point.y + end.y - start.y });
  const moved = withPointValues({ ...entity, position: { ...entity.position, ...position } }, shifted);
  // Between the staggered lines of hexes, a fraction of a cell is not the same everywhere.
  const isExact = !staggeredAxis(system) || samePoint(cell, entity.position);
  return isExact ? moved : withPoint(projectionOf(to.layer), moved, shifted(pointOf(projectionOf(from.layer), entity)));
}

/** Those that stand in some cells of a layer. A zone that reaches well beyond them is no part of them. */
export function entitiesInCells(
  { scene, entities }: LevelContent,
  layer: Layer,
  cells: SelectionMask,
  isCandidate: (entity: Entity) => boolean,
): Entity[] {
  const projection = projectionOf(layer);
  const extent = projection.boundsOf(cells.bounds);
  const layers = new Map(scene.layers.map((one) => [one.id, one]));
  return entities.filter((entity) => {
    const own = isCandidate(entity) && layers.get(entity.sceneLayerId);
    if (!own) return false;
    const { x, y } = projection.cellAt(homeOf(own, entity));
    if (!maskHas(cells, x, y)) return false;
    if (!isZone(entity)) return true;
    const { width, height } = geometryOf(projectionOf(own), entity);
    return width <= extent.width + 2 * layer.tileWidth && height <= extent.height + 2 * layer.tileHeight;
  });
}
