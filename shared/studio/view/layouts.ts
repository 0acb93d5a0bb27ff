import { z } from 'zod';
import type { StoreApi } from 'zustand/vanilla';
import type { StudioDocument } from '../documents/document';
import { descriptorOf } from '../documents/editors';
import { defineSetting } from '../state/settings';
import type { Studio } from '../studio';
import {
  frontTab,
  groupOf,
  layoutSchema,
  tabGroups,
  withIds,
  withOnly,
  withPaneShown,
  type PaneLayout,
} from './paneLayout';
import { DEFAULT_LAYOUT, documentTab, withDocuments, withWindowPane } from './windowLayout';

/** By document kind: the layout that the user last made serves the next editor of that kind. */
const PANE_LAYOUTS = defineSetting('paneLayouts', z.record(z.string(), layoutSchema), {});

/** Where the documents and the window's panes are, and the panes inside each editor. */
export class Layouts {
  readonly window: StoreApi<PaneLayout>;
  /** The titles of the window's panes, by id. */
  readonly windowPanes: Readonly<Record<string, string>>;
  private readonly editors = new WeakMap<StudioDocument, StoreApi<PaneLayout>>();

  constructor(private readonly studio: Studio) {
    this.window = studio.createStore(withIds(DEFAULT_LAYOUT));
    this.windowPanes = Object.fromEntries(
      studio.extensions.flatMap(({ windowPanes = {} }) => Object.entries(windowPanes)),
    );
    studio.workspace.store.subscribe((now, before) => {
      if (now.tabs !== before.tabs || now.recent !== before.recent) this.setWindow(this.window.getState());
    });
  }

  documentOfTab(tab: string | undefined): StudioDocument | undefined {
    return this.studio.workspace.state.tabs.find(({ id }) => documentTab(id) === tab);
  }

  /** Whatever the layout says of documents, the open ones are what it gets. */
  setWindow(layout: PaneLayout): void {
    const { tabs, recent } = this.studio.workspace.state;
    const ids = (documents: readonly StudioDocument[]): string[] => documents.map(({ id }) => documentTab(id));
    this.window.setState(withIds(withDocuments(layout, ids(tabs), ids(recent))), true);
  }

  showWindowPane(pane: string): void {
    this.setWindow(withWindowPane(this.window.getState(), pane));
  }

  /** Closes a pane that is in view, and otherwise shows it. */
  toggleWindowPane(pane: string): void {
    const layout = this.window.getState();
    const group = groupOf(layout, pane);
    const others = tabGroups(layout).flatMap(({ tabs }) => tabs.filter((tab) => tab !== pane));
    this.setWindow(group && frontTab(group) === pane ? withOnly(layout, others) : withWindowPane(layout, pane));
  }

  ofEditor(document: StudioDocument): StoreApi<PaneLayout> {
    const store = this.editors.get(document) ?? this.studio.createStore(this.startingLayout(document));
    this.editors.set(document, store);
    return store;
  }

  setEditor(document: StudioDocument, layout: PaneLayout): void {
    const { settings } = this.studio;
    this.ofEditor(document).setState(layout, true);
    settings.set(PANE_LAYOUTS, { ...settings.get(PANE_LAYOUTS), [document.kind.id]: layout });
  }

  /** For every editor of the document's kind. */
  resetEditors({ kind }: StudioDocument): void {
    const { settings, workspace } = this.studio;
    const { [kind.id]: _dropped, ...others } = settings.get(PANE_LAYOUTS);
    settings.set(PANE_LAYOUTS, others);
    for (const tab of workspace.state.tabs)
      if (tab.kind === kind) this.ofEditor(tab).setState(this.startingLayout(tab), true);
  }

  private startingLayout(document: StudioDocument): PaneLayout {
    const { kind, panes, layout } = descriptorOf(document);
    const saved = withOnly(this.studio.settings.get(PANE_LAYOUTS)[kind.id] ?? layout, Object.keys(panes));
    return withIds(tabGroups(saved).some(({ tabs }) => tabs.length > 0) ? saved : layout);
  }
}

export function isPaneOpen(document: StudioDocument, pane: string): boolean {
  return groupOf(document.studio.layouts.ofEditor(document).getState(), pane) !== undefined;
}

/** Brings one of a document's panes to the front, reopening it if it was closed. */
export function showPane(document: StudioDocument, pane: string): void {
  const { layouts } = document.studio;
  const layout = withPaneShown(layouts.ofEditor(document).getState(), pane, descriptorOf(document).layout);
  layouts.setEditor(document, withIds(layout));
}

/** For a pane that the user did not ask for: brings it to the front, but leaves it closed if it was closed. */
export function raisePane(document: StudioDocument, pane: string): void {
  if (isPaneOpen(document, pane)) showPane(document, pane);
}
