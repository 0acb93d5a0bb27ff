import './ProgressBar.css';
import type { ReactNode } from 'react';
import { clamp } from '#shared/core/geometry';

/** `fraction` runs from 0 to 1; without it, the bar only shows that work goes on. */
export function ProgressBar({ label, fraction }: { label: string; fraction?: number }): ReactNode {
  const percent = fraction === undefined ? undefined : Math.round(clamp(fraction || 0, 0, 1) * 100);
  return (
    <div className="progress" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style={percent === undefined ? undefined : { width: `${percent}%` }} />
    </div>
  );
}
