// An archive's value is only what is pending. Its entries are other documents' business, and may change at any time.

import { editedArchive, type ArchiveEdit, type EditedArchive } from '#shared/content/archiveEdits';
import { isArchivePath, type Location } from '#shared/core/location';
import { record, startHistory } from '#shared/editing/history';
import { changed, visitEach } from '#shared/formats/references/visitor';
import type { ArchiveState } from '#shared/ipc/values';
import { StudioDocument, type DocumentKind, type DocumentStart, type Stored } from '../documents/document';
import { visitorFollowing } from '../project/heldReferences';
import { ARCHIVE_BACKUP } from '../storage/backupSchema';
import type { Studio } from '../studio';
import { writeArchive } from './writeArchive';

export interface Pending {
  readonly edits: readonly ArchiveEdit[];
}

interface StoredArchive extends Stored<Pending> {
  readonly info?: ArchiveState;
}

const NO_ARCHIVE: ArchiveState = { encryption: 'none', locked: false, entries: [], foreign: [] };

export class ArchiveDocument extends StudioDocument<Pending> {
  /** By the `secret` of an edit. They are never part of a value, since values are backed up. */
  readonly passwords = new Map<string, string>();
  private derived: { info: ArchiveState; value: Pending; edited: EditedArchive } | undefined;

  private readonly stopFollowing: () => void;

  constructor(studio: Studio, start: DocumentStart<Pending>) {
    super(studio, ARCHIVE_KIND, start);
    this.stopFollowing = studio.referencesChanged.subscribe((change) => {
      const visitor = visitorFollowing(change, () => undefined);
      const follow = (edit: ArchiveEdit): ArchiveEdit =>
        edit.kind === 'put' ? changed(edit, { from: visitor.file({ location: edit.from, path: [] }) }) : edit;
      if (change.moves?.length) this.rewrite((value) => changed(value, { edits: visitEach(value.edits, follow) }));
    });
    this.store.subscribe(() => {
      const { stored, outside } = this.state;
      if (stored && stored.value.edits.length > 0) this.startAfresh(stored);
      else if (outside?.kind === 'changed') {
        // Conflicts are judged entry by entry, at the save.
        this.store.setState({ outside: undefined });
        this.refresh();
      }
    });
  }

  get isGone(): boolean {
    return this.state.outside?.kind === 'deleted';
  }

  /** The archive as it is on disk. */
  get info(): ArchiveState {
    return (this.isGone ? undefined : (this.state.stored as StoredArchive | undefined)?.info) ?? NO_ARCHIVE;
  }

  /** The archive as it will be saved. The same object until that changes. */
  get edited(): EditedArchive {
    const { info, value } = this;
    if (this.derived?.info !== info || this.derived.value !== value)
      this.derived = { info, value, edited: editedArchive(info.entries, value.edits) };
    return this.derived.edited;
  }

  override get holdsWholeFile(): boolean {
    return false;
  }

  override get pendingFiles(): readonly Location[] {
    return this.edited.entries.flatMap(({ source }) => ('file' in source ? source.file : []));
  }

  get hasPassword(): boolean {
    const { secret } = this.edited;
    return secret === undefined ? this.info.encryption !== 'none' : secret !== null;
  }

  add(label: string, edits: readonly ArchiveEdit[]): void {
    this.edit(label, (value) => ({ edits: [...value.edits, ...edits] }));
  }

  /** Lists the entries again. A failure is left to the check that every open file gets. */
  refresh(): void {
    this.studio.tasks.run(() =>
      this.inTurn(async () => {
        const now = this.location && (await ARCHIVE_KIND.read(this.studio, this.location).catch(() => undefined));
        const { stored } = this.state;
        if (now) this.store.setState({ stored: { ...now, value: stored?.value ?? now.value } });
      }),
    );
  }

  override dispose(): void {
    super.dispose();
    this.stopFollowing();
    this.passwords.clear();
  }

  /** What is saved can no longer be undone. Edits made during the save stay pending. */
  private startAfresh(stored: Stored<Pending>): void {
    const saved = stored.value.edits;
    const later = this.committed.edits.filter((edit) => !saved.includes(edit));
    for (const edit of saved) if (edit.kind === 'password' && edit.secret) this.passwords.delete(edit.secret);
    const clean: Pending = { edits: [] };

    const { note } = this.state.history.present;
    const first = startHistory('Saved', clean, note);
    const history =
      later.length === 0 ? first : record(first, { label: 'Unsaved changes', value: { edits: later }, note });
    this.store.setState({ value: history.present.value, history, stored: { ...stored, value: clean } });
  }
}

async function read(studio: Studio, { path }: Location): Promise<StoredArchive> {
  const version = (await studio.host.reader.stat({ path }))?.version ?? '';
  return { value: { edits: [] }, version, info: await studio.host.archiveInfo(path) };
}

export const ARCHIVE_KIND: DocumentKind<Pending> = {
  id: 'gaf',
  noun: 'archive',
  opens: ({ path, entry }) => !entry && isArchivePath(path),
  backup: ARCHIVE_BACKUP,
  read,
  async write(document, value, location) {
    await writeArchive(document as ArchiveDocument, value.edits, location.path);
    return { ...(await read(document.studio, location)), value };
  },
  create: (studio, start) => new ArchiveDocument(studio, start),
};
