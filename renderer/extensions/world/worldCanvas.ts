import { outlineRect } from '#renderer/editors/common/previews/sheetDrawing';
import { canvasColours } from '#renderer/ui/theme/canvasColours';
import { grownBy, type Point } from '#shared/core/geometry';
import type { View } from '#shared/studio/view/viewport';
import { toScreen } from '#shared/studio/view/zoomMaths';
import type { WorldEditor } from '#shared/studio/world/worldEditor';
import { ADD_BUTTON_RADIUS, WorldPointer } from '#shared/studio/world/worldPointer';
import { drawLinks } from './drawLinks';
import { drawThumbnail, inScreenSpace, picturesInView, SceneLabels } from './drawScenes';
import { SceneThumbnails } from './thumbnails';

/** What the world map draws: the scenes in view, their links, and the marks of the pointer above them. */
export class WorldCanvas {
  readonly pointer: WorldPointer;
  private readonly thumbnails: SceneThumbnails;
  private readonly labels = new SceneLabels();

  constructor(private readonly world: WorldEditor) {
    this.pointer = new WorldPointer(world);
    this.thumbnails = world.studio.part(SceneThumbnails);
  }

  /** Follows the world until the function that it returns is called. */
  connect(): () => void {
    const { world, thumbnails } = this;
    const { invalidate } = world.viewport;
    const subscriptions = [
      world.follow(),
      thumbnails.changed.subscribe(invalidate),
      ...[world.store, world.document.store, world.studio.index.store].map((store) => store.subscribe(invalidate)),
      () => void thumbnails.request(this, []),
    ];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  readonly draw = (context: CanvasRenderingContext2D, view: View): void => {
    const colours = canvasColours();
    const shown = picturesInView(this.thumbnails, this, this.pointer.map.scenes, view);
    for (const { scene, canvas } of shown) {
      const { rect } = scene;
      context.fillStyle = colours.checkerA;
      context.fillRect(rect.x, rect.y, rect.width, rect.height);
      if (canvas) drawThumbnail(context, view, canvas, rect);
      outlineRect(context, view, rect, colours.border);
    }
    drawLinks(context, view, this.pointer.lines);
    this.labels.draw(
      context,
      view,
      shown.map(({ scene }) => scene),
    );
    const isBusy = String(this.thumbnails.isWaiting(this));
    if (context.canvas.ariaBusy !== isBusy) context.canvas.ariaBusy = isBusy;
  };

  readonly drawOverlay = (context: CanvasRenderingContext2D, view: View): void => {
    const { accent, text } = canvasColours();
    const { map, hovered, hoveredButton, buttons, band } = this.pointer;
    const { selected } = this.world.store.getState();
    for (const { key, rect } of map.scenes) {
      if (selected.has(key)) outlineRect(context, view, grownBy(rect, 2 / view.zoom), accent, 2);
      else if (key === hovered?.key) outlineRect(context, view, rect, text);
    }
    this.labels.draw(
      context,
      view,
      map.scenes.filter(({ key }) => key === hovered?.key),
      () => true,
    );
    for (const rect of [band ?? [], hoveredButton?.rect ?? []].flat()) {
      Object.assign(context, { fillStyle: accent, globalAlpha: 0.18 });
      context.fillRect(rect.x, rect.y, rect.width, rect.height);
      context.globalAlpha = 1;
      outlineRect(context, view, rect, accent);
    }
    inScreenSpace(context, view, () => buttons.forEach(({ centre }) => drawAddButton(context, toScreen(view, centre))));
  };
}

function drawAddButton(context: CanvasRenderingContext2D, { x, y }: Point): void {
  const { accent, background } = canvasColours();
  Object.assign(context, { fillStyle: accent, strokeStyle: background, lineWidth: 2 });
  context.beginPath();
  context.arc(x, y, ADD_BUTTON_RADIUS, 0, 2 * Math.PI);
  context.fill();
  context.stroke(new Path2D(`M${x - 5} ${y}h10M${x} ${y - 5}v10`));
}
