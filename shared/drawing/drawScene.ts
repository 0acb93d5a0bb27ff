import { hasArea, intersection, union, type Rect } from '../core/geometry';
import { layerBounds } from '../grid/projections';
import { createPixels, type Pixels } from '../pictures/pixels';
import { drawPlane } from './drawPlane';
import { forEachCell } from './plane';
import { Raster } from './raster';
import { ScenePlanes, cornerOf, deviceSizeOf, scaleOf, type SceneContent, type SceneView } from './sceneView';

/** Drawing goes square by square, which keeps the lists that are sorted short. */
const SQUARE = 512;

/** Draws a view in one go, with nothing kept, on a transparent background. Opacities count as 1. */
export function drawScene(view: SceneView): Pixels {
  const { width, height } = deviceSizeOf(view);
  const pixels = createPixels(width, height);
  const raster = new Raster(pixels);
  const scale = scaleOf(view);
  for (const { plane, parallax } of new ScenePlanes().planesOf(view, scale)) {
    const corner = cornerOf(view, parallax);
    for (let y = corner.y; y < corner.y + height; y += SQUARE) {
      for (let x = corner.x; x < corner.x + width; x += SQUARE) {
        const clip = intersection({ x, y, width: SQUARE, height: SQUARE }, { ...corner, width, height });
        if (!clip) continue;
        raster.aim(scale, corner, clip);
        drawPlane(plane, raster);
      }
    }
  }
  return pixels;
}

/**
 * Around the cells of the visible layers and all that is drawn on them, overhang and sprites included, with no parallax
 * or wrapping. Undefined if that is nothing. It reads every cell.
 */
export function drawnBounds(content: SceneContent): Rect | undefined {
  const visible = content.scene.layers.filter((layer) => content.styleOf?.(layer)?.visible ?? layer.visible);
  const rects = visible.map(layerBounds);
  for (const { plane } of new ScenePlanes().planesOf({ ...content, flat: true }, 1)) {
    if (plane.kind !== 'pictures') continue;
    for (const { graphic } of plane.sprites) rects.push(graphic);
    const { reach } = plane.table;
    if (!reach) continue;
    const { projection, cells } = plane.lattice;
    const inner = projection.boundsOf(cells);
    let [left, top, right, bottom] = [inner.x, inner.y, inner.x + inner.width, inner.y + inner.height];
    // A negative overhang can move a tile wholly out of the layer.
    const spare = Math.abs(reach.x) + Math.abs(reach.y) + reach.width + reach.height;
    const all = { x: left - spare, y: top - spare, width: inner.width + 2 * spare, height: inner.height + 2 * spare };
    forEachCell(plane, all, (graphic, x, y) => {
      left = Math.min(left, x + graphic.x);
      top = Math.min(top, y + graphic.y);
      right = Math.max(right, x + graphic.x + graphic.width);
      bottom = Math.max(bottom, y + graphic.y + graphic.height);
    });
    rects.push({ x: left, y: top, width: right - left, height: bottom - top });
  }
  const solid = rects.filter(hasArea);
  return solid.reduce<Rect | undefined>((all, rect) => union(all ?? rect, rect), undefined);
}
