// Lines, labels and arrows above a scene. They keep their size on screen, and have two tones to show on any art.
import { centreOf, overlaps, type Point, type Rect } from '#shared/core/geometry';
import { rotateAbout } from '#shared/entities/geometry';
import { hasPoints } from '#shared/entities/types';
import { markerRadius, type EntityPlace } from '#shared/studio/sprites/spritePlaces';

export const SHADOW = '#00000099';

const LABEL = { size: 11, height: 16, padding: 4, longest: 32 };

export function strokeTwice(
  context: CanvasRenderingContext2D,
  zoom: number,
  path: Path2D,
  colour: string,
  under = SHADOW,
  isDashed = false,
): void {
  context.lineJoin = 'round';
  context.setLineDash([]);
  [context.strokeStyle, context.lineWidth] = [under, 3.5 / zoom];
  context.stroke(path);
  context.setLineDash(isDashed ? [4 / zoom, 3 / zoom] : []);
  [context.strokeStyle, context.lineWidth] = [colour, 1.5 / zoom];
  context.stroke(path);
}

export function discAt({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function lineThrough(points: readonly Point[], isClosed = false): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  if (isClosed) path.closePath();
  return path;
}

/** The line that stands for an entity. That of a point is its dot. */
export function outlineOf({ geometry, layer }: Pick<EntityPlace, 'geometry' | 'layer'>, zoom: number): Path2D {
  const { shape, x, y, width, height, rotation, points } = geometry;
  const centre = centreOf(geometry);
  if (shape === 'point') return discAt(geometry, markerRadius(layer, zoom));
  if (hasPoints(shape)) return lineThrough(points, shape === 'polygon');
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  if (shape === 'box')
    return lineThrough(
      corners.map((corner) => rotateAbout(corner, centre, rotation)),
      true,
    );
  const path = new Path2D();
  path.ellipse(
    centre.x,
    centre.y,
    Math.abs(width) / 2,
    Math.abs(height) / 2,
    (rotation * Math.PI) / 180,
    0,
    2 * Math.PI,
  );
  return path;
}

/** Its head is `along` the way, from 0 to 1. At the end of a reference, the target's label could cover it. */
export function drawArrow(
  context: CanvasRenderingContext2D,
  zoom: number,
  from: Point,
  to: Point,
  colour: string,
  along: number,
): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (back: number, aside: number): Point => {
    const distance = length * along - back / zoom;
    return { x: from.x + dx * distance - (dy * aside) / zoom, y: from.y + dy * distance + (dx * aside) / zoom };
  };
  strokeTwice(context, zoom, lineThrough([from, to]), colour, SHADOW, true);
  const head = lineThrough([at(0, 0), at(10, 4.5), at(10, -4.5)], true);
  strokeTwice(context, zoom, head, colour);
  context.fillStyle = colour;
  context.fill(head);
}

function shortened(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length > LABEL.longest ? `${line.slice(0, LABEL.longest - 1)}…` : line;
}

/** Draws labels, and leaves out any that would cover an earlier one. */
export class Labels {
  private readonly taken: Rect[] = [];

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly zoom: number,
  ) {}

  /** Centred above a point. The first line is in `colour`. */
  draw(lines: readonly string[], above: Point, colour: string): void {
    const { context, zoom } = this;
    const texts = lines.map(shortened);
    context.save();
    context.scale(1 / zoom, 1 / zoom);
    context.font = `500 ${LABEL.size}px 'Inter Variable', system-ui, sans-serif`;
    const width = Math.ceil(Math.max(...texts.map((text) => context.measureText(text).width))) + 2 * LABEL.padding;
    const height = LABEL.height * texts.length;
    const box = {
      x: Math.round(above.x * zoom - width / 2),
      y: Math.round(above.y * zoom) - height - LABEL.padding,
      width,
      height,
    };
    if (!this.taken.some((other) => overlaps(other, box))) {
      this.taken.push(box);
      context.fillStyle = '#101216d9';
      context.beginPath();
      context.roundRect(box.x, box.y, width, height, 3);
      context.fill();
      [context.textAlign, context.textBaseline] = ['center', 'middle'];
      texts.forEach((text, line) => {
        context.fillStyle = line === 0 ? `color-mix(in srgb, ${colour} 65%, white)` : '#e2e5eb';
        context.fillText(text, box.x + width / 2, box.y + LABEL.height * (line + 0.5) + 0.5);
      });
    }
    context.restore();
  }
}
