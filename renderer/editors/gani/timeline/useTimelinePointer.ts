import {
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type DragEvent,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
} from 'react';
import { clamp, contains } from '#shared/core/geometry';
import { sameValue } from '#shared/core/sameValue';
import { insertFrames } from '#shared/editing/animation/frames';
import type { TimelineLayout } from '#shared/editing/animation/timelineLayout';
import type { AnimationEditor } from '#shared/studio/animation/animationEditor';
import { FRAME_COMMANDS } from '#shared/studio/animation/frameCommands';
import { runCommand } from '#shared/studio/commands/command';
import { useDragGesture } from '#renderer/ui/fields/useDragGesture';
import { holdsPick, takePick } from '../../common/pickers/pickData';
import { reorder, retime, scrub, sweep, type Drag, type DragHint, type TimelinePointer } from './drags';
import { LEAD } from './useTimelineView';

const DRAGS = { ruler: scrub, edge: retime, frame: reorder, space: sweep };
type Part = keyof typeof DRAGS;

const CLICK_SLACK = 3;
/** A drag this near a side scrolls the timeline. */
const SCROLL_MARGIN = 16;

interface Press {
  readonly drag: Drag;
  readonly startX: number;
  last: MouseEvent;
  hasMoved: boolean;
  request: number;
}

function partAt({ target }: MouseEvent): { part: Part; index: number } {
  const element = target instanceof Element ? target : undefined;
  const part = element?.closest<HTMLElement>('[data-part]')?.dataset.part as Part | undefined;
  return { part: part ?? 'space', index: Number(element?.closest<HTMLElement>('[data-index]')?.dataset.index ?? 0) };
}

/** Turns pointer events on the timeline's content into drags, and takes frames dropped from the palette. */
export function useTimelinePointer(
  editor: AnimationEditor,
  layout: TimelineLayout,
  scroller: RefObject<HTMLElement | null>,
): { hint: DragHint | undefined; handlers: ComponentProps<'div'> } {
  const [hint, setHint] = useState<DragHint>();
  const gesture = useDragGesture();
  const press = useRef<Press>(undefined);
  const lastPart = useRef<Part>('space');
  useEffect(() => () => cancelAnimationFrame(press.current?.request ?? 0), []);

  useEffect(() => {
    editor.markGap = (point) => {
      const element = scroller.current;
      const box = element?.getBoundingClientRect();
      const isOver = element && box && point && contains(box, point);
      const gap = isOver ? layout.gapAt(point.x - box.left + element.scrollLeft - LEAD) : undefined;
      setHint((old) => (gap === undefined ? undefined : old?.gap === gap ? old : { gap, text: 'Add here' }));
      return gap;
    };
    return () => void (editor.markGap = undefined);
  }, [editor, layout, scroller]);

  const showHint = (next: DragHint | undefined): void => setHint((old) => (sameValue(old, next) ? old : next));

  function pointerOf({ clientX, shiftKey, altKey, ctrlKey, metaKey }: MouseEvent): TimelinePointer {
    const left = (scroller.current?.getBoundingClientRect().left ?? 0) - (scroller.current?.scrollLeft ?? 0);
    return { x: clientX - left - LEAD, shift: shiftKey, alt: altKey, ctrl: ctrlKey || metaKey };
  }

  function scrollAtSides(): void {
    const [now, element] = [press.current, scroller.current];
    if (!now || !element) return;
    const { left, right } = element.getBoundingClientRect();
    const { clientX } = now.last;
    const beyond = clientX - clamp(clientX, left + SCROLL_MARGIN, right - SCROLL_MARGIN);
    if (beyond !== 0 && now.hasMoved && editor.document.inGesture) {
      element.scrollLeft += clamp(beyond / 2, -40, 40);
      showHint(now.drag.move(pointerOf(now.last)));
    }
    now.request = requestAnimationFrame(scrollAtSides);
  }

  function release(content: HTMLElement): void {
    cancelAnimationFrame(press.current?.request ?? 0);
    press.current = undefined;
    content.style.minWidth = content.style.cursor = '';
    setHint(undefined);
  }

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    const { part, index } = partAt(event);
    const content = event.currentTarget;
    if (layout.count === 0 || press.current) return;
    if (event.button === 2 && part === 'frame' && !editor.selected.includes(index)) editor.select([index]);
    if (event.button !== 0) return;
    lastPart.current = part;
    content.setPointerCapture(event.pointerId);
    // If the content shrank during the drag, it would scroll away under the pointer.
    content.style.minWidth = `${content.offsetWidth}px`;
    if (part === 'edge' || part === 'ruler') content.style.cursor = 'ew-resize';
    gesture.start(() => release(content));
    const drag = DRAGS[part](editor, layout, pointerOf(event), index);
    press.current = {
      drag,
      startX: event.clientX,
      last: event,
      hasMoved: false,
      request: requestAnimationFrame(scrollAtSides),
    };
  }

  function onPointerMove(event: PointerEvent<HTMLElement>): void {
    const now = press.current;
    if (!now) return;
    // Undo or a change of animation has ended the gesture.
    if (!editor.document.inGesture) return release(event.currentTarget);
    now.last = event;
    now.hasMoved ||= Math.abs(event.clientX - now.startX) > CLICK_SLACK;
    if (now.hasMoved) showHint(now.drag.move(pointerOf(event)));
  }

  function onPointerUp(event: PointerEvent<HTMLElement>): void {
    press.current?.drag.end?.(pointerOf(event), press.current.hasMoved);
    release(event.currentTarget);
  }

  function onDragOver(event: DragEvent): void {
    if (!holdsPick(event.dataTransfer)) return;
    event.preventDefault();
    showHint({ gap: layout.gapAt(pointerOf(event).x) });
  }

  function onDrop(event: DragEvent): void {
    const pick = takePick(event.dataTransfer);
    setHint(undefined);
    if (!pick || !('frame' in pick)) return;
    event.preventDefault();
    editor.editFrames('Add frame', (now) => insertFrames(now, layout.gapAt(pointerOf(event).x), [pick.frame]));
  }

  function onDoubleClick(): void {
    if (lastPart.current === 'frame') runCommand(FRAME_COMMANDS.setDuration, editor);
    if (lastPart.current === 'edge') runCommand(FRAME_COMMANDS.clearDuration, editor);
  }

  const handlers: ComponentProps<'div'> = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onDoubleClick,
    onDragOver,
    onDrop,
    onLostPointerCapture: ({ currentTarget }) => release(currentTarget),
    onDragLeave: () => setHint(undefined),
  };
  return { hint, handlers };
}
