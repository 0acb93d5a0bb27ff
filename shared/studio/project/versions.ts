// Undoing a step brings a file's content back under a new version, which the steps before it must accept.

import type { FileChange } from '#shared/content/changeSet';
import { locationKey, type Location } from '#shared/core/location';
import type { ContentReader } from '#shared/core/reader';
import { sameBytes } from '#shared/core/sameBytes';

/** By `locationKey`; absent where nothing is there. */
export type Versions = ReadonlyMap<string, string>;

export async function versionsOf(reader: ContentReader, locations: Iterable<Location>): Promise<Versions> {
  const versions = new Map<string, string>();
  for (const location of locations) {
    const stat = await reader.stat(location);
    if (stat?.kind === 'file') versions.set(locationKey(location), stat.version);
  }
  return versions;
}

export class SameContent {
  private readonly firstVersions = new Map<string, string>();

  /** The files hold at `now` just what they held at `then`. */
  note(then: Versions, now: Versions): void {
    for (const [key, version] of now) {
      const former = then.get(key);
      if (former !== undefined) this.firstVersions.set(`${key}\0${version}`, this.first(key, former));
    }
  }

  allowingFor(change: FileChange, now: Versions): FileChange {
    const key = locationKey(change.location);
    const { expected } = change;
    const version = now.get(key);
    const isSame = expected && version && this.first(key, version) === this.first(key, expected);
    return isSame ? { ...change, expected: version } : change;
  }

  private first(key: string, version: string): string {
    return this.firstVersions.get(`${key}\0${version}`) ?? version;
  }
}

/** For reversing `made`: accepts a file that has been written again since, with the very bytes that it was left with. */
export async function allowingRewrites(
  reader: ContentReader,
  changes: readonly FileChange[],
  made: readonly FileChange[],
  now: Versions,
): Promise<FileChange[]> {
  const left = new Map(made.flatMap((one) => (one.kind === 'write' ? [[locationKey(one.location), one.bytes]] : [])));
  const allowed: FileChange[] = [];
  for (const change of changes) {
    const key = locationKey(change.location);
    const [version, bytes] = [now.get(key), left.get(key)];
    const mayBeSame = change.expected && version && version !== change.expected && bytes && Symbol.iterator in bytes;
    const isSame = mayBeSame && (await sameBytes(reader.stream(change.location), bytes));
    allowed.push(isSame ? { ...change, expected: version } : change);
  }
  return allowed;
}
