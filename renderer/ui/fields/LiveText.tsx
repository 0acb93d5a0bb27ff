import type { ReactNode } from 'react';
import { Labelled } from '../controls/Labelled';

interface LiveTextProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  autoFocus?: boolean;
}

/** A captioned text field for a dialog whose preview follows each letter. */
export function LiveText({ label, onChange, ...input }: LiveTextProps): ReactNode {
  return (
    <Labelled label={label}>
      <span className="field">
        <input
          {...input}
          aria-label={label}
          spellCheck={false}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange(target.value)}
        />
      </span>
    </Labelled>
  );
}
