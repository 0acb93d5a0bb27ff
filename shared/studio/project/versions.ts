// Undoing a step brings a file's content back under a new version, which the steps before it must accept.

import type { FileChange } from '#shared/content/changeSet';
import { locationKey, type Location } from '#shared/core/location';
import type { ContentReader } from '#shared/core/reader';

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
