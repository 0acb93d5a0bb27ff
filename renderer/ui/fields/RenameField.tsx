import { useEffect, type ReactNode } from 'react';
import { FieldPopup } from './FieldPopup';
import { useDraft } from './useDraft';

interface RenameFieldProps {
  name: string;
  validate?(name: string): string | undefined;
  onRename(name: string): void;
  /** `byKey` is false when the focus has gone elsewhere. */
  onDone(byKey: boolean): void;
}

/** Edits a name in place. The part before a file extension starts selected. */
export function RenameField({ name, validate, onRename, onDone }: RenameFieldProps): ReactNode {
  const draft = useDraft('Name', (text) => {
    if (text === name) return undefined;
    const refusal = text.trim() === '' ? 'Enter a name.' : validate?.(text);
    if (!refusal) onRename(text);
    return refusal;
  });
  const { ref, onKeyDown, onBlur } = draft.inputProps;

  useEffect(() => {
    ref.current?.focus();
    ref.current?.setSelectionRange(0, ref.current.value.replace(/(?<=.)\.[a-z]{3,4}$/i, '').length);
  }, [ref]);

  return (
    <span className="field">
      <input
        {...draft.inputProps}
        value={draft.text ?? name}
        aria-invalid={draft.refusal !== undefined}
        data-draft
        onKeyDown={(event) => {
          onKeyDown(event);
          const isRefused = event.defaultPrevented || event.nativeEvent.isComposing;
          if (event.key !== 'Escape' && (event.key !== 'Enter' || isRefused)) return;
          event.preventDefault();
          event.stopPropagation();
          onDone(true);
        }}
        onBlur={() => {
          onBlur();
          onDone(false);
        }}
      />
      {draft.refusal && <FieldPopup role="alert">{draft.refusal}</FieldPopup>}
    </span>
  );
}
