import '../fields/Field.css';
import type { ReactNode } from 'react';

/** A caption above a control, for dialogs. The control still needs its own `label`. */
export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="labelled">
      <span>{label}</span>
      {children}
    </div>
  );
}
