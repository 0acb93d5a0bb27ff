import type { Point } from '../../core/geometry';
import type { StoredEnum } from '../../core/stored';

/** In the engine's numbering. */
export const COORDINATE_SYSTEMS = [
  'Orthogonal',
  'IsometricRhombic',
  'IsometricAxial',
  'HexAxialFlatTop',
  'HexAxialPointedTop',
  'ObliqueRight',
  'ObliqueLeft',
] as const;
export type CoordinateSystem = (typeof COORDINATE_SYSTEMS)[number];

/** The part of a layer that decides where its cells lie. */
export interface LayerGeometry {
  readonly coordinateSystemType: StoredEnum<CoordinateSystem>;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly originPx: Point;
}

export interface LayerExtent extends LayerGeometry {
  readonly columns: number;
  readonly rows: number;
}
