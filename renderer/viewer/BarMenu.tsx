import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '#renderer/ui/controls/Button';
import { Menu, type MenuItem } from '#renderer/ui/menus/Menu';

/** The arrow keys belong to the camera, so a control that has been used does not keep the focus. */
export function releaseFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function BarMenu({ items, children }: { items(): MenuItem[]; children: ReactElement }): ReactNode {
  function releasing(item: MenuItem): MenuItem {
    if (item === 'separator') return item;
    const onSelect = (): void => {
      item.onSelect?.();
      releaseFocus();
    };
    return { ...item, onSelect };
  }
  return <Menu items={() => items().map(releasing)}>{children}</Menu>;
}

export function ChoiceMenu({ name, value, items }: { name: string; value: string; items(): MenuItem[] }): ReactNode {
  return (
    <BarMenu items={items}>
      <Button variant="ghost" className="viewer-choice" aria-label={`${name}: ${value}`}>
        {value}
        <ChevronDown />
      </Button>
    </BarMenu>
  );
}
