import {
  duplicateFrames,
  framesAt,
  insertFrames,
  moveFrames,
  removeFrames,
  reverseFrames,
} from '#shared/editing/animation/frames';
import {
  durationOf,
  lengthenFrames,
  millisecondsOf,
  parseDuration,
  scaleTiming,
  setDurations,
  totalDuration,
} from '#shared/editing/animation/timing';
import type { AnimationFrame } from '#shared/formats/gani/model';
import { spotAt, visitFrame, type Visitor } from '#shared/formats/references/visitor';
import type { Command } from '../commands/command';
import { Clipboard } from '../project/heldReferences';
import type { Form } from '../prompts';
import type { AnimationEditor } from './animationEditor';

type AnimationCommand = Command<AnimationEditor>;

const NUDGE_SECONDS = 0.01;
const CLIPBOARD = { name: 'Edit', group: 'clipboard' } as const;
const ORDER = { name: 'Edit', group: 'frames' } as const;
const TIMING = { name: 'Edit', group: 'frames', submenu: 'Timing' } as const;

export class FrameClipboard extends Clipboard<readonly AnimationFrame[]> {
  protected visit(frames: readonly AnimationFrame[], visitor: Visitor): readonly AnimationFrame[] {
    return frames.map((frame) => visitFrame(visitor, frame, spotAt()));
  }
}

/** Asks by how much to scale frames that now last `seconds` in all. */
export const SCALE_FORM: Form<{ subject: string; seconds: number }, number> = { id: 'gani.scale' };

const hasSelection = (editor: AnimationEditor): boolean => editor.selected.length > 0;
const allOf = ({ animation }: AnimationEditor): number[] => [...animation.frames.keys()];
const noun = (count: number): string => (count === 1 ? 'frame' : 'frames');

/** For what makes sense only across several frames. */
function severalOrAll(editor: AnimationEditor): readonly number[] {
  return editor.selected.length > 1 ? editor.selected : allOf(editor);
}

function copy({ studio, animation, selected, document }: AnimationEditor): void {
  studio.part(FrameClipboard).put(framesAt(animation, selected), document.content.locate);
}

function paste(editor: AnimationEditor): void {
  const clipboard = editor.studio.part(FrameClipboard);
  const frames = clipboard.copied ?? [];
  clipboard.offerSourcesTo(editor.document);
  editor.editFrames(`Paste ${noun(frames.length)}`, (animation) =>
    insertFrames(animation, editor.insertionPoint, frames),
  );
}

async function askDuration({ animation, selected, document }: AnimationEditor): Promise<void> {
  const [first] = framesAt(animation, selected);
  const text = await document.studio.prompts.askText({
    title:
      selected.length === 1 ? `Duration of frame ${(selected[0] ?? 0) + 1}` : `Duration of ${selected.length} frames`,
    message: 'Such as 300 ms, 0.3 s or 12 fps.',
    label: 'Duration',
    initial: `${first ? millisecondsOf(durationOf(animation, first)) : ''} ms`,
    confirm: 'Set',
    validate: (typed) =>
      parseDuration(typed) ? undefined : 'Enter a time from 1 ms to a day, or a rate such as 12 fps.',
  });
  if (text !== undefined)
    document.editMember('Set duration', (now) => setDurations(now, selected, parseDuration(text)));
}

async function scale(editor: AnimationEditor): Promise<void> {
  const { animation } = editor;
  const { length: count } = editor.chosenIndexes;
  const indexes = count > 1 ? allOf(editor) : severalOrAll(editor);
  const own = indexes.length === animation.frames.length ? 'the whole animation' : `${indexes.length} frames`;
  const subject = count > 1 ? `${count} animations` : own;
  const factor = await editor.studio.prompts.ask(SCALE_FORM, {
    subject,
    seconds: totalDuration(animation, framesAt(animation, indexes)),
  });
  if (factor !== undefined)
    editor.editChosen('Scale timing', (now) => scaleTiming(now, count > 1 ? [...now.frames.keys()] : indexes, factor));
}

function nudge(id: string, title: string, keys: string[], seconds: number): AnimationCommand {
  return {
    id,
    title: `${title} by 10 ms`,
    keys,
    menu: TIMING,
    enabled: hasSelection,
    run: ({ document, selected }) =>
      document.editMember(`${title} ${noun(selected.length)}`, (now) => lengthenFrames(now, selected, seconds)),
  };
}

function move(id: string, title: string, key: string, gap: (selected: readonly number[]) => number): AnimationCommand {
  return {
    id,
    title,
    keys: [key],
    menu: ORDER,
    enabled: hasSelection,
    run: (editor) =>
      editor.editFrames(`Move ${noun(editor.selected.length)}`, (now, selected) =>
        moveFrames(now, selected, gap(selected)),
      ),
  };
}

export const FRAME_COMMANDS = {
  cut: {
    id: 'gani.cut',
    title: 'Cut Frames',
    icon: 'Scissors',
    keys: ['Ctrl+X'],
    menu: CLIPBOARD,
    enabled: hasSelection,
    run(editor) {
      copy(editor);
      editor.editFrames(`Cut ${noun(editor.selected.length)}`, removeFrames);
    },
  },
  copy: {
    id: 'gani.copy',
    title: 'Copy Frames',
    icon: 'Copy',
    keys: ['Ctrl+C'],
    menu: CLIPBOARD,
    enabled: hasSelection,
    run: copy,
  },
  paste: {
    id: 'gani.paste',
    title: 'Paste Frames',
    icon: 'ClipboardPaste',
    keys: ['Ctrl+V'],
    menu: CLIPBOARD,
    enabled: ({ studio }) => studio.part(FrameClipboard).copied !== undefined,
    run: paste,
  },
  selectAll: {
    id: 'gani.selectAll',
    title: 'Select All Frames',
    keys: ['Ctrl+A'],
    menu: CLIPBOARD,
    enabled: ({ animation }) => animation.frames.length > 0,
    run: (editor) => editor.selection.set({ indexes: allOf(editor) }),
  },
  selectNone: {
    id: 'gani.selectNone',
    title: 'Select No Frames',
    keys: ['Escape'],
    menu: CLIPBOARD,
    enabled: hasSelection,
    run: (editor) => editor.select([]),
  },
  duplicate: {
    id: 'gani.duplicate',
    title: 'Duplicate Frames',
    icon: 'CopyPlus',
    keys: ['Ctrl+D'],
    menu: ORDER,
    enabled: hasSelection,
    run: (editor) => editor.editFrames(`Duplicate ${noun(editor.selected.length)}`, duplicateFrames),
  },
  remove: {
    id: 'gani.delete',
    title: 'Delete Frames',
    icon: 'Trash2',
    keys: ['Delete', 'Backspace'],
    menu: ORDER,
    enabled: hasSelection,
    run: (editor) => editor.editFrames(`Delete ${noun(editor.selected.length)}`, removeFrames),
  },
  reverse: {
    id: 'gani.reverse',
    title: 'Reverse Frames',
    icon: 'ArrowLeftRight',
    keys: ['R'],
    menu: ORDER,
    label: ({ selected }) => (selected.length > 1 ? 'Reverse Selected Frames' : 'Reverse All Frames'),
    enabled: ({ animation }) => animation.frames.length > 1,
    run: (editor) => {
      const indexes = severalOrAll(editor);
      editor.editFrames('Reverse frames', (now, selected) => ({
        ...reverseFrames(now, indexes),
        selected: selected.length === 1 ? selected.map((index) => now.frames.length - 1 - index) : selected,
      }));
    },
  },
  moveEarlier: move('gani.moveEarlier', 'Move Frames Earlier', 'Alt+ArrowLeft', (selected) => (selected[0] ?? 0) - 1),
  moveLater: move('gani.moveLater', 'Move Frames Later', 'Alt+ArrowRight', (selected) => (selected.at(-1) ?? 0) + 2),
  setDuration: {
    id: 'gani.setDuration',
    title: 'Set Duration…',
    icon: 'Timer',
    keys: ['D'],
    menu: TIMING,
    enabled: hasSelection,
    run: askDuration,
  },
  clearDuration: {
    id: 'gani.clearDuration',
    title: 'Use Default Time',
    icon: 'RotateCcw',
    keys: ['Shift+D'],
    menu: TIMING,
    enabled: ({ animation, selected }) =>
      selected.some((index) => animation.frames[index]?.durationSeconds !== undefined),
    run: ({ document, selected }) =>
      document.editMember('Use default time', (now) => setDurations(now, selected, undefined)),
  },
  lengthen: nudge('gani.lengthen', 'Lengthen', ['Alt+ArrowUp', ']'], NUDGE_SECONDS),
  shorten: nudge('gani.shorten', 'Shorten', ['Alt+ArrowDown', '['], -NUDGE_SECONDS),
  scale: {
    id: 'gani.scale',
    title: 'Scale Timing…',
    icon: 'UnfoldHorizontal',
    keys: ['S'],
    menu: TIMING,
    enabled: ({ animation }) => animation.frames.some((frame) => durationOf(animation, frame) > 0),
    run: scale,
  },
} satisfies Record<string, AnimationCommand>;
