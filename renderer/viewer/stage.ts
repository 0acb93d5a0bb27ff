import { ScenePainter } from '#renderer/canvas/ScenePainter';
import { diagnosticOf } from '#shared/core/diagnostics';
import { centreOf, type Point, type Size } from '#shared/core/geometry';
import type { SceneView } from '#shared/drawing/sceneView';
import { hasSize } from '#shared/entities/types';
import { EMPTY_SCENE } from '#shared/formats/gscn/model';
import { layerBounds } from '#shared/grid/projections';
import { cameraHolding, screenToWorld, worldToScreen, type Camera } from '#shared/runtime/camera';
import {
  fittingCamera,
  followingShift,
  NO_STEERING,
  referenceLayer,
  ViewerCamera,
  type Steering,
} from '#shared/runtime/viewerCamera';
import { NO_REPORT, Walker } from '#shared/runtime/walker';
import { arrivalAmong, destinationOf, ZoneWatch } from '#shared/world/zones';
import { SimulationClock } from './clock';
import { reportFailure } from './commands';
import { Display } from './display';
import { EntityMarks } from './entityMarks';
import { FrameMeter, type FrameFigures } from './frameMeter';
import { goThroughDoor } from './loading';
import { NO_ZONES, useViewer, withOverrides, type ViewedContent, type ViewerState } from './state';

/** What the first update after a rest is taken to last. */
const FIRST_STEP_SECONDS = 1 / 60;
/** A timer that is set further ahead than 24 days fires at once. */
const LONGEST_REST_MS = 3_600_000;

export interface StageFigures extends FrameFigures {
  readonly camera: Camera;
  readonly seconds: number;
  readonly size: Size;
  readonly inView: { readonly tiles: number; readonly sprites: number };
}

/** Runs the scene. It asks for frames only while something moves, and otherwise rests until an animation steps. */
export class Stage {
  readonly display = new Display(() => this.invalidate());
  private readonly painter = new ScenePainter();
  private readonly rig = new ViewerCamera();
  private readonly clock = new SimulationClock();
  private readonly meter = new FrameMeter();
  /** As the user has switched it. */
  private scene = EMPTY_SCENE;
  private steering = NO_STEERING;
  private walker: Walker | undefined;
  private zones: ZoneWatch | undefined;
  private readonly marks = new EntityMarks(this.display);
  /** In picture pixels, while it is over the picture. */
  private pointer: Point | undefined;
  private mustDraw = true;
  private background = '';
  private isFrameAsked = false;
  /** Absent after a rest. */
  private lastFrameAt: number | undefined;
  private alarm: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    useViewer.subscribe((state, old) => this.follow(state, old));
    this.display.canvas.addEventListener('contextrestored', () => {
      this.painter.release();
      this.invalidate();
    });
  }

  steer(steering: Steering): void {
    this.steering = steering;
    this.wake();
  }

  /** `delta` is 120 for a notch of the wheel. Points here and below are in picture pixels. */
  zoomBy(delta: number, at = this.centre): void {
    this.rig.wheel(delta, at, this.parallax);
    this.wake();
  }

  drag(from: Point, to: Point): void {
    const scale = this.rig.camera.zoom * (this.parallax || 1);
    this.rig.moveBy({ x: (from.x - to.x) / scale, y: (from.y - to.y) / scale });
    this.wake();
  }

  pointAt(at: Point | undefined): void {
    this.pointer = at;
  }

  click(at: Point): void {
    this.walker?.placeAt(screenToWorld(this.rig.camera, this.walker.body.layer.parallax, at));
    this.zones?.settle();
    this.wake();
  }

  goHome(): void {
    this.rig.jumpTo();
    this.wake();
  }

  fit(): void {
    this.rig.jumpTo(fittingCamera(this.scene.layers, this.display.size));
    this.wake();
  }

  /** Pauses, and goes to the next or the previous change of any animation. */
  step(way: 'stepForward' | 'stepBack'): void {
    useViewer.setState({ paused: true });
    const playback = useViewer.getState().content?.live.playback;
    if (!playback) return;
    // The playback follows the clock only as frames are drawn, and a restart may not have been yet.
    playback.seek(this.clock.secondsAt(performance.now()));
    playback[way]();
    this.clock.set(playback.seconds, performance.now());
    this.wake();
  }

  restart(): void {
    this.clock.set(0, performance.now());
    this.wake();
  }

  /** A PNG of the whole picture at its own resolution, without the controls. */
  async screenshot(): Promise<Uint8Array<ArrayBuffer>> {
    const { content } = useViewer.getState();
    let isComplete = !content;
    while (content && !isComplete) isComplete = this.paint(content, performance.now());
    const blob = await new Promise<Blob | null>((resolve) => this.display.canvas.toBlob(resolve));
    if (!blob) throw new Error('The picture could not be encoded.');
    return new Uint8Array(await blob.arrayBuffer());
  }

  figures(): StageFigures {
    const now = performance.now();
    return {
      ...this.meter.read(now),
      camera: this.rig.camera,
      seconds: this.clock.secondsAt(now),
      size: this.display.size,
      inView: this.painter.countInView(),
    };
  }

  private get centre(): Point {
    const { width, height } = this.display.size;
    return { x: width / 2, y: height / 2 };
  }

  private get parallax(): number {
    return referenceLayer(this.scene.layers)?.parallax ?? 1;
  }

  private follow(state: ViewerState, old: ViewerState): void {
    const changed = (...names: (keyof ViewerState)[]): boolean => names.some((name) => state[name] !== old[name]);
    const { content, failure, paused, speed } = state;
    if (changed('resolution')) this.display.setResolution(state.resolution);
    if (changed('showsEntities')) this.wake();
    if (!content || !changed('content', 'failure', 'paused', 'speed', 'overrides', 'isWalking', 'walkSettings')) return;
    // The two modes differ in how an animation starts and ends, which only playing it again can show.
    if (changed('mode')) this.restart();
    this.clock.setRate(paused || failure ? 0 : speed, performance.now());
    this.scene = withOverrides(content.resolved.scene, state.overrides);
    if (changed('content', 'isWalking', 'walkSettings')) this.replaceWalker(content, state, old);
    this.wake();
  }

  /**
   * The walker keeps its place through a reload, and comes out of a door at its target. Otherwise a sprite starts where
   * it stands, and a probe at the spawn point or else at the pointer.
   */
  private replaceWalker(
    { live, resolved, entities, visit }: ViewedContent,
    { isWalking, walkSettings }: ViewerState,
    old: ViewerState,
  ): void {
    const hasArrived = visit !== old.content?.visit;
    const place = hasArrived ? undefined : this.walker && centreOf(this.walker.body.box);
    const sheets = Array.from(resolved.dependencies.tilesheets.values(), ({ member }) => member);
    const typed = new Set(entities.flatMap(({ id, type, shape }) => (type !== undefined && hasSize(shape) ? id : [])));
    const walker = (this.walker = isWalking ? new Walker(live, sheets, walkSettings, typed) : undefined);
    this.zones = undefined;
    if (!walker) return hasArrived ? this.goHome() : undefined;
    const { camera } = this.rig;
    const { sprite, layer } = walker.body;
    const staysPut = sprite && !hasArrived && (!place || walkSettings.sprite !== old.walkSettings.sprite);
    const middle = hasArrived ? centreOf(layerBounds(layer)) : undefined;
    const start = staysPut
      ? centreOf(walker.body.box)
      : place
        ? undefined
        : (arrivalAmong(entities, visit?.to) ?? middle);
    walker.placeAt(start ?? place ?? screenToWorld(camera, layer.parallax, this.pointer ?? this.centre));
    if (start) this.rig.jumpTo(cameraHolding(start, this.centre, layer.parallax, camera.zoom));
    this.zones = new ZoneWatch(entities, walker.body);
  }

  private invalidate(): void {
    this.mustDraw = true;
    this.wake();
  }

  private wake(): void {
    if (this.isFrameAsked) return;
    this.isFrameAsked = true;
    clearTimeout(this.alarm);
    requestAnimationFrame((now) => {
      this.isFrameAsked = false;
      const { content, failure } = useViewer.getState();
      try {
        if (content && !failure) this.runFrame(content, now);
      } catch (error) {
        useViewer.setState({ failure: diagnosticOf(error, content?.location) });
      }
    });
  }

  private runFrame(content: ViewedContent, now: number): void {
    const seconds = this.lastFrameAt === undefined ? FIRST_STEP_SECONDS : (now - this.lastFrameAt) / 1000;
    const isSteered = this.steering.direction.x !== 0 || this.steering.direction.y !== 0;
    content.live.update(this.clock.secondsAt(now));
    const { walker, rig } = this;
    rig.update(seconds, walker ? NO_STEERING : this.steering);
    walker?.update(seconds, this.steering);
    const door = this.zones?.update();
    const destination = door && destinationOf(door);
    if (destination) goThroughDoor(content.location, destination).catch(reportFailure);
    if (walker && (isSteered || walker.isMoving)) {
      const { box, layer } = walker.body;
      rig.moveBy(followingShift(rig.camera, this.display.size, centreOf(box), layer.parallax, seconds));
    }
    const isComplete = this.paint(content, now);
    this.publish();

    const isBusy = isSteered || rig.isMoving || walker?.isMoving || !isComplete;
    this.lastFrameAt = isBusy ? now : undefined;
    const rest = this.clock.millisecondsUntil(content.live.playback.nextChange, performance.now());
    if (isBusy) this.wake();
    else if (Number.isFinite(rest)) this.alarm = setTimeout(() => this.wake(), Math.min(rest, LONGEST_REST_MS));
  }

  /** Leaves the canvas alone if nothing in view has changed. False if the picture needs more frames. */
  private paint({ art, resolved, live }: ViewedContent, now: number): boolean {
    const started = performance.now();
    const { canvas, size: viewport } = this.display;
    const { scene, rig } = this;
    const view: SceneView = {
      scene,
      sprites: this.walker?.body.sprite ? this.walker.body.sprites : resolved.sprites,
      styleOf: useViewer.getState().overrides.showCollisionBoxes ? () => ({ collision: 'filled' }) : undefined,
      art,
      playback: live.playback,
      camera: rig.camera,
      viewport,
    };
    const { changed, complete } = this.painter.update(view);
    const background = useViewer.getState().content?.background ?? '#000000';
    const context =
      changed || this.mustDraw || background !== this.background ? canvas.getContext('2d', { alpha: false }) : null;
    if (context) {
      context.fillStyle = this.background = background;
      context.fillRect(0, 0, viewport.width, viewport.height);
      this.painter.draw(context);
    }
    this.mustDraw = false;
    if (canvas.ariaBusy !== String(!complete)) canvas.ariaBusy = String(!complete);
    this.meter.record(now, context ? performance.now() - started : undefined);
    return complete;
  }

  private publish(): void {
    const { walker } = this;
    const { camera } = this.rig;
    const walkReport = walker?.report ?? NO_REPORT;
    const zones = this.zones?.inside ?? NO_ZONES;
    this.display.showProbe(
      walker && {
        ...worldToScreen(camera, walker.body.layer.parallax, walker.body.box),
        width: walker.body.box.width * camera.zoom,
        height: walker.body.box.height * camera.zoom,
        state: walkReport.blockedBy ? 'blocked' : walkReport.inside.length + zones.length > 0 ? 'triggered' : 'free',
      },
    );
    const zoom = Math.round(camera.zoom * 100);
    const state = useViewer.getState();

    this.marks.show(state.showsEntities ? state.content : undefined, this.scene, camera);
    if (state.zoom !== zoom || state.walkReport !== walkReport || state.zones !== zones)
      useViewer.setState({ zoom, walkReport, zones });
  }
}
