import { locationKey, type Location } from '../core/location';
import { isInside, relativePath } from '../core/paths';
import { notFound, type ArchiveItem, type ContentReader, type FolderItem, type Stat } from '../core/reader';

/** Content that is on no disk, such as the files that an import would make. */
export class MemoryReader implements ContentReader {
  private readonly items = new Map<string, { location: Location; bytes: Uint8Array; version: number }>();
  private writes = 0;

  /** Takes loose files by their absolute paths. */
  constructor(files: Readonly<Record<string, Uint8Array | string>> = {}) {
    for (const [path, content] of Object.entries(files)) this.set({ path }, content);
  }

  set(location: Location, content: Uint8Array | string): void {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    this.items.set(locationKey(location), { location, bytes, version: ++this.writes });
  }

  delete(location: Location): void {
    this.items.delete(locationKey(location));
  }

  stat(location: Location): Promise<Stat | undefined> {
    const item = this.items.get(locationKey(location));
    if (item) return Promise.resolve({ kind: 'file', size: item.bytes.length, version: String(item.version) });
    const paths = location.entry ? [] : this.paths().filter((path) => isInside(location.path, path));
    const kind = paths.includes(location.path) ? 'file' : 'folder';
    return Promise.resolve(
      paths.length > 0 ? { kind, size: 0, version: `${this.writes}:${location.path}` } : undefined,
    );
  }

  read(location: Location): Promise<Uint8Array> {
    const item = this.items.get(locationKey(location));
    return item ? Promise.resolve(item.bytes) : Promise.reject(notFound(location));
  }

  async *stream(location: Location): AsyncIterable<Uint8Array> {
    yield await this.read(location);
  }

  listFolder(folder: string): Promise<FolderItem[]> {
    const found = new Map<string, FolderItem>();
    for (const path of this.paths().filter((path) => path !== folder && isInside(folder, path))) {
      const [name = '', ...below] = relativePath(folder, path).split('/');
      found.set(name, { name, kind: below.length > 0 ? 'folder' : 'file' });
    }
    return found.size > 0 ? Promise.resolve([...found.values()]) : Promise.reject(notFound({ path: folder }));
  }

  listArchive(path: string): Promise<ArchiveItem[]> {
    const entries = [...this.items.values()].flatMap(({ location, bytes }) =>
      location.path === path && location.entry ? [{ ...location.entry, size: bytes.length }] : [],
    );
    return entries.length > 0 ? Promise.resolve(entries) : Promise.reject(notFound({ path }));
  }

  private paths(): string[] {
    return Array.from(this.items.values(), ({ location }) => location.path);
  }
}
