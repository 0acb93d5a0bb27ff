import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import type { Rect } from '#shared/core/geometry';
import type { Viewport } from '#shared/studio/view/viewport';
import { scrollRange } from '#shared/studio/view/zoomMaths';

interface ZoomScrollbarProps {
  viewport: Viewport;
  axis: 'x' | 'y';
  bounds: Rect;
}

const SHORTEST_THUMB = 28;
/** Left free at the end, where the two bars would meet. */
const CORNER = 10;

/** The thumb in CSS pixels, and the world distance that its whole travel stands for. */
function thumbOf(viewport: Viewport, axis: 'x' | 'y'): { start: number; length: number; travel: number; span: number } {
  const { view } = viewport;
  const side = axis === 'x' ? 'width' : 'height';
  const range = scrollRange(view, viewport.bounds, view);
  const track = view[side] - CORNER;
  const span = range[side] - view.visible[side];
  const length = Math.max(SHORTEST_THUMB, (track * view.visible[side]) / range[side]);
  const travel = track - length;
  return { start: ((view[axis] - range[axis]) / span) * travel, length, travel, span };
}

export function ZoomScrollbar({ viewport, axis, bounds }: ZoomScrollbarProps): ReactNode {
  const track = useRef<HTMLDivElement>(null);
  const thumb = useRef<HTMLDivElement>(null);
  const grip = useRef<{ pointer: number; start: number; travel: number; span: number; camera: number }>(undefined);
  const along = (event: PointerEvent): number => (axis === 'x' ? event.clientX : event.clientY);

  useEffect(() => {
    function place(): void {
      if (!track.current || !thumb.current) return;
      const { start, length, travel, span } = thumbOf(viewport, axis);
      const isNeeded = bounds.width > 0 && travel > 0 && span * viewport.view.zoom > 1;
      track.current.style.visibility = isNeeded || grip.current ? '' : 'hidden';
      thumb.current.style[axis === 'x' ? 'width' : 'height'] = `${Math.round(length)}px`;
      thumb.current.style[axis === 'x' ? 'left' : 'top'] = `${Math.round(start)}px`;
    }
    place();
    return viewport.subscribe(place);
  }, [viewport, axis, bounds]);

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { start, travel, span } = thumbOf(viewport, axis);
    if (event.target === thumb.current) {
      event.currentTarget.setPointerCapture(event.pointerId);
      grip.current = { pointer: along(event), start, travel, span, camera: viewport.view[axis] };
    } else {
      const direction = Math.sign(along(event) - event.currentTarget.getBoundingClientRect()[axis] - start);
      viewport.scrollBy({ x: 0, y: 0, [axis]: direction * 0.9 * viewport.view[axis === 'x' ? 'width' : 'height'] });
    }
  }

  function onPointerMove(event: PointerEvent): void {
    if (!grip.current) return;
    const { pointer, travel, span, camera } = grip.current;
    const wanted = camera + ((along(event) - pointer) / travel) * span;
    viewport.scrollBy({ x: 0, y: 0, [axis]: (wanted - viewport.view[axis]) * viewport.view.zoom });
  }

  return (
    <div
      ref={track}
      className={`zoom-scrollbar zoom-scrollbar-${axis}`}
      aria-hidden
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => (grip.current = undefined)}
    >
      <div ref={thumb} />
    </div>
  );
}
