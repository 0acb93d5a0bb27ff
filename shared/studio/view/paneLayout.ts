// Layouts are kept as our own small tree, so that what is stored does not depend on the dock library's shapes.

import { z } from 'zod';

/** A row or column of parts, or pane ids that share tabs. Sizes are relative to their siblings'. */
export type PaneLayout = { readonly id?: string; readonly size?: number } & (
  | { readonly row: readonly PaneLayout[] }
  | { readonly column: readonly PaneLayout[] }
  | { readonly tabs: readonly string[]; readonly active?: string }
);

export type TabGroup = Extract<PaneLayout, { tabs: unknown }>;

const common = { id: z.string().optional(), size: z.number().positive().optional() };

export const layoutSchema: z.ZodType<PaneLayout> = z.lazy(() =>
  z.union([
    z.object({ ...common, row: z.array(layoutSchema) }),
    z.object({ ...common, column: z.array(layoutSchema) }),
    z.object({ ...common, tabs: z.array(z.string()), active: z.string().optional() }),
  ]),
);

/** rc-dock's, for a part that gives none. */
export const DEFAULT_SIZE = 200;

export function childrenOfLayout(layout: PaneLayout): readonly PaneLayout[] {
  if ('tabs' in layout) return [];
  return 'row' in layout ? layout.row : layout.column;
}

function mapParts(layout: PaneLayout, change: (parts: readonly PaneLayout[]) => PaneLayout[]): PaneLayout {
  if ('tabs' in layout) return layout;
  return 'row' in layout ? { ...layout, row: change(layout.row) } : { ...layout, column: change(layout.column) };
}

export function tabGroups(layout: PaneLayout): TabGroup[] {
  return 'tabs' in layout ? [layout] : childrenOfLayout(layout).flatMap(tabGroups);
}

export function groupOf(layout: PaneLayout, tab: string): TabGroup | undefined {
  return tabGroups(layout).find(({ tabs }) => tabs.includes(tab));
}

export function frontTab({ tabs, active }: TabGroup): string | undefined {
  return active !== undefined && tabs.includes(active) ? active : tabs[0];
}

export function mapGroups(layout: PaneLayout, change: (group: TabGroup) => PaneLayout): PaneLayout {
  return 'tabs' in layout ? change(layout) : mapParts(layout, (parts) => parts.map((part) => mapGroups(part, change)));
}

function withoutEmptyParts(layout: PaneLayout): PaneLayout {
  const holdsTabs = (part: PaneLayout): boolean => tabGroups(part).some(({ tabs }) => tabs.length > 0);
  return mapParts(layout, (parts) => parts.filter(holdsTabs).map(withoutEmptyParts));
}

/** Keeps the first of each wanted tab, and no part that is left empty. */
export function withOnly(layout: PaneLayout, wanted: Iterable<string>): PaneLayout {
  const unused = new Set(wanted);
  return withoutEmptyParts(
    mapGroups(layout, (group) => ({ ...group, tabs: group.tabs.filter((tab) => unused.delete(tab)) })),
  );
}

/** Puts a tab at the front of a group, adding it if it is not there. */
export function withTabIn(layout: PaneLayout, home: TabGroup, tab: string): PaneLayout {
  const tabs = home.tabs.includes(tab) ? home.tabs : [...home.tabs, tab];
  return mapGroups(layout, (group) => (group === home ? { ...group, tabs, active: tab } : group));
}

/** Gives part of a group's room to a new group, below it or at its right. */
export function withSplit(
  layout: PaneLayout,
  old: TabGroup,
  tab: string,
  side: 'right' | 'below',
  share: number,
): PaneLayout {
  const parts = [
    { ...old, size: 1000 * (1 - share) },
    { size: 1000 * share, tabs: [tab] },
  ];
  const split = side === 'right' ? { size: old.size, row: parts } : { size: old.size, column: parts };
  return mapGroups(layout, (group) => (group === old ? split : group));
}

/**
 * The dock makes a dropped group as large as its neighbour, at the cost of every other part. This gives the two just
 * the room that the neighbour had, which it gets back when the new group closes.
 */
export function withRoomShared(layout: PaneLayout, tab: string, neighbour: 'before' | 'after'): PaneLayout {
  return mapParts(layout, (parts) => {
    const index = parts.findIndex((part) => 'tabs' in part && part.tabs.includes(tab));
    if (index < 0) return parts.map((part) => withRoomShared(part, tab, neighbour));
    const start = neighbour === 'before' ? index - 1 : index;
    const [first, second] = [parts[start], parts[start + 1]];
    if (parts.length < 3 || !first || !second || first.size !== second.size) return [...parts];
    const pair = 'row' in layout ? { row: [first, second] } : { column: [first, second] };
    return [...parts.slice(0, start), { ...pair, size: first.size }, ...parts.slice(start + 2)];
  });
}

/** Brings a pane to the front. A closed one returns to the tabs that it had beside it, or else to its side. */
export function withPaneShown(layout: PaneLayout, pane: string, defaults: PaneLayout): PaneLayout {
  const neighbours = groupOf(defaults, pane)?.tabs ?? [];
  const home = [pane, ...neighbours].map((tab) => groupOf(layout, tab)).find(Boolean);
  if (home) return withTabIn(layout, home, pane);
  const row = 'row' in layout ? layout.row : [{ ...layout, size: DEFAULT_SIZE }];
  const added = { size: row.reduce((sum, { size = DEFAULT_SIZE }) => sum + size, 0) / 5 || DEFAULT_SIZE, tabs: [pane] };
  const wasLeft = 'row' in defaults && defaults.row[0] && groupOf(defaults.row[0], pane);
  return { row: wasLeft ? [added, ...row] : [...row, added] };
}

/** The dock rebuilds any part whose id is new, so each needs one that lasts. */
export function withIds(layout: PaneLayout): PaneLayout {
  return { ...mapParts(layout, (parts) => parts.map(withIds)), id: layout.id ?? crypto.randomUUID() };
}
