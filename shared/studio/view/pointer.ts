import type { Point } from '#shared/core/geometry';

/** The pointer over a zoomable view. */
export interface ZoomPointer {
  readonly world: Point;
  /** CSS pixels from the view's top left. */
  readonly screen: Point;
  /** The world points passed since the last event, ending with `world`. */
  readonly trail: readonly Point[];
  /** The button that began this drag; none while hovering. */
  readonly button: 'left' | 'right' | undefined;
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl, or Cmd on macOS. */
  readonly ctrl: boolean;
}

/** The step that each arrow key stands for, by the key's name. */
export const ARROW_STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The same as a list, with the word for each direction. */
export const ARROWS = Object.entries(ARROW_STEPS).map(([key, way]) => ({ key, way, name: key.replace('Arrow', '') }));
