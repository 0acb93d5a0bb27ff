import type { ReactNode } from 'react';
import { Checkbox } from '../controls/Checkbox';
import { Select } from '../controls/Select';
import { ColourField } from '../fields/ColourField';
import { NumberField } from '../fields/NumberField';
import type { NumberRules } from '../fields/numbers';
import { TextField } from '../fields/TextField';
import { setPart, sharedValue, type Property, type PropertyChange, type ValueRow } from './properties';

interface PropertyEditorProps<T> {
  field: Property<T>;
  items: readonly T[];
  inherited: boolean;
  onChange: PropertyChange<T>;
}

const POINT = ['x', 'y'] as const;
const SIZE = ['width', 'height'] as const;
const EDGES = ['left', 'top', 'right', 'bottom'] as const;

/** The control, or controls, of one row of the property grid. */
export function PropertyEditor<T>({ field, items, inherited, onChange }: PropertyEditorProps<T>): ReactNode {
  const { label } = field;
  const common = { label, inherited, disabled: items.some((item) => field.disabled?.(item)) };
  const step = `Change ${label}`;

  function setter<V>(row: { set(item: T, value: V): T }): (value: V) => void {
    return (value) => onChange(step, (item) => row.set(item, value));
  }

  function parts<K extends string, V extends Record<K, number>>(
    row: ValueRow<T, V> & NumberRules & { step?: number },
    keys: readonly K[],
    min: number | undefined,
  ): ReactNode {
    return keys.map((key) => (
      <NumberField
        key={key}
        {...common}
        {...sharedValue(items, (item): number => row.get(item)[key])}
        label={`${label} ${key}`}
        prefix={key.charAt(0).toUpperCase()}
        integer={row.integer ?? true}
        min={min}
        max={row.max}
        step={row.step}
        onCommit={(value) => onChange(step, setPart(row, key, value))}
      />
    ));
  }

  switch (field.kind) {
    case 'text': {
      const { value = '', mixed } = sharedValue(items, field.get);
      const { placeholder, suggestions, validate } = field;
      return (
        <TextField {...common} {...{ value, mixed, placeholder, suggestions, validate }} onCommit={setter(field)} />
      );
    }
    case 'int':
    case 'float': {
      const { min, max, unit, placeholder, reset } = field;
      return (
        <NumberField
          {...common}
          {...sharedValue(items, field.get)}
          {...{ min, max, unit, placeholder }}
          step={field.step}
          integer={field.kind === 'int'}
          onCommit={setter(field)}
          onClear={reset && (() => onChange(`Reset ${label}`, reset))}
        />
      );
    }
    case 'bool': {
      const { value = 'mixed' } = sharedValue(items, field.get);
      return <Checkbox {...common} hideLabel checked={value} onChange={setter(field)} />;
    }
    case 'enum': {
      const { value, mixed } = sharedValue(items, field.get);
      const placeholder = mixed ? 'Mixed' : String(value);
      return (
        <Select {...common} value={value} options={field.options} placeholder={placeholder} onChange={setter(field)} />
      );
    }
    case 'colour': {
      const { value = '#000000', mixed } = sharedValue(items, field.get);
      return <ColourField {...common} value={value} mixed={mixed} onCommit={setter(field)} />;
    }
    case 'point':
      return parts(field, POINT, field.min);
    case 'size':
      return parts(field, SIZE, field.min);
    case 'rect':
      return (
        <>
          {parts(field, POINT, undefined)}
          {parts(field, SIZE, field.min)}
        </>
      );
    case 'edges':
      return parts(field, EDGES, field.min);
    case 'readonly': {
      const { value = 'Mixed' } = sharedValue(items, field.get);
      return (
        <span className="property-readonly truncate" title={value}>
          {value}
        </span>
      );
    }
    case 'custom':
      return field.render(items, onChange);
  }
}
