// Where the documents and the window's own panes are. Pure: the dock and the session both work from this value.

import {
  groupOf,
  mapGroups,
  tabGroups,
  withOnly,
  withPaneShown,
  withSplit,
  withTabIn,
  type PaneLayout,
  type TabGroup,
} from './paneLayout';

/** Stands among the documents whenever there is none. */
export const WELCOME = 'welcome';

const DOCUMENT = 'document-';

export const DEFAULT_LAYOUT: PaneLayout = {
  row: [
    { size: 220, tabs: ['project', 'history'] },
    { size: 1220, tabs: [WELCOME] },
  ],
};

export function documentTab(id: string): string {
  return DOCUMENT + id;
}

export function isDocumentTab(tab: string): boolean {
  return tab === WELCOME || tab.startsWith(DOCUMENT);
}

function documentGroups(layout: PaneLayout): TabGroup[] {
  return tabGroups(layout).filter(({ tabs }) => tabs.some(isDocumentTab));
}

function paneTabs(layout: PaneLayout): string[] {
  return tabGroups(layout).flatMap(({ tabs }) => tabs.filter((tab) => !isDocumentTab(tab)));
}

/** Makes the layout hold exactly `open`. `recent` has the same tabs, last used first; new ones join the last used. */
export function withDocuments(layout: PaneLayout, open: readonly string[], recent: readonly string[]): PaneLayout {
  const start = documentGroups(layout).length > 0 ? layout : DEFAULT_LAYOUT;
  const home = recent.map((tab) => groupOf(start, tab)).find(Boolean) ?? documentGroups(start)[0];
  const wanted = open.length > 0 ? open : [WELCOME];
  const added = wanted.filter((tab) => !groupOf(start, tab));
  const placed = mapGroups(start, (group) => {
    const tabs = group === home ? [...group.tabs, ...added] : group.tabs;
    // A group keeps its front tab unless that has closed or left, or the active document is in it.
    const keepsFront =
      !tabs.includes(recent[0] ?? '') && tabs.some((tab) => tab === group.active && wanted.includes(tab));
    return {
      ...group,
      tabs,
      active: keepsFront ? group.active : (recent.find((tab) => tabs.includes(tab)) ?? group.active),
    };
  });
  return withOnly(placed, [...paneTabs(placed), ...wanted]);
}

/** Side panes return to the side; the others open below the documents, together. */
export function withWindowPane(layout: PaneLayout, pane: string): PaneLayout {
  if (groupOf(layout, pane) || groupOf(DEFAULT_LAYOUT, pane)) return withPaneShown(layout, pane, DEFAULT_LAYOUT);
  const sibling = paneTabs(layout).find((tab) => !groupOf(DEFAULT_LAYOUT, tab));
  const home = sibling === undefined ? undefined : groupOf(layout, sibling);
  if (home) return withTabIn(layout, home, pane);
  const [documents] = documentGroups(layout);
  return documents ? withSplit(layout, documents, pane, 'below', 0.25) : layout;
}

/** Moves a tab that shares its group into a new one at its right. */
export function withTabSplitOff(layout: PaneLayout, tab: string): PaneLayout {
  const old = groupOf(layout, tab);
  if (!old || old.tabs.length < 2) return layout;
  const rest = { ...old, tabs: old.tabs.filter((other) => other !== tab) };
  return withSplit(
    mapGroups(layout, (group) => (group === old ? rest : group)),
    rest,
    tab,
    'right',
    0.5,
  );
}

/** The document tabs from left to right. */
export function documentOrder(layout: PaneLayout): string[] {
  return documentGroups(layout).flatMap(({ tabs }) => tabs);
}
