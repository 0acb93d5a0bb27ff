import './gani.css';
import { useEffect, useRef, type ReactNode } from 'react';
import type { AnimationEditor, AnimationPaneProps } from '#shared/studio/animation/animationEditor';
import { EXPORT_COMMAND } from '#shared/studio/animation/exportCommand';
import { VIEW_COMMANDS } from '#shared/studio/animation/viewCommands';
import { keysOf, runCommand } from '#shared/studio/commands/command';
import { isTyping } from '#renderer/ui/fields/fields';
import { CommandButton } from '../common/frame/CommandButton';
import { DefinitionToolbar } from '../common/frame/DefinitionToolbar';

/**
 * A control that was clicked keeps the focus, and would take Enter for itself. Here Enter plays instead, until Tab
 * or an arrow shows that the user is steering by keys.
 */
function playOnEnterAfterPointer(editor: AnimationEditor, frame: HTMLElement): () => void {
  let isPointing = false;
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Tab' || event.key.startsWith('Arrow')) isPointing = false;
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.shiftKey;
    if (event.key !== 'Enter' || !isPointing || !isPlain || isTyping(event)) return;
    if (!keysOf(editor.studio, VIEW_COMMANDS.play).includes('Enter')) return;
    event.preventDefault();
    event.stopPropagation();
    runCommand(VIEW_COMMANDS.play, editor);
  }
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  frame.addEventListener('pointerdown', () => (isPointing = true), options);
  frame.addEventListener('keydown', onKeyDown, options);
  return () => listeners.abort();
}

export function AnimationToolbar({ editor }: AnimationPaneProps): ReactNode {
  const actions = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const frame = actions.current?.closest<HTMLElement>('.editor-frame');
    return frame ? playOnEnterAfterPointer(editor, frame) : undefined;
  }, [editor]);
  return (
    <DefinitionToolbar editor={editor}>
      <span ref={actions}>
        <CommandButton command={EXPORT_COMMAND} context={editor} caption="Export…" />
      </span>
    </DefinitionToolbar>
  );
}
