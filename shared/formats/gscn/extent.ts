import { hasArea, union, type Rect, type Size } from '../../core/geometry';
import { layerBounds, projectionOf } from '../../grid/projections';
import type { Scene } from './model';

/** Around the cells of all layers, hidden ones too, in world pixels. Undefined if there is no cell. */
export function sceneBounds({ layers }: Pick<Scene, 'layers'>): Rect | undefined {
  const solid = layers.map(layerBounds).filter(hasArea);
  return solid.reduce<Rect | undefined>((all, rect) => union(all ?? rect, rect), undefined);
}

/** The ground that a scene covers. */
export interface SceneExtent {
  readonly bounds: Rect;
  /** The size of its smallest cells. */
  readonly cell: Size;
}

/** A backdrop that moves with the camera is no ground, unless the scene has nothing else. */
export function sceneExtent({ layers }: Scene): SceneExtent | undefined {
  const solid = layers.filter((layer) => hasArea(layerBounds(layer)));
  const fixed = solid.filter(({ parallax }) => parallax === 1);
  const counted = fixed.length > 0 ? fixed : solid;
  const bounds = sceneBounds({ layers: counted });
  const least = (side: 'tileWidth' | 'tileHeight'): number =>
    Math.min(...counted.map((layer) => projectionOf(layer)[side]));
  return bounds && { bounds, cell: { width: least('tileWidth'), height: least('tileHeight') } };
}
