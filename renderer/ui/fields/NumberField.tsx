import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { classes } from '../classes';
import { FieldPopup } from './FieldPopup';
import { formatNumber, parseNumber, stepNumber, type NumberRules } from './numbers';
import { useDraft } from './useDraft';
import { useDragGesture } from './useDragGesture';

interface NumberFieldProps extends NumberRules {
  label: string;
  value: number | undefined;
  onCommit(value: number): void;
  /** Called when the field is emptied. Without it, an empty field is refused. */
  onClear?(): void;
  /** For one arrow press: 1 for whole numbers, otherwise 0.1. Shift makes it ten times as much. */
  step?: number;
  /** A short caption inside the field: `X`. */
  prefix?: string;
  placeholder?: string;
  mixed?: boolean;
  /** The value comes from elsewhere. Typing even the same number then commits it. */
  inherited?: boolean;
  disabled?: boolean;
}

const PIXELS_PER_STEP = 4;

export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, onCommit, onClear, prefix, unit, placeholder, mixed, inherited, disabled } = props;
  const value = mixed ? undefined : props.value;
  const step = props.step ?? (props.integer ? 1 : 0.1);
  const draft = useDraft(label, accept);
  const gesture = useDragGesture();
  const scrub = useRef<{ x: number; value: number; hasMoved: boolean }>(undefined);

  function accept(text: string): string | undefined {
    if (text.trim() === '' && (onClear || mixed)) {
      onClear?.();
      return undefined;
    }
    const parsed = parseNumber(text, props);
    if ('refusal' in parsed) return parsed.refusal;
    if (parsed.value !== value || inherited) onCommit(parsed.value);
    return undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return draft.inputProps.onKeyDown(event);
    event.preventDefault();
    const typed = parseNumber(draft.text ?? '', props);
    const by = step * (event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1);
    const next = stepNumber('value' in typed ? typed.value : (value ?? 0), by, props);
    draft.discard();
    if (next !== value) onCommit(next);
  }

  function onPointerDown(event: PointerEvent): void {
    // Once the input has the focus, dragging in it selects text.
    if (event.button !== 0 || event.target === document.activeElement || draft.text !== undefined) return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub.current = { x: event.clientX, value: value ?? 0, hasMoved: false };
  }

  function onPointerMove(event: PointerEvent): void {
    const drag = scrub.current;
    const steps = drag ? Math.trunc((event.clientX - drag.x) / PIXELS_PER_STEP) : 0;
    if (!drag || steps === 0) return;
    if (!drag.hasMoved) gesture.start(() => value !== undefined && onCommit(value));
    drag.hasMoved = true;
    drag.x += steps * PIXELS_PER_STEP;
    drag.value = stepNumber(drag.value, steps * step * (event.shiftKey ? 10 : 1), props);
    if (gesture.isLive() && drag.value !== value) onCommit(drag.value);
  }

  function onPointerUp(): void {
    if (scrub.current?.hasMoved !== false) return;
    draft.inputProps.ref.current?.focus();
    draft.inputProps.ref.current?.select();
  }

  return (
    <span
      className={classes('field number-field', inherited && draft.text === undefined && 'field-inherited')}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onLostPointerCapture={() => (scrub.current = undefined)}
    >
      {prefix && <span className="field-affix">{prefix}</span>}
      <input
        {...draft.inputProps}
        role="spinbutton"
        inputMode="decimal"
        aria-valuenow={value}
        aria-valuemin={props.min}
        aria-valuemax={props.max}
        aria-invalid={draft.refusal !== undefined}
        data-draft={draft.text !== undefined || undefined}
        value={draft.text ?? (value === undefined ? '' : formatNumber(value))}
        placeholder={mixed ? 'Mixed' : placeholder}
        disabled={disabled}
        onKeyDown={onKeyDown}
      />
      {unit && <span className="field-affix">{unit}</span>}
      {draft.refusal && <FieldPopup role="alert">{draft.refusal}</FieldPopup>}
    </span>
  );
}
