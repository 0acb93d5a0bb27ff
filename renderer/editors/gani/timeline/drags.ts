// What a press on the timeline starts. `x` is in the layout's pixels.

import { framesAt, indexRange, insertFrames, moveFrames } from '#shared/editing/animation/frames';
import type { TimelineLayout } from '#shared/editing/animation/timelineLayout';
import {
  SHORTEST_DURATION,
  describeSeconds,
  durationOf,
  lengthenFrames,
  rateOf,
} from '#shared/editing/animation/timing';
import type { AnimationEditor } from '#shared/studio/animation/animationEditor';

export interface TimelinePointer {
  readonly x: number;
  readonly shift: boolean;
  readonly alt: boolean;
  readonly ctrl: boolean;
}

/** What the timeline shows during a drag. */
export interface DragHint {
  /** A marker goes before this frame. */
  readonly gap?: number;
  /** A label goes at the end of this frame. */
  readonly edge?: number;
  readonly text?: string;
  readonly isLifting?: boolean;
}

export interface Drag {
  move(pointer: TimelinePointer): DragHint | undefined;
  /** `hasMoved` is false for a click. */
  end?(pointer: TimelinePointer, hasMoved: boolean): void;
}

type StartDrag = (editor: AnimationEditor, layout: TimelineLayout, start: TimelinePointer, index: number) => Drag;

/** A dragged edge stops at the finest round times that lie at least this many pixels apart. */
const SNAP_PIXELS = 2.5;
const SNAP_STEPS = [0.001, 0.01, 0.05, 0.1, 0.5, 1, 5, 10, 60];

export const scrub: StartDrag = ({ transport }, layout, start) => {
  const move = ({ x }: TimelinePointer): undefined => void transport.seek(layout.positionAt(x));
  transport.pause();
  move(start);
  return { move };
};

/** From empty space, across frames. */
export const sweep: StartDrag = (editor, layout, start) => {
  const kept = start.ctrl || start.shift ? editor.selected : [];
  editor.select(kept);
  return {
    move({ x }) {
      const isOutside = Math.min(x, start.x) > layout.width || Math.max(x, start.x) < 0;
      const [anchor, cursor] = [layout.indexAt(start.x), layout.indexAt(x)];
      if (isOutside) editor.select(kept);
      else editor.select(merged(kept, indexRange(anchor, cursor)), cursor, anchor);
      return undefined;
    },
  };
};

function merged(a: readonly number[], b: readonly number[]): number[] {
  return [...new Set([...a, ...b])].sort((first, second) => first - second);
}

/** As a click on a frame selects, with or without Shift and Ctrl. */
export function pickFrame(
  editor: AnimationEditor,
  index: number,
  { shift, ctrl }: Pick<TimelinePointer, 'shift' | 'ctrl'>,
): void {
  const { selected } = editor;
  const anchor = Math.min(editor.selection.get().anchor, editor.animation.frames.length - 1);
  if (shift) editor.select(merged(ctrl ? selected : [], indexRange(anchor, index)), index, anchor);
  else if (!ctrl) editor.select([index]);
  else if (selected.includes(index))
    editor.select(
      selected.filter((other) => other !== index),
      index,
      index,
    );
  else editor.select(merged(selected, [index]), index, index);
}

export const reorder: StartDrag = (editor, layout, start, index) => {
  // A plain press keeps a selection whole, in case it is about to be dragged.
  const isDeferred = !start.shift && !start.ctrl && editor.selected.includes(index);
  if (!isDeferred) pickFrame(editor, index, start);
  return {
    move: ({ x, alt }) => ({ gap: layout.gapAt(x), isLifting: !alt, text: alt ? 'Copy' : undefined }),
    end({ x, alt }, hasMoved) {
      const gap = layout.gapAt(x);
      if (!hasMoved) return void (isDeferred && editor.select([index]));
      if (alt) editor.editFrames('Copy frames', (now, selected) => insertFrames(now, gap, framesAt(now, selected)));
      else editor.editFrames('Move frames', (now, selected) => moveFrames(now, selected, gap));
    },
  };
};

/** Each selected frame changes by the same time, so that the dragged edge stays under the pointer. */
export const retime: StartDrag = (editor, { scale }, start, index) => {
  if (!editor.selected.includes(index)) editor.select([index]);
  const { animation, selected } = editor;
  const frame = animation.frames[index];
  const before = frame ? durationOf(animation, frame) : 0;
  const pixelsPerSecond = scale * (selected.indexOf(index) + 1);
  const round = SNAP_STEPS.find((step) => step * scale >= SNAP_PIXELS) ?? 60;
  const beat = animation.throttleTime >= SHORTEST_DURATION ? animation.throttleTime : undefined;
  return {
    move({ x, shift, alt }) {
      const step = (shift && beat) || (alt ? SHORTEST_DURATION : round);
      const wanted = before + (x - start.x) / pixelsPerSecond;
      const snapped = Math.max(1, Math.round(wanted / step)) * step;
      // The time it had is a stop too, round or not, so that a drag can end where it began.
      const seconds = Math.abs(wanted - before) < Math.abs(wanted - snapped) ? before : snapped;
      editor.document.editMember('Retime', () => lengthenFrames(animation, selected, seconds - before));
      const also = shift && beat ? `${Number((seconds / beat).toFixed(2))}× default` : `${rateOf(seconds) ?? 0} fps`;
      return { edge: index, text: `${describeSeconds(seconds)} · ${also}` };
    },
  };
};
