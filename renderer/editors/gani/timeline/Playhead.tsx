import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { TimelineLayout } from '#shared/editing/animation/timelineLayout';
import type { Transport } from '#shared/studio/animation/transport';
import { LEAD } from './useTimelineView';

interface PlayheadProps {
  transport: Transport;
  layout: TimelineLayout;
  scroller: RefObject<HTMLElement | null>;
}

/** Moves without rendering. A page turns when it leaves the view, unless the user is at work or has looked away. */
export function Playhead({ transport, layout, scroller }: PlayheadProps): ReactNode {
  const line = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = scroller.current;
    let previous: number | undefined;
    // Kept here, since reading them from the element on each tick would force a layout.
    let shown = { from: 0, to: Infinity };
    const measure = (): void => {
      if (view) shown = { from: view.scrollLeft - LEAD, to: view.scrollLeft + view.clientWidth - LEAD };
    };
    const isInView = (x: number | undefined): boolean => x !== undefined && x >= shown.from && x <= shown.to;
    function place(): void {
      const x = Math.round(layout.left(transport.player.position));
      if (x === previous) return;
      if (line.current) line.current.style.translate = `${x}px`;
      if (view && transport.isPlaying && isInView(previous) && !isInView(x) && !view.matches(':hover')) {
        view.scrollLeft = x < shown.from && transport.player.position >= 1 ? x - view.clientWidth + 2 * LEAD : x;
        measure();
      }
      previous = x;
    }
    place();
    const observer = new ResizeObserver(measure);
    if (view) observer.observe(view);
    view?.addEventListener('scroll', measure);
    const unsubscribe = transport.moved.subscribe(place);
    return () => {
      observer.disconnect();
      view?.removeEventListener('scroll', measure);
      unsubscribe();
    };
  }, [transport, layout, scroller]);
  return <div ref={line} className="timeline-playhead" />;
}
