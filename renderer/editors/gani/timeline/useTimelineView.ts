import { useEffect, useLayoutEffect, useMemo, useRef, useState, type RefObject } from 'react';
import {
  TimelineLayout,
  comfortableScale,
  fittingScale,
  leastScale,
  limitScale,
  usualDuration,
} from '#shared/editing/animation/timelineLayout';
import type { AnimationEditor } from '#shared/studio/animation/animationEditor';
import { useCommittedMember, useMember } from '#renderer/studio/hooks';

/** Before the first frame and after the last, in pixels. timeline.css has the first too. */
export const LEAD = 12;
export const TAIL = 60;

/** What is drawn changes only each time the view has scrolled this far. */
const SCROLL_STEP = 160;

export interface TimelineView {
  readonly layout: TimelineLayout;
  /** The stretch to draw, which is somewhat more than can be seen. */
  readonly from: number;
  readonly to: number;
  readonly height: number;
  /** Of a typical frame, as of the last step. */
  readonly usualWidth: number;
}

/** Scrolls just enough to show a stretch of the timeline, or its start if it is too wide. */
function scrollToShow(scroller: HTMLElement, from: number, to: number): void {
  const least = to + LEAD + TAIL / 2 - scroller.clientWidth;
  scroller.scrollLeft = Math.min(from, Math.max(least, scroller.scrollLeft));
}

/** The timeline's zoom and scrolling. It zooms by itself until the user does, and never during a drag. */
export function useTimelineView(editor: AnimationEditor, ref: RefObject<HTMLElement | null>): TimelineView {
  const animation = useMember(editor.document);
  const committed = useCommittedMember(editor.document);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [scrolled, setScrolled] = useState(0);
  const [zoom, setZoom] = useState<{ key: string; scale?: number; isChosen?: boolean }>({ key: committed.key });
  const [revealed, setRevealed] = useState<{ index: number }>();

  const usual = useMemo(() => usualDuration(committed), [committed]);
  const usableWidth = Math.max(100, size.width - LEAD - TAIL);
  const kept = zoom.key === committed.key ? zoom : undefined;
  const comfortable = useMemo(
    () => comfortableScale(committed, usableWidth, kept?.scale),
    [committed, usableWidth, kept?.scale],
  );
  const scale = (kept?.isChosen && kept.scale) || comfortable;
  if (size.width > 0 && scale !== kept?.scale) setZoom({ key: committed.key, scale });
  const layout = useMemo(() => new TimelineLayout(animation, scale), [animation, scale]);

  const latest = useRef(layout);
  /** The place that a zoom keeps still, and how far from the view's left edge it is. */
  const pivot = useRef<{ position: number; offset: number }>(undefined);
  useLayoutEffect(() => {
    latest.current = layout;
    if (pivot.current && ref.current)
      ref.current.scrollLeft = layout.left(pivot.current.position) + LEAD - pivot.current.offset;
    pivot.current = undefined;
  }, [layout, ref]);
  /** A frame to show as soon as the timeline itself is shown. */
  const awaited = useRef<number | undefined>(editor.selected[0]);
  useLayoutEffect(() => {
    if (!revealed || !ref.current) return;
    const { index } = revealed;
    if (ref.current.clientHeight === 0) awaited.current = index;
    else scrollToShow(ref.current, latest.current.left(index), latest.current.left(index + 1));
  }, [revealed, ref]);

  useEffect(() => {
    const scroller = ref.current;
    if (!scroller) return undefined;
    const zoomBy = (factor: number | 'fit', offset = scroller.clientWidth / 2): void => {
      const { animation: now } = editor;
      const wanted =
        factor === 'fit'
          ? fittingScale(now, scroller.clientWidth - LEAD - TAIL)
          : limitScale(Math.max(leastScale(now), latest.current.scale * factor));
      if (wanted === latest.current.scale) return;
      pivot.current = { position: latest.current.positionAt(scroller.scrollLeft + offset - LEAD), offset };
      setZoom({ key: now.key, scale: wanted, isChosen: true });
    };
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      if (!event.ctrlKey && !event.metaKey) scroller.scrollLeft += event.deltaX + event.deltaY;
      else
        zoomBy(
          1.25 ** Math.max(-1, Math.min(1, -event.deltaY / 50)),
          event.clientX - scroller.getBoundingClientRect().left,
        );
    };
    const onScroll = (): void => setScrolled(Math.floor(scroller.scrollLeft / SCROLL_STEP) * SCROLL_STEP);
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = scroller;
      if (width === 0 || height === 0) return;
      setSize({ width, height });
      // Docking a pane elsewhere resets its scrolling without an event.
      onScroll();
      if (awaited.current !== undefined) setRevealed({ index: awaited.current });
      awaited.current = undefined;
    });
    observer.observe(scroller);
    const listeners = new AbortController();
    const { signal } = listeners;
    scroller.addEventListener('wheel', onWheel, { signal, passive: false });
    scroller.addEventListener('scroll', onScroll, { signal });
    const subscriptions = [
      editor.timelineZoomed.subscribe((factor) => zoomBy(factor)),
      editor.frameRevealed.subscribe((index) => setRevealed({ index })),
    ];
    return () => {
      observer.disconnect();
      listeners.abort();
      subscriptions.forEach((unsubscribe) => unsubscribe());
    };
  }, [editor, ref]);

  return {
    layout,
    from: scrolled - SCROLL_STEP,
    to: scrolled + size.width + 2 * SCROLL_STEP,
    height: size.height,
    usualWidth: Math.round(usual * scale),
  };
}
