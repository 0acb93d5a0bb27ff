import { canvasColours } from '#renderer/ui/theme/canvasColours';
import { grow, shrink, union, type Rect } from '#shared/core/geometry';
import { NO_FRAME, type Art, type FrameArt } from '#shared/drawing/art';
import { drawFrame } from '#shared/drawing/drawFrame';
import type { PreviewPlayer } from '#shared/editing/animation/previewPlayer';
import { stageRect } from '#shared/editing/animation/stage';
import type { Animation } from '#shared/formats/gani/model';
import type { ViewOptions } from '#shared/studio/animation/animationEditor';
import type { HitboxTool } from '#shared/studio/animation/hitboxTool';
import type { View } from '#shared/studio/view/viewport';
import { outlineRect } from '../../common/previews/sheetDrawing';

const ONION_TINTS = { before: '#ff4d4d', after: '#3d9bff' };
/** In CSS pixels. */
const HANDLE = 7;
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** The part of a frame that fills its cell. In a scene the rest hangs over the neighbours. */
function cellOf(frame: FrameArt): Rect {
  const whole = stageRect(frame.source);
  const cell = shrink(whole, frame.overhang);
  return cell.width > 0 && cell.height > 0 ? cell : whole;
}

/** All that the preview may draw. Frames whose size is unknown count only if all are. */
export function previewBounds({ frames }: Animation, art: Art, tiled: boolean): Rect {
  const sliced = [...new Set(frames.map(art.frame))].filter(({ source }) => source !== NO_FRAME.source);
  const rects = (sliced.length > 0 ? sliced : [NO_FRAME]).map((frame) => {
    const { width, height } = tiled ? cellOf(frame) : { width: 0, height: 0 };
    return grow(stageRect(frame.source), { left: width, right: width, top: height, bottom: height });
  });
  return rects.reduce(union);
}

const ghosts = { before: new WeakMap<FrameArt, OffscreenCanvas>(), after: new WeakMap<FrameArt, OffscreenCanvas>() };

function ghostOf(frame: FrameArt, side: keyof typeof ghosts): OffscreenCanvas {
  const made = ghosts[side].get(frame);
  if (made) return made;
  const { width, height } = frame.source;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (context) {
    drawFrame(context, frame, { x: 0, y: 0, width, height });
    Object.assign(context, { globalCompositeOperation: 'source-atop', globalAlpha: 0.6, fillStyle: ONION_TINTS[side] });
    context.fillRect(0, 0, width, height);
  }
  ghosts[side].set(frame, canvas);
  return canvas;
}

function neighboursOf(art: Art, animation: Animation, index: number): [keyof typeof ghosts, FrameArt][] {
  const found: [keyof typeof ghosts, FrameArt][] = [];
  const { frames, cycleType } = animation;
  for (const [side, by] of [
    ['after', 1],
    ['before', -1],
  ] as const) {
    const neighbour = frames[cycleType === 'Repeating' ? (index + by + frames.length) % frames.length : index + by];
    const frame = neighbour && art.frame(neighbour);
    if (frame?.picture) found.push([side, frame]);
  }
  return found;
}

function drawCollision(context: CanvasRenderingContext2D, view: View, { collision }: FrameArt, box: Rect): void {
  if (box.width <= 0 || box.height <= 0) return;
  const { danger, warning, muted } = canvasColours();
  context.save();
  context.fillStyle = { Blocking: danger, Trigger: warning, None: muted }[collision.type];
  if (collision.type !== 'Blocking') context.setLineDash([6 / view.zoom, 4 / view.zoom]);
  outlineRect(context, view, box, context.fillStyle, 2);
  context.globalAlpha = collision.type === 'None' ? 0 : 0.18;
  context.fillRect(box.x, box.y, box.width, box.height);
  context.globalAlpha = 1;
  const side = HANDLE / view.zoom;
  for (const { x, y } of AROUND.filter((grip) => grip.x !== 0 || grip.y !== 0))
    context.fillRect(box.x + (box.width * (x + 1) - side) / 2, box.y + (box.height * (y + 1) - side) / 2, side, side);
  context.restore();
}

export function drawPreview(
  context: CanvasRenderingContext2D,
  view: View,
  art: Art,
  { shown, phase }: PreviewPlayer,
  options: ViewOptions,
  hitbox: HitboxTool,
): void {
  const reference = shown.animation.frames[shown.index];
  if (!reference || phase === 'hidden') return;
  const frame = art.frame(reference);
  const rect = stageRect(frame.source);
  const cell = cellOf(frame);
  context.globalAlpha = 0.4;
  const neighbours = options.onionSkin ? neighboursOf(art, shown.animation, shown.index) : [];
  for (const [side, neighbour] of neighbours) {
    const { x, y } = stageRect(neighbour.source);
    context.drawImage(ghostOf(neighbour, side), x, y);
  }
  context.globalAlpha = phase === 'unstarted' ? 0.25 : 1;
  for (const { x, y } of options.tiled ? AROUND : [{ x: 0, y: 0 }]) {
    drawFrame(context, frame, { ...rect, x: rect.x + x * cell.width, y: rect.y + y * cell.height });
  }
  context.globalAlpha = 1;
  if (!options.collision) return;
  for (const [side, neighbour] of neighbours) {
    if (neighbour.collision.type !== 'None') outlineRect(context, view, hitbox.boxOf(neighbour), ONION_TINTS[side], 1);
  }
  drawCollision(context, view, frame, hitbox.boxOf(frame));
}
