import { useCallback, useMemo, useRef, type PointerEvent, type ReactNode } from 'react';
import { overlaps, type Point } from '#shared/core/geometry';
import { countOf } from '#shared/core/text';
import type { Art, FrameArt } from '#shared/drawing/art';
import { insertFrames, replaceFrames } from '#shared/editing/animation/frames';
import { blockOf, framesOf, type FrameBlock } from '#shared/editing/frameBlock';
import type { FrameRef } from '#shared/formats/common';
import type { AnimationEditor, AnimationPaneProps } from '#shared/studio/animation/animationEditor';
import { VIEW_COMMANDS } from '#shared/studio/animation/viewCommands';
import type { Draw } from '#renderer/canvas/ZoomView';
import { useArt, useSelection } from '#renderer/studio/hooks';
import { showToast } from '#renderer/ui/feedback/toasts';
import { CommandButton } from '../common/frame/CommandButton';
import { FramePicker } from '../common/pickers/FramePicker';
import { usePictures } from './hooks';

/** More than this in one drag is a slip over a large sheet. */
const MOST_AT_ONCE = 5000;
const BADGE_HEIGHT = 14;

function pick(editor: AnimationEditor, block: FrameBlock): void {
  const count = block.cells.width * block.cells.height;
  if (count > MOST_AT_ONCE) {
    const message = `That is ${countOf(count, 'frame')}. Pick at most ${countOf(MOST_AT_ONCE, 'frame')} at a time.`;
    return void showToast({ severity: 'warning', message });
  }
  const frames = framesOf(block);
  if (editor.options.getState().replaces && editor.selected.length > 0) {
    return editor.editFrames('Replace picture', (animation, selected) => replaceFrames(animation, selected, frames));
  }
  editor.editFrames(`Add ${countOf(count, 'frame')}`, (now) => {
    const { animation, selected } = insertFrames(now, editor.insertionPoint, frames);
    // Only the last, so that dragging an edge next retimes one frame.
    return { animation, selected: selected.slice(-1) };
  });
}

/** A drag that ends on the timeline carries the frame on which it began: the corner of `block` that it moved away from. */
function drop(editor: AnimationEditor, block: FrameBlock, gap: number, from: Point, to: Point): void {
  const { x, y, width, height } = block.cells;
  const cell = { x: to.x < from.x ? x + width - 1 : x, y: to.y < from.y ? y + height - 1 : y, width: 1, height: 1 };
  editor.editFrames('Add frame', (now) => insertFrames(now, gap, framesOf({ ...block, cells: cell })));
}

/** Labels each picture in use with its places in the animation, as far as they fit. */
function numberOverlay(frames: readonly FrameRef[], art: Art, tilesheet: string): Draw {
  const uses = new Map<FrameArt, number[]>();
  frames.forEach((frame, index) => {
    const sliced = art.frame(frame);
    if (frame.tilesheet !== tilesheet || (sliced.missing && sliced.missing !== 'picture')) return;
    if (!uses.get(sliced)?.push(index + 1)) uses.set(sliced, [index + 1]);
  });
  return (context, { zoom, visible }) => {
    context.save();
    context.scale(1 / zoom, 1 / zoom);
    context.font = `600 10px ${getComputedStyle(document.body).fontFamily}`;
    for (const [{ source }, numbers] of uses) {
      if (!overlaps(source, visible)) continue;
      const [x, y, frameWidth] = [source.x * zoom, source.y * zoom, source.width * zoom];
      const widthOf = (text: string): number => Math.ceil(context.measureText(text).width) + 6;
      const text = [numbers.slice(0, 9).join(', '), `${numbers[0]}+`].find((one) => widthOf(one) <= frameWidth);
      context.fillStyle = '#000000c0';
      if (text === undefined) context.fillRect(x, y, frameWidth / 2, frameWidth / 2);
      else context.fillRect(x, y, widthOf(text), BADGE_HEIGHT);
      context.fillStyle = '#ffffff';
      if (text !== undefined) context.fillText(text, x + 3, y + BADGE_HEIGHT - 3.5);
    }
    context.restore();
  };
}

export function FramesPane({ editor }: AnimationPaneProps): ReactNode {
  const { document } = editor;
  const frames = usePictures(editor);
  const art = useArt(document);
  const { indexes, cursor } = useSelection(editor.selection);
  const current = indexes.length > 0 ? frames[cursor] : undefined;
  const block = useMemo(() => current && blockOf(current), [current]);
  const overlayFor = useCallback((tilesheet: string) => numberOverlay(frames, art, tilesheet), [frames, art]);

  const drag = useRef<{ from: Point; to: Point }>(undefined);
  function follow({ type, target, clientX: x, clientY: y }: PointerEvent): void {
    const isOnSheet = target instanceof Element && target.closest('.zoom-surface') !== null;
    if (type === 'pointerdown') drag.current = isOnSheet ? { from: { x, y }, to: { x, y } } : undefined;
    else if (drag.current) editor.markGap?.((drag.current.to = { x, y }));
  }
  function endDrag(): void {
    if (drag.current) editor.markGap?.(undefined);
    drag.current = undefined;
  }
  function onPick(picked: FrameBlock): void {
    const gap = drag.current && editor.markGap?.(drag.current.to);
    if (drag.current && gap !== undefined) drop(editor, picked, gap, drag.current.from, drag.current.to);
    else pick(editor, picked);
  }

  return (
    <div
      className="pane"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={endDrag}
      onLostPointerCapture={endDrag}
    >
      <FramePicker {...{ document, block, overlayFor, onPick }}>
        <CommandButton command={VIEW_COMMANDS.replaces} context={editor} />
      </FramePicker>
    </div>
  );
}
