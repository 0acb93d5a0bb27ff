import { ContextMenu as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { MenuItems, type MenuSource } from './MenuItems';
import { useMenuChoice } from './useMenuChoice';

interface ContextMenuProps {
  items: MenuSource;
  /** One DOM element: the area that answers a right click. */
  children: ReactElement;
}

export function ContextMenu({ items, children }: ContextMenuProps): ReactNode {
  const { onChoose, onCloseAutoFocus } = useMenuChoice();
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="surface menu" collisionPadding={8} loop onCloseAutoFocus={onCloseAutoFocus}>
          <MenuItems parts={Radix} items={items} onChoose={onChoose} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
