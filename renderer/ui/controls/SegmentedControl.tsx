import './SegmentedControl.css';
import type { LucideIcon } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { Tooltip } from '../menus/Tooltip';
import type { Option } from './Select';

interface SegmentedControlProps<V> {
  label: string;
  value: V | undefined;
  /** An option with an icon shows only that, with its label as a tooltip. */
  options: readonly (Option<V> & { readonly icon?: LucideIcon; readonly shortcut?: string })[];
  onChange(value: V): void;
  disabled?: boolean;
}

export function SegmentedControl<V>(props: SegmentedControlProps<V>): ReactNode {
  const { label, value, options, onChange, disabled } = props;
  return (
    <RadioGroup.Root
      className="segmented"
      aria-label={label}
      disabled={disabled}
      value={String(options.findIndex((option) => option.value === value))}
      onValueChange={(key) => {
        const option = options[Number(key)];
        if (option) onChange(option.value);
      }}
    >
      {options.map(({ label: text, icon: Icon, shortcut, disabled: isOff }, index) => (
        <Tooltip key={index} text={Icon && text} shortcut={shortcut}>
          <RadioGroup.Item className="segment" value={String(index)} aria-label={text} disabled={isOff}>
            {Icon ? <Icon /> : <span className="truncate">{text}</span>}
          </RadioGroup.Item>
        </Tooltip>
      ))}
    </RadioGroup.Root>
  );
}
