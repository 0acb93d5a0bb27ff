import './Checkbox.css';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../classes';

interface CheckboxProps {
  label: string;
  checked: boolean | 'mixed';
  onChange(checked: boolean): void;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  inherited?: boolean;
  disabled?: boolean;
}

export function Checkbox({ label, checked, onChange, hideLabel, inherited, disabled }: CheckboxProps): ReactNode {
  return (
    <label className={classes('checkbox', inherited && 'checkbox-inherited')}>
      <button
        type="button"
        role="checkbox"
        className="checkbox-box"
        aria-label={label}
        aria-checked={checked}
        disabled={disabled}
        onClick={() => onChange(checked !== true)}
      >
        {checked === 'mixed' ? <Minus /> : checked && <Check />}
      </button>
      {!hideLabel && label}
    </label>
  );
}
