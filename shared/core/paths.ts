// Paths are plain text with `/` on every system: `/home/a/b`, `C:/a/b` or `//server/share/a`.
// The same functions serve each process, so a file made on Windows resolves alike on Linux.

const ROOT = /^(?:[A-Za-z]:\/|\/\/[^/]+\/[^/]+\/?|\/)/;

function split(path: string): { root: string; segments: string[] } {
  const slashed = path.replaceAll('\\', '/');
  const matched = ROOT.exec(slashed)?.[0] ?? '';
  const segments: string[] = [];
  for (const segment of slashed.slice(matched.length).split('/')) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') segments.push(segment);
    else if (segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (matched === '') segments.push(segment);
  }
  const root = matched.replace(/^[a-z]:/, (drive) => drive.toUpperCase()).replace(/[^/]$/, '$&/');
  return { root, segments };
}

/** Most paths are in this form already, and need not be taken apart. */
const NORMAL = /^(?:\/(?!\.\.?(?:\/|$))[^/\\]+)+$/;

export function normalizePath(path: string): string {
  if (NORMAL.test(path)) return path;
  const { root, segments } = split(path);
  return root + segments.join('/');
}

export function isAbsolutePath(path: string): boolean {
  return path.startsWith('/') || split(path).root !== '';
}

export function resolvePath(folder: string, path: string): string {
  return normalizePath(isAbsolutePath(path) || folder === '' ? path : `${folder.replace(/[/\\]$/, '')}/${path}`);
}

/** A path on another drive has no relative form, and comes back whole. */
export function relativePath(folder: string, path: string): string {
  const from = split(folder);
  const to = split(path);
  if (from.root !== to.root) return normalizePath(path);
  let common = 0;
  while (common < from.segments.length && from.segments[common] === to.segments[common]) common++;
  return [...from.segments.slice(common).map(() => '..'), ...to.segments.slice(common)].join('/');
}

export function folderOf(path: string): string {
  if (NORMAL.test(path)) return path.slice(0, path.lastIndexOf('/')) || '/';
  const { root, segments } = split(path);
  return root + segments.slice(0, -1).join('/');
}

export function fileNameOf(path: string): string {
  // Asked of every file of a project, so the usual path is not taken apart.
  const last = path.slice(path.lastIndexOf('/') + 1);
  const isPlain = !path.includes('\\') && !path.startsWith('//') && !['', '.', '..'].includes(last);
  return isPlain ? last : (split(path).segments.at(-1) ?? '');
}

/** In lower case, with its dot; empty if there is none. */
export function extensionOf(path: string): string {
  return /(?<=.)\.[^.]*$/.exec(fileNameOf(path))?.[0].toLowerCase() ?? '';
}

/** The file name without its last extension. */
export function stemOf(path: string): string {
  return fileNameOf(path).replace(/(?<=.)\.[^.]*$/, '');
}

/** True for the folder itself too. */
export function isInside(folder: string, path: string): boolean {
  const relative = relativePath(folder, path);
  return relative !== '..' && !relative.startsWith('../') && !isAbsolutePath(relative);
}
