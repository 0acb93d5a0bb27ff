import { createStore } from 'zustand/vanilla';
import type { EditedEntry } from '#shared/content/archiveEdits';
import { entryKey } from '#shared/core/entryNames';
import type { AssetType } from '#shared/core/location';
import { countOf, describeSize } from '#shared/core/text';
import type { Editor } from '../documents/editors';
import { selectionOf, type SelectionHandle } from '../documents/selection';
import { createSignal } from '../state/signal';
import { isAffected } from '../storage/fileChanges';
import type { Studio } from '../studio';
import { createViewport } from '../view/viewport';
import type { ArchiveDocument } from './archiveDocument';

interface ListView {
  readonly search: string;
  readonly collapsed: ReadonlySet<AssetType>;
}

function statusOf({ edited: { entries }, info, hasPassword, isDirty, isGone }: ArchiveDocument): string {
  if (isGone) return 'The archive is gone';
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  const packed = info.entries.reduce((sum, entry) => sum + entry.packedSize, 0);
  const parts = [
    countOf(entries.length, 'entry', 'entries'),
    describeSize(size),
    !isDirty && `${describeSize(packed)} packed`,
  ];
  return [...parts, hasPassword ? 'with a password' : 'no password'].filter(Boolean).join(' · ');
}

export class ArchiveEditor implements Editor {
  readonly studio: Studio;
  readonly viewport = createViewport();
  readonly status = createStore(() => '');
  readonly view = createStore<ListView>(() => ({ search: '', collapsed: new Set() }));
  /** By `entryKey`; a heading's key is its type. */
  readonly selection: SelectionHandle<{ keys: readonly string[] }>;
  /** Emit a key to have the list start renaming it. */
  readonly renameRequested = createSignal<string>();
  private readonly subscriptions: (() => void)[];

  constructor(readonly document: ArchiveDocument) {
    this.studio = document.studio;
    this.selection = selectionOf<{ keys: readonly string[] }>(document, { keys: [] });
    const showStatus = (): void => this.status.setState(statusOf(document), true);
    showStatus();
    this.subscriptions = [
      document.store.subscribe(showStatus),
      // Unlocking changes no version, so nothing else would notice it.
      this.studio.files.changed.subscribe(
        (changed) => document.location && isAffected(document.location.path, changed) && document.refresh(),
      ),
    ];
  }

  get selected(): EditedEntry[] {
    const keys = new Set(this.selection.get().keys);
    return this.document.edited.entries.filter((entry) => keys.has(entryKey(entry)));
  }

  /** The selected entry, if there is exactly one. */
  get only(): EditedEntry | undefined {
    const [key, ...more] = this.selection.get().keys;
    return more.length > 0 ? undefined : this.document.edited.entries.find((entry) => entryKey(entry) === key);
  }

  dispose(): void {
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
  }
}
