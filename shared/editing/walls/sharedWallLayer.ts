// Sprites meet only on one layer, so a new one joins the others wherever that does not show.
import type { Dependencies } from '../../content/dependencies';
import { forEachCellIn } from '../../content/derived/blocks';
import type { DerivationInput } from '../../content/derived/derivation';
import { grow, intersection, NO_EDGES, overlaps, type Rect } from '../../core/geometry';
import { known } from '../../core/stored';
import type { Layer } from '../../formats/gscn/model';
import type { Sprite } from '../../formats/gspr/model';
import { projectionOf } from '../../grid/projections';
import { tileAt } from '../../grid/tileGrid';
import { usedStates } from '../../grid/usage';
import { movedRect } from '../../runtime/colliders';
import { layersInDrawOrder, spriteRect, tileOffsetRect, visualBounds } from '../../runtime/placement';
import { regionShowing } from '../../runtime/storedCollision';
import { cellsOf } from '../scene/cellSpace';
import { showsFog } from './fogLayer';
import { holdsSpritesAlike, isWallLayer } from './wallLayers';

function showsTileIn(layer: Layer, area: Rect, dependencies: Dependencies): boolean {
  const projection = projectionOf(layer);
  const drawn = usedStates(layer.tiles).flatMap(({ state }) => {
    const overhang = (state.frame && regionShowing(dependencies, state.frame)?.overhang) ?? NO_EDGES;
    return showsFog(state) || (state.visible && (state.frame ?? state.animationKey)) ? [{ state, overhang }] : [];
  });
  return drawn.some(({ state, overhang }) => {
    const offset = tileOffsetRect(projection, known(state.transform, 'Identity'), overhang);
    const far = Math.abs(offset.x) + Math.abs(offset.y) + offset.width + offset.height;
    const cells = intersection(
      projection.cellsIn(grow(area, { left: far, top: far, right: far, bottom: far })),
      cellsOf(layer),
    );
    let isFound = false;
    if (cells)
      forEachCellIn(
        cells,
        (x, y) =>
          (isFound ||=
            tileAt(layer.tiles, x, y) === state && overlaps(area, movedRect(offset, projection.anchor(x, y)))),
      );
    return isFound;
  });
}

/** A wall layer with colliding sprites on it, to which a sprite can move without passing behind or in front of a tile. */
export function sharedWallLayerFor(
  input: DerivationInput,
  sprite: Sprite,
  inhabitedIds: readonly string[],
): Layer | undefined {
  const layers = layersInDrawOrder(input.scene.layers);
  const from = layers.findIndex(({ id }) => id === sprite.sceneLayerId);
  const own = layers[from];
  if (!own || isWallLayer(input, own.id)) return undefined;
  const hasPicture = sprite.visible && (sprite.frame !== undefined || sprite.animationKey !== undefined);
  const area = visualBounds(spriteRect(projectionOf(own), sprite), sprite.rotation);
  const covers = (layer: Layer): boolean =>
    layer.visible && (layer.parallax !== own.parallax || showsTileIn(layer, area, input.dependencies));
  return layers.find((layer, to) => {
    if (!inhabitedIds.includes(layer.id) || !isWallLayer(input, layer.id) || !holdsSpritesAlike(layer, own))
      return false;
    return !hasPicture || !layers.slice(Math.min(from, to) + 1, Math.max(from, to) + 1).some(covers);
  });
}
