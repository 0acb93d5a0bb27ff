import type { Rect } from '../../core/geometry';
import { known } from '../../core/stored';
import type { ProjectionFamily, Metrics } from './family';
import type { CoordinateSystem, LayerExtent, LayerGeometry } from './geometry';
import { hexFlatTop, hexPointedTop } from './hexagonal';
import { isometricAxial, isometricRhombic } from './isometric';
import { oblique } from './oblique';
import { orthogonal } from './orthogonal';
import { Projection } from './projection';

export type { LayerExtent, LayerGeometry } from './geometry';
export type { Projection } from './projection';

const FAMILIES: Record<CoordinateSystem, (metrics: Metrics) => ProjectionFamily> = {
  Orthogonal: orthogonal,
  IsometricRhombic: isometricRhombic,
  IsometricAxial: isometricAxial,
  HexAxialFlatTop: hexFlatTop,
  HexAxialPointedTop: hexPointedTop,
  ObliqueRight: (metrics) => oblique(metrics, 'right'),
  ObliqueLeft: (metrics) => oblique(metrics, 'left'),
};

const projections = new WeakMap<LayerGeometry, Projection>();

/** An invalid draft still gets one: an unknown system counts as orthogonal, and a tile is at least one pixel. */
export function projectionOf(layer: LayerGeometry): Projection {
  let projection = projections.get(layer);
  if (!projection) {
    const system = known(layer.coordinateSystemType, 'Orthogonal');
    const [width, height] = [Math.max(1, layer.tileWidth), Math.max(1, layer.tileHeight)];
    const metrics = { width, height, origin: layer.originPx };
    projection = new Projection(system, metrics, FAMILIES[system](metrics));
    projections.set(layer, projection);
  }
  return projection;
}

/** Around all of a layer's cell boxes, in world pixels. Overhang is left out. */
export function layerBounds(layer: LayerExtent): Rect {
  return projectionOf(layer).boundsOf({ x: 0, y: 0, width: layer.columns, height: layer.rows });
}
