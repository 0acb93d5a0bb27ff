import { diagnosticOf, type Diagnostic } from '../core/diagnostics';
import { isArchivePath, type Location } from '../core/location';
import { relativePath, resolvePath } from '../core/paths';
import type { ContentReader, FolderItem } from '../core/reader';

export interface Listing {
  /** In order of name; an archive is followed by its entries. */
  readonly locations: Location[];
  /** The symbolic links that were followed. */
  readonly links: string[];
  /** The folders and archives that could not be listed. */
  readonly problems: Diagnostic[];
}

export interface WalkOptions {
  /** Takes in hidden items and the folders of build tools too. */
  readonly everything?: boolean;
  /** Awaited for each item. */
  readonly pace?: () => Promise<void> | undefined;
}

/** Hidden items, and build output: its copies of the content would make every name ambiguous. */
function isIgnored({ name, kind }: FolderItem, siblings: readonly FolderItem[]): boolean {
  if (name.startsWith('.') || name === 'node_modules') return true;
  const mayBeOutput = kind === 'folder' && (name === 'bin' || name === 'obj');
  return mayBeOutput && siblings.some((other) => /\.(?:cs|fs|vb)proj$/i.test(other.name));
}

/** Whether a walk from `root` would come to `path`, were it there. */
export async function isWalked(reader: ContentReader, root: string, path: string): Promise<boolean> {
  if (!isWithin(root, path)) return false;
  let folder = root;
  for (const name of relativePath(root, path).split('/').filter(Boolean)) {
    const siblings = name === 'bin' || name === 'obj' ? await reader.listFolder(folder).catch(() => []) : [];
    if (isIgnored({ name, kind: 'folder' }, siblings)) return false;
    folder = resolvePath(folder, name);
  }
  return true;
}

/** The files and archive entries at or under a path. Empty if nothing is there. */
export async function walk(reader: ContentReader, start: string, options: WalkOptions = {}): Promise<Listing> {
  const listing: Listing = { locations: [], links: [], problems: [] };

  async function visitArchive(path: string): Promise<void> {
    for (const { type, name } of await reader.listArchive(path))
      listing.locations.push({ path, entry: { type, name } });
  }

  async function visitFolder(path: string, above: readonly string[]): Promise<void> {
    const items = (await reader.listFolder(path)).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    // A link back to a folder above has that folder's version and items.
    const mark = [(await reader.stat({ path }))?.version, ...items.map(({ name }) => name)].join('/');
    if (above.includes(mark)) return;
    for (const item of items) {
      if (!options.everything && isIgnored(item, items)) continue;
      const below = `${path.endsWith('/') ? path : `${path}/`}${item.name}`;
      if (item.link) listing.links.push(below);
      await visit(below, item.kind, [...above, mark]);
    }
  }

  async function visit(path: string, kind: 'file' | 'folder', above: readonly string[]): Promise<void> {
    await options.pace?.();
    if (kind === 'file') listing.locations.push({ path });
    try {
      if (kind === 'folder') await visitFolder(path, above);
      else if (isArchivePath(path)) await visitArchive(path);
    } catch (error) {
      listing.problems.push(diagnosticOf(error, { path }));
    }
  }

  const stat = await reader.stat({ path: start });
  if (stat) await visit(start, stat.kind, []);
  return listing;
}

/** `isInside` for paths that are normal already, quick enough to ask of every file in a project. */
export function isWithin(folder: string, path: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/' || folder.endsWith('/'))
  );
}
