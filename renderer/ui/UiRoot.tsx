import { Tooltip } from 'radix-ui';
import { useEffect, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { DialogHost } from './dialogs/dialogs';
import { ToastHost } from './feedback/toasts';
import { commitActiveField } from './fields/fields';
import './theme/theme.css';

/** A press elsewhere may change the selection, so what was typed must reach the old selection first. */
function commitOnPressElsewhere(event: PointerEvent): void {
  const field = document.activeElement?.closest('.field');
  if (field && !event.composedPath().includes(field)) flushSync(commitActiveField);
}

/** Wraps a whole page: brings the theme, provides tooltips, and hosts dialogs and toasts. */
export function UiRoot({ children }: { children: ReactNode }): ReactNode {
  useEffect(() => {
    window.addEventListener('pointerdown', commitOnPressElsewhere, true);
    return () => window.removeEventListener('pointerdown', commitOnPressElsewhere, true);
  }, []);
  return (
    <Tooltip.Provider delayDuration={500} disableHoverableContent>
      {children}
      <DialogHost />
      <ToastHost />
    </Tooltip.Provider>
  );
}
