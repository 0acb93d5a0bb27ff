import type { FileChange } from '#shared/content/changeSet';
import { isWithin } from '#shared/content/walk';
import { ContentError } from '#shared/core/diagnostics';
import { entryKey, storedEntryName } from '#shared/core/entryNames';
import { joinBytes } from '#shared/core/json/encoding';
import { locationKey, type ArchiveEntryId, type Location } from '#shared/core/location';
import { fileNameOf, folderOf } from '#shared/core/paths';
import { notFound, type ByteSource, type FolderItem, type Stat } from '#shared/core/reader';
import type { ApplyOptions, ArchiveState } from '#shared/ipc/values';

const failure = (code: string, message: string, location: Location) => new ContentError({ code, message, location });

type Stored = { bytes: Uint8Array; version: string };
type Archive = { entries: Map<string, Stored & ArchiveEntryId>; password?: string; version: string };
export type DiskItem = Stored | Archive;

/** An archive that is read as a file gives bytes that stand for it. */
const archivesByBytes = new WeakMap<Uint8Array, Archive>();

/** Files, folders and archives in memory, with the part of `ContentStore` that a studio uses. */
export class MemoryDisk {
  /** By path. An item is never changed, so a copy of the map is a snapshot. */
  items = new Map<string, DiskItem>();
  readonly folders = new Set<string>();
  readonly knownPasswords = new Set<string>();
  private writes = 0;

  async stat(location: Location): Promise<Stat | undefined> {
    const item = this.find(location);
    if (item) return { kind: 'file', size: 'bytes' in item ? item.bytes.length : 22, version: item.version };
    const isFolder = !location.entry && this.folders.has(location.path);
    return isFolder ? { kind: 'folder', size: 0, version: location.path } : undefined;
  }

  async read(location: Location) {
    const item = this.find(location);
    if (!item) throw notFound(location);
    if ('entries' in item) {
      const bytes = new Uint8Array(22);
      archivesByBytes.set(bytes, item);
      return bytes;
    }
    if (location.entry) this.checkUnlocked(location.path);
    return item.bytes;
  }

  async *stream(location: Location) {
    yield await this.read(location);
  }

  async listFolder(folder: string): Promise<FolderItem[]> {
    if (!this.folders.has(folder)) throw notFound({ path: folder });
    const named = (paths: Iterable<string>, kind: FolderItem['kind']) =>
      [...paths].flatMap((path) =>
        path.slice(0, path.lastIndexOf('/')) === folder ? { name: fileNameOf(path), kind } : [],
      );
    return [...named(this.folders, 'folder'), ...named(this.items.keys(), 'file')];
  }

  async listArchive(path: string) {
    return Array.from(this.archiveAt(path).entries.values(), ({ type, name, bytes }) => ({
      type,
      name,
      size: bytes.length,
    }));
  }

  async archiveInfo(path: string): Promise<ArchiveState> {
    const { password } = this.archiveAt(path);
    return {
      encryption: password ? 'aes' : 'none',
      locked: password !== undefined && !this.knownPasswords.has(password),
      entries: (await this.listArchive(path)).map((entry) => ({ ...entry, packedSize: entry.size })),
      foreign: [],
    };
  }

  async unlock(path: string, password: string) {
    if ((this.archiveAt(path).password ?? password) !== password)
      throw failure('wrong-password', 'The password is wrong.', { path });
    this.knownPasswords.add(password);
  }

  async openProject(root: string) {
    if (!this.folders.has(root)) throw notFound({ path: root });
    const below = (paths: Iterable<string>) =>
      [...paths].flatMap((path) => (path.startsWith(`${root}/`) ? path.slice(root.length + 1) : []));
    return { listing: { files: below(this.items.keys()), folders: below(this.folders), truncated: false } };
  }

  async write(location: Location, bytes: ByteSource, expected?: string | null) {
    await this.apply([{ kind: 'write', location, bytes, expected }]);
    return (await this.stat(location))!;
  }

  async apply(changes: readonly FileChange[], { archives = [], output }: ApplyOptions = {}) {
    const contents = new Map<FileChange, DiskItem>();
    for (const change of changes) if (change.kind !== 'delete') contents.set(change, await this.contentOf(change));

    const deleted = new Set(changes.flatMap(({ kind, location }) => (kind === 'delete' ? locationKey(location) : [])));
    for (const { location, expected } of changes) {
      const present = this.find(location);
      if (location.entry && this.items.has(location.path) && !deleted.has(location.path))
        this.checkUnlocked(location.path);
      if (output && !output.force && present && !location.entry)
        throw failure('exists', 'It would be replaced.', location);
      const isVacated = expected === null && (deleted.has(locationKey(location)) || deleted.has(location.path));
      if (expected === undefined || isVacated || (present?.version ?? null) === expected) continue;
      throw failure('conflict', 'Another program has changed it.', location);
    }

    const before = this.items;
    const items = (this.items = new Map(before));
    const editArchive = (path: string, edit: (archive: Archive) => unknown) => {
      const old = (items.get(path) ?? { password: (before.get(path) as Archive)?.password }) as Archive;
      const archive = { ...old, entries: new Map(old.entries), version: this.nextVersion() };
      edit(archive);
      items.set(path, archive);
    };
    for (const { kind, location } of changes) if (kind === 'delete' && !location.entry) items.delete(location.path);
    for (const [{ location }, content] of contents) if (!location.entry) items.set(location.path, content);
    for (const {
      kind,
      location: { path, entry },
    } of changes) {
      if (kind === 'delete' && entry && items.has(path))
        editArchive(path, ({ entries }) => entries.delete(entryKey(entry)));
    }
    for (const [
      {
        location: { path, entry },
      },
      content,
    ] of contents) {
      const stored = entry && { ...(content as Stored), type: entry.type, name: storedEntryName(entry.name) };
      if (stored) editArchive(path, ({ entries }) => entries.set(entryKey(stored), stored));
    }
    for (const { path, password } of archives) {
      if (password !== undefined || !items.has(path))
        editArchive(path, (archive) => (archive.password = password ?? undefined));
      if (password) this.knownPasswords.add(password);
    }
    for (const path of items.keys()) if (!before.has(path)) this.makeFolder(folderOf(path));
    for (const folder of this.folders) {
      const isVacated = [...deleted].some((path) => isWithin(path, folder));
      if (isVacated && ![...items.keys()].some((path) => isWithin(folder, path))) this.folders.delete(folder);
    }
  }

  makeFolder(path: string) {
    for (let folder = path; !this.folders.has(folder); folder = folderOf(folder)) this.folders.add(folder);
  }

  remove(path: string) {
    this.items = new Map([...this.items].filter(([other]) => !isWithin(path, other)));
    for (const folder of this.folders) if (isWithin(path, folder)) this.folders.delete(folder);
  }

  private nextVersion() {
    return String(++this.writes);
  }

  private find({ path, entry }: Location) {
    const item = this.items.get(path);
    return entry ? (item as Archive)?.entries?.get(entryKey(entry)) : item;
  }

  private archiveAt(path: string) {
    const item = this.items.get(path);
    if (item && 'entries' in item) return item;
    throw item ? failure('bad-archive', 'It is no archive.', { path }) : notFound({ path });
  }

  private checkUnlocked(path: string) {
    const { password } = this.archiveAt(path);
    if (password && !this.knownPasswords.has(password)) throw failure('password-required', 'It is locked.', { path });
  }

  private async contentOf(change: Exclude<FileChange, { kind: 'delete' }>): Promise<DiskItem> {
    // The same bytes where they are whole already, since hosts know what they have decoded by them.
    const given = change.kind === 'copy' ? [await this.read(change.from)] : change.bytes;
    if (Array.isArray(given) && given.length === 1)
      return { ...(archivesByBytes.get(given[0]) ?? { bytes: given[0] }), version: this.nextVersion() };
    const pieces: Uint8Array[] = [];
    for await (const piece of given) pieces.push(piece.slice());
    return { bytes: joinBytes(pieces), version: this.nextVersion() };
  }
}
