// Scenes as pictures with names, for the world map and around a scene that is being edited.
import { intersection, overlaps, type Rect } from '#shared/core/geometry';
import { nameOf } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import type { View } from '#shared/studio/view/viewport';
import { toScreen } from '#shared/studio/view/zoomMaths';
import type { MapScene } from '#shared/world/worldMap';
import { thumbnailScale, type SceneThumbnails } from './thumbnails';

const LABEL = { height: 18, padding: 5, margin: 3, font: '500 12px "Inter Variable", system-ui, sans-serif' };
/** In CSS pixels. A narrower scene would be all name. */
const NARROWEST_NAMED = 56;

/** The scenes in view with their pictures so far. `asker` stands for the view. */
export function picturesInView(
  thumbnails: SceneThumbnails,
  asker: object,
  scenes: readonly MapScene[],
  { visible, zoom, pixelRatio }: View,
): { scene: MapScene; canvas: OffscreenCanvas | undefined }[] {
  const inView = scenes.filter(({ rect }) => overlaps(rect, visible));
  const found = thumbnails.request(
    asker,
    inView.map((scene) => ({ scene, scale: thumbnailScale(scene.rect, zoom * pixelRatio) })),
  );
  return inView.map((scene) => ({ scene, canvas: found.get(scene.key)?.canvas }));
}

/** Edges lie on device pixels, so that no seam opens between neighbours. */
export function drawThumbnail(
  context: CanvasRenderingContext2D,
  { zoom, pixelRatio }: View,
  canvas: OffscreenCanvas,
  rect: Rect,
): void {
  const scale = zoom * pixelRatio;
  const snap = (value: number): number => Math.round(value * scale) / scale;
  const [x, y] = [snap(rect.x), snap(rect.y)];
  context.imageSmoothingEnabled = canvas.width > rect.width * scale + 1;
  context.imageSmoothingQuality = canvas.width > 2 * rect.width * scale ? 'medium' : 'low';
  context.drawImage(canvas, x, y, snap(rect.x + rect.width) - x, snap(rect.y + rect.height) - y);
}

/** Draws with one unit a CSS pixel, from the view's top left. */
export function inScreenSpace(context: CanvasRenderingContext2D, { pixelRatio }: View, draw: () => void): void {
  context.save();
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  draw();
  context.restore();
}

/** Names are drawn once and copied, since text is slow to draw by the hundred. */
export class SceneLabels {
  private readonly made = new Map<string, OffscreenCanvas>();

  /** In the top left corner of the part of each scene that is in view. A name that does not fit is left out, not cut. */
  draw(
    context: CanvasRenderingContext2D,
    view: View,
    scenes: readonly MapScene[],
    isWanted?: (scene: MapScene) => boolean,
  ): void {
    const { pixelRatio, zoom } = view;
    context.save();
    context.resetTransform();
    for (const scene of scenes) {
      const part = intersection(scene.rect, view.visible);
      if (!part) continue;
      const room = isWanted?.(scene) ? Infinity : part.height * zoom < 2 * LABEL.height ? 0 : part.width * zoom;
      const label = room >= NARROWEST_NAMED && this.labelOf(scene.id || nameOf(scene.location), pixelRatio);
      if (!label || label.width / pixelRatio + 2 * LABEL.margin > room) continue;
      const { x, y } = toScreen(view, part);
      context.drawImage(
        label,
        Math.round((x + LABEL.margin) * pixelRatio),
        Math.round((y + LABEL.margin) * pixelRatio),
      );
    }
    context.restore();
  }

  private labelOf(text: string, pixelRatio: number): OffscreenCanvas {
    return memo(this.made, `${pixelRatio} ${text}`, () => {
      const canvas = new OffscreenCanvas(1, Math.ceil(LABEL.height * pixelRatio));
      const context = canvas.getContext('2d');
      if (!context) return canvas;
      context.font = LABEL.font;
      const width = Math.min(600, Math.ceil(context.measureText(text).width) + 2 * LABEL.padding);
      canvas.width = Math.ceil(width * pixelRatio);
      context.scale(pixelRatio, pixelRatio);
      context.fillStyle = '#000000b8';
      context.roundRect(0, 0, width, LABEL.height, 4);
      context.fill();
      Object.assign(context, { font: LABEL.font, fillStyle: '#ffffff', textBaseline: 'middle' });
      context.fillText(text, LABEL.padding, LABEL.height / 2 + 0.5);
      return canvas;
    });
  }
}
