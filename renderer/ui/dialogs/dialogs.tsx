import './dialogs.css';
import { Dialog as Radix } from 'radix-ui';
import { createContext, useContext, useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import type { ChoiceQuestion, TextQuestion } from '#shared/studio/prompts';
import { Button } from '../controls/Button';
import { Labelled } from '../controls/Labelled';
import { coverNotices } from '../feedback/toasts';
import { commitActiveField, keepOpenForDraft } from '../fields/fields';

interface OpenDialog {
  readonly id: number;
  readonly Body: () => ReactNode;
  dismiss(): void;
}

const useDialogs = create<readonly OpenDialog[]>(() => []);
const DismissContext = createContext<(() => void) | undefined>(undefined);
let lastId = 0;

export function isDialogOpen(): boolean {
  return useDialogs.getState().length > 0 || document.querySelector('.dialog') !== null;
}

/** Shows the `<Dialog>` that `render` returns until `close` is called. Escape gives `undefined`. */
export function showDialog<T>(render: (close: (result?: T) => void) => ReactNode): Promise<T | undefined> {
  return new Promise((resolve) => {
    const id = ++lastId;
    function close(result?: T): void {
      useDialogs.setState((open) => open.filter((dialog) => dialog.id !== id), true);
      resolve(result);
    }
    useDialogs.setState((open) => [...open, { id, Body: () => render(close), dismiss: () => close() }], true);
  });
}

export function DialogHost(): ReactNode {
  return useDialogs().map(({ id, Body, dismiss }) => (
    <DismissContext key={id} value={dismiss}>
      <Body />
    </DismissContext>
  ));
}

interface DialogProps {
  title: string;
  children?: ReactNode;
  /** The buttons at the foot. One of `type="submit"` calls `onSubmit`, as does Enter in a field. */
  actions?: ReactNode;
  onSubmit?(): void;
  /** For Escape. Under `showDialog` it can be left out. */
  onClose?(): void;
  width?: number;
}

export function Dialog({ title, children, actions, onSubmit, onClose, width = 440 }: DialogProps): ReactNode {
  const dismiss = useContext(DismissContext);
  const [opener] = useState(document.activeElement);
  const latestSubmit = useRef(onSubmit);
  latestSubmit.current = onSubmit;
  useEffect(coverNotices, []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    event.stopPropagation();
    // The handler must see the field that is still being typed in.
    flushSync(commitActiveField);
    const refused = event.currentTarget.querySelector<HTMLElement>('[data-draft][aria-invalid=true]');
    if (refused) refused.focus();
    else latestSubmit.current?.();
  }

  function restoreFocus(event: Event): void {
    event.preventDefault();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={() => (onClose ?? dismiss)?.()}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop">
          <Radix.Content
            className="surface dialog"
            style={{ width }}
            aria-describedby={undefined}
            onEscapeKeyDown={keepOpenForDraft}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={restoreFocus}
          >
            <form onSubmit={submit}>
              <Radix.Title className="dialog-title">{title}</Radix.Title>
              <div className="dialog-body">{children}</div>
              {actions && <div className="dialog-actions">{actions}</div>}
            </form>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function askChoice<Id extends string>({ title, message, choices }: ChoiceQuestion<Id>): Promise<Id | undefined> {
  return showDialog<Id>((close) => (
    <Dialog
      title={title}
      actions={choices.map(({ id, label, variant }) => (
        <Button key={id} variant={variant} autoFocus={variant === 'primary'} onClick={() => close(id)}>
          {label}
        </Button>
      ))}
    >
      <div className="dialog-message">{message}</div>
    </Dialog>
  ));
}

function TextDialog(props: TextQuestion & { close(text?: string): void }): ReactNode {
  const { title, label, message, initial = '', confirm = 'OK', password, validate, close } = props;
  const [text, setText] = useState(initial);
  const [isTouched, setTouched] = useState(false);
  const refusal = validate?.(text);
  const shownRefusal = isTouched ? refusal : undefined;
  const actions = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary">
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onSubmit={() => (refusal ? setTouched(true) : close(text))}>
      {message && <div className="dialog-message">{message}</div>}
      <Labelled label={label}>
        <span className="field">
          <input
            type={password ? 'password' : 'text'}
            aria-label={label}
            aria-invalid={Boolean(shownRefusal)}
            spellCheck={false}
            value={text}
            onChange={(event) => {
              setText(event.target.value);
              setTouched(true);
            }}
          />
        </span>
        {shownRefusal && (
          <p className="dialog-refusal" role="alert">
            {shownRefusal}
          </p>
        )}
      </Labelled>
    </Dialog>
  );
}

export function askText(question: TextQuestion): Promise<string | undefined> {
  return showDialog<string>((close) => <TextDialog {...question} close={close} />);
}
