import { ContentError } from './diagnostics';
import type { ArchiveEntryId, Location } from './location';

export interface FolderItem {
  readonly name: string;
  readonly kind: 'file' | 'folder';
  /** A symbolic link; `kind` is that of what it leads to. */
  readonly link?: boolean;
}

export interface PathItem {
  readonly path: string;
  readonly kind: 'file' | 'folder';
}

export interface ArchiveItem extends ArchiveEntryId {
  /** Unpacked, in bytes. */
  readonly size: number;
}

export interface Stat {
  readonly kind: 'file' | 'folder';
  readonly size: number;
  /** Differs whenever the content does. For an entry it ignores changes to the archive's other entries. */
  readonly version: string;
}

/**
 * Read access to files and archive entries: the disk in the main process and the command line, the bridge in a
 * window, a map in a test. Entry names match caseless, with no stem fallback.
 *
 * Failures are `ContentError`s, with the code `not-found`, `denied`, `too-large`, `password-required`,
 * `wrong-password`, `bad-archive` or `io`.
 */
export interface ContentReader {
  /** Undefined where nothing is there. */
  stat(location: Location): Promise<Stat | undefined>;
  read(location: Location): Promise<Uint8Array>;
  /** In pieces of a few megabytes at most, for content too big to hold. */
  stream(location: Location): AsyncIterable<Uint8Array>;
  listFolder(path: string): Promise<FolderItem[]>;
  /** In archive order. Needs no password. */
  listArchive(path: string): Promise<ArchiveItem[]>;
}

/** The bytes of a file that is being written, made as they are asked for. */
export type ByteSource = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export function notFound(location: Location): ContentError {
  const message = location.entry ? 'The archive has no such entry.' : 'The file does not exist.';
  return new ContentError({ code: 'not-found', message, location });
}
