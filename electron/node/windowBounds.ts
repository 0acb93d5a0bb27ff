import { clamp, intersection, type Rect } from '#shared/core/geometry';

export interface WindowPlace {
  readonly bounds: Rect;
  readonly isMaximized: boolean;
}

/** A stored value of the wrong shape counts as absent. */
export function readPlace(stored: unknown): WindowPlace | undefined {
  const { bounds, isMaximized } = (stored ?? {}) as Partial<WindowPlace>;
  if (!bounds || typeof isMaximized !== 'boolean') return undefined;
  const { x, y, width, height } = bounds;
  const isSound = [x, y, width, height].every(Number.isSafeInteger) && width > 0 && height > 0;
  return isSound ? { bounds: { x, y, width, height }, isMaximized } : undefined;
}

function overlap(a: Rect, b: Rect): number {
  const common = intersection(a, b);
  return common ? common.width * common.height : 0;
}

/** Moves and shrinks `bounds` onto the screen that shows most of it, or onto the first if none does. */
export function fitToScreens(bounds: Rect, screens: readonly Rect[]): Rect {
  const [screen = bounds] = screens.toSorted((a, b) => overlap(bounds, b) - overlap(bounds, a));
  const width = Math.min(bounds.width, screen.width);
  const height = Math.min(bounds.height, screen.height);
  return {
    x: clamp(bounds.x, screen.x, screen.x + screen.width - width),
    y: clamp(bounds.y, screen.y, screen.y + screen.height - height),
    width,
    height,
  };
}
