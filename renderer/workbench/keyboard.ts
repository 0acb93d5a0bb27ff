import type { BoundCommand } from '#shared/studio/commands/command';
import { commandForKey } from '#shared/studio/commands/commandTable';
import { shortcutOf } from '#shared/studio/commands/keys';
import type { Studio } from '#shared/studio/studio';
import { host } from '#renderer/platform/host';
import { IS_MAC } from '#renderer/studio/shortcuts';
import { isDialogOpen } from '#renderer/ui/dialogs/dialogs';
import { isTyping } from '#renderer/ui/fields/fields';

const PRESSABLE = 'button, a, summary, input, [role=button], [role=tab], [role=checkbox]';

/** On macOS a text field gets these only through the Edit menu, which here holds the document's commands. */
const TEXT_ACTIONS: Readonly<Record<string, Parameters<typeof host.editText>[0]>> = {
  'Ctrl+Z': 'undo',
  'Ctrl+Shift+Z': 'redo',
  'Ctrl+X': 'cut',
  'Ctrl+C': 'copy',
  'Ctrl+V': 'paste',
  'Ctrl+A': 'selectAll',
};

/** A property field that has nothing typed in it has nothing to undo, so there these keys mean the document. */
function takesHistoryKeys({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element &&
    target.matches('.property input:not([data-draft]), [role=spinbutton]:not([data-draft])')
  );
}

function dispatch(studio: Studio, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  const shortcut = shortcutOf(event, IS_MAC);
  if (shortcut === undefined) return;
  // These press the focused control.
  if (['Enter', 'Space'].includes(shortcut) && event.target instanceof Element && event.target.matches(PRESSABLE))
    return;
  const typing = isTyping(event);
  // A function key types nothing, so a field has no use for it.
  const isForField = typing && !(event.target instanceof HTMLInputElement && /^F\d+$/.test(event.key));
  const isAllowed = ({ id, whileTyping }: BoundCommand): boolean =>
    !isForField || whileTyping === true || (['edit.undo', 'edit.redo'].includes(id) && takesHistoryKeys(event));
  const command = isDialogOpen() ? undefined : commandForKey(studio, shortcut, isAllowed);
  const textAction = IS_MAC && typing ? TEXT_ACTIONS[shortcut] : undefined;
  if (command) command.run();
  else if (textAction) studio.tasks.run(() => host.editText(textAction));
  if (command ?? textAction) event.preventDefault();
}

/** The one place where keys become commands. A control keeps a key to itself with `preventDefault`. */
export function startKeyboard(studio: Studio): void {
  window.addEventListener('keydown', (event) => dispatch(studio, event));
}
