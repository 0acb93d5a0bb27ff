// The one rule for a file that lies where a command or an export writes. It is replaced unasked only if nothing is
// lost: the same command wrote it from the same source and nobody has changed it since, or the new file holds the same.
import { createHash } from 'node:crypto';
import type { FileChange } from '#shared/content/changeSet';
import type { ByteSource, ContentReader } from '#shared/core/reader';
import { ContentError } from '#shared/core/diagnostics';
import { locationKey, type Location } from '#shared/core/location';
import type { Output } from '#shared/ipc/values';
import type { WritingChange } from './changeGroups';
import { forEachConcurrently } from './concurrently';
import { versionOf } from './disk';
import { DiskLookup } from './diskLookup';
import { ABSENT, explaining } from './fileErrors';
import type { ArchiveInfo } from './gaf/archives';
import type { WrittenFiles } from './outputRecords';

interface OutputReader extends ContentReader {
  archiveInfo(path: string): Promise<ArchiveInfo>;
}

/**
 * Gives the changes in a form that fails, with the code `exists`, rather than lose anything. Content is compared as it
 * is written, because its bytes may be available only once.
 */
export async function guardOutput(
  reader: OutputReader,
  changes: readonly FileChange[],
  { force, amends }: Output,
  earlier: WrittenFiles,
): Promise<FileChange[]> {
  const isJudged = ({ location }: FileChange): boolean => !location.entry && location.path !== amends;
  if (force) return changes.map((change) => (isJudged(change) ? { ...change, expected: undefined } : change));
  // By version alone, which holds the file's number, so that another spelling of a path makes no difference.
  const ownVersions = new Set(earlier.values());
  const disk = new DiskLookup();
  const versions = new Map<FileChange, string>();
  const mustNotChange = new Set<string>();
  await forEachConcurrently(changes.filter(isJudged), async (change) => {
    const { location } = change;
    const stats = await explaining(location, 'write', () => disk.statsAt(location.path));
    if (!stats) return;
    versions.set(change, versionOf(stats));
    if (!stats.isFile() || stats.size === 0n || ownVersions.has(versionOf(stats))) return;
    const kept = change.kind === 'delete' ? await entriesKept(reader, location, changes) : [location];
    for (const place of kept) mustNotChange.add(locationKey(place));
  });
  // Each file must still be as it was judged when it is replaced.
  return changes.map((change): FileChange => {
    const version = versions.get(change);
    if (change.kind === 'delete') return isJudged(change) ? { ...change, expected: version ?? ABSENT } : change;
    const { location } = change;
    const expected = isJudged(change) ? (version ?? null) : change.expected;
    if (!mustNotChange.has(locationKey(location))) return { ...change, expected };
    return { kind: 'write', location, expected, bytes: bytesIfSame(reader, change) };
  });
}

/** A deletion loses nothing only if it is of an archive whose every entry is written again. */
async function entriesKept(reader: OutputReader, file: Location, changes: readonly FileChange[]): Promise<Location[]> {
  const written = new Set(changes.flatMap(({ kind, location }) => (kind === 'delete' ? [] : locationKey(location))));
  const info = await reader.archiveInfo(file.path).catch(() => undefined);
  const entries = info?.entries.map((entry) => ({ path: file.path, entry })) ?? [];
  if (info?.foreign.length === 0 && entries.every((entry) => written.has(locationKey(entry)))) return entries;
  throw wouldBeLost(file);
}

async function* bytesIfSame(reader: ContentReader, change: WritingChange): AsyncIterable<Uint8Array> {
  const [oldHash, newHash] = [createHash('sha256'), createHash('sha256')];
  for await (const piece of reader.stream(change.location)) oldHash.update(piece);
  const bytes: ByteSource = change.kind === 'write' ? change.bytes : reader.stream(change.from);
  for await (const piece of bytes) {
    newHash.update(piece);
    yield piece;
  }
  if (!oldHash.digest().equals(newHash.digest())) throw wouldBeLost(change.location);
}

function wouldBeLost({ path }: Location): ContentError {
  return new ContentError({
    code: 'exists',
    message: 'This file was made in another way, or has been changed since, so replacing it could lose work.',
    remedy: 'Nothing was written. Choose another place, or allow replacing.',
    location: { path },
  });
}
