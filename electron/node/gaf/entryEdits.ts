import type { FileChange } from '#shared/content/changeSet';
import type { ByteSource } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import { entryKey, entryNameProblem, storedEntryName, zipNameOf } from '#shared/core/entryNames';
import type { ArchiveEntryId } from '#shared/core/location';
import { nameClash, type WritingChange } from '../changeGroups';
import { checkExpected } from '../fileErrors';
import type { Archive } from './archive';
import type { Archives } from './archives';
import type { NewEntry } from './rewrite';

/** The ID that a written entry ends up with: that of the entry it replaces, or else the engine's spelling. */
function storedId(archive: Archive | undefined, id: ArchiveEntryId): ArchiveEntryId {
  return archive?.find(id)?.id ?? { type: id.type, name: storedEntryName(id.name) };
}

/** Checks each change against its own entry alone, and says what becomes of the entries, by `entryKey`. */
export async function planEntryEdits(
  archives: Archives,
  base: Archive | undefined,
  changes: readonly FileChange[],
  bytesOf: (change: WritingChange) => ByteSource,
): Promise<Map<string, NewEntry | null>> {
  const edits = new Map<string, NewEntry | null>();
  // Deletions first: a move onto another spelling of the same name must leave the entry there.
  for (const change of changes.toSorted((a, b) => Number(b.kind === 'delete') - Number(a.kind === 'delete'))) {
    const { location, expected } = change;
    if (!location.entry) continue;
    const id = storedId(base, location.entry);
    const earlier = edits.get(entryKey(id));
    const item = base?.find(id);
    if (earlier) throw nameClash(location, earlier.zipName);
    if (earlier !== null || expected !== null) {
      checkExpected(location, base && item && (await archives.versionOf(base, item)), expected);
    }
    if (change.kind === 'delete') {
      edits.set(entryKey(id), null);
      continue;
    }
    // An entry that is already there can be saved whatever its name.
    const problem = item ? undefined : entryNameProblem(location.entry.name);
    if (problem)
      throw new ContentError({ code: 'bad-entry-name', message: problem, remedy: 'Choose another name.', location });
    const zipName = item && earlier !== null ? item.zipName : zipNameOf(location.entry);
    edits.set(entryKey(id), { zipName, bytes: bytesOf(change) });
  }
  return edits;
}
