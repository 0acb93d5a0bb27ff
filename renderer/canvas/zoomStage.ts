import type Konva from 'konva';
import Core from 'konva/lib/Core';
import { intersection, type Point, type Rect } from '#shared/core/geometry';
import type { Redraw, View, Viewport } from '#shared/studio/view/viewport';
import { canvasColours, type CanvasColours } from '#renderer/ui/theme/canvasColours';

/**
 * The context is cleared, unsmoothed and set to world coordinates: one CSS pixel is `1 / view.zoom`.
 * Return `true` to be called again in the next frame.
 */
export type Draw = (context: CanvasRenderingContext2D, view: View) => boolean | void;

export interface ZoomScene {
  readonly draw: Draw;
  /** Above the content, and redrawn without it. */
  readonly drawOverlay?: Draw;
  /** False leaves out the checkerboard, for content that paints its own ground. */
  readonly checkerboard?: boolean;
}

// Otherwise every change to a node draws its layer once more, in a frame of Konva's own.
Core.autoDrawEnabled = false;

const CHECKER_SIDE = 8;
/** A large tile: software drawing repeats it far more quickly than a small one. */
const CHECKERS_ACROSS = 32;

function checkerTile(colours: CanvasColours, pixelRatio: number): OffscreenCanvas {
  const side = Math.round(CHECKER_SIDE * pixelRatio);
  const tile = new OffscreenCanvas(side * CHECKERS_ACROSS, side * CHECKERS_ACROSS);
  const context = tile.getContext('2d', { alpha: false });
  for (let row = 0; context && row < CHECKERS_ACROSS; row++) {
    for (let column = 0; column < CHECKERS_ACROSS; column++) {
      context.fillStyle = (row + column) % 2 ? colours.checkerB : colours.checkerA;
      context.fillRect(column * side, row * side, side, side);
    }
  }
  return tile;
}

/** The Konva stage of a ZoomView: it follows the element's size and draws only when asked. */
export class ZoomStage {
  readonly #stage: Konva.Stage;
  readonly #content = new Core.Layer({ listening: false });
  readonly #overlay = new Core.Layer({ listening: false, visible: false });
  #handles: Konva.Group | undefined;
  #checker: { tile: OffscreenCanvas; colours: CanvasColours; pixelRatio: number } | undefined;
  #frame: number | undefined;
  #isContentStale = true;
  #isOverlayStale = true;
  #isResizing = false;
  #fault: { error: unknown } | undefined;
  #scaleWatch: MediaQueryList | undefined;
  readonly #resizes = new ResizeObserver(() => this.#measure());
  readonly #stopRedraws: () => void;

  constructor(
    private readonly container: HTMLDivElement,
    private readonly viewport: Viewport,
    private readonly scene: () => ZoomScene,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.#stage = new Core.Stage({ container, width: 0, height: 0 });
    this.#content.add(this.#shape((context) => this.#drawContent(context)));
    this.#overlay.add(this.#shape((context) => this.#drawInWorld(context, this.scene().drawOverlay, 'overlay')));
    this.#stage.add(this.#content, this.#overlay);
    this.#stopRedraws = viewport.onRedraw((what) => this.#request(what));
    this.#resizes.observe(container);
    this.#watchScale();
  }

  /** Adds a group, in world coordinates, whose nodes take pointer events. Only then does a layer listen. */
  addHandles(): Konva.Group {
    this.#handles = new Core.Group();
    this.#overlay.add(this.#handles).listening(true);
    this.#request('overlay');
    return this.#handles;
  }

  removeHandles(): void {
    this.#handles?.destroy();
    this.#handles = undefined;
    this.#overlay.listening(false);
    this.#request('overlay');
  }

  isOverHandle(screen: Point): boolean {
    return this.#handles !== undefined && this.#overlay.getIntersection(screen) !== null;
  }

  destroy(): void {
    this.#stopRedraws();
    this.#resizes.disconnect();
    this.#scaleWatch?.removeEventListener('change', this.#onScaleChange);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.viewport.setSize({ width: 0, height: 0 }, devicePixelRatio);
    this.#stage.destroy();
  }

  #shape(draw: (context: CanvasRenderingContext2D) => void): Konva.Shape {
    const sceneFunc = ({ _context: context }: Konva.Context): void => {
      if (this.viewport.view.width === 0 || this.#isResizing) return;
      try {
        draw(context);
      } catch (error) {
        this.#fault ??= { error };
        this.onFault(this.#fault.error);
      }
    };
    return new Core.Shape({ sceneFunc, listening: false, perfectDrawEnabled: false });
  }

  readonly #onScaleChange = (): void => {
    this.#watchScale();
    this.#measure();
  };

  #watchScale(): void {
    this.#scaleWatch = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#scaleWatch.addEventListener('change', this.#onScaleChange, { once: true });
  }

  #measure(): void {
    const ratio = devicePixelRatio;
    const { clientWidth, clientHeight } = this.container;
    const isHidden = clientWidth === 0 || clientHeight === 0;
    // Whole device pixels, and a hair more because Konva truncates; the canvas is then never stretched.
    const whole = (side: number): number => (isHidden ? 0 : (Math.round(side * ratio) + 1e-6) / ratio);
    const size = { width: whole(clientWidth), height: whole(clientHeight) };
    this.viewport.setSize(size, ratio);
    for (const canvas of [this.#content.getCanvas(), this.#overlay.getCanvas()]) {
      if (canvas.getPixelRatio() !== ratio) canvas.setPixelRatio(ratio);
    }
    // Konva would draw for the width and again for the height.
    this.#isResizing = true;
    this.#stage.size(size);
    this.#isResizing = false;
    // At once, so that the view never flashes empty.
    this.#isContentStale = this.#isOverlayStale = true;
    this.#paint();
  }

  #request(what: Redraw): void {
    if (what === 'all') this.#isContentStale = true;
    this.#isOverlayStale = true;
    if (this.viewport.view.width > 0) this.#frame ??= requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    if (this.viewport.view.width === 0 || this.#fault) return;
    const [content, overlay] = [this.#isContentStale, this.#isOverlayStale];
    this.#isContentStale = this.#isOverlayStale = false;
    if (content) this.#content.drawScene();
    if (!overlay) return;
    // Even an empty canvas costs a blend of the whole view.
    this.#overlay.visible(this.scene().drawOverlay !== undefined || this.#handles !== undefined);
    this.#placeHandles();
    this.#overlay.draw();
  }

  #placeHandles(): void {
    const { x, y, zoom } = this.viewport.view;
    this.#handles?.position({ x: -x * zoom, y: -y * zoom }).scale({ x: zoom, y: zoom });
  }

  #drawContent(context: CanvasRenderingContext2D): void {
    const { draw, checkerboard = true } = this.scene();
    if (checkerboard) this.#drawCheckerboard(context);
    this.#drawInWorld(context, draw, 'all');
  }

  #drawInWorld(context: CanvasRenderingContext2D, draw: Draw | undefined, what: Redraw): void {
    const { view } = this.viewport;
    const scale = view.zoom * view.pixelRatio;
    context.setTransform(scale, 0, 0, scale, -Math.round(view.x * scale), -Math.round(view.y * scale));
    context.imageSmoothingEnabled = false;
    if (draw?.(context, view) === true) this.#request(what);
  }

  #drawCheckerboard(context: CanvasRenderingContext2D): void {
    const { pixelRatio } = this.viewport.view;
    const area = this.#deviceBounds();
    const shown = intersection(area, { x: 0, y: 0, width: context.canvas.width, height: context.canvas.height });
    if (!shown) return;
    const colours = canvasColours();
    if (this.#checker?.colours !== colours || this.#checker.pixelRatio !== pixelRatio) {
      this.#checker = { tile: checkerTile(colours, pixelRatio), colours, pixelRatio };
    }
    const { tile } = this.#checker;
    context.save();
    context.resetTransform();
    context.imageSmoothingEnabled = false;
    // The squares travel with the content.
    const shift = { x: area.x % tile.width, y: area.y % tile.height };
    context.translate(shift.x, shift.y);
    context.fillStyle = context.createPattern(tile, 'repeat') ?? colours.checkerA;
    context.fillRect(shown.x - shift.x, shown.y - shift.y, shown.width, shown.height);
    context.restore();
  }

  #deviceBounds(): Rect {
    const { bounds, view } = this.viewport;
    const scale = view.zoom * view.pixelRatio;
    const x = Math.round((bounds.x - view.x) * scale);
    const y = Math.round((bounds.y - view.y) * scale);
    return { x, y, width: Math.round(bounds.width * scale), height: Math.round(bounds.height * scale) };
  }
}
