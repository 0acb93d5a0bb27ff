import { clamp, ORIGIN, union, type Point, type Size } from '../core/geometry';
import type { Layer } from '../formats/gscn/model';
import { layerBounds } from '../grid/projections';
import { cameraHolding, HOME_CAMERA, screenToWorld, visibleWorld, type Camera } from './camera';

/** World pixels a second, at every zoom. */
const SPEED = 320;
const FAST_SPEED = 960;
const RESPONSE = 12;
const LONGEST_STEP = 0.05;
const RESTING_SPEED = 0.01;
const WHEEL_NOTCH = 120;
const ZOOM_PER_NOTCH = 1.2;
const ZOOM_SECONDS = 0.25;
const [LEAST_ZOOM, GREATEST_ZOOM] = [0.125, 8];

/** What the held keys ask for. Each part of `direction` is -1, 0 or 1. */
export interface Steering {
  readonly direction: Point;
  readonly fast: boolean;
}

export const NO_STEERING: Steering = { direction: ORIGIN, fast: false };

interface Zooming {
  readonly from: number;
  readonly pointer: Point;
  readonly world: Point;
  readonly parallax: number;
  elapsed: number;
}

/** The steering as a velocity, no faster on a diagonal. */
export function velocityOf({ direction }: Steering, speed: number): Point {
  const scale = speed / (Math.hypot(direction.x, direction.y) || 1);
  return { x: direction.x * scale, y: direction.y * scale };
}

/** The layer whose world stays under the pointer in a zoom: the visible one that moves most like the camera. */
export function referenceLayer<L extends Pick<Layer, 'visible' | 'parallax' | 'zOrder'>>(
  layers: readonly L[],
): L | undefined {
  const moving = layers.filter(({ visible, parallax }) => visible && parallax !== 0);
  moving.sort((a, b) => Math.abs(a.parallax - 1) - Math.abs(b.parallax - 1) || b.zOrder - a.zOrder);
  return moving[0] ?? layers[0];
}

/** Shows the whole of the visible layers that move with the reference layer, centred, as far as the zoom allows. */
export function fittingCamera(layers: readonly Layer[], view: Size): Camera {
  const reference = referenceLayer(layers);
  if (!reference) return HOME_CAMERA;
  const { x, y, width, height } = layers
    .filter(({ visible, parallax }) => visible && parallax === reference.parallax)
    .reduce((all, layer) => union(all, layerBounds(layer)), layerBounds(reference));
  const zoom = clamp(Math.min(view.width / width, view.height / height), LEAST_ZOOM, GREATEST_ZOOM);
  const middle = { x: view.width / 2, y: view.height / 2 };
  return cameraHolding({ x: x + width / 2, y: y + height / 2 }, middle, reference.parallax, zoom);
}

/** The camera of the engine's Scene Viewer: it eases into and out of movement, and zooms about the pointer. */
export class ViewerCamera {
  /** Replaced, never changed, so that a reader can tell by reference whether it has moved. */
  camera: Camera = HOME_CAMERA;
  private velocity = ORIGIN;
  private goal = HOME_CAMERA.zoom;
  private zooming: Zooming | undefined;

  /** Whether `update` would move it with no key held. */
  get isMoving(): boolean {
    return this.zooming !== undefined || this.velocity.x !== 0 || this.velocity.y !== 0;
  }

  /** At once, ending any glide or zoom. */
  jumpTo(camera: Camera = HOME_CAMERA): void {
    this.goal = clamp(camera.zoom, LEAST_ZOOM, GREATEST_ZOOM);
    this.camera = { position: camera.position, zoom: this.goal };
    this.velocity = ORIGIN;
    this.zooming = undefined;
  }

  /** In world pixels. The position is kept in single precision, so that a long move rounds as the engine's does. */
  moveBy({ x, y }: Point): void {
    const { position, zoom } = this.camera;
    if (x === 0 && y === 0) return;
    this.camera = { position: { x: Math.fround(position.x + x), y: Math.fround(position.y + y) }, zoom };
  }

  /** `delta` is 120 for a notch towards zooming in; `parallax` is the reference layer's. */
  wheel(delta: number, pointer: Point, parallax: number): void {
    this.goal = clamp(this.goal * ZOOM_PER_NOTCH ** (delta / WHEEL_NOTCH), LEAST_ZOOM, GREATEST_ZOOM);
    const world = screenToWorld(this.camera, parallax, pointer);
    this.zooming = { from: this.camera.zoom, pointer, world, parallax, elapsed: 0 };
  }

  update(seconds: number, steering: Steering): void {
    this.move(Math.min(seconds, LONGEST_STEP), steering);
    if (this.zooming) this.zoom(seconds, this.zooming);
  }

  private move(seconds: number, steering: Steering): void {
    const target = velocityOf(steering, steering.fast ? FAST_SPEED : SPEED);
    const share = 1 - Math.exp(-RESPONSE * seconds);
    const x = this.velocity.x + (target.x - this.velocity.x) * share;
    const y = this.velocity.y + (target.y - this.velocity.y) * share;
    const rests = target.x === 0 && target.y === 0 && Math.abs(x) < RESTING_SPEED && Math.abs(y) < RESTING_SPEED;
    this.velocity = rests ? ORIGIN : { x, y };
    this.moveBy({ x: this.velocity.x * seconds, y: this.velocity.y * seconds });
  }

  /** This overrides movement, though the velocity keeps building. */
  private zoom(seconds: number, zooming: Zooming): void {
    // Single precision decides in which update the zoom ends.
    zooming.elapsed = Math.fround(zooming.elapsed + Math.fround(seconds));
    const progress = Math.min(zooming.elapsed / ZOOM_SECONDS, 1);
    const eased = zooming.from + ((this.goal - zooming.from) * (1 - 0.01 ** progress)) / 0.99;
    this.camera = cameraHolding(zooming.world, zooming.pointer, zooming.parallax, progress < 1 ? eased : this.goal);
    if (progress === 1) this.zooming = undefined;
  }
}

/** Of the view, on each side: the camera follows what goes into it. */
const VIEW_MARGIN = 0.25;
const FOLLOWING = 20;

/** How far the camera moves in `seconds` to draw a point of a layer back from the edges of the view. */
export function followingShift(camera: Camera, view: Size, point: Point, parallax: number, seconds: number): Point {
  if (parallax === 0) return ORIGIN;
  const { x, y, width, height } = visibleWorld(camera, parallax, view);
  const share = 1 - Math.exp(-FOLLOWING * seconds);
  const excess = (at: number, length: number): number =>
    ((at - clamp(at, length * VIEW_MARGIN, length * (1 - VIEW_MARGIN))) * share) / parallax;
  return { x: excess(point.x - x, width), y: excess(point.y - y, height) };
}
