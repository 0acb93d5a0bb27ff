import { Fragment, type ReactNode } from 'react';
import { Slider } from '../controls/Slider';
import { Popover } from '../menus/Popover';
import { NumberField } from './NumberField';
import { TextField } from './TextField';

interface ColourFieldProps {
  label: string;
  /** `#rrggbb` */
  value: string;
  onCommit(value: string): void;
  mixed?: boolean;
  inherited?: boolean;
  disabled?: boolean;
}

const CHANNELS = ['Red', 'Green', 'Blue'];
const HEX = /^\s*#?([\da-f]{3}|[\da-f]{6})\s*$/i;

function fullHex(text: string): string {
  const digits = text.trim().replace('#', '').toLowerCase();
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export function ColourField(props: ColourFieldProps): ReactNode {
  const { label, value, onCommit, mixed, disabled } = props;
  const swatch = (
    <button
      type="button"
      className="colour-swatch checkerboard"
      aria-label={`Mix ${label}`}
      disabled={disabled}
      style={mixed ? undefined : { background: value }}
    />
  );
  return (
    <span className="colour-field">
      <Popover label={label} trigger={swatch}>
        <div className="colour-channels">
          {CHANNELS.map((name, index) => {
            const start = 1 + index * 2;
            const level = parseInt(value.slice(start, start + 2), 16);
            const set = (next: number): void =>
              onCommit(value.slice(0, start) + next.toString(16).padStart(2, '0') + value.slice(start + 2));
            return (
              <Fragment key={name}>
                <span className="muted">{name}</span>
                <Slider label={name} value={level} min={0} max={255} onChange={set} />
                <NumberField label={name} value={level} min={0} max={255} integer onCommit={set} />
              </Fragment>
            );
          })}
        </div>
      </Popover>
      <TextField
        {...props}
        validate={(text) => (HEX.test(text) ? undefined : 'Enter a colour such as #ff00ff.')}
        onCommit={(text) => onCommit(fullHex(text))}
      />
    </span>
  );
}
