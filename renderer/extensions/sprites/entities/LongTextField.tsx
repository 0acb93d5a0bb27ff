import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { classes } from '#renderer/ui/classes';
import { COMMIT_EVENT } from '#renderer/ui/fields/fields';

interface LongTextFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  inherited: boolean;
  onCommit(value: string): void;
}

/** Leaving commits, and Escape reverts. */
export function LongTextField({ label, value, placeholder, inherited, onCommit }: LongTextFieldProps): ReactNode {
  const ref = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState<string>();
  function commit(): void {
    setDraft(undefined);
    if (draft !== undefined && draft !== value) onCommit(draft);
  }
  const onCommitRequest = useEffectEvent(commit);
  useEffect(() => {
    const area = ref.current;
    const listener = (): void => onCommitRequest();
    area?.addEventListener(COMMIT_EVENT, listener);
    return () => area?.removeEventListener(COMMIT_EVENT, listener);
  }, []);
  return (
    <textarea
      ref={ref}
      className={classes('field long-text', inherited && draft === undefined && 'field-inherited')}
      aria-label={label}
      placeholder={placeholder}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || draft === undefined) return;
        event.stopPropagation();
        setDraft(undefined);
      }}
    />
  );
}
