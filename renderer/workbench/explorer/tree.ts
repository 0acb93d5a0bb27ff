// The explorer's rows. Only what is expanded, or matches a search, is ever made into one.

import { isSidecar } from '#shared/content/sidecar';
import { isArchivePath, locationKey, type ArchiveEntryId, type Location } from '#shared/core/location';
import { compareNames } from '#shared/core/text';

export interface ExplorerRow {
  readonly key: string;
  readonly name: string;
  readonly depth: number;
  readonly kind: 'folder' | 'archive' | 'file';
  readonly location: Location;
  /** In search results: where it is. */
  readonly folder?: string;
}

export interface ExplorerListing {
  readonly folder: string;
  readonly files: readonly string[];
  readonly folders: readonly string[];
}

/** The paths directly in each folder. */
export type Children = ReadonlyMap<string, { readonly folders: string[]; readonly files: string[] }>;

export type ArchiveEntries = ReadonlyMap<string, readonly ArchiveEntryId[]>;

// The listing's paths are normalised already, and there may be a hundred thousand.
const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/'));
const withoutSlash = (folder: string): string => folder.replace(/\/$/, '');

function isShown(path: string): boolean {
  return !isSidecar({ path }) && !baseName(path).startsWith('.');
}

export function childrenOf({ files, folders }: ExplorerListing): Children {
  const children = new Map<string, { folders: string[]; files: string[] }>();
  for (const [list, paths] of [
    ['folders', folders],
    ['files', files.filter(isShown)],
  ] as const) {
    for (const path of paths) {
      const parent = parentOf(path);
      const siblings = children.get(parent) ?? { folders: [], files: [] };
      children.set(parent, siblings);
      siblings[list].push(path);
    }
  }
  return children;
}

function fileRow(path: string, depth: number): ExplorerRow {
  return { key: path, name: baseName(path), depth, kind: isArchivePath(path) ? 'archive' : 'file', location: { path } };
}

function entryRows(path: string, entries: readonly ArchiveEntryId[], depth: number): ExplorerRow[] {
  return entries
    .map(({ type, name }): ExplorerRow => {
      const location = { path, entry: { type, name } };
      return { key: locationKey(location), name, depth, kind: 'file', location };
    })
    .sort((a, b) => compareNames(a.name, b.name));
}

const sorted = new WeakMap<readonly string[], readonly string[]>();

/** Once for each folder, and by names alone: comparing their long common start is what takes the time. */
function sortedByName(siblings: readonly string[]): readonly string[] {
  const result =
    sorted.get(siblings) ??
    siblings
      .map((path) => ({ path, name: baseName(path) }))
      .sort((a, b) => compareNames(a.name, b.name))
      .map(({ path }) => path);
  sorted.set(siblings, result);
  return result;
}

export function treeRows(
  root: string,
  children: Children,
  expanded: ReadonlySet<string>,
  archives: ArchiveEntries,
): ExplorerRow[] {
  function rowsIn(folder: string, depth: number): ExplorerRow[] {
    const { folders = [], files = [] } = children.get(folder) ?? {};
    return [
      ...sortedByName(folders).flatMap((path) => [
        { key: path, name: baseName(path), depth, kind: 'folder', location: { path } } as const,
        ...(expanded.has(path) ? rowsIn(path, depth + 1) : []),
      ]),
      ...sortedByName(files).flatMap((path) => [
        fileRow(path, depth),
        ...(expanded.has(path) ? entryRows(path, archives.get(path) ?? [], depth + 1) : []),
      ]),
    ];
  }
  return rowsIn(withoutSlash(root), 0);
}

/** Files and entries whose path below the project holds every typed word. */
export function searchRows(
  { folder: root, files }: ExplorerListing,
  archives: ArchiveEntries,
  search: string,
): ExplorerRow[] {
  const words = search.toUpperCase().split(/\s+/).filter(Boolean);
  const start = withoutSlash(root).length + 1;
  const matches = (text: string): boolean => {
    const folded = text.toUpperCase();
    return words.every((word) => folded.includes(word));
  };
  const loose = files.filter((path) => isShown(path) && matches(path.slice(start)));
  const packed = [...archives].flatMap(([path, entries]) =>
    entryRows(
      path,
      entries.filter(({ name }) => matches(name)),
      0,
    ).map((row) => ({ ...row, folder: path.slice(start) })),
  );
  return [...loose.map((path) => ({ ...fileRow(path, 0), folder: parentOf(path).slice(start) })), ...packed];
}
