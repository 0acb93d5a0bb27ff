import { clamp, type Point } from '#shared/core/geometry';
import type { Viewport } from '#shared/studio/view/viewport';

/** In CSS pixels a frame. */
const FASTEST = 24;

function speedAt(position: number, length: number): number {
  return clamp((position - clamp(position, 0, length)) / 4, -FASTEST, FASTEST);
}

/** Scrolls the view for as long as a drag is held beyond its edge, and faster the further out. */
export class EdgeScroll {
  private frame: number | undefined;

  constructor(private readonly viewport: Viewport) {}

  /** `screen` is where the drag is now, or undefined once it has ended. */
  follow(screen: Point | undefined): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    const { width, height } = this.viewport.view;
    if (!screen || width === 0) return;
    const by = { x: speedAt(screen.x, width), y: speedAt(screen.y, height) };
    if (by.x === 0 && by.y === 0) return;
    this.frame = requestAnimationFrame(() => {
      this.follow(screen);
      this.viewport.scrollBy(by);
    });
  }
}
