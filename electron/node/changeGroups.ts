// Sorts a list of changes by the physical file that each one lands in.
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { FileChange } from '#shared/content/changeSet';
import { ContentError } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { foldCase, sameCaseless } from '#shared/core/text';
import { forEachConcurrently } from './concurrently';
import { ownStatsAt, realTarget } from './disk';
import { DiskLookup } from './diskLookup';
import { explaining } from './fileErrors';

export type Deletion = Extract<FileChange, { kind: 'delete' }>;
export type WritingChange = Exclude<FileChange, Deletion>;

/** Makes sure that an archive exists, and sets its password in the same rewrite as the changes to its entries. */
export interface ArchiveChange {
  readonly path: string;
  /** A new password, for AES-256, or `null` for none. Without it the encryption stays, also where the archive is replaced or was deleted. */
  readonly password?: string | null;
  /** The version that the whole file must still have, or `null` if it must not exist. */
  readonly expected?: string | null;
}

/** All that happens to one physical file. */
export interface FileGroup {
  /** As the caller spelled it. */
  path: string;
  target: string;
  /** Differs from `target` only in a rename that changes nothing but letter case. */
  newTarget: string;
  deletion?: Deletion;
  writing?: WritingChange;
  archive?: ArchiveChange;
  readonly entries: FileChange[];
}

export async function groupChanges(
  changes: readonly FileChange[],
  archives: readonly ArchiveChange[],
): Promise<FileGroup[]> {
  const disk = new DiskLookup();
  const byFoldedTarget = new Map<string, FileGroup[]>();

  function groupOf(path: string, isDeletion: boolean): Promise<FileGroup> {
    return explaining({ path }, 'write', async () => {
      // Deleting a link removes the link; writing to one changes what it leads to.
      const target = await (isDeletion ? disk.realPlace(path) : disk.realTarget(path));
      const alike = byFoldedTarget.get(foldCase(target)) ?? [];
      for (const group of alike) if (await isSameFile(group.target, target)) return group;
      const group = { path, target, newTarget: target, entries: [] };
      byFoldedTarget.set(foldCase(target), [...alike, group]);
      return group;
    });
  }

  const written = new Set([
    ...archives.map(({ path }) => path),
    ...changes.flatMap(({ kind, location }) => (kind === 'delete' && !location.entry ? [] : [location.path])),
  ]);
  // Only to have the answers ready. A failure is explained below.
  await forEachConcurrently([...written], (path) => disk.realTarget(path).catch(() => undefined));
  for (const change of changes) {
    const { path, entry } = change.location;
    const group = await groupOf(path, !written.has(path));
    if (entry) group.entries.push(change);
    else if (change.kind === 'delete') group.deletion = change;
    else if (group.writing) throw nameClash(change.location, group.writing.location.path);
    else Object.assign(group, { writing: change, path });
  }
  for (const archive of archives) (await groupOf(archive.path, false)).archive = archive;

  for (const alike of byFoldedTarget.values()) await checkCase(alike);
  return [...byFoldedTarget.values()].flat();
}

export function isWritten({ writing, archive, entries }: FileGroup): boolean {
  return writing !== undefined || archive !== undefined || entries.length > 0;
}

export function nameClash(location: Location, other: string): ContentError {
  const message = `It would take the same place as ${other}, since letter case does not tell names apart everywhere.`;
  return new ContentError({ code: 'name-clash', message, remedy: 'Rename one of the two.', location });
}

/** Judged by real paths, so that a symbolic link inside the folder is no way out of it. */
export async function checkInside(folder: string, groups: readonly FileGroup[]): Promise<void> {
  const real = await explaining({ path: folder }, 'write', () => realTarget(folder));
  for (const { path, target } of groups) {
    const way = relative(real, target);
    if (way.split(sep)[0] !== '..' && !isAbsolute(way)) continue;
    throw new ContentError({
      code: 'denied',
      message: `This leads outside ${folder}.`,
      remedy: 'Choose an empty folder, or rename the asset.',
      location: { path },
    });
  }
}

/** Of groups whose targets differ at most in letter case. */
async function checkCase(alike: readonly FileGroup[]): Promise<void> {
  const written = alike.filter(isWritten);
  for (const group of written) {
    const other = written.find((candidate) => candidate !== group);
    if (other && !(await ownStatsAt(group.target))) throw nameClash({ path: group.path }, other.path);
    const name = basename(group.path);
    if (group.deletion && sameCaseless(name, basename(group.target)))
      group.newTarget = join(dirname(group.target), name);
  }
}

export async function isSameFile(a: string, b: string): Promise<boolean> {
  if (a === b) return true;
  const [first, second] = [await ownStatsAt(a), await ownStatsAt(b)];
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}
