import './Toolbar.css';
import type { KeyboardEvent, ReactNode } from 'react';

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.defaultPrevented || (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight')) return;
  const buttons = Array.from(event.currentTarget.querySelectorAll<HTMLElement>('button:enabled'));
  const index = buttons.findIndex((button) => button === event.target);
  if (index < 0) return;
  event.preventDefault();
  buttons.at((index + (event.key === 'ArrowRight' ? 1 : -1)) % buttons.length)?.focus();
}

/** A row of controls that wraps when it is too narrow. */
export function Toolbar({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="toolbar" role="toolbar" aria-label={label} onKeyDown={moveFocus}>
      {children}
    </div>
  );
}

export function ToolbarSeparator(): ReactNode {
  return <div className="toolbar-separator" role="separator" aria-orientation="vertical" />;
}

export function ToolbarSpacer(): ReactNode {
  return <div className="toolbar-spacer" />;
}
