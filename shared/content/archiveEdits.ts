// What is to be done to an archive at its next save. It names files and entries, and never holds bytes or a password.

import { entryKey, entryNameProblem, storedEntryName } from '../core/entryNames';
import type { ArchiveEntryId, Location } from '../core/location';
import type { ArchiveItem } from '../core/reader';

/** `version` is that of the saved entry which the edit does away with, so that a save of it meanwhile is noticed. */
export type ArchiveEdit =
  | {
      readonly kind: 'put';
      readonly id: ArchiveEntryId;
      readonly from: Location;
      readonly size: number;
      readonly version?: string;
    }
  | { readonly kind: 'delete'; readonly id: ArchiveEntryId; readonly version?: string }
  | { readonly kind: 'rename'; readonly id: ArchiveEntryId; readonly name: string }
  /** `secret` stands for a password that is kept elsewhere; `null` is none. */
  | { readonly kind: 'password'; readonly secret: string | null };

export interface EditedEntry extends ArchiveItem {
  readonly change?: 'added' | 'replaced' | 'renamed';
  /** The saved entry that has its content, or else the file. */
  readonly source: { readonly saved: ArchiveEntryId } | { readonly file: Location };
}

export interface EditedArchive {
  readonly entries: readonly EditedEntry[];
  /** The saved entries whose content is given up, by `entryKey`. */
  readonly lost: ReadonlyMap<string, { readonly id: ArchiveEntryId; readonly version?: string }>;
  /** Absent where the password stays. */
  readonly secret?: string | null;
}

/** The archive may have changed since an edit was made. One whose entry has gone does nothing. */
export function editedArchive(saved: readonly ArchiveItem[], edits: readonly ArchiveEdit[]): EditedArchive {
  const entries = new Map<string, EditedEntry>(
    saved.map(({ type, name, size }) => [
      entryKey({ type, name }),
      { type, name, size, source: { saved: { type, name } } },
    ]),
  );
  const lost = new Map<string, { id: ArchiveEntryId; version?: string }>();
  let secret: string | null | undefined;
  function remove(id: ArchiveEntryId, version?: string): void {
    const source = entries.get(entryKey(id))?.source;
    if (source && 'saved' in source) lost.set(entryKey(source.saved), { id: source.saved, version });
    entries.delete(entryKey(id));
  }
  for (const edit of edits) {
    if (edit.kind === 'password') secret = edit.secret;
    else if (edit.kind === 'delete') remove(edit.id, edit.version);
    else if (edit.kind === 'put') {
      const { id, from: file, size, version } = edit;
      remove(id, version);
      entries.set(entryKey(id), {
        ...id,
        size,
        change: lost.has(entryKey(id)) ? 'replaced' : 'added',
        source: { file },
      });
    } else {
      const old = entries.get(entryKey(edit.id));
      if (!old) continue;
      const id = { type: old.type, name: edit.name };
      entries.delete(entryKey(old));
      remove(id);
      const isBack = 'saved' in old.source && entryKey(old.source.saved) === entryKey(id);
      entries.set(entryKey(id), {
        ...old,
        ...id,
        change: isBack ? undefined : 'file' in old.source ? 'added' : 'renamed',
      });
    }
  }
  return { entries: [...entries.values()], lost, secret };
}

/** Where an entry's content is until the save. */
export function sourceOf({ source }: EditedEntry, archive: string | undefined): Location {
  return 'file' in source ? source.file : { path: archive ?? '', entry: source.saved };
}

/** Why an entry cannot take this name, if it cannot. */
export function entryRenameProblem(
  entries: readonly ArchiveEntryId[],
  own: ArchiveEntryId,
  name: string,
): string | undefined {
  const key = entryKey({ type: own.type, name: storedEntryName(name) });
  if (key === entryKey(own)) return 'An archive stores names in lower case, so that is its name already.';
  const rival = entries.find((entry) => entryKey(entry) === key);
  return entryNameProblem(name) ?? (rival && `The archive has ${rival.name} already.`);
}
