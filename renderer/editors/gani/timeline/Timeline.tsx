import './timeline.css';
import { useId, useLayoutEffect, useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { clamp } from '#shared/core/geometry';
import { indexRange } from '#shared/editing/animation/frames';
import { describeSeconds } from '#shared/editing/animation/timing';
import type { AnimationEditor, AnimationPaneProps } from '#shared/studio/animation/animationEditor';
import { describeFrame } from '#shared/studio/animation/descriptions';
import { FRAME_COMMANDS } from '#shared/studio/animation/frameCommands';
import { useContent, useMember, useSelection } from '#renderer/studio/hooks';
import { classes } from '#renderer/ui/classes';
import { ContextMenu } from '#renderer/ui/menus/ContextMenu';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { useCanvasColours } from '#renderer/ui/theme/canvasColours';
import { commandItem } from '../../common/frame/CommandButton';
import { useSelected, useWatching } from '../hooks';
import { pickFrame } from './drags';
import { drawCards } from './drawCards';
import { FrameOption } from './FrameOption';
import { Playhead } from './Playhead';
import { useTimelinePointer } from './useTimelinePointer';
import { LEAD, TAIL, useTimelineView } from './useTimelineView';

const TICK_SPACING = 64;
/** The ruler, and the margins above and below the cards. */
const HEIGHT_AROUND_CARDS = 36;
const TALLEST_CARD = 184;

function menuOf(editor: AnimationEditor): MenuItem[] {
  const { setDuration, clearDuration, scale, cut, copy, paste, duplicate, reverse, selectAll, remove } = FRAME_COMMANDS;
  return [[setDuration, clearDuration, scale], [cut, copy, paste, duplicate], [reverse, selectAll], [remove]]
    .flatMap((group): MenuItem[] => ['separator', ...group.map((command) => commandItem(command, editor))])
    .slice(1);
}

/** The keys of a list box. All else is a command. */
function pressKey(editor: AnimationEditor, event: KeyboardEvent): void {
  const last = editor.animation.frames.length - 1;
  if (event.altKey || last < 0) return;
  const cursor = Math.min(editor.selection.get().cursor, last);
  const [shift, ctrl] = [event.shiftKey, event.ctrlKey || event.metaKey];
  const by = editor.selected.length > 0 || ctrl ? 1 : 0;
  const targets: Readonly<Record<string, number>> = {
    ArrowLeft: cursor - by,
    ArrowRight: cursor + by,
    PageUp: cursor - 10,
    PageDown: cursor + 10,
    Home: 0,
    End: last,
    ' ': cursor,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  const index = clamp(target, 0, last);
  if (event.key === ' ') pickFrame(editor, index, { shift, ctrl: true });
  else if (ctrl && !shift) editor.selection.set({ cursor: index });
  else pickFrame(editor, index, { shift, ctrl });
  editor.frameRevealed.emit(index);
}

/** Tells a screen reader what an edit did to the selection. */
function Announcer({ editor }: AnimationPaneProps): ReactNode {
  return (
    <span className="timeline-spoken" aria-live="polite">
      {useStore(editor.status)}
    </span>
  );
}

/** The frames side by side, each as wide as it is long. Only those near the view are in the page. */
export function Timeline({ editor }: AnimationPaneProps): ReactNode {
  const animation = useMember(editor.document);
  const { frames } = animation;
  const { art, isLoaded } = useContent(editor.document);
  const indexes = useSelected(editor);
  const selected = useMemo(() => new Set(indexes), [indexes]);
  const cursor = Math.min(useSelection(editor.selection).cursor, frames.length - 1);
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { layout, from, to, height, usualWidth } = useTimelineView(editor, scroller);
  const { hint, handlers } = useTimelinePointer(editor, layout, scroller);
  useWatching(editor, scroller);

  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = useCanvasColours();
  const cardHeight = clamp(height - HEIGHT_AROUND_CARDS, 44, TALLEST_CARD);
  const isLifting = hint?.isLifting ?? false;
  useLayoutEffect(() => {
    const pictureSize = Math.max(32, usualWidth - 6);
    const scene = { animation, layout, art: isLoaded ? art : undefined, selected, isLifting, pictureSize, colours };
    if (canvas.current) drawCards(canvas.current, scene, { x: from, y: 0, width: to - from, height: cardHeight });
  }, [animation, layout, art, isLoaded, selected, isLifting, usualWidth, colours, from, to, cardHeight]);

  const drawn = [...new Set([...indexRange(layout.indexAt(from), layout.indexAt(to)), cursor])].sort((a, b) => a - b);
  const hintAt = hint && layout.left(hint.gap ?? (hint.edge ?? 0) + 1);
  return (
    <>
      <ContextMenu items={() => menuOf(editor)}>
        <div
          ref={scroller}
          className="timeline"
          role="listbox"
          aria-label="Timeline"
          aria-orientation="horizontal"
          aria-multiselectable
          aria-activedescendant={cursor >= 0 ? `${id}-${cursor}` : undefined}
          tabIndex={0}
          onKeyDown={(event) => pressKey(editor, event)}
        >
          <div
            className={classes('timeline-content', isLifting && 'is-lifting')}
            style={{ width: layout.width + LEAD + TAIL }}
            {...handlers}
          >
            <div className="timeline-ruler" data-part="ruler" aria-hidden>
              {layout.ticks(from, to, TICK_SPACING).map(({ x, seconds }) => (
                <span key={seconds} style={{ left: Math.round(x) }}>
                  {seconds === 0 ? 0 : describeSeconds(seconds)}
                </span>
              ))}
            </div>
            <div className="timeline-track" style={{ height: cardHeight }}>
              <canvas ref={canvas} style={{ left: from, width: to - from }} aria-hidden />
              {drawn.map((index) => {
                const frame = frames[index];
                const left = Math.round(layout.left(index));
                return (
                  frame && (
                    <FrameOption
                      key={index}
                      id={`${id}-${index}`}
                      {...{ index, left }}
                      count={frames.length}
                      label={describeFrame(animation, index, frame, isLoaded && art.frame(frame).missing !== undefined)}
                      width={Math.round(layout.left(index + 1)) - left}
                      isSelected={selected.has(index)}
                      isCursor={index === cursor}
                    />
                  )
                );
              })}
              {hint?.gap !== undefined && <div className="timeline-gap" style={{ left: hintAt }} />}
              {hint?.text && (
                <div className="timeline-hint surface" style={{ left: Math.max(hintAt ?? 0, 60) }}>
                  {hint.text}
                </div>
              )}
            </div>
            {frames.length > 0 && <Playhead transport={editor.transport} {...{ layout, scroller }} />}
          </div>
        </div>
      </ContextMenu>
      {frames.length === 0 && (
        <p className="timeline-empty muted">Frames that you pick or drop here line up in time.</p>
      )}
      <Announcer editor={editor} />
    </>
  );
}
