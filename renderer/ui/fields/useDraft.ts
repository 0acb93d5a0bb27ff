import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ChangeEvent,
  type InputEvent,
  type KeyboardEvent,
  type RefObject,
} from 'react';
import { showToast } from '../feedback/toasts';
import { COMMIT_EVENT } from './fields';

interface Draft {
  /** What has been typed and not yet committed. */
  readonly text: string | undefined;
  readonly refusal: string | undefined;
  discard(): void;
  readonly inputProps: {
    readonly ref: RefObject<HTMLInputElement | null>;
    readonly spellCheck: false;
    readonly 'aria-label': string;
    onChange(event: ChangeEvent<HTMLInputElement>): void;
    onInput(event: InputEvent<HTMLInputElement>): void;
    onKeyDown(event: KeyboardEvent): void;
    onBlur(): void;
  };
}

/** Typing in a field: Enter and leaving commit, Escape reverts. `accept` applies the text, or returns why not. */
export function useDraft(label: string, accept: (text: string) => string | undefined): Draft {
  const ref = useRef<HTMLInputElement>(null);
  const [text, setText] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  // State lags a render behind, and a press elsewhere asks for a commit twice within one.
  const pending = useRef<string>(undefined);

  function type(next: string | undefined): void {
    pending.current = next;
    setText(next);
    setRefusal(undefined);
  }

  function commit(): string | undefined {
    const typed = pending.current;
    if (typed === undefined) return undefined;
    type(undefined);
    return accept(typed);
  }

  function refuse(typed: string | undefined, reason: string): void {
    type(typed);
    setRefusal(reason);
  }

  function leave(): void {
    const typed = pending.current;
    const reason = commit();
    if (!reason) return;
    // A dialog must not go on with the value from before.
    if (ref.current?.closest('.dialog')) refuse(typed, reason);
    else showToast({ severity: 'warning', message: `${label} was not changed. ${reason}` });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const typed = pending.current;
    if (typed === undefined || event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') {
      event.stopPropagation();
      type(undefined);
    } else if (event.key === 'Enter') {
      const reason = commit();
      if (!reason) return;
      event.preventDefault();
      refuse(typed, reason);
    }
  }

  const onCommitRequest = useEffectEvent(leave);
  useEffect(() => {
    const input = ref.current;
    const listener = (): void => onCommitRequest();
    input?.addEventListener(COMMIT_EVENT, listener);
    return () => input?.removeEventListener(COMMIT_EVENT, listener);
  }, []);

  return {
    text,
    refusal,
    discard: () => type(undefined),
    inputProps: {
      ref,
      spellCheck: false,
      'aria-label': label,
      onChange: (event) => type(event.target.value),
      // React tells of no change where the text that is typed equals the one that it replaces.
      onInput: (event) => type(event.currentTarget.value),
      onKeyDown,
      onBlur: leave,
    },
  };
}
