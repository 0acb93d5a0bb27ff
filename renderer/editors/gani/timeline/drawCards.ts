// The frames' cards are drawn on one canvas: an element and a thumbnail for each made a long timeline slow.

import type { Rect } from '#shared/core/geometry';
import type { Art } from '#shared/drawing/art';
import { drawFrame, fitFrame } from '#shared/drawing/drawFrame';
import type { TimelineLayout } from '#shared/editing/animation/timelineLayout';
import { durationOf } from '#shared/editing/animation/timing';
import type { Animation, AnimationFrame } from '#shared/formats/gani/model';
import type { CanvasColours } from '#renderer/ui/theme/canvasColours';

export interface CardScene {
  readonly animation: Animation;
  readonly layout: TimelineLayout;
  /** Absent while it loads. */
  readonly art: Art | undefined;
  readonly selected: ReadonlySet<number>;
  /** The selected frames are being dragged elsewhere. */
  readonly isLifting: boolean;
  /** One size for all that have room, so that the frames can be compared. */
  readonly pictureSize: number;
  readonly colours: CanvasColours;
}

interface Card {
  readonly index: number;
  readonly frame: AnimationFrame;
  readonly box: Rect;
  readonly isSelected: boolean;
  readonly outline: Path2D;
}

const FONT = '12px "Inter Variable", system-ui, sans-serif';
const TEXT_HEIGHT = 21;
const MARK_WIDTH = 12;
const RADIUS = 4;

type Context = CanvasRenderingContext2D;

/** Marks of 10 by 10 pixels. */
const PIN = 'M2 0h6v1.5H7V4l2 2v1H5.7v3H4.3V7H1V6l2-2V1.5H2z';
const PAUSE = 'M1.5 1H4v8H1.5zM6 1h2.5v8H6z';

function drawMark(context: Context, path: string, x: number, y: number): void {
  context.translate(x, y);
  context.fill(new Path2D(path));
  context.translate(-x, -y);
}

function hasOwnTime({ frame }: Card): boolean {
  return frame.durationSeconds !== undefined;
}

/** A time of its own is pinned, in bold on a band. The default time is in italics, as inherited values are. */
function drawTime(context: Context, { animation, colours }: CardScene, card: Card): void {
  const { frame, box } = card;
  const seconds = durationOf(animation, frame);
  const isOwn = hasOwnTime(card);
  const top = box.y + box.height - TEXT_HEIGHT;
  if (isOwn) {
    context.fillStyle = colours.accent;
    context.fillRect(box.x + 1, top, box.width - 2, TEXT_HEIGHT - 1);
  }
  if (box.width < MARK_WIDTH + 4) return;
  context.fillStyle = isOwn ? colours.panel : seconds === 0 ? colours.warning : colours.muted;
  const mark = seconds === 0 ? PAUSE : isOwn ? PIN : undefined;
  const [exact, round] = [Number((seconds * 1000).toFixed(1)), Math.round(seconds * 1000)];
  const wordings = [
    [mark, `${exact} ms`],
    [mark, `${round}`],
    [undefined, `${round}`],
    [mark, ''],
  ] as const;
  for (const [sign, text] of wordings) {
    const indent = sign ? MARK_WIDTH : 0;
    const width = indent + context.measureText(text).width;
    if (width > box.width - 4) continue;
    const left = Math.round(box.x + (box.width - width) / 2);
    if (sign) drawMark(context, sign, left, top + 5);
    return context.fillText(text, left + indent, top + 14);
  }
}

function drawPicture(context: Context, { art, pictureSize }: CardScene, frame: AnimationFrame, box: Rect): void {
  const [width, height] = [Math.min(pictureSize, box.width - 4), Math.min(pictureSize, box.height - 2 * TEXT_HEIGHT)];
  if (!art || width < 10 || height < 10) return;
  // In device pixels, so that each pixel of the art is as wide as the next.
  const { a: ratio, e: left } = context.getTransform();
  const pictureBox = {
    x: Math.round(left + (box.x + (box.width - width) / 2) * ratio),
    y: Math.round((box.y + (box.height - height) / 2) * ratio),
    width: Math.round(width * ratio),
    height: Math.round(height * ratio),
  };
  const sliced = art.frame(frame);
  context.save();
  context.resetTransform();
  drawFrame(context, sliced, fitFrame(sliced.source, pictureBox));
  context.restore();
}

function outlineOf({ x, y, width, height }: Rect, line: number): Path2D {
  const outline = new Path2D();
  outline.roundRect(x + line / 2, y + line / 2, width - line, height - line, width > 20 ? RADIUS : 0);
  return outline;
}

function drawBody(context: Context, scene: CardScene, { frame, box, isSelected, outline }: Card): void {
  context.fillStyle = isSelected ? scene.colours.selected : scene.colours.raised;
  context.fill(outline);
  drawPicture(context, scene, frame, box);
}

function drawNumberAndBorder(context: Context, { animation, colours }: CardScene, card: Card): void {
  const { index, frame, box, isSelected, outline } = card;
  const isTimeless = durationOf(animation, frame) === 0;
  const number = String(index + 1);
  if (box.width >= 10 + 7 * number.length) {
    context.fillStyle = isSelected ? colours.text : colours.muted;
    context.fillText(number, box.x + 6, box.y + 15);
  }
  context.lineWidth = isSelected ? 2 : 1;
  context.strokeStyle = isSelected ? colours.accent : isTimeless ? colours.warning : colours.border;
  context.setLineDash(isTimeless ? [4, 3] : []);
  context.stroke(outline);
}

/** Fills the canvas with the cards that lie in `area` of the layout. */
export function drawCards(canvas: HTMLCanvasElement, scene: CardScene, area: Rect): void {
  const { layout, animation } = scene;
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(area.width * ratio), Math.round(area.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.reset();
  context.setTransform(ratio, 0, 0, ratio, -area.x * ratio, 0);
  const cards: Card[] = [];
  for (let index = layout.indexAt(area.x); index <= layout.indexAt(area.x + area.width); index++) {
    const frame = animation.frames[index];
    const [left, right] = [Math.round(layout.left(index)), Math.round(layout.left(index + 1))];
    const box = { x: left + 1, y: 0, width: right - left - 2, height: area.height };
    const isSelected = scene.selected.has(index);
    if (frame) cards.push({ index, frame, box, isSelected, outline: outlineOf(box, isSelected ? 2 : 1) });
  }
  const pass = (some: readonly Card[], draw: typeof drawBody): void => {
    for (const card of some) {
      context.globalAlpha = card.isSelected && scene.isLifting ? 0.45 : 1;
      draw(context, scene, card);
    }
  };
  // One pass for each font, since changing it costs more than all else on a card.
  pass(cards, drawBody);
  context.font = `600 ${FONT}`;
  pass(cards.filter(hasOwnTime), drawTime);
  context.font = `italic ${FONT}`;
  pass(
    cards.filter((card) => !hasOwnTime(card)),
    drawTime,
  );
  context.font = FONT;
  pass(cards, drawNumberAndBorder);
}
