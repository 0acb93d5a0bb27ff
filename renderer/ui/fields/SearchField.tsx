import './Field.css';
import { Search, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string;
  onChange(value: string): void;
}

/** Reports every keystroke; Escape clears it. */
export function SearchField({ label, value, onChange, ...rest }: SearchFieldProps): ReactNode {
  return (
    <span className="field search-field">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        spellCheck={false}
        value={value}

        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
      {value !== '' && (
        <button type="button" aria-label="Clear search" tabIndex={-1} onClick={() => onChange('')}>
          <X />
        </button>
      )}
    </span>
  );
}
