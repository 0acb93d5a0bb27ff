import { ORIGIN, type Point } from '../../core/geometry';
import type { CoordinateSystem } from '../../grid/projections/geometry';
import { EMPTY_GRID, type TileGrid } from '../../grid/tileGrid';
import type { Extensible, SourceRef, StoredEnum } from '../common';

export { COORDINATE_SYSTEMS, type CoordinateSystem } from '../../grid/projections/geometry';

export interface Scene extends Extensible {
  readonly id: string;
  readonly collisionGroups: readonly string[];
  readonly collisionProfiles: readonly CollisionProfile[];
  readonly tilesheetSources: readonly SourceRef[];
  readonly animationSources: readonly SourceRef[];
  readonly layers: readonly Layer[];
}

export interface CollisionProfile extends Extensible {
  readonly name: string;
  readonly collisionGroup: string;
  readonly collidesWith: readonly string[];
  readonly collidesWithAll: boolean;
}

export interface Layer extends Extensible {
  readonly id: string;
  readonly coordinateSystemType: StoredEnum<CoordinateSystem>;
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly zOrder: number;
  readonly parallax: number;
  readonly visible: boolean;
  readonly wrapHorizontally: boolean;
  readonly wrapVertically: boolean;
  readonly showGridLines: boolean;
  readonly showCollisionBoxes: boolean;
  readonly originPx: Point;
  readonly defaultTileCollisionProfile: string;
  readonly tiles: TileGrid;
}

export const EMPTY_SCENE: Scene = {
  id: '',
  collisionGroups: [],
  collisionProfiles: [],
  tilesheetSources: [],
  animationSources: [],
  layers: [],
};

export const EMPTY_LAYER: Layer = {
  id: '',
  coordinateSystemType: 'Orthogonal',
  columns: 0,
  rows: 0,
  tileWidth: 32,
  tileHeight: 32,
  zOrder: 0,
  parallax: 1,
  visible: true,
  wrapHorizontally: false,
  wrapVertically: false,
  showGridLines: false,
  showCollisionBoxes: false,
  originPx: ORIGIN,
  defaultTileCollisionProfile: 'World',
  tiles: EMPTY_GRID,
};
