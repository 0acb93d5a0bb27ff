import { createContext } from 'react';

/** Sent to the focused input to make it commit its draft. */
export const COMMIT_EVENT = 'commitfield';

/** Commits what is being typed in the focused field, at once and without moving the focus. */
export function commitActiveField(): void {
  document.activeElement?.dispatchEvent(new Event(COMMIT_EVENT));
}

const TAKES_TEXT =
  'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=color]), .menu, .menu *';

/** Whether a key belongs to a text field or an open menu, and so must not fire a plain-key command. */
export function isTyping(event: { readonly target: EventTarget | null }): boolean {
  return event.target instanceof Element && event.target.matches(TAKES_TEXT);
}

/** Brackets the live changes of one drag, so that they make one undo step. */
export interface EditGesture {
  begin(): void;
  commit(): void;
  cancel(): void;
}

export const EditGestureContext = createContext<EditGesture | undefined>(undefined);

/** Escape in a field with something typed reverts that field; only the next one closes the dialog around it. */
export function keepOpenForDraft(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLInputElement) || !event.target.matches('[data-draft]')) return;
  event.preventDefault();
}
