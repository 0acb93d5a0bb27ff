import '../fields/Field.css';
import '../menus/Menu.css';
import './Select.css';
import { Check, ChevronDown } from 'lucide-react';
import { Select as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { classes } from '../classes';
import { Tooltip } from '../menus/Tooltip';

export interface Option<V> {
  readonly value: V;
  readonly label: string;
  readonly disabled?: boolean;
}

interface SelectProps<V> {
  label: string;
  value: V | undefined;
  options: readonly Option<V>[];
  onChange(value: V): void;
  /** Shown when no option has the value. */
  placeholder?: string;
  /** A tooltip, where the options do not explain themselves. */
  help?: string;
  /** The value comes from elsewhere. Choosing even the same option then reports it. */
  inherited?: boolean;
  disabled?: boolean;
  className?: string;
}

export function Select<V>(props: SelectProps<V>): ReactNode {
  const { label, value, options, onChange, placeholder, help, inherited, disabled, className } = props;
  const [isOpen, setOpen] = useState(false);
  // Radix is given indices, since it takes only non-empty strings.
  const index = options.findIndex((option) => option.value === value);

  function choose(key: string): void {
    const option = options[Number(key)];
    // Letters typed at a closed list are tool shortcuts, not a choice.
    if (option && key !== '' && isOpen) onChange(option.value);
  }

  return (
    <Radix.Root
      value={index < 0 || inherited ? '' : String(index)}
      open={isOpen}
      disabled={disabled}
      onOpenChange={setOpen}
      onValueChange={choose}
    >
      <Tooltip text={help}>
        <Radix.Trigger
          className={classes('field select', inherited && 'field-inherited', className)}
          aria-label={label}
        >
          <span className="truncate">{options[index]?.label ?? placeholder}</span>
          <ChevronDown />
        </Radix.Trigger>
      </Tooltip>
      <Radix.Portal>
        <Radix.Content className="surface menu select-list" position="popper" sideOffset={4} aria-label={label}>
          <Radix.Viewport>
            {isOpen &&
              options.map((option, at) => (
                <Radix.Item key={at} className="menu-item" value={String(at)} disabled={option.disabled}>
                  <span className="menu-icon">{at === index && <Check />}</span>
                  <span className="truncate">
                    <Radix.ItemText>{option.label}</Radix.ItemText>
                  </span>
                </Radix.Item>
              ))}
          </Radix.Viewport>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
