import { samePoint, type Rect } from '#shared/core/geometry';
import { forEachCell, spritesInOrder } from '#shared/drawing/plane';
import {
  ScenePlanes,
  cornerOf,
  deviceSizeOf,
  scaleOf,
  type SceneView,
  type ShownPlane,
} from '#shared/drawing/sceneView';
import type { Page } from './page';
import { blitOf, drawBlits, sameBlits, standInsFor, type Blit, type ShownBlit } from './pageBlits';
import { PageCache } from './pageCache';
import { mergeStacks } from './pageStacks';
import { PageCanvases, type CreateCanvas, type PaintContext } from './pageCanvas';

export interface PainterOptions {
  readonly createCanvas?: CreateCanvas;
  /** How long one frame may spend on pages; urgent ones get more. `Infinity` makes every frame complete. */
  readonly budgetMs?: number;
  /** For the pages; those in view are kept even beyond it. */
  readonly maxBytes?: number;
}

export interface Progress {
  /** If not, part of the picture is old, stretched or missing: paint again on the next frame. */
  readonly complete: boolean;
  /** Whether the picture differs from the one before. */
  readonly changed: boolean;
  /** How many device pixels of pages were drawn anew. */
  readonly pixelsDrawn: number;
}

/** One place in the view for a page of a plane. */
interface Slot extends Blit {
  readonly shown: ShownPlane;
  /** What to show for as long as the page has not been drawn. */
  readonly standIns: readonly Blit[];
  /** Lower goes first. */
  readonly urgency: number;
}

const URGENCY = { edit: 0, hole: 1, zoom: 2, other: 3 } as const;

type Pace = 'opening' | 'zooming' | 'moving' | 'resting';

function budgetShare(urgency: number, pace: Pace): number {
  // A new view has nothing to keep moving, and every frame of a half-drawn picture delays the whole one.
  if (pace === 'opening') return 20;
  // Stretching the pages that stand in takes time of its own.
  if (pace === 'zooming') return 0.8;
  if (pace === 'moving') return urgency < URGENCY.zoom ? 1.5 : 1;
  // Once nothing moves, a large edit is better shown at once than smoothly.
  return urgency < URGENCY.hole ? 4 : 1.5;
}

function isStale({ page, shown }: Slot): boolean {
  return page.plane !== shown.plane;
}

/** While the zoom moves, pages that are under way are finished as long as they are within this factor of it. */
const USABLE_ZOOM = 1.5;

/**
 * Draws a scene from cached pages, one painter for each view. Give it the present values on every frame: it finds out
 * what changed, and redraws only that.
 */
export class ScenePainter {
  private readonly canvases: PageCanvases;
  private readonly cache: PageCache;
  private readonly budgetMs: number;
  private planes = new ScenePlanes();
  private frame = 0;
  /** The scale of the pages that are under way, if some are. */
  private unfinishedScale: number | undefined;
  /** The last picture page by page, and with its stacks merged. */
  private blits: readonly ShownBlit[] = [];
  private merged: readonly ShownBlit[] = [];
  private last: { view: SceneView; planes: readonly ShownPlane[] } | undefined;

  constructor(options: PainterOptions = {}) {
    this.canvases = new PageCanvases(options.createCanvas ?? ((width, height) => new OffscreenCanvas(width, height)));
    this.cache = new PageCache(this.canvases, options.maxBytes ?? 96 * 1024 * 1024);
    this.budgetMs = options.budgetMs ?? 7;
  }

  get cachedBytes(): number {
    return this.cache.bytes;
  }

  /** `update`, then `draw`. */
  paint(context: PaintContext, view: SceneView): Progress {
    const progress = this.update(view);
    this.draw(context);
    return progress;
  }

  /** Brings pages up to date for a view, within the budget. A caller that keeps its canvas draws only if `changed`. */
  update(view: SceneView): Progress {
    const start = performance.now();
    const viewScale = scaleOf(view);
    const { unfinishedScale = viewScale } = this;
    const isUsable = Math.max(unfinishedScale / viewScale, viewScale / unfinishedScale) <= USABLE_ZOOM;
    const scale = isUsable ? unfinishedScale : viewScale;
    const planes = this.planes.planesOf(view, viewScale);
    const pace = this.paceOf(view, scale);
    this.frame++;
    this.last = { view, planes };
    const slots = planes.flatMap((shown) => this.slotsOf(view, shown, scale));

    const pixelsDrawn = this.refresh(slots.filter(isStale), start, pace);
    this.unfinishedScale = slots.some(({ page }) => !page.plane) ? scale : undefined;

    const stacks = this.stacksOf(slots);
    const blits = stacks.flat();
    const changed = !sameBlits(blits, this.blits);
    this.blits = blits;
    this.merged = mergeStacks(stacks, this.frame, this.canvases);
    this.cache.trim(this.frame);
    return { complete: scale === viewScale && !slots.some(isStale), changed, pixelsDrawn };
  }

  /** Draws the last update over what is there, in device pixels from the canvas's top left, whatever its transform. */
  draw(context: PaintContext): void {
    drawBlits(context, this.merged);
  }

  /** What the last update had in view, wrapped copies included. It visits each, so do not ask on every frame. */
  countInView(): { tiles: number; sprites: number } {
    const counts = { tiles: 0, sprites: 0 };
    if (!this.last) return counts;
    const { view, planes } = this.last;
    for (const { plane, parallax } of planes.filter(({ plane }) => plane.kind === 'pictures')) {
      const area = scaled(deviceAreaOf(view, parallax), 1 / scaleOf(view));
      forEachCell(plane, area, () => counts.tiles++);
      counts.sprites += spritesInOrder(plane, area).length;
    }
    return counts;
  }

  /** Lets go of all pages, for a view that is hidden. The painter can still be used. */
  release(): void {
    this.cache.clear();
    this.planes = new ScenePlanes();
    this.blits = this.merged = [];
    this.last = this.unfinishedScale = undefined;
  }

  private paceOf(view: SceneView, pageScale: number): Pace {
    if (!this.last) return 'opening';
    const last = this.last.view;
    if (pageScale !== scaleOf(view) || scaleOf(last) !== scaleOf(view)) return 'zooming';
    return last.scene === view.scene && samePoint(last.camera.position, view.camera.position) ? 'resting' : 'moving';
  }

  /** Most urgent first, and at least one, so that even a slow machine gets there. */
  private refresh(stale: Slot[], start: number, pace: Pace): number {
    let pixelsDrawn = 0;
    let before = performance.now();
    for (const { page, shown, urgency } of stale.sort((a, b) => a.urgency - b.urgency)) {
      pixelsDrawn += page.refresh(shown.plane, this.canvases);
      page.refreshed = this.frame;
      // The next page will take about as long as this one.
      const now = performance.now();
      if (now - start + (now - before) >= this.budgetMs * budgetShare(urgency, pace)) break;
      before = now;
    }
    return pixelsDrawn;
  }

  private slotsOf(view: SceneView, shown: ShownPlane, scale: number): Slot[] {
    const viewScale = scaleOf(view);
    const area = deviceAreaOf(view, shown.parallax);
    const place = (pages: Page[]): Blit[] => pages.flatMap((page) => blitOf(page, viewScale, area) ?? []);
    let otherLevels: Blit[][] | undefined;
    return place(this.cache.pagesOver(shown.series, scale, scaled(area, scale / viewScale))).map((blit) => {
      const { page, part } = blit;
      page.used = this.frame;
      // From 0 at the centre of the view to under 1 at its corners.
      const outward = Math.hypot(
        (part.x + part.width / 2) / area.width - 0.5,
        (part.y + part.height / 2) / area.height - 0.5,
      );
      if (page.plane) {
        // The pages of an animation take turns.
        const isEdit = page.plane.grid.chunks !== shown.plane.grid.chunks;
        return {
          ...blit,
          shown,
          standIns: [],
          urgency: isEdit ? URGENCY.edit + outward : URGENCY.other + page.refreshed,
        };
      }
      otherLevels ??= this.cache.otherLevels(shown.series, scale).map(place);
      const { blits, cover } = standInsFor(part, otherLevels);
      return { ...blit, shown, standIns: blits, urgency: (cover < 1 ? URGENCY.hole : URGENCY.zoom) + outward };
    });
  }

  /** What is drawn at each place of the view, bottom first, for each run of planes that move together. */
  private stacksOf(slots: readonly Slot[]): ShownBlit[][] {
    const stacks = new Map<string, ShownBlit[]>();
    let run = 0;
    slots.forEach((slot, index) => {
      if (slot.shown.parallax !== slots[index - 1]?.shown.parallax) run++;
      const key = `${run} ${slot.part.x} ${slot.part.y}`;
      stacks.set(key, [...(stacks.get(key) ?? []), ...this.blitsOf(slot)]);
    });
    return [...stacks.values()];
  }

  private blitsOf(slot: Slot): ShownBlit[] {
    return (slot.page.plane ? [slot] : slot.standIns).flatMap(({ page, whole, part }) => {
      page.used = this.frame;
      const { canvas, revision } = page;
      return canvas ? { page, canvas, whole, part, revision, opacity: slot.shown.opacity } : [];
    });
  }
}

function deviceAreaOf(view: SceneView, parallax: number): Rect {
  return { ...cornerOf(view, parallax), ...deviceSizeOf(view) };
}

function scaled({ x, y, width, height }: Rect, factor: number): Rect {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}
