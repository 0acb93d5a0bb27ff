import { useEffect, useRef, type PointerEvent, type ReactNode, type WheelEvent } from 'react';
import type { Point } from '#shared/core/geometry';
import type { Stage } from './stage';

/** In CSS pixels: less than this between press and release is a click. */
const DRAG_THRESHOLD = 4;
/** Chromium reports a pinch as Ctrl and the wheel, in much smaller steps. */
const PINCH_GAIN = 6;

/** 120 for a notch away from the user. `deltaY` will not do: a notch is 53, 100 or 120 of it, by system. */
function wheelDelta({ nativeEvent: event }: WheelEvent): number {
  const { wheelDeltaY, wheelDeltaX } = event as { wheelDeltaY?: number; wheelDeltaX?: number };
  if (event.ctrlKey && Math.abs(event.deltaY) < 30) return -event.deltaY * PINCH_GAIN;
  // Shift, held to move quickly, turns the wheel sideways.
  return wheelDeltaY || (event.shiftKey && wheelDeltaX) || -event.deltaY;
}

/** The scene itself. Nothing that moves passes through React. */
export function Picture({ stage }: { stage: Stage }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const drag = useRef<{ start: Point; last?: Point }>(undefined);
  useEffect(() => (holder.current ? stage.display.attach(holder.current) : undefined), [stage]);

  function press(event: PointerEvent<HTMLElement>): void {
    if (event.button > 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { start: { x: event.clientX, y: event.clientY } };
  }

  function move({ clientX: x, clientY: y }: PointerEvent): void {
    stage.pointAt(stage.display.pointAt({ x, y }));
    if (!drag.current) return;
    const { start, last } = drag.current;
    if (!last && Math.hypot(x - start.x, y - start.y) < DRAG_THRESHOLD) return;
    stage.drag(stage.display.pointAt(last ?? start), stage.display.pointAt({ x, y }));
    drag.current.last = { x, y };
  }

  function release(): void {
    if (drag.current && !drag.current.last) stage.click(stage.display.pointAt(drag.current.start));
    drag.current = undefined;
  }

  return (
    <div
      ref={holder}
      className="viewer-stage"
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerLeave={() => stage.pointAt(undefined)}
      onLostPointerCapture={() => (drag.current = undefined)}
      onWheel={(event) =>
        stage.zoomBy(wheelDelta(event), stage.display.pointAt({ x: event.clientX, y: event.clientY }))
      }
    />
  );
}
