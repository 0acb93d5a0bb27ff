// The build puts this in the place of `@rc-component/tabs`, from which rc-dock takes its groups of tabs. That library
// measures every tab and renders five times to show a group, and it announces each tab twice to a screen reader.

import { ChevronDown } from 'lucide-react';
import {
  Fragment,
  cloneElement,
  useEffect,
  useRef,
  useState,
  type ComponentType,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { classes } from '../classes';
import { Menu, type MenuItem } from '../menus/Menu';

interface Tab {
  readonly key: string;
  /** rc-dock's, which can be dragged. */
  readonly label: ReactElement<HTMLAttributes<HTMLElement>>;
  /** Hides itself while another tab is in front. */
  readonly children: ReactNode;
}

interface Choice {
  items: readonly Tab[];
  activeKey: string;
  onChange(key: string): void;
}

interface StripProps extends Choice {
  strip: RefObject<HTMLDivElement | null>;
}

interface DockTabsProps extends Choice {
  /** Wraps the strip in the tab list, which handles the arrow keys and drags the whole group. */
  renderTabBar(props: StripProps, Strip: ComponentType<StripProps>): ReactNode;
}

const tabsIn = (strip: Element | null): HTMLElement[] => [
  ...(strip?.querySelectorAll<HTMLElement>('[role=tab]') ?? []),
];

function showActive(strip: HTMLElement): void {
  strip.querySelector('.dock-tab-active')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function markCutEnds(strip: HTMLElement): void {
  const { scrollLeft, scrollWidth, clientWidth } = strip;
  strip.toggleAttribute('data-cut-left', scrollLeft >= 1);
  strip.toggleAttribute('data-cut-right', scrollWidth - clientWidth - scrollLeft >= 1);
}

function Strip({ items, activeKey, onChange, strip }: StripProps): ReactNode {
  function goToEnd(event: KeyboardEvent): void {
    if (event.key !== 'Home' && event.key !== 'End') return;
    event.preventDefault();
    const tab = tabsIn(strip.current).at(event.key === 'Home' ? 0 : -1);
    tab?.click();
    tab?.focus();
  }
  return (
    <div
      ref={strip}
      className="dock-nav-wrap"
      onKeyDown={goToEnd}
      onWheel={({ currentTarget, deltaX, deltaY }) => currentTarget.scrollBy(deltaX + deltaY, 0)}
      onScroll={({ currentTarget }) => markCutEnds(currentTarget)}
    >
      <div className="dock-nav-list">
        {items.map(({ key, label }) => {
          const isActive = key === activeKey;
          return (
            <div
              key={key}
              className={classes('dock-tab', isActive && 'dock-tab-active')}
              onClick={() => isActive || onChange(key)}
            >
              <div className="dock-tab-btn" role="tab" aria-selected={isActive} tabIndex={isActive ? 0 : -1}>
                {cloneElement(label, { role: undefined, 'aria-selected': undefined })}
              </div>
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** Whether the tabs are wider than their group. The active one is then kept in view. */
function useIsCrowded(strip: StripProps['strip'], activeKey: string): boolean {
  const [isCrowded, setCrowded] = useState(false);
  useEffect(() => {
    const element = strip.current;
    const [list, group] = [element?.firstElementChild, element?.closest('.dock')];
    if (!element || !list || !group) return undefined;
    const resizes = new ResizeObserver(() => {
      const isWider = list.clientWidth > group.clientWidth;
      setCrowded(isWider);
      if (isWider) showActive(element);
      markCutEnds(element);
    });
    // Observing reports at once, so a new active tab is shown too.
    for (const each of [element, list]) resizes.observe(each);
    return () => resizes.disconnect();
  }, [strip, activeKey]);
  return isCrowded;
}

export default function DockTabs({ items, activeKey, onChange, renderTabBar }: DockTabsProps): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  const isCrowded = useIsCrowded(strip, activeKey);
  function allTabs(): MenuItem[] {
    const titles = tabsIn(strip.current).map(({ innerText }) => innerText.replace(/\s+/g, ' '));
    return items.map(({ key }, index) => ({
      label: titles[index] ?? key,
      checked: key === activeKey,
      onSelect: () => onChange(key),
    }));
  }
  return (
    <div className="dock">
      {renderTabBar({ items, activeKey, onChange, strip }, Strip)}
      {isCrowded && (
        <Menu items={allTabs} align="end">
          <button
            type="button"
            className="dock-all-tabs"
            aria-label="All tabs"
            title="All tabs"
            // rc-dock would take the focus for its bar, which closes the menu.
            onClick={(event) => event.stopPropagation()}
          >
            <ChevronDown />
          </button>
        </Menu>
      )}
      {/* A press on a pane's bare ground still brings the focus to its group. */}
      <div className="dock-content" tabIndex={-1}>
        {items.map(({ key, children }) => (
          <Fragment key={key}>{children}</Fragment>
        ))}
      </div>
    </div>
  );
}
