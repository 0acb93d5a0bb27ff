// An older tile that ignores its frame's collision may be meant to, as the water under a bridge is.
import type { Dependencies } from '../../content/dependencies';
import type { Point } from '../../core/geometry';
import type { Layer, Scene } from '../../formats/gscn/model';
import { forEachTile, tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import { layersInDrawOrder } from '../../runtime/placement';
import { everCollides, ignoresFrameCollision } from '../../runtime/storedCollision';
import { sameLattice } from '../walls/wallFunction';
import { pictureKey } from './tiles';

function isWalkedOn(tile: TileState, dependencies: Dependencies): boolean {
  const isShown = tile.visible && pictureKey(tile) !== '';
  return isShown && !everCollides({ ...tile, collisionTypeByFrame: true }, dependencies);
}

/**
 * The cells of such tiles that look like a passage: others of their layer with that picture do follow it, and a layer
 * in front covers them with something that does not collide.
 */
export function likelyPassages(scene: Scene, layer: Layer, dependencies: Dependencies): Point[] {
  const states = usedStates(layer.tiles).map(({ state }) => state);

  const followed = new Set(
    states.filter((state) => state.collisionTypeByFrame && everCollides(state, dependencies)).map(pictureKey),
  );
  const exceptions = new Set(
    states.filter((state) => followed.has(pictureKey(state)) && ignoresFrameCollision(state, dependencies)),
  );
  if (exceptions.size === 0) return [];
  const order = layersInDrawOrder(scene.layers);
  const covers = order
    .slice(order.indexOf(layer) + 1)
    .filter((other) => other.parallax === layer.parallax && sameLattice(other, layer))
    .map(({ tiles }) => {
      const floors = usedStates(tiles).flatMap(({ state }) => (isWalkedOn(state, dependencies) ? state : []));
      return { tiles, floors: new Set<TileState | undefined>(floors) };
    });
  const cells: Point[] = [];
  forEachTile(layer.tiles, (x, y, state) => {
    if (exceptions.has(state) && covers.some(({ tiles, floors }) => floors.has(tileAt(tiles, x, y))))
      cells.push({ x, y });
  });
  return cells;
}
