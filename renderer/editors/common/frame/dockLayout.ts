import type { BoxBase, LayoutBase, PanelBase } from 'rc-dock';
import { DEFAULT_SIZE, childrenOfLayout, frontTab, type PaneLayout } from '#shared/studio/view/paneLayout';

/** Ids become DOM ids, so each dock's have a prefix. Only tabs of one `kindOf` may share a group. */
export function toDock(layout: PaneLayout, prefix: string, kindOf: (tab: string) => string): LayoutBase {
  function convert(part: PaneLayout): BoxBase | PanelBase {
    const shared = { id: prefix + (part.id ?? 'root'), size: part.size ?? DEFAULT_SIZE };
    if (!('tabs' in part)) {
      return {
        ...shared,
        mode: 'row' in part ? 'horizontal' : 'vertical',
        children: childrenOfLayout(part).map(convert),
      };
    }
    const front = frontTab(part) ?? '';
    return {
      ...shared,
      group: kindOf(front),
      tabs: part.tabs.map((tab) => ({ id: prefix + tab })),
      activeId: prefix + front,
    };
  }
  return { dockbox: convert('tabs' in layout ? { row: [layout] } : layout) as BoxBase };
}

export function fromDock(part: BoxBase | PanelBase, prefix: string): PaneLayout {
  const own = (id = ''): string | undefined => (id.startsWith(prefix) ? id.slice(prefix.length) : undefined);
  const id = own(part.id);
  const shared = { id: id === 'root' ? undefined : id, size: Math.max(1, part.size || DEFAULT_SIZE) };
  if ('tabs' in part)
    return { ...shared, tabs: part.tabs.flatMap((tab) => own(tab.id) ?? []), active: own(part.activeId) };
  const parts = part.children.map((child) => fromDock(child, prefix));
  return part.mode === 'vertical' ? { ...shared, column: parts } : { ...shared, row: parts };
}
