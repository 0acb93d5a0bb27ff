import { intersection, totalArea, type Rect } from '#shared/core/geometry';
import { drawPlane } from '#shared/drawing/drawPlane';
import { planeWithin, type Plane } from '#shared/drawing/plane';
import { changedAreas } from '#shared/drawing/planeChanges';
import { deviceArea, worldArea } from '#shared/drawing/raster';
import { PAGE_BYTES, PAGE_SIDE, type PageCanvas, type PageCanvases } from './pageCanvas';

/** Past this many changes, drawing the whole page is quicker than drawing each. */
const MOST_PATCHES = 24;

/** Even an empty page keeps an old version of its layer alive. */
const EMPTY_PAGE_BYTES = PAGE_BYTES / 16;

export interface Merged {
  /** Says which pages, at what revisions and opacities. */
  readonly key: string;
  /** The numbers of the frame from which it is worth merging, and of the last that showed it. */
  readonly due: number;
  shown: number;
  canvas?: PageCanvas;
}

let revisions = 0;

/** A square of one plane at one scale. */
export class Page {
  /** In device pixels. */
  readonly area: Rect;
  /** Absent while there is nothing on the page. */
  canvas: PageCanvas | undefined;
  /** What the pixels show; absent until they have been drawn. */
  plane: Plane | undefined;
  /** This page merged with those above it, when it is the lowest of a stack. */
  merged: Merged | undefined;
  /** New whenever the pixels change, and never that of another page. */
  revision = 0;
  /** The numbers of the frames in which it was last brought up to date, and last wanted. */
  refreshed = 0;
  used = 0;

  constructor(
    column: number,
    row: number,
    readonly scale: number,
  ) {
    this.area = { x: column * PAGE_SIDE, y: row * PAGE_SIDE, width: PAGE_SIDE, height: PAGE_SIDE };
  }

  get bytes(): number {
    return (this.canvas ? PAGE_BYTES : EMPTY_PAGE_BYTES) + (this.merged?.canvas ? PAGE_BYTES : 0);
  }

  /** Draws what differs from the plane that it shows now, and returns the number of pixels drawn. */
  refresh(plane: Plane, canvases: PageCanvases): number {
    const { area, scale } = this;
    const changes = this.plane && changedAreas(this.plane, plane, worldArea(area, scale), MOST_PATCHES);
    let patches = changes?.flatMap((change) => intersection(deviceArea(change, scale), area) ?? []) ?? [area];
    if (patches.length > 0 && (!this.canvas || totalArea(patches) >= totalArea([area]))) patches = [area];
    const near = patches.length > 1 ? planeWithin(plane, worldArea(area, scale)) : plane;
    for (const patch of patches) this.draw(near, patch, canvases);
    this.plane = plane;
    return totalArea(patches);
  }

  private draw(plane: Plane, patch: Rect, canvases: PageCanvases): void {
    const { raster } = canvases;
    raster.aim(this.scale, this.area, patch);
    raster.clear();
    if (drawPlane(plane, raster) || patch !== this.area) {
      this.canvas ??= canvases.take();
      canvases.copyTo(this.canvas, { ...patch, x: patch.x - this.area.x, y: patch.y - this.area.y });
    } else {
      canvases.giveBack(this.canvas);
      this.canvas = undefined;
    }
    this.revision = ++revisions;
  }
}
