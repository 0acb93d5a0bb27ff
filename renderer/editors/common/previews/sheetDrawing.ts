// Drawing on a tilesheet in a ZoomView, whose context is in picture pixels.

import { clamp, intersection, type Rect } from '#shared/core/geometry';
import type { Picture } from '#shared/drawing/art';
import type { Region } from '#shared/formats/gts/model';
import { frameAt, frameRect, pitchOf, regionGrid } from '#shared/formats/gts/slicing';
import type { View } from '#shared/studio/view/viewport';

/** Lines closer than this many CSS pixels would hide the art. */
const FINEST_GRID = 5;

function snap(value: number, { zoom, pixelRatio }: View): number {
  return Math.round(value * zoom * pixelRatio) / (zoom * pixelRatio);
}

/** Only the part in view, which matters for a huge sheet. */
export function drawPicture(context: CanvasRenderingContext2D, view: View, picture: Picture, area?: Rect): void {
  const { x, y, width, height } = view.visible;
  const inView = { x: Math.floor(x), y: Math.floor(y), width: Math.ceil(width) + 1, height: Math.ceil(height) + 1 };
  const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
  const part = [inView, area ?? whole].reduce<Rect | undefined>((all, rect) => all && intersection(all, rect), whole);
  if (!part) return;
  const box = [part.x, part.y, part.width, part.height] as const;
  context.drawImage(picture.image as CanvasImageSource, ...box, ...box);
}

/** A crisp outline just inside `rect`, `width` CSS pixels wide. */
export function outlineRect(
  context: CanvasRenderingContext2D,
  view: View,
  rect: Rect,
  colour: string,
  width = 1,
): void {
  const line = Math.round(width * view.pixelRatio) / (view.zoom * view.pixelRatio);
  const [left, top] = [snap(rect.x, view), snap(rect.y, view)];
  context.strokeStyle = colour;
  context.lineWidth = line;
  context.strokeRect(
    left + line / 2,
    top + line / 2,
    snap(rect.x + rect.width, view) - left - line,
    snap(rect.y + rect.height, view) - top - line,
  );
}

/** The edges of a region's frames, each one device pixel wide. */
export function drawFrameGrid(context: CanvasRenderingContext2D, view: View, region: Region, colour: string): void {
  const { columns, rows } = regionGrid(region);
  const pitch = pitchOf(region);
  if (columns === 0 || Math.min(pitch.width, pitch.height) * view.zoom < FINEST_GRID) return;
  const { visible } = view;
  const [from, to] = [visible, { x: visible.x + visible.width, y: visible.y + visible.height }].map((point) => {
    const { x, y } = frameAt(region, point);
    return { x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) };
  });
  if (!from || !to) return;
  const first = frameRect(region, from.x, from.y);
  const last = frameRect(region, to.x, to.y);
  const edges = (start: number, count: number, step: number, size: number): Set<number> =>
    new Set(Array.from({ length: count }, (_, index) => [start + index * step, start + index * step + size]).flat());
  const line = 1 / (view.zoom * view.pixelRatio);
  const [left, top] = [snap(first.x, view), snap(first.y, view)];
  context.fillStyle = colour;
  for (const x of edges(first.x, to.x - from.x + 1, pitch.width, first.width)) {
    context.fillRect(snap(x, view), top, line, snap(last.y + last.height, view) - top);
  }
  for (const y of edges(first.y, to.y - from.y + 1, pitch.height, first.height)) {
    context.fillRect(left, snap(y, view), snap(last.x + last.width, view) - left, line);
  }
}
