import type { LinkCheck, UpdateOptions } from '#shared/content/plans/sourceUpdate';
import type { Sidecar } from '#shared/content/sidecar';
import type { ContentReader } from '#shared/core/reader';
import { linksIn } from '#shared/importers/aseprite/link';

/** One way in which a tilesheet follows files outside it. The watcher and the undo step are the same for all. */
export interface LinkKind {
  /** Follows "from" in a sentence. */
  readonly origin: string;
  /** By tilesheet name: the files and folders that it is made from, as its sidecar stores them. */
  sourcesIn(sidecar: Sidecar): ReadonlyMap<string, readonly string[]>;
  /** Writes nothing. Rejects with a `ContentError` while the source is missing or broken. */
  check(reader: ContentReader, path: string, name: string, options: UpdateOptions): Promise<LinkCheck>;
}

export const LINK_KINDS: readonly LinkKind[] = [
  {
    origin: 'Aseprite',
    sourcesIn: (sidecar) => new Map(Array.from(linksIn(sidecar), ([name, { sourcePath }]) => [name, [sourcePath]])),
    check: async (...args) => (await import('#shared/importers/aseprite/update')).checkLink(...args),
  },
];
