import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { MenuItems, type MenuSource } from './MenuItems';
import { useMenuChoice } from './useMenuChoice';

export type { MenuItem } from './MenuItems';

interface MenuProps {
  items: MenuSource;
  /** The button that opens it. */
  children: ReactElement;
  align?: 'start' | 'end';
}

export function Menu({ items, children, align = 'start' }: MenuProps): ReactNode {
  const { onChoose, onCloseAutoFocus } = useMenuChoice();
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="surface menu"
          align={align}
          sideOffset={4}
          collisionPadding={8}
          loop
          onCloseAutoFocus={onCloseAutoFocus}
        >
          <MenuItems parts={DropdownMenu} items={items} onChoose={onChoose} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
