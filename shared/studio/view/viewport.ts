import { centreOf, clamp, hasArea, type Point, type Rect, type Size } from '#shared/core/geometry';
import * as maths from './zoomMaths';
import type { ViewportCamera } from './zoomMaths';

export type { ViewportCamera } from './zoomMaths';

/** What a frame shows. `width` and `height` are CSS pixels; `x` and `y` are snapped to device pixels. */
export interface View extends ViewportCamera, Size {
  readonly pixelRatio: number;
  /** The part of the world in view. */
  readonly visible: Rect;
}

export type Redraw = 'all' | 'overlay';

function isUsable({ x, y, zoom }: ViewportCamera): boolean {
  return Number.isFinite(x + y + zoom) && zoom > 0;
}

/** The camera of one ZoomView. It lives outside React, so that it outlasts the view and moves without rendering. */
export class Viewport {
  /** Unsnapped, so that small moves add up. */
  #camera: ViewportCamera = { x: 0, y: 0, zoom: 1 };
  #size: Size = { width: 0, height: 0 };
  /** When it was last shown. */
  #lastWidth = 0;
  /** World pixels of margin lost to narrowing since the camera was last set. */
  #marginGivenUp = 0;
  #pixelRatio = 1;
  #bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #isFitted = true;
  /** A command that came while the view was hidden. */
  #postponed: (() => void) | undefined;
  #view: View = this.#currentView();
  readonly #listeners = new Set<() => void>();
  readonly #painters = new Set<(what: Redraw) => void>();

  /** `fitStep` below 1 trades even pixels for a fuller view, as a small palette should. */
  constructor(private readonly fitStep = 1) {}

  /** The same object until something changes. */
  get view(): View {
    return this.#view;
  }

  get camera(): ViewportCamera {
    const { x, y, zoom } = this.#view;
    return { x, y, zoom };
  }

  get bounds(): Rect {
    return this.#bounds;
  }

  /** While true, the camera fits again whenever the view or the content changes size. */
  get isFitted(): boolean {
    return this.#isFitted;
  }

  /** Hears of every change to `view`. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Asks for content and overlay to be drawn again in the next frame. */
  readonly invalidate = (): void => this.#painters.forEach((painter) => painter('all'));

  readonly invalidateOverlay = (): void => this.#painters.forEach((painter) => painter('overlay'));

  setCamera(camera: ViewportCamera): void {
    if (!isUsable(camera)) return;
    this.#isFitted = false;
    this.#marginGivenUp = 0;
    this.#postponed = undefined;
    this.#camera = { x: camera.x, y: camera.y, zoom: maths.limitZoom(camera.zoom) };
    this.#publish();
  }

  /** Fits the content, or just `area`. */
  fit(area?: Rect): void {
    if (area) return this.#whenShown(() => this.setCamera(maths.fitted(area, this.#size)));
    this.#isFitted = true;
    this.#postponed = undefined;
    this.#publish();
  }

  /** Zooms about a point of the view, by default its centre. */
  zoomTo(zoom: number, screen?: Point): void {
    this.#whenShown(() => {
      const about = screen ?? centreOf({ x: 0, y: 0, ...this.#size });
      this.#moveWithinReach(maths.zoomedAt(this.#camera, zoom, about));
    });
  }

  zoomIn(screen?: Point): void {
    this.zoomTo(this.#camera.zoom * maths.ZOOM_STEP, screen);
  }

  zoomOut(screen?: Point): void {
    this.zoomTo(this.#camera.zoom / maths.ZOOM_STEP, screen);
  }

  centreOn(world: Point): void {
    this.#whenShown(() => this.setCamera(maths.centredOn(world, this.#camera.zoom, this.#size)));
  }

  /** Scrolls no further than is needed to show `area`. */
  reveal(area: Rect): void {
    this.#whenShown(() => this.#moveIfNew(maths.revealing(this.#camera, area, this.#size)));
  }

  /** Moves the camera by CSS pixels, as far as leaves some of the content in view. */
  panBy(by: Point): void {
    this.#moveWithinReach({ ...maths.toWorld(this.#camera, by), zoom: this.#camera.zoom });
  }

  /** Moves the camera by CSS pixels, as far as the content's edge. */
  scrollBy(by: Point): void {
    this.#moveIfNew(maths.scrolled(this.#camera, by, this.#bounds, this.#size));
  }

  worldToScreen(world: Point): Point {
    return maths.toScreen(this.#view, world);
  }

  screenToWorld(screen: Point): Point {
    return maths.toWorld(this.#view, screen);
  }

  /** For ZoomView. A hidden view has no size. */
  setSize(size: Size, pixelRatio: number): void {
    if (hasArea(size)) {
      this.#giveUpMargin(this.#lastWidth - size.width);
      this.#lastWidth = size.width;
    }
    this.#size = size;
    this.#pixelRatio = pixelRatio;
    this.#publish();
  }

  /** For ZoomView. */
  setBounds(bounds: Rect): void {
    this.#bounds = bounds;
    this.#publish();
  }

  /** For ZoomView. */
  onRedraw(painter: (what: Redraw) => void): () => void {
    this.#painters.add(painter);
    return () => this.#painters.delete(painter);
  }

  /**
   * A view that narrows, as in a split, takes half of the loss from the blank left of the content, and returns it on
   * widening. A change of height moves nothing, since a banner may come during a stroke.
   */
  #giveUpMargin(lostWidth: number): void {
    const { x, zoom } = this.#camera;
    const shift = clamp(lostWidth / 2 / zoom, -this.#marginGivenUp, Math.max(0, this.#bounds.x - x));
    this.#marginGivenUp += shift;
    this.#camera = { ...this.#camera, x: x + shift };
  }

  #isShown(): boolean {
    return hasArea(this.#size) && hasArea(this.#bounds);
  }

  #whenShown(command: () => void): void {
    if (this.#isShown()) command();
    else this.#postponed = command;
  }

  #moveWithinReach(camera: ViewportCamera): void {
    this.setCamera(maths.keptInView(camera, this.#bounds, this.#size));
  }

  #moveIfNew(camera: ViewportCamera): void {
    if (Math.hypot(camera.x - this.#camera.x, camera.y - this.#camera.y) > 1e-6) this.setCamera(camera);
  }

  #currentView(): View {
    const camera = maths.snapped(this.#camera, this.#pixelRatio);
    const { width, height } = this.#size;
    return { ...camera, width, height, pixelRatio: this.#pixelRatio, visible: maths.visibleRect(camera, this.#size) };
  }

  #publish(): void {
    if (this.#isShown()) {
      if (this.#isFitted) this.#camera = maths.fitted(this.#bounds, this.#size, this.fitStep);
      const command = this.#postponed;
      this.#postponed = undefined;
      command?.();
    }
    const view = this.#currentView();
    const keys = ['x', 'y', 'zoom', 'width', 'height', 'pixelRatio'] as const;
    if (keys.every((key) => view[key] === this.#view[key])) return;
    this.#view = view;
    this.invalidate();
    this.#listeners.forEach((listener) => listener());
  }
}

/** Without a saved camera, the first show fits the content. */
export function createViewport(saved?: ViewportCamera): Viewport {
  const viewport = new Viewport();
  if (saved) viewport.setCamera(saved);
  return viewport;
}
