// Which documents are open. There is at most one for each location.
import { createStore, type StoreApi } from 'zustand/vanilla';
import { sameLocation, type Location } from '#shared/core/location';
import { createSignal } from '../state/signal';
import type { Studio } from '../studio';
import type { StudioDocument } from './document';
import type { Place } from './editors';

/** A document that another's editor changes too, such as the sprites of a scene. It is saved with its host. */
export interface Companion {
  readonly host: StudioDocument;
  readonly document: StudioDocument;
  /** It belongs to its host: it gets its file name from the host, and is copied and renamed with it. */
  readonly beside?: boolean;
}

interface WorkspaceState {
  readonly documents: readonly StudioDocument[];
  /** Those with a tab. The others are open only as companions. */
  readonly tabs: readonly StudioDocument[];
  /** The tabs, last used first. */
  readonly recent: readonly StudioDocument[];
  readonly companions: readonly Companion[];
}

export class Workspace {
  readonly store: StoreApi<WorkspaceState>;
  /** Sent when a document opens or closes, takes a step, moves or is saved; not during a gesture. */
  readonly documentChanged = createSignal<StudioDocument>();
  /** Sent between a document's write and those of its companions. */
  readonly documentSaved = createSignal<StudioDocument>();
  /** Asks the explorer to select a file. */
  readonly fileRevealed = createSignal<Location>();
  /** The place that an editor was last asked to show, so that its property grids can go to the field. */
  readonly revealedPlace = createStore<{ documentId?: string; place?: Place }>(() => ({}));
  /** The documents that are being read, by `locationKey`. */
  readonly loading = new Map<string, Promise<StudioDocument>>();
  private readonly subscriptions = new Map<StudioDocument, () => void>();

  constructor(studio: Studio) {
    this.store = studio.createStore<WorkspaceState>({ documents: [], tabs: [], recent: [], companions: [] });
  }

  get state(): WorkspaceState {
    return this.store.getState();
  }

  get active(): StudioDocument | undefined {
    return this.state.recent[0];
  }

  has(document: StudioDocument): boolean {
    return this.subscriptions.has(document);
  }

  find(location: Location): StudioDocument | undefined {
    return this.state.documents.find((document) => sameLocation(document.location, location));
  }

  /** For `showDocument` and `addCompanion`. */
  add(document: StudioDocument): void {
    if (this.has(document)) return;
    const unsubscribe = document.store.subscribe((now, before) => {
      const parts = ['history', 'location', 'stored', 'outside'] as const;
      if (parts.some((part) => now[part] !== before[part])) this.documentChanged.emit(document);
    });
    this.subscriptions.set(document, unsubscribe);
    this.store.setState(({ documents }) => ({ documents: [...documents, document] }));
    this.documentChanged.emit(document);
  }

  /** The documents that would be gone if these tabs closed. */
  releasedBy(closing: readonly StudioDocument[]): StudioDocument[] {
    const { documents, tabs, companions } = this.state;
    const staying = tabs.filter((tab) => !closing.includes(tab));
    const held = companions.flatMap(({ host, document }) => (staying.includes(host) ? [document] : []));
    return documents.filter((document) => !staying.includes(document) && !held.includes(document));
  }

  /** Closes tabs without asking. Commands use `closeDocuments`. */
  discardTabs(closing: readonly StudioDocument[]): void {
    const released = this.releasedBy(closing);
    this.store.setState(({ documents, tabs, recent, companions }) => ({
      documents: documents.filter((document) => !released.includes(document)),
      tabs: tabs.filter((tab) => !closing.includes(tab)),
      recent: recent.filter((tab) => !closing.includes(tab)),
      companions: companions.filter(({ host }) => !closing.includes(host)),
    }));
    // A document that stays open as a companion has no use for its editor.
    for (const tab of closing) tab.closeEditor();
    for (const document of released) {
      this.subscriptions.get(document)?.();
      this.subscriptions.delete(document);
      document.dispose();
      this.documentChanged.emit(document);
    }
  }
}

export function isOpen(document: StudioDocument): boolean {
  return document.studio.workspace.has(document);
}

export function hasTab(document: StudioDocument): boolean {
  return document.studio.workspace.state.tabs.includes(document);
}

export function companionsOf(host: StudioDocument, { besideOnly = false } = {}): StudioDocument[] {
  const { companions } = host.studio.workspace.state;
  return companions.flatMap((link) => (link.host === host && (link.beside || !besideOnly) ? [link.document] : []));
}

/** Whether it, or a companion for it, has been edited. A file that has merely vanished is no work of the user's. */
export function hasUnsavedWork(document: StudioDocument): boolean {
  return document.hasEdits || companionsOf(document).some(isEditedFrom(document));
}

/** A companion counts for its host only if the host changed it, or nobody else can save it. */
export function isEditedFrom(host: StudioDocument): (companion: StudioDocument) => boolean {
  return (companion) => {
    if (!companion.holdsWork || !companion.hasEdits) return false;
    const { past, present, future } = companion.state.history;
    return [...past, present, ...future].some(({ note }) => note.origin === host.id) || !hasTab(companion);
  };
}

/** Gives a document a tab if it has none, and makes it the active one. */
export function showDocument(document: StudioDocument): void {
  const { workspace } = document.studio;
  workspace.add(document);
  if (workspace.active === document) return;
  workspace.store.setState(({ tabs, recent }) => ({
    tabs: tabs.includes(document) ? tabs : [...tabs, document],
    recent: [document, ...recent.filter((other) => other !== document)],
  }));
}

export function addCompanion(host: StudioDocument, document: StudioDocument, beside = false): void {
  const { workspace } = host.studio;
  workspace.add(document);
  if (companionsOf(host, { besideOnly: beside }).includes(document)) return;
  workspace.store.setState(({ companions }) => ({
    companions: [
      ...companions.filter((link) => link.host !== host || link.document !== document),
      { host, document, beside },
    ],
  }));
}

/** The companion closes too, unless it has a tab or another host. */
export function removeCompanion(host: StudioDocument, document: StudioDocument): void {
  const { workspace } = host.studio;
  workspace.store.setState(({ companions }) => ({
    companions: companions.filter((link) => link.host !== host || link.document !== document),
  }));
  workspace.discardTabs([]);
}
