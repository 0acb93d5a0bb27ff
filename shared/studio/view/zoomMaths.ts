import { centreOf, clamp, union, type Point, type Rect, type Size } from '#shared/core/geometry';

/** `x` and `y` are the world point at the view's top left; `zoom` is CSS pixels for each world pixel. */
export interface ViewportCamera extends Point {
  readonly zoom: number;
}

export const MIN_ZOOM = 0.0001;
export const MAX_ZOOM = 64;
export const ZOOM_STEP = 1.25;

const MAX_FIT_ZOOM = 16;
/** Room around the content, in CSS pixels. */
const MARGIN = 12;
/** How much of the content a pan must leave in view, in CSS pixels. */
const KEPT_IN_VIEW = 32;

export function limitZoom(zoom: number): number {
  // Steps up and down again must land on exactly 100%, not a hair beside it.
  const whole = Math.round(zoom);
  return clamp(Math.abs(zoom - whole) < 1e-9 ? whole : zoom, MIN_ZOOM, MAX_ZOOM);
}

export function toWorld(camera: ViewportCamera, screen: Point): Point {
  return { x: camera.x + screen.x / camera.zoom, y: camera.y + screen.y / camera.zoom };
}

export function toScreen(camera: ViewportCamera, world: Point): Point {
  return { x: (world.x - camera.x) * camera.zoom, y: (world.y - camera.y) * camera.zoom };
}

export function visibleRect({ x, y, zoom }: ViewportCamera, size: Size): Rect {
  return { x, y, width: size.width / zoom, height: size.height / zoom };
}

/** Puts the world's origin on a whole device pixel. */
export function snapped({ x, y, zoom }: ViewportCamera, pixelRatio: number): ViewportCamera {
  const scale = zoom * pixelRatio;
  return { x: Math.round(x * scale) / scale || 0, y: Math.round(y * scale) / scale || 0, zoom };
}

/** The world point under `screen` stays where it is. */
export function zoomedAt(camera: ViewportCamera, wanted: number, screen: Point): ViewportCamera {
  const zoom = limitZoom(wanted);
  const world = toWorld(camera, screen);
  return { x: world.x - screen.x / zoom, y: world.y - screen.y / zoom, zoom };
}

export function centredOn(world: Point, zoom: number, size: Size): ViewportCamera {
  return { x: world.x - size.width / 2 / zoom, y: world.y - size.height / 2 / zoom, zoom };
}

/** Art that can be enlarged gets a multiple of `step` as its zoom. Whole numbers keep its pixels all one size. */
export function fitted(bounds: Rect, size: Size, step = 1): ViewportCamera {
  const usable = (side: number): number => Math.max(side - 2 * MARGIN, side / 2);
  const exact = Math.min(usable(size.width) / bounds.width, usable(size.height) / bounds.height);
  const zoom = limitZoom(exact >= 1 ? Math.min(Math.floor(exact / step) * step, MAX_FIT_ZOOM) : exact);
  return centredOn(centreOf(bounds), zoom, size);
}

/** The least move that brings `target` into view; one too big for the view is centred. */
export function revealing(camera: ViewportCamera, target: Rect, size: Size): ViewportCamera {
  const view = visibleRect(camera, size);
  function along(start: number, length: number, targetStart: number, targetLength: number): number {
    const spare = length - targetLength;
    if (spare < 0) return targetStart - spare / 2;
    if (targetStart >= start && targetStart <= start + spare) return start;
    const margin = Math.min(MARGIN / camera.zoom, spare / 2);
    return clamp(start, targetStart - spare + margin, targetStart - margin);
  }
  return {
    x: along(view.x, view.width, target.x, target.width),
    y: along(view.y, view.height, target.y, target.height),
    zoom: camera.zoom,
  };
}

/** Stops a pan or zoom from losing the content off the edge. */
export function keptInView(camera: ViewportCamera, bounds: Rect, size: Size): ViewportCamera {
  const view = visibleRect(camera, size);
  function along(start: number, length: number, boundsStart: number, boundsLength: number): number {
    const kept = Math.min(KEPT_IN_VIEW / camera.zoom, boundsLength, length);
    return clamp(start, boundsStart + kept - length, boundsStart + boundsLength - kept);
  }
  return {
    x: along(view.x, view.width, bounds.x, bounds.width),
    y: along(view.y, view.height, bounds.y, bounds.height),
    zoom: camera.zoom,
  };
}

/** The part of the world that the wheel and scrollbars move through: the content, and whatever is in view. */
export function scrollRange(camera: ViewportCamera, bounds: Rect, size: Size): Rect {
  const view = visibleRect(camera, size);
  const margin = MARGIN / camera.zoom;
  const marginX = bounds.width > view.width ? margin : 0;
  const marginY = bounds.height > view.height ? margin : 0;
  return union(view, {
    x: bounds.x - marginX,
    y: bounds.y - marginY,
    width: bounds.width + 2 * marginX,
    height: bounds.height + 2 * marginY,
  });
}

/** `by` is in CSS pixels. */
export function scrolled(camera: ViewportCamera, by: Point, bounds: Rect, size: Size): ViewportCamera {
  const range = scrollRange(camera, bounds, size);
  const view = visibleRect(camera, size);
  const wanted = toWorld(camera, by);
  return {
    x: clamp(wanted.x, range.x, range.x + range.width - view.width),
    y: clamp(wanted.y, range.y, range.y + range.height - view.height),
    zoom: camera.zoom,
  };
}

export function formatZoom(zoom: number): string {
  const percent = zoom * 100;
  return `${percent >= 10 ? Math.round(percent) : Number(percent.toPrecision(2))}%`;
}
