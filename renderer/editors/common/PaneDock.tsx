import { useCallback, type ReactNode } from 'react';
import { z } from 'zod';
import { useStore, type StoreApi } from 'zustand';
import type { StudioDocument } from '#renderer/documents/document';
import { descriptorOf, type Editor, type PaneLayout } from '#renderer/documents/editors';
import { defineSetting } from '#renderer/documents/settings';
import { createCommandStore } from '#renderer/documents/stores';
import { workspace } from '#renderer/documents/workspace';
import { Dock, type DockTab } from './Dock';
import { groupOf, layoutSchema, tabGroups, withIds, withOnly, withPaneShown } from './paneLayout';

/** By document kind: the layout that the user last made serves the next editor of that kind. */
const savedLayouts = defineSetting('paneLayouts', z.record(z.string(), layoutSchema), {});

const layouts = new WeakMap<StudioDocument, StoreApi<PaneLayout>>();

function startingLayout(document: StudioDocument): PaneLayout {
  const { kind, panes, layout } = descriptorOf(document);
  const saved = withOnly(savedLayouts.get()[kind.id] ?? layout, Object.keys(panes));
  return withIds(tabGroups(saved).some(({ tabs }) => tabs.length > 0) ? saved : layout);
}

function layoutOf(document: StudioDocument): StoreApi<PaneLayout> {
  const store = layouts.get(document) ?? createCommandStore(startingLayout(document));
  layouts.set(document, store);
  return store;
}

function setLayout(document: StudioDocument, layout: PaneLayout): void {
  layoutOf(document).setState(layout, true);
  savedLayouts.set({ ...savedLayouts.get(), [document.kind.id]: layout });
}

export function isPaneOpen(document: StudioDocument, pane: string): boolean {
  return groupOf(layoutOf(document).getState(), pane) !== undefined;
}

/** Brings one of a document's panes to the front, reopening it if it was closed. */
export function showPane(document: StudioDocument, pane: string): void {
  setLayout(document, withIds(withPaneShown(layoutOf(document).getState(), pane, descriptorOf(document).layout)));
}

/** For every editor of the document's kind. */
export function resetLayout({ kind }: StudioDocument): void {
  const { [kind.id]: _dropped, ...others } = savedLayouts.get();
  savedLayouts.set(others);
  for (const tab of workspace.getState().tabs) if (tab.kind === kind) layoutOf(tab).setState(startingLayout(tab), true);
}

/** An editor's own dock. */
export function PaneDock({ editor }: { editor: Editor }): ReactNode {
  const { document } = editor;
  const layout = useStore(layoutOf(document));
  const tabOf = useCallback(
    (pane: string): DockTab => {
      const { title = pane, Component, Badge } = descriptorOf(editor.document).panes[pane] ?? {};
      return {
        kind: 'pane',
        isMain: pane === 'preview',
        title: (
          <span className="pane-title">
            {title}
            {Badge && <Badge editor={editor} />}
          </span>
        ),
        content: (
          <section className="pane" aria-label={title} data-pane={pane}>
            {Component && <Component editor={editor} />}
          </section>
        ),
      };
    },
    [editor],
  );
  return (
    <Dock id={document.id} look="inner" layout={layout} tabOf={tabOf} onChange={(next) => setLayout(document, next)} />
  );
}
