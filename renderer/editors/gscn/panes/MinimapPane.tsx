import { useEffect, useRef, type ReactNode } from 'react';
import { overviewCamera } from '#renderer/canvas/overview';
import { ScenePainter } from '#renderer/canvas/ScenePainter';
import { intersection, ORIGIN, type Rect, type Size } from '#shared/core/geometry';
import { sceneBounds } from '#shared/formats/gscn/extent';
import { screenToWorld, worldToScreen } from '#shared/runtime/camera';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';

/** The main view draws an edit first. */
const DELAY_MS = 150;

/** Keeps the picture and the marker of the view current, until the function that it returns is called. */
function runMinimap(
  editor: SceneEditor,
  root: HTMLElement,
  canvas: HTMLCanvasElement,
  ground: HTMLElement,
  marker: HTMLElement,
): () => void {
  const painter = new ScenePainter({ budgetMs: 3, maxBytes: 8 * 1024 * 1024 });
  let size: Size = { width: 0, height: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Lays an element over a world rectangle, as far as it is inside the pane. */
  function place(element: HTMLElement, world: Rect | undefined): void {
    const camera = overviewCamera(editor.scene, size);
    const onMap = world && {
      ...worldToScreen(camera, 1, world),
      width: world.width * camera.zoom,
      height: world.height * camera.zoom,
    };
    const shown = onMap && intersection(onMap, { ...ORIGIN, ...size });
    element.hidden = !shown;
    if (shown)
      Object.assign(element.style, {
        translate: `${shown.x}px ${shown.y}px`,
        width: `${shown.width}px`,
        height: `${shown.height}px`,
      });
  }
  const placeMarker = (): void => place(marker, editor.viewport.view.visible);

  function paint(): void {
    timer = undefined;
    const context = canvas.getContext('2d');
    if (!context || !editor.isArtLoaded || size.width === 0 || size.height === 0) return painter.release();
    const { scene, art, sprites } = editor;
    const { complete, changed } = painter.update({
      ...{ scene, art, sprites, flat: true },
      camera: overviewCamera(scene, size),
      viewport: size,
      pixelRatio: devicePixelRatio,
      styleOf: () => ({ grid: false, collision: false }),
    });
    const [width, height] = [Math.ceil(size.width * devicePixelRatio), Math.ceil(size.height * devicePixelRatio)];
    if (changed || canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      painter.draw(context);
    }
    place(ground, sceneBounds(scene));
    placeMarker();
    if (!complete) timer = setTimeout(paint, 30);
  }

  function steer(event: PointerEvent): void {
    if (event.type === 'pointerdown') root.setPointerCapture(event.pointerId);
    if (!root.hasPointerCapture(event.pointerId)) return;
    const { left, top } = root.getBoundingClientRect();
    const point = { x: event.clientX - left, y: event.clientY - top };
    editor.viewport.centreOn(screenToWorld(overviewCamera(editor.scene, size), 1, point));
  }

  const paintSoon = (): void => void (timer ??= setTimeout(paint, DELAY_MS));
  const resizes = new ResizeObserver(() => {
    size = { width: root.clientWidth, height: root.clientHeight };
    clearTimeout(timer);
    paint();
  });
  resizes.observe(root);
  const listeners = new AbortController();
  for (const type of ['pointerdown', 'pointermove'] as const)
    root.addEventListener(type, steer, { signal: listeners.signal });
  const subscriptions = [editor.changed.subscribe(paintSoon), editor.viewport.subscribe(placeMarker)];
  return () => {
    subscriptions.forEach((unsubscribe) => unsubscribe());
    listeners.abort();
    resizes.disconnect();
    clearTimeout(timer);
    painter.release();
  };
}

export function MinimapPane({ editor }: { editor: SceneEditor }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const ground = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!root.current || !canvas.current || !ground.current || !marker.current) return undefined;
    return runMinimap(editor, root.current, canvas.current, ground.current, marker.current);
  }, [editor]);
  return (
    <div ref={root} className="scene-minimap" role="img" aria-label="The whole scene. Click or drag to move the view.">
      <div ref={ground} className="checkerboard" />
      <canvas ref={canvas} />
      <div ref={marker} className="scene-minimap-view" />
    </div>
  );
}
