import '../menus/Menu.css';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { classes } from '../classes';
import { FieldPopup } from './FieldPopup';
import { useDraft } from './useDraft';

interface TextFieldProps {
  label: string;
  value: string;
  onCommit(value: string): void;
  /** Returns the reason to refuse a text. */
  validate?(value: string): string | undefined;
  suggestions?: readonly string[];
  placeholder?: string;
  mixed?: boolean;
  inherited?: boolean;
  disabled?: boolean;
  autoFocus?: boolean;
}

const MOST_SUGGESTIONS = 100;

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function TextField(props: TextFieldProps): ReactNode {
  const { label, value, onCommit, validate, suggestions, placeholder, mixed, inherited, disabled, autoFocus } = props;
  const listId = useId();
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const draft = useDraft(label, accept);
  const typed = draft.text?.toLowerCase() ?? '';
  const matches = (isOpen && !draft.refusal ? (suggestions ?? []) : [])
    .filter((suggestion) => suggestion.toLowerCase().includes(typed))
    .slice(0, MOST_SUGGESTIONS);

  function accept(text: string): string | undefined {
    if (text === value && !mixed && !inherited) return undefined;
    const refusal = validate?.(text);
    if (!refusal) onCommit(text);
    return refusal;
  }

  function showList(open: boolean): void {
    setOpen(open);
    setActive(-1);
  }

  function choose(suggestion: string): void {
    draft.discard();
    showList(false);
    accept(suggestion);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const chosen = matches[active];
    if (suggestions && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
      event.preventDefault();
      setOpen(true);
      setActive(Math.max(0, Math.min(matches.length - 1, active + (event.key === 'ArrowDown' ? 1 : -1))));
    } else if (event.key === 'Enter' && chosen !== undefined) {
      event.preventDefault();
      choose(chosen);
    } else {
      if (event.key === 'Enter' || event.key === 'Escape') showList(false);
      draft.inputProps.onKeyDown(event);
    }
  }

  return (
    <span className={classes('field', inherited && draft.text === undefined && 'field-inherited')}>
      <input
        {...draft.inputProps}
        {...(suggestions && {
          role: 'combobox',
          'aria-expanded': matches.length > 0,
          'aria-controls': listId,
          'aria-activedescendant': active < 0 ? undefined : `${listId}-${active}`,
        })}
        value={draft.text ?? (mixed ? '' : value)}
        placeholder={mixed ? 'Mixed' : placeholder}
        disabled={disabled}
        autoFocus={autoFocus}
        aria-invalid={draft.refusal !== undefined}
        data-draft={draft.text !== undefined || matches.length > 0 || undefined}
        onKeyDown={onKeyDown}
        onClick={() => showList(true)}
        onInput={() => showList(true)}
        onBlur={() => {
          showList(false);
          draft.inputProps.onBlur();
        }}
      />
      {draft.refusal && <FieldPopup role="alert">{draft.refusal}</FieldPopup>}
      {matches.length > 0 && (
        <FieldPopup id={listId} role="listbox" aria-label={label} onMouseDown={(event) => event.preventDefault()}>
          {matches.map((suggestion, index) => (
            <div
              key={index}
              ref={index === active ? scrollIntoView : undefined}
              id={`${listId}-${index}`}
              role="option"
              className="menu-item"
              aria-selected={index === active}
              data-highlighted={index === active || undefined}
              onPointerMove={() => setActive(index)}
              onClick={() => choose(suggestion)}
            >
              <span className="truncate">{suggestion}</span>
            </div>
          ))}
        </FieldPopup>
      )}
    </span>
  );
}
