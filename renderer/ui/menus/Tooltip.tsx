import './Tooltip.css';
import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Kbd } from '../controls/Kbd';

interface TooltipProps {
  text: string | undefined;
  shortcut?: string;
  children: ReactElement;
}

export function Tooltip({ text, shortcut, children }: TooltipProps): ReactNode {
  if (!text) return children;
  return (
    <Radix.Root>
      <Radix.Trigger
        asChild
        // Focus that comes back from a menu or dialog is no request for a hint.
        onFocus={(event) => event.relatedTarget === null && event.preventDefault()}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="surface tooltip" side="bottom" sideOffset={6} collisionPadding={8}>
          {text}
          {shortcut && <Kbd>{shortcut}</Kbd>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
