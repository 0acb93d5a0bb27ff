import type { Point } from '#shared/core/geometry';
import type { ZoomPointer } from '#shared/studio/view/pointer';
import type { Viewport } from '#shared/studio/view/viewport';
import { isTyping } from '#renderer/ui/fields/fields';

/** Every `onPointerDown` is followed by exactly one `onPointerUp` or `onCancel`. */
export interface ZoomHandlers {
  onPointerDown?(pointer: ZoomPointer): void;
  /** Also called when a modifier changes, or the camera moves under a still pointer. */
  onPointerMove?(pointer: ZoomPointer): void;
  onPointerUp?(pointer: ZoomPointer): void;
  onDoubleClick?(pointer: ZoomPointer): void;
  onPointerLeave?(): void;
  /** Escape or lost focus ended the drag. */
  onCancel?(): void;
  /** Return true to accept what is being dragged. */
  onDragOver?(pointer: ZoomPointer, data: DataTransfer): boolean;
  onDrop?(pointer: ZoomPointer, data: DataTransfer): void;
}

interface InputOptions {
  /** Takes the focus and shows the panning cursor. */
  readonly root: HTMLElement;
  /** Takes the pointer. */
  readonly surface: HTMLElement;
  readonly viewport: Viewport;
  handlers(): ZoomHandlers;
  isOverHandle(screen: Point): boolean;
  readonly signal: AbortSignal;
}

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

const MODIFIER_KEYS = ['Shift', 'Alt', 'Control', 'Meta'];
/** A wheel's notch is more than this; a pinch sends many small deltas, which add up to it. */
const WHEEL_PER_ZOOM_STEP = 20;

/** Turns the pointer, wheel and Space into camera moves and calls to the handlers, until `signal` aborts. */
export function listenToInput({ root, surface, viewport, handlers, isOverHandle, signal }: InputOptions): void {
  let drag: 'left' | 'right' | 'pan' | undefined;
  /** Where the pointer is, while it is over the view or dragging. */
  let last: { screen: Point; keys: Modifiers } | undefined;
  let isSpaceHeld = false;
  let wheelSum = 0;

  function screenOf({ clientX, clientY }: MouseEvent, box = surface.getBoundingClientRect()): Point {
    // The browser paints the canvas at the nearest device pixel.
    const snap = (edge: number): number => Math.round(edge * devicePixelRatio) / devicePixelRatio;
    return { x: clientX - snap(box.left), y: clientY - snap(box.top) };
  }

  function pointerAt(screen: Point, keys: Modifiers, passed: readonly Point[] = []): ZoomPointer {
    return {
      world: viewport.screenToWorld(screen),
      screen,
      trail: [...passed, screen].map((point) => viewport.screenToWorld(point)),
      button: drag === 'pan' ? undefined : drag,
      shift: keys.shiftKey,
      alt: keys.altKey,
      ctrl: keys.ctrlKey || keys.metaKey,
    };
  }

  function showPanning(): void {
    root.dataset['pan'] = drag === 'pan' ? 'active' : isSpaceHeld && !drag ? 'ready' : '';
  }

  function repeatMove(): void {
    if (last && drag !== 'pan') handlers().onPointerMove?.(pointerAt(last.screen, last.keys));
  }

  function cancel(): void {
    const wasTool = drag === 'left' || drag === 'right';
    drag = undefined;
    showPanning();
    if (wasTool) handlers().onCancel?.();
  }

  function onPointerDown(event: PointerEvent): void {
    if (drag || event.button > 2) return;
    root.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    const screen = screenOf(event);
    const pans = event.button === 1 || isSpaceHeld;
    // Content that grows under an edit must not move the camera.
    if (viewport.isFitted && !pans) viewport.setCamera(viewport.camera);
    if (!pans && isOverHandle(screen)) return;
    last = { screen, keys: event };
    drag = pans ? 'pan' : event.button === 0 ? 'left' : 'right';
    surface.setPointerCapture(event.pointerId);
    showPanning();
    if (!pans) handlers().onPointerDown?.(pointerAt(screen, event));
  }

  function onPointerMove(event: PointerEvent): void {
    const box = surface.getBoundingClientRect();
    const screen = screenOf(event, box);
    const from = last?.screen ?? screen;
    last = { screen, keys: event };
    if (drag === 'pan') return viewport.panBy({ x: from.x - screen.x, y: from.y - screen.y });
    const passed = drag ? event.getCoalescedEvents().slice(0, -1) : [];
    const trail = passed.map((step) => screenOf(step, box));
    handlers().onPointerMove?.(pointerAt(screen, event, trail));
  }

  function onPointerUp(event: PointerEvent): void {
    const pointer = pointerAt(screenOf(event), event);
    drag = undefined;
    showPanning();
    if (pointer.button) handlers().onPointerUp?.(pointer);
  }

  function onLeave(): void {
    if (drag) return;
    last = undefined;
    handlers().onPointerLeave?.();
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY } = event;
    if (!event.ctrlKey && !event.metaKey) {
      return viewport.scrollBy(event.shiftKey && deltaX === 0 ? { x: deltaY, y: 0 } : { x: deltaX, y: deltaY });
    }
    wheelSum = wheelSum * deltaY < 0 ? deltaY : wheelSum + deltaY;
    if (Math.abs(wheelSum) < WHEEL_PER_ZOOM_STEP) return;
    if (wheelSum < 0) viewport.zoomIn(screenOf(event));
    else viewport.zoomOut(screenOf(event));
    wheelSum = 0;
  }

  function onKey(event: KeyboardEvent): void {
    const isDown = event.type === 'keydown';
    if (event.key === 'Escape' && isDown && drag) {
      event.preventDefault();
      event.stopImmediatePropagation();
      cancel();
    } else if (event.key === ' ') {
      isSpaceHeld = isDown && (last !== undefined || event.target === root) && !isTyping(event);
      if (isSpaceHeld) event.preventDefault();
      showPanning();
    } else if (event.key === 'Tab' && !drag) {
      // Someone using the keyboard wants Space for the control they reach, wherever the pointer rests.
      last = undefined;
    } else if (last && MODIFIER_KEYS.includes(event.key) && !event.repeat) {
      last.keys = event;
      repeatMove();
    }
  }

  function onDrag(event: DragEvent): void {
    const data = event.dataTransfer;
    const pointer = pointerAt(screenOf(event), event);
    const { onDragOver, onDrop } = handlers();
    if (!data || !onDrop || onDragOver?.(pointer, data) === false) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') onDrop(pointer, data);
  }

  function onWindowBlur(): void {
    isSpaceHeld = false;
    cancel();
  }

  const options = { signal };
  const early = { signal, capture: true };
  surface.addEventListener('pointerdown', onPointerDown, early);
  surface.addEventListener('pointermove', onPointerMove, options);
  surface.addEventListener('pointerup', onPointerUp, options);
  surface.addEventListener('lostpointercapture', cancel, options);
  surface.addEventListener('pointerleave', onLeave, options);
  surface.addEventListener(
    'dblclick',
    (event) => handlers().onDoubleClick?.(pointerAt(screenOf(event), event)),
    options,
  );
  // Keeps the middle button from starting the system's own scrolling.
  surface.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault(), options);
  surface.addEventListener('dragover', onDrag, options);
  surface.addEventListener('drop', onDrag, options);
  surface.addEventListener('dragleave', onLeave, options);
  root.addEventListener('wheel', onWheel, { signal, passive: false });
  root.addEventListener('blur', cancel, options);
  window.addEventListener('keydown', onKey, early);
  window.addEventListener('keyup', onKey, early);
  window.addEventListener('blur', onWindowBlur, options);
  signal.addEventListener('abort', viewport.subscribe(repeatMove));
  signal.addEventListener('abort', cancel);
}
