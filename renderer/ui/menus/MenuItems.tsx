import './Menu.css';
import { Check, ChevronRight, type LucideIcon } from 'lucide-react';
import type { ContextMenu, DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import type { IconName } from '#shared/studio/view/icons';
import { classes } from '../classes';
import { ICONS } from '../theme/icons';

interface MenuAction {
  readonly label: string;
  readonly icon?: LucideIcon | IconName;
  readonly shortcut?: string;
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly danger?: boolean;
  readonly submenu?: readonly MenuItem[];
  onSelect?(): void;
}

export type MenuItem = MenuAction | 'separator';

/** A function is called only as the menu opens. */
export type MenuSource = readonly MenuItem[] | (() => readonly MenuItem[]);

interface MenuItemsProps {
  parts: typeof DropdownMenu | typeof ContextMenu;
  items: MenuSource;
  onChoose(item: MenuAction): void;
}

function Face({ item: { label, icon, shortcut, checked, submenu } }: { item: MenuAction }): ReactNode {
  const Icon = checked ? Check : typeof icon === 'string' ? ICONS[icon] : icon;
  return (
    <>
      <span className="menu-icon">{Icon && <Icon />}</span>
      <span className="truncate">{label}</span>
      {(submenu ?? shortcut) && (
        <span className="menu-hint" aria-hidden>
          {submenu ? <ChevronRight /> : shortcut}
        </span>
      )}
    </>
  );
}

/** The rows of a drop-down or context menu. */
export function MenuItems({ parts, items, onChoose }: MenuItemsProps): ReactNode {
  return (typeof items === 'function' ? items() : items).map((item, index) => {
    if (item === 'separator') return <parts.Separator key={index} className="menu-separator" />;
    const row = {
      className: classes('menu-item', item.danger && 'menu-item-danger'),
      disabled: item.disabled,
      children: <Face item={item} />,
    };
    if (item.submenu) {
      return (
        <parts.Sub key={index}>
          <parts.SubTrigger {...row} />
          <parts.Portal>
            <parts.SubContent className="surface menu" alignOffset={-5} sideOffset={4} collisionPadding={8}>
              <MenuItems parts={parts} items={item.submenu} onChoose={onChoose} />
            </parts.SubContent>
          </parts.Portal>
        </parts.Sub>
      );
    }
    const onSelect = (): void => onChoose(item);
    if (item.checked === undefined) return <parts.Item key={index} {...row} onSelect={onSelect} />;
    return <parts.CheckboxItem key={index} {...row} checked={item.checked} onSelect={onSelect} />;
  });
}
