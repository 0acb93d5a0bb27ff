import { ScenePainter } from '#renderer/canvas/ScenePainter';
import type { CanvasLayer, SceneViews } from '#renderer/studio/views';
import { canvasColours } from '#renderer/ui/theme/canvasColours';
import { backgroundIn } from '#shared/content/sceneBackground';
import { clamp, type Point } from '#shared/core/geometry';
import type { Art } from '#shared/drawing/art';
import type { LayerStyle } from '#shared/drawing/sceneView';
import { isWallLayer } from '#shared/editing/walls/wallLayers';
import { sceneBounds } from '#shared/formats/gscn/extent';
import type { Layer } from '#shared/formats/gscn/model';
import { projectionOf } from '#shared/grid/projections';
import { Playback } from '#shared/runtime/playback';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { SceneInput } from '#shared/studio/scene/sceneInput';
import { cameraFrame } from '#shared/studio/scene/settings';
import type { ZoomPointer } from '#shared/studio/view/pointer';
import type { View } from '#shared/studio/view/viewport';
import { EdgeScroll } from './edgeScroll';
import { drawMask, hasStraightRows } from './maskShape';

const DIMMED = 0.3;
/** Grid lines fade between these sizes of a cell, in CSS pixels, or they would hide the art. */
const GRID = { hiddenAt: 5, clearAt: 20, opacity: 0.55 };
const SELECTION_BLUE = '#3d8bff';

/** What the Preview pane draws: the scene as the tool would leave it, and the marks above it. */
export class SceneCanvas {
  readonly input: SceneInput;
  private readonly painter = new ScenePainter();
  private playing: { art: Art; playback: Playback; start: number } | undefined;
  private nextStep: ReturnType<typeof setTimeout> | undefined;

  private layers: readonly CanvasLayer[] = [];

  constructor(
    private readonly editor: SceneEditor,
    private readonly views: readonly SceneViews[],
  ) {
    const edgeScroll = new EdgeScroll(editor.viewport);
    this.input = new SceneInput(editor, (screen) => edgeScroll.follow(screen));
  }

  /** Follows the editor until the function that it returns is called. */
  connect(): () => void {
    const { viewport, changed } = this.editor;
    const subscriptions = [
      changed.subscribe(this.input.onChange),
      viewport.subscribe(() => viewport.view.width === 0 && this.painter.release()),
    ];
    this.layers = this.views.flatMap(({ canvasLayer }) => canvasLayer?.(this.editor) ?? []);
    this.input.onChange();
    return () => {
      this.layers.forEach((layer) => layer.dispose?.());
      subscriptions.forEach((unsubscribe) => unsubscribe());
      clearTimeout(this.nextStep);
      this.painter.release();
      // The canvas goes with the last layer, which the status would still name.
      this.editor.status.setState('', true);
    };
  }

  readonly onDragOver = (at: ZoomPointer, data: DataTransfer): boolean => this.takerOf(at, data) !== undefined;

  readonly onDrop = (at: ZoomPointer, data: DataTransfer): void => this.takerOf(at, data)?.drop?.(at, data);

  readonly draw = (context: CanvasRenderingContext2D, view: View): boolean => {
    const { editor } = this;
    if (!editor.isArtLoaded) {
      context.canvas.ariaBusy = 'true';
      return false;
    }
    const scene = this.input.shownScene;
    const active = scene.layers[editor.layerIndex];
    const playback = this.playbackNow();
    this.drawBackground(context, view);
    const { complete } = this.painter.paint(context, {
      scene,
      playback,
      art: editor.art,
      sprites: this.input.preview?.entities ?? editor.sprites,
      camera: { position: view, zoom: view.zoom },
      parallaxOrigin: editor.gameCameraPosition,
      viewport: view,
      pixelRatio: view.pixelRatio,
      flat: !editor.state.isGameView,
      styleOf: (layer) => this.styleOf(layer, layer === active, view),
    });
    if (context.canvas.ariaBusy !== String(!complete)) context.canvas.ariaBusy = String(!complete);
    clearTimeout(this.nextStep);
    if (playback && Number.isFinite(playback.nextChange)) {
      this.nextStep = setTimeout(editor.viewport.invalidate, (playback.nextChange - playback.seconds) * 1000);
    }
    return !complete;
  };

  readonly drawOverlay = (context: CanvasRenderingContext2D, view: View): void => {
    const { editor } = this;
    const { layer } = editor;
    if (editor.state.isGameView) this.drawCameraFrame(context, view);
    if (layer) this.drawCells(context, view, layer);
    for (const added of this.layers) {
      context.save();
      added.drawOverlay?.(context, view, this.input.shownScene, this.input.preview);
      context.restore();
    }
  };

  private drawBackground(context: CanvasRenderingContext2D, { visible }: View): void {
    const { editor } = this;
    const colour = backgroundIn(editor.document.sections);
    const area = colour && (editor.state.isGameView ? visible : sceneBounds(editor.scene));
    if (!area) return;
    context.fillStyle = colour;
    context.fillRect(area.x, area.y, area.width, area.height);
  }

  private takerOf(at: ZoomPointer, data: DataTransfer): CanvasLayer | undefined {
    return this.layers.find((layer) => layer.acceptsDrop?.(at, data));
  }

  private styleOf(layer: Layer, isActive: boolean, { zoom }: View): LayerStyle {
    const { showsGrid, showsCollision, showsFog, dimsOthers, inkKind, tool } = this.editor.state;
    const painted = tool.role === 'paint' ? inkKind.reveals : undefined;
    const cellSide = Math.min(layer.tileWidth, layer.tileHeight) * zoom;
    const clarity = clamp((cellSide - GRID.hiddenAt) / (GRID.clearAt - GRID.hiddenAt), 0, 1);
    // A wall layer repeats the boxes of the others, so its own are shown instead of theirs while it is the active one.
    const { derivationInput, layer: active } = this.editor;
    const showsWallLayer = active !== undefined && isWallLayer(derivationInput, active.id);
    const isFilled = showsCollision || painted === 'collision' || (showsWallLayer && isActive && !tool.followsPixels);
    return {
      onlySpriteAreas: showsWallLayer ? !isActive : isWallLayer(derivationInput, layer.id),
      opacity: dimsOthers && !isActive ? DIMMED : 1,
      grid: showsGrid && isActive && clarity * GRID.opacity,
      collision: isFilled ? 'filled' : layer.showCollisionBoxes,
      fog: showsFog || painted === 'fog',
    };
  }

  private playbackNow(): Playback | undefined {
    const { art, state } = this.editor;
    if (!state.isPlaying) return (this.playing = undefined);
    if (this.playing?.art !== art) {
      const playback = new Playback((key) => art.animation(key));
      this.playing = { art, playback, start: this.playing?.start ?? performance.now() };
    }
    const { playback, start } = this.playing;
    playback.seek((performance.now() - start) / 1000);
    return playback;
  }

  private drawCells(context: CanvasRenderingContext2D, { visible, zoom }: View, layer: Layer): void {
    const { editor, input } = this;
    const { preview, copy } = input;
    const projection = projectionOf(layer);
    const [home, shown, parallax] = [
      projection.anchor(0, 0),
      projection.anchor(copy.x, copy.y),
      editor.offsetOf(layer),
    ];
    const offset: Point = { x: parallax.x + shown.x - home.x, y: parallax.y + shown.y - home.y };
    const place = { projection, zoom, visible: { ...visible, x: visible.x - offset.x, y: visible.y - offset.y } };
    const selection = preview?.selection ?? editor.selected;
    context.save();
    context.translate(offset.x, offset.y);
    this.drawLayerEdge(context, layer, zoom);
    if (selection) drawMask(context, selection, place, { colour: SELECTION_BLUE, tint: 0.2, isDashed: true });
    if (preview?.cells) drawMask(context, preview.cells, place, { colour: '#ffffff', tint: preview.scene ? 0 : 0.16 });
    context.restore();
  }

  /** The checkerboard is a rectangle, which a slanted or smaller layer does not fill. */
  private drawLayerEdge(context: CanvasRenderingContext2D, layer: Layer, zoom: number): void {
    const projection = projectionOf(layer);
    const [right, bottom] = [layer.columns - 1, layer.rows - 1];
    const corners = [
      [0, 0],
      [right, 0],
      [right, bottom],
      [0, bottom],
    ] as const;
    if (right < 0 || bottom < 0 || !hasStraightRows(projection)) return;
    context.beginPath();
    corners.forEach(([column, row], index) => {
      const vertex = projection.polygon(column, row)[index];
      if (vertex) context.lineTo(vertex.x, vertex.y);
    });
    context.closePath();
    context.strokeStyle = canvasColours().border;
    context.lineWidth = 1 / zoom;
    context.stroke();
  }

  private drawCameraFrame(context: CanvasRenderingContext2D, { visible, zoom }: View): void {
    const { x, y } = this.editor.gameCameraPosition;
    const { width, height } = this.editor.studio.settings.get(cameraFrame);
    context.beginPath();
    context.rect(visible.x, visible.y, visible.width, visible.height);
    context.rect(x, y, width, height);
    context.fillStyle = '#00000066';
    context.fill('evenodd');
    context.strokeStyle = '#ffffff';
    context.lineWidth = 1 / zoom;
    context.strokeRect(x, y, width, height);
  }
}
