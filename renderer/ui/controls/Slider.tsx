import './Slider.css';
import { Slider as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { useDragGesture } from '../fields/useDragGesture';

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  disabled?: boolean;
  onChange(value: number): void;
}

export function Slider({ label, value, onChange, ...rest }: SliderProps): ReactNode {
  const gesture = useDragGesture();
  return (
    <Radix.Root
      {...rest}
      className="slider"
      value={[value]}
      onPointerDown={() => !rest.disabled && gesture.start(() => onChange(value))}
      onValueChange={([next]) => next !== undefined && gesture.isLive() && onChange(next)}
    >
      <Radix.Track className="slider-track">
        <Radix.Range className="slider-range" />
      </Radix.Track>
      <Radix.Thumb className="slider-thumb" aria-label={label} />
    </Radix.Root>
  );
}
