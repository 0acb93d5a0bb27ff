import { ORIGIN, clamp, type Point, type Rect, type Size } from '#shared/core/geometry';
import { findProfile } from '#shared/formats/gscn/collision';
import { EMPTY_LAYER, type Layer } from '#shared/formats/gscn/model';
import { visibleWorld, type Camera } from '#shared/runtime/camera';
import { LayerColliders } from '#shared/runtime/colliders';
import { referenceLayer, velocityOf, type Steering } from '#shared/runtime/viewerCamera';
import { describeCollider, moveProbe } from '#shared/runtime/walk';
import { NO_REPORT, layerName, type ViewedContent, type WalkReport, type WalkSettings } from './state';

const TILES_A_SECOND = 6;
const FAST = 3;
const LONGEST_STEP = 0.05;
/** Of a tile, so that it passes through a gap of one with ease. */
const PROBE_SHARE = 0.625;
/** Of the view, on each side: the camera follows a probe that goes into it. */
const VIEW_MARGIN = 0.25;
const FOLLOWING = 20;
const REMEMBERED_TRIGGERS = 4;

/** The walk test's probe in one loaded scene. */
export class Walker {
  /** Gives the probe its size, its speed and its parallax. */
  readonly layer: Layer;
  probe: Rect;
  /** Replaced only when it has something else to say. */
  report: WalkReport = NO_REPORT;
  private readonly colliders: LayerColliders[];

  constructor({ live, resolved }: ViewedContent, settings: WalkSettings) {
    const { layers } = live.definition;
    const chosen = layers.find((layer, index) => layerName(layer, index) === settings.layer);
    this.layer = chosen ?? referenceLayer(layers) ?? EMPTY_LAYER;
    // Layers that scroll at another rate have no fixed place under the probe.
    const tested = chosen ? [chosen] : layers.filter(({ parallax }) => parallax === this.layer.parallax);
    const profile = findProfile(live.definition, settings.profile);
    const sheets = Array.from(resolved.dependencies.tilesheets.values(), ({ member }) => member);
    this.colliders = profile ? tested.map((layer) => new LayerColliders(live, layer, profile, sheets)) : [];
    const side = Math.ceil(Math.min(this.layer.tileWidth, this.layer.tileHeight) * PROBE_SHARE);
    this.probe = { ...ORIGIN, width: side, height: side };
  }

  get centre(): Point {
    return { x: this.probe.x + this.probe.width / 2, y: this.probe.y + this.probe.height / 2 };
  }

  placeAt({ x, y }: Point): void {
    this.probe = { ...this.probe, x: x - this.probe.width / 2, y: y - this.probe.height / 2 };
    this.report = { ...this.report, blockedBy: undefined };
  }

  /** Also while it stands still, because a trigger can come and go with a tile's frames. */
  update(seconds: number, steering: Steering): void {
    const speed = Math.min(this.layer.tileWidth, this.layer.tileHeight) * TILES_A_SECOND * (steering.fast ? FAST : 1);
    const by = velocityOf(steering, speed * Math.min(seconds, LONGEST_STEP));
    const stride = moveProbe(this.probe, by, (area) => this.colliders.flatMap((layer) => layer.within(area)));
    this.probe = stride.probe;
    const old = this.report;
    const inside = [...new Set(stride.triggers.map(describeCollider))];
    const entered = [...inside.filter((name) => !old.inside.includes(name)), ...old.entered];
    const blockedBy = by.x === 0 && by.y === 0 ? old.blockedBy : stride.blockedBy && describeCollider(stride.blockedBy);
    if (blockedBy === old.blockedBy && inside.join('\0') === old.inside.join('\0')) return;
    this.report = { blockedBy, inside, entered: entered.slice(0, REMEMBERED_TRIGGERS) };
  }

  /** How far the camera moves in `seconds` to draw the probe back from the edges of the view. */
  cameraShift(camera: Camera, view: Size, seconds: number): Point {
    const { parallax } = this.layer;
    if (parallax === 0) return ORIGIN;
    const { x, y, width, height } = visibleWorld(camera, parallax, view);
    const share = 1 - Math.exp(-FOLLOWING * seconds);
    const excess = (at: number, length: number): number =>
      ((at - clamp(at, length * VIEW_MARGIN, length * (1 - VIEW_MARGIN))) * share) / parallax;
    return { x: excess(this.centre.x - x, width), y: excess(this.centre.y - y, height) };
  }
}
