import type { Viewport } from '#shared/studio/view/viewport';

/** In CSS pixels: the smallest frame that can be recognised and hit, and the size that a smaller one is given. */
const SMALLEST_FRAME = 10;
const READABLE_FRAME = 16;

/**
 * Fits a sheet, or starts at its top left if that would make its frames too small. A hidden view decides when it is
 * first shown; the result cancels that.
 */
export function startPalette(viewport: Viewport, frameSide: number): () => void {
  viewport.fit();
  const stop = viewport.subscribe(decide);
  function decide(): void {
    const { view, bounds } = viewport;
    if (view.width * view.height * bounds.width * frameSide === 0) return;
    stop();
    if (view.zoom * frameSide < SMALLEST_FRAME) {
      viewport.setCamera({ x: bounds.x, y: bounds.y, zoom: READABLE_FRAME / frameSide });
    }
  }
  decide();
  return stop;
}
