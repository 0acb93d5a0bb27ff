import type { LinkCheck, UpdateOptions } from '#shared/content/plans/sourceUpdate';
import type { SidecarSection } from '#shared/content/sections';
import type { Sidecar } from '#shared/content/sidecar';
import type { ContentReader } from '#shared/core/reader';
import { LINK_SECTION, linksIn } from '#shared/importers/aseprite/link';
import { ATLAS_SECTION, atlasLinksIn } from '#shared/importers/atlas/link';

/** One way in which a tilesheet follows files outside it. The watcher and the undo step are the same for all. */
export interface LinkKind {
  /** Follows "from" in a sentence. */
  readonly origin: string;
  /** Of the tilesheet's sidecar. Its one item is the link. */
  readonly section: SidecarSection;
  /** By tilesheet name: the files and folders that it is made from, as its sidecar stores them. */
  sourcesIn(sidecar: Sidecar): ReadonlyMap<string, readonly string[]>;
  /** Writes nothing. Rejects with a `ContentError` while the source is missing or broken. */
  check(reader: ContentReader, path: string, name: string, options: UpdateOptions): Promise<LinkCheck>;
}

export const LINK_KINDS: readonly LinkKind[] = [
  {
    origin: 'Aseprite',
    section: LINK_SECTION,
    sourcesIn: (sidecar) => new Map(Array.from(linksIn(sidecar), ([name, { sourcePath }]) => [name, [sourcePath]])),
    check: async (...args) => (await import('#shared/importers/aseprite/update')).checkLink(...args),
  },
  {
    origin: 'its pictures',
    section: ATLAS_SECTION,
    sourcesIn: (sidecar) =>
      new Map(Array.from(atlasLinksIn(sidecar), ([name, { sources }]) => [name, sources.map(({ path }) => path)])),
    check: async (...args) => (await import('#shared/importers/atlas/update')).checkAtlas(...args),
  },
];
