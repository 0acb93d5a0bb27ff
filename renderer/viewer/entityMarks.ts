import { centreOf, grownBy, overlaps, type Point } from '#shared/core/geometry';
import { reshaped } from '#shared/editing/entities/shaping';
import { boundsOfGeometry, rotateAbout, type Geometry } from '#shared/entities/geometry';
import { hasSize } from '#shared/entities/types';
import type { Scene } from '#shared/formats/gscn/model';
import { visibleWorld, worldToScreen, type Camera } from '#shared/runtime/camera';
import { middleOf } from '#shared/world/links';
import type { Display } from './display';
import type { ViewedContent } from './state';

const UNDER = '#000000b0';
/** More names than this would hide each other. */
const MOST_LABELS = 200;
const POINT_RADIUS = 4;

function outlineOf(entity: Geometry, toCanvas: (world: Point) => Point, scale: number, ratio: number): Path2D {
  const path = new Path2D();
  const { shape, width, height, rotation } = entity;
  const { x, y } = toCanvas(middleOf(entity));
  if (shape === 'point') path.arc(x, y, POINT_RADIUS * ratio, 0, 2 * Math.PI);
  else if (shape === 'ellipse')
    path.ellipse(x, y, (width * scale) / 2, (height * scale) / 2, (rotation * Math.PI) / 180, 0, 2 * Math.PI);
  else {
    const corners =
      shape === 'box'
        ? reshaped({ ...entity, rotation: 0 }, 'polygon', entity).points.map((corner) =>
            rotateAbout(corner, centreOf(entity), rotation),
          )
        : entity.points;
    for (const corner of corners.map(toCanvas)) path.lineTo(corner.x, corner.y);
    if (shape !== 'path') path.closePath();
  }
  return path;
}

/** The shapes and names of entities, on a canvas of their own: it is sharp at any resolution, and stays out of screenshots. */
export class EntityMarks {
  private readonly canvas = Object.assign(document.createElement('canvas'), {
    className: 'viewer-entities',
    ariaHidden: 'true',
  });
  private shown: readonly unknown[] = [];
  private redraw: (() => void) | undefined;

  constructor(private readonly display: Display) {
    new ResizeObserver(() => this.redraw?.()).observe(this.canvas);
  }

  /** Without content, nothing is shown. */
  show(content: ViewedContent | undefined, scene: Scene, camera: Camera): void {
    const now = [content, scene, camera];
    if (now.every((part, index) => part === this.shown[index])) return;
    this.shown = now;
    this.redraw = content && (() => this.draw(content, scene, camera));
    if (!content) return this.canvas.remove();
    if (!this.canvas.isConnected) this.display.overlay(this.canvas);
    this.redraw?.();
  }

  private draw({ entities, types }: ViewedContent, { layers }: Scene, camera: Camera): void {
    const { canvas, display } = this;
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, width, height);
    const font = `500 ${12 * ratio}px ${getComputedStyle(canvas).fontFamily}`;
    Object.assign(context, { font, lineJoin: 'round', textAlign: 'center', textBaseline: 'bottom' });
    const enlargement = width / display.size.width;
    const inView = layers.flatMap(({ id, visible, parallax }) => {
      const area = grownBy(visibleWorld(camera, parallax, display.size), 16);
      const own = visible ? entities.filter((one) => one.layer === id && one.type !== undefined) : [];
      return own.flatMap((entity) =>
        overlaps(area, grownBy(boundsOfGeometry(entity), 1)) ? { entity, parallax } : [],
      );
    });
    for (const { entity, parallax } of inView) {
      const toCanvas = (world: Point): Point => {
        const { x, y } = worldToScreen(camera, parallax, world);
        return { x: x * enlargement, y: y * enlargement };
      };
      const colour = types.types.get(entity.type ?? '')?.colour ?? '#ffffff';
      const outline = outlineOf(entity, toCanvas, camera.zoom * enlargement, ratio);
      Object.assign(context, { strokeStyle: UNDER, lineWidth: 4 * ratio, fillStyle: `${colour}40` });
      context.stroke(outline);
      if (entity.shape !== 'path') context.fill(outline);
      Object.assign(context, { strokeStyle: colour, lineWidth: 2 * ratio });
      context.stroke(outline);
      if (inView.length > MOST_LABELS) continue;
      const top = toCanvas(hasSize(entity.shape) ? { x: centreOf(entity).x, y: boundsOfGeometry(entity).y } : entity);
      const label = [entity.name ?? entity.type ?? '', top.x, top.y - (POINT_RADIUS + 2) * ratio] as const;
      Object.assign(context, { strokeStyle: '#000000', lineWidth: 3 * ratio, fillStyle: '#ffffff' });
      context.strokeText(...label);
      context.fillText(...label);
    }
  }
}
