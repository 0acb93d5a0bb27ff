import type { Rect } from '#shared/core/geometry';
import type { View } from '#shared/studio/view/viewport';

/** A caption of constant size, standing on a point of the picture. */
export function drawLabel(context: CanvasRenderingContext2D, view: View, at: Rect, text: string): void {
  context.save();
  context.translate(Math.max(at.x, view.x), Math.max(at.y, view.y + 21 / view.zoom));
  context.scale(1 / view.zoom, 1 / view.zoom);
  context.font = `11px ${getComputedStyle(document.body).fontFamily}`;
  context.fillStyle = '#14161ae0';
  context.fillRect(-3, -21, context.measureText(text).width + 10, 16);
  context.fillStyle = '#ffffff';
  context.fillText(text, 2, -9);
  context.restore();
}
