import '../../../ui/dock/dock.css';
import DockLayout, { type DropDirection, type TabBase, type TabData } from 'rc-dock';
import {
  createContext,
  use,
  useCallback,
  useDeferredValue,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { frontTab, groupOf, withIds, withRoomShared, type PaneLayout } from '#shared/studio/view/paneLayout';
import { useStudio } from '#renderer/studio/context';
import { ErrorBoundary } from '#renderer/ui/feedback/ErrorBoundary';
import { fromDock, toDock } from './dockLayout';

// Floating would let a pane leave its editor.
const FIXED = { floatable: false, maximizable: false, animated: false };
const GROUPS = { pane: FIXED, document: FIXED };

/** Where the part that a tab was dropped on lies afterwards. */
const NEIGHBOURS: Partial<Record<DropDirection, 'before' | 'after'>> = {
  left: 'after',
  top: 'after',
  right: 'before',
  bottom: 'before',
};

export interface DockTab {
  readonly title: ReactElement;
  readonly content: ReactNode;
  /** Panes and documents never share a group of tabs. The dock draws the close button of a pane only. */
  readonly kind: keyof typeof GROUPS;
  /** At launch it is filled ahead of the others. */
  readonly isMain: boolean;
}

const LayoutContext = createContext<PaneLayout>({ tabs: [] });

/** The dock mounts hidden tabs too. This holds a tab's content back until it is first at the front. */
function OnceShown({ tab, isMain, children }: { tab: string; isMain: boolean; children: ReactNode }): ReactNode {
  const group = groupOf(use(LayoutContext), tab);
  // Deferred, so that the main pane answers the pointer while the others render.
  const isDue = useDeferredValue(useStore(useStudio().tasks.isLaunchOver)) || isMain;
  const isFront = isDue && group !== undefined && frontTab(group) === tab;
  const [wasShown, setShown] = useState(isFront);
  if (isFront && !wasShown) setShown(true);
  return wasShown && <ErrorBoundary>{children}</ErrorBoundary>;
}

interface DockProps {
  id: string;
  look: 'outer' | 'inner';
  /** With ids; see `withIds`. */
  layout: PaneLayout;
  /** Keep it stable. */
  tabOf(tab: string): DockTab;
  /** `tab` is the one that the user chose or moved. */
  onChange(layout: PaneLayout, tab: string | undefined): void;
}

/** rc-dock, driven by a layout value. */
export function Dock({ id, look, layout, tabOf, onChange }: DockProps): ReactNode {
  const prefix = `dock-${id}-`;
  const docked = useMemo(() => toDock(layout, prefix, (tab) => tabOf(tab).kind), [layout, prefix, tabOf]);
  const loadTab = useCallback(
    ({ id: tabId = '' }: TabBase): TabData => {
      const tab = tabId.slice(prefix.length);
      const { title, content, kind, isMain } = tabOf(tab);
      const frame = { id: tabId, group: kind, closable: kind === 'pane', cached: true, minWidth: 120, minHeight: 60 };
      return { ...frame, title, content: <OnceShown {...{ tab, isMain }}>{content}</OnceShown> };
    },
    [prefix, tabOf],
  );
  return (
    <div className={`dock-${look}`}>
      <LayoutContext value={layout}>
        <DockLayout
          dockId={prefix}
          layout={docked}
          groups={GROUPS}
          dropMode="edge"
          loadTab={loadTab}
          onLayoutChange={(next, tabId, direction) => {
            const changed = fromDock(next.dockbox, prefix);
            const tab = direction === 'remove' ? undefined : tabId?.slice(prefix.length);
            const neighbour = direction && NEIGHBOURS[direction];
            onChange(withIds(tab && neighbour ? withRoomShared(changed, tab, neighbour) : changed), tab);
          }}
        />
      </LayoutContext>
    </div>
  );
}
