import './ZoomView.css';
import type Konva from 'konva';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Rect } from '#shared/core/geometry';
import type { Viewport } from '#shared/studio/view/viewport';
import { useCanvasColours } from '#renderer/ui/theme/canvasColours';
import { listenToInput, type ZoomHandlers } from './zoomInput';
import { ZoomScrollbar } from './ZoomScrollbar';
import { ZoomStage, type ZoomScene } from './zoomStage';

export type { Draw } from './zoomStage';

interface ZoomViewProps extends ZoomScene, ZoomHandlers {
  viewport: Viewport;
  label: string;
  /** The content, in world pixels. */
  bounds: Rect;
  /** A CSS cursor, or a function that is asked after every pointer event. */
  cursor?: string | (() => string);
  /** Fills a group in world coordinates with real Konva nodes, and may return a clean-up. Keep it stable. */
  handles?(group: Konva.Group): (() => void) | void;
  /** Laid over the canvas; position them absolutely. */
  children?: ReactNode;
}

/** The zoomable preview of every editor. A new `draw` or `drawOverlay` function redraws its layer. */
export function ZoomView(props: ZoomViewProps): ReactNode {
  const { viewport, label, bounds, draw, drawOverlay, checkerboard, cursor, handles, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const stage = useRef<ZoomStage>(undefined);
  const latest = useRef(props);
  const colours = useCanvasColours();
  const [fault, setFault] = useState<{ error: unknown }>();
  // A fault in drawing code reaches the pane's error boundary like any other.
  if (fault) throw fault.error;

  useLayoutEffect(() => {
    latest.current = props;
  });

  useLayoutEffect(() => {
    const [element, container] = [root.current, surface.current];
    if (!element || !container) return undefined;
    const current = (): ZoomViewProps => latest.current;
    const created = new ZoomStage(container, viewport, current, (error) => setFault({ error }));
    stage.current = created;
    const listeners = new AbortController();
    const { signal } = listeners;
    const isOverHandle = created.isOverHandle.bind(created);
    listenToInput({ root: element, surface: container, viewport, handlers: current, isOverHandle, signal });

    function showCursor(): void {
      const wanted = latest.current.cursor;
      if (element && typeof wanted === 'function') element.style.cursor = wanted();
    }
    for (const type of ['pointerdown', 'pointermove', 'pointerup'])
      element.addEventListener(type, showCursor, { signal });

    function showCamera(): void {
      const { x, y, zoom } = viewport.view;
      Object.assign(element?.dataset ?? {}, { cameraX: x, cameraY: y, zoom });
    }
    showCamera();
    const unsubscribe = viewport.subscribe(showCamera);
    return () => {
      listeners.abort();
      unsubscribe();
      created.destroy();
      stage.current = undefined;
    };
  }, [viewport]);

  const { x, y, width, height } = bounds;
  useLayoutEffect(() => {
    viewport.setBounds({ x, y, width, height });
    viewport.invalidate();
  }, [viewport, x, y, width, height]);
  useLayoutEffect(() => viewport.invalidate(), [viewport, draw, checkerboard, colours]);
  useLayoutEffect(() => viewport.invalidateOverlay(), [viewport, drawOverlay]);

  useEffect(() => {
    const owner = stage.current;
    if (!handles || !owner) return undefined;
    const cleanUp = handles(owner.addHandles());
    return () => {
      cleanUp?.();
      if (stage.current === owner) owner.removeHandles();
    };
  }, [viewport, handles]);

  return (
    <div
      ref={root}
      className="zoom-view"
      role="application"
      aria-label={label}
      tabIndex={0}
      style={typeof cursor === 'string' ? { cursor } : undefined}
      // Only arriving by keyboard shows the ring; :focus-visible would also show it at the first tool key.
      onFocus={({ currentTarget }) =>
        currentTarget.toggleAttribute('data-keyboard', currentTarget.matches(':focus-visible'))
      }
    >
      <div ref={surface} className="zoom-surface" />
      <ZoomScrollbar viewport={viewport} axis="x" bounds={bounds} />
      <ZoomScrollbar viewport={viewport} axis="y" bounds={bounds} />
      {children}
    </div>
  );
}
