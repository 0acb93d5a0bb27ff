import { useContext, useEffect, useRef } from 'react';
import { EditGestureContext } from './fields';

interface DragGesture {
  /** Call as the pointer goes down. `restore` puts the value back if the drag is cancelled. */
  start(restore: () => void): void;
  /** False from a cancel until the pointer is released; changes must then be ignored. */
  isLive(): boolean;
}

/** Makes a drag one edit gesture: releasing the pointer commits it; Escape or lost focus cancels it. */
export function useDragGesture(): DragGesture {
  const gesture = useContext(EditGestureContext);
  const drag = useRef<{ isCancelled: boolean; finish(): void }>(undefined);
  useEffect(() => () => drag.current?.finish(), []);

  function start(restore: () => void): void {
    drag.current?.finish();
    const listeners = new AbortController();
    const current = { isCancelled: false, finish };
    function finish(): void {
      listeners.abort();
      drag.current = undefined;
      if (!current.isCancelled) gesture?.commit();
    }
    function cancel(): void {
      if (current.isCancelled) return;
      current.isCancelled = true;
      restore();
      gesture?.cancel();
    }
    function cancelOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopImmediatePropagation();
      cancel();
    }
    const { signal } = listeners;
    window.addEventListener('pointerup', finish, { signal });
    window.addEventListener('pointercancel', finish, { signal });
    window.addEventListener('blur', cancel, { signal });
    window.addEventListener('keydown', cancelOnEscape, { signal, capture: true });
    drag.current = current;
    gesture?.begin();
  }

  return { start, isLive: () => !drag.current?.isCancelled };
}
