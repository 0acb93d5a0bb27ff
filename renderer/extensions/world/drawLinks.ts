// The references between scenes, in CSS pixels. Lines have two tones, to show on any art.
import { boxOf, grownBy, overlaps, union, type Point } from '#shared/core/geometry';
import type { View } from '#shared/studio/view/viewport';
import { toScreen } from '#shared/studio/view/zoomMaths';
import type { LinkLine } from '#shared/studio/world/worldPointer';
import { inScreenSpace } from './drawScenes';

const [SOUND, BROKEN, UNDER] = ['#ffd23f', '#ff5a4f', '#000000b0'];
const HEAD = 9;
/** Of its length. The two ways through a door so bow apart. */
const BOW = 0.12;
/** Shorter than this, a link would only hide the scenes that it joins. */
const SHORTEST = 14;

function addArrow(line: Path2D, marks: Path2D, start: Point, end: Point): void {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const bend = { x: start.x + dx / 2 - dy * BOW, y: start.y + dy / 2 + dx * BOW };
  line.moveTo(start.x, start.y);
  line.quadraticCurveTo(bend.x, bend.y, end.x, end.y);
  const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
  marks.moveTo(end.x, end.y);
  for (const turn of [-0.42, 0.42])
    marks.lineTo(end.x - HEAD * Math.cos(angle + turn), end.y - HEAD * Math.sin(angle + turn));
  marks.closePath();
}

/** A disc with a cross, so that colour is not all that tells. */
function drawBreak(context: CanvasRenderingContext2D, { x, y }: Point): void {
  context.beginPath();
  context.arc(x, y, 8, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: '#d92d20', strokeStyle: '#ffffff', lineWidth: 1.5 });
  context.fill();
  context.stroke();
  context.stroke(new Path2D(`M${x - 3} ${y - 3}l6 6m0 -6l-6 6`));
}

export function drawLinks(context: CanvasRenderingContext2D, view: View, lines: readonly LinkLine[]): void {
  const breaks: Point[] = [];
  inScreenSpace(context, view, () => {
    context.lineJoin = 'round';
    for (const link of lines) {
      const [start, end] = [toScreen(view, link.start), toScreen(view, link.end)];
      const length = Math.hypot(end.x - start.x, end.y - start.y);
      const span = union({ ...start, width: 0, height: 0 }, { ...end, width: 0, height: 0 });
      if (!overlaps(grownBy(span, HEAD + length * BOW), boxOf(view))) continue;
      if (link.isBroken) breaks.push(start);
      if (length < SHORTEST) continue;
      const [line, marks] = [new Path2D(), new Path2D()];
      addArrow(line, marks, start, end);
      const colour = link.isBroken ? BROKEN : SOUND;
      Object.assign(context, { strokeStyle: UNDER, lineWidth: 3.5 });
      context.stroke(line);
      context.stroke(marks);
      Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: 1.5 });
      context.setLineDash(link.isBroken ? [5, 4] : []);
      context.stroke(line);
      context.setLineDash([]);
      context.fill(marks);
    }
    for (const at of breaks) drawBreak(context, at);
  });
}
