// A background is a layer of one cell, as large as its one frame.
import { boxOf, ORIGIN, type Size } from '../../core/geometry';
import { sameValue } from '../../core/sameValue';
import { uniqueName } from '../../core/text';
import { sceneExtent } from '../../formats/gscn/extent';
import { EMPTY_LAYER, type Layer, type Scene } from '../../formats/gscn/model';
import type { Tilesheet } from '../../formats/gts/model';
import { frameRect, hasFrame } from '../../formats/gts/slicing';
import { editGrid } from '../../grid/gridEditor';
import { EMPTY_GRID } from '../../grid/tileGrid';
import type { FrameRef } from '../../grid/tileState';
import { frontToBack, reorderLayers } from './layers';
import { tileOfFrame } from './tiles';

export interface BackgroundLook {
  readonly parallax: number;
  readonly wrapHorizontally: boolean;
  readonly wrapVertically: boolean;
}

export const DEFAULT_LOOK: BackgroundLook = { parallax: 0.5, wrapHorizontally: true, wrapVertically: false };

/**
 * The new layer is the last of `layers`. It starts at the scene's top left, behind the ground and in front of the
 * backgrounds that move more slowly. No other layer changes its `ZOrder` unless that is needed to make room.
 */
export function withBackground(scene: Scene, name: string, frame: FrameRef, size: Size, look: BackgroundLook): Scene {
  const corner = sceneExtent(scene)?.bounds ?? ORIGIN;
  const layer: Layer = {
    ...EMPTY_LAYER,
    ...look,
    id: uniqueName(
      name,
      scene.layers.map(({ id }) => id),
    ),
    columns: 1,
    rows: 1,
    tileWidth: size.width,
    tileHeight: size.height,
    originPx: { x: 0 - Math.round(corner.x), y: 0 - Math.round(corner.y) },
    zOrder: Math.min(1, ...scene.layers.map(({ zOrder }) => zOrder)) - 1,
    tiles: editGrid(EMPTY_GRID, (editor) => editor.set(0, 0, tileOfFrame(frame))),
  };
  const added = { ...scene, layers: [...scene.layers, layer] };
  const order = frontToBack(scene).flatMap((index) => scene.layers[index] ?? []);
  const before = order.findLastIndex(({ parallax }) => parallax > look.parallax || parallax >= 1) + 1;
  return reorderLayers(added, [order.length], before);
}

/** The frame that shows all of a picture, if the sheet has one. */
export function wholeFrameOf({ name, regions }: Tilesheet, picture: Size): FrameRef | undefined {
  const region = regions.find((one) => hasFrame(one, 0, 0) && sameValue(frameRect(one, 0, 0), boxOf(picture)));
  return region && { tilesheet: name, regionName: region.name, xTile: 0, yTile: 0 };
}
