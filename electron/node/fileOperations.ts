// Making, moving and copying files and folders as wholes. None of these replaces anything.
import fs from 'node:fs/promises';
import { ContentError } from '#shared/core/diagnostics';
import { fileNameOf, folderOf, isInside, resolvePath } from '#shared/core/paths';
import { sameCaseless } from '#shared/core/text';
import type { PathItem } from '#shared/ipc/values';
import { ifPresent, ownStatsAt, renameFile } from './disk';
import { explaining, fileError, systemCodeOf } from './fileErrors';
import { inTurn } from './fileQueue';
import { newOwnedName } from './owner';

const COPYING = { recursive: true, verbatimSymlinks: true };

/** What is missing counts as a file, so that whoever opens it can say so. */
export function itemsAt(paths: readonly string[]): Promise<PathItem[]> {
  return Promise.all(
    paths.map(async (path): Promise<PathItem> => {
      const stats = await fs.stat(path).catch(() => undefined);
      return { path, kind: stats?.isDirectory() ? 'folder' : 'file' };
    }),
  );
}

/** Letter case is ignored on every system, since a project may move to one that ignores it. */
async function checkFree(path: string, renamed?: string): Promise<void> {
  const folder = folderOf(path);
  const names = (await ifPresent(fs.readdir(folder))) ?? [];
  const taken = names.find((name) => sameCaseless(name, fileNameOf(path)) && resolvePath(folder, name) !== renamed);
  // A disk may also treat two Unicode spellings as one name.
  const [there, source] = await Promise.all([ownStatsAt(path), renamed && ownStatsAt(renamed)]);
  const isOther = there && !(source && source.ino === there.ino);
  if (taken === undefined && !isOther) return;
  const message = `"${taken ?? fileNameOf(path)}" already exists in this folder.`;
  throw new ContentError({ code: 'conflict', location: { path }, message, remedy: 'Choose another name.' });
}

async function checkSource(from: string, to: string): Promise<void> {
  if (!(await ownStatsAt(from))) throw fileError('ENOENT', { path: from }, 'read');
  if (from === to || !isInside(from, to)) return;
  const message = 'A folder cannot go inside itself.';
  throw new ContentError({ code: 'io', location: { path: from }, message, remedy: 'Choose another folder.' });
}

function changeInTurn(paths: [...string[], string], task: () => Promise<void>): Promise<void> {
  return inTurn(paths, () => explaining({ path: paths.at(-1) ?? '' }, 'write', task));
}

/** Makes `path` under a hidden name first, so that half of it is never seen. */
async function makeWhole(path: string, make: (temporary: string) => Promise<void>): Promise<void> {
  const temporary = resolvePath(folderOf(path), `.gondwana-${newOwnedName()}.copy`);
  await fs.mkdir(folderOf(path), { recursive: true });
  try {
    await make(temporary);
    await checkFree(path);
    await renameFile(temporary, path);
  } finally {
    await fs.rm(temporary, { recursive: true, force: true });
  }
}

export function makeFolder(path: string): Promise<void> {
  return changeInTurn([path], async () => {
    await checkFree(path);
    await fs.mkdir(path, { recursive: true });
  });
}

export function move(from: string, to: string): Promise<void> {
  return changeInTurn([from, to], async () => {
    await checkSource(from, to);
    await checkFree(to, from);
    await fs.mkdir(folderOf(to), { recursive: true });
    try {
      await renameFile(from, to);
    } catch (error) {
      if (systemCodeOf(error) !== 'EXDEV') throw error;
      // Another disk. The original goes only once the copy is whole.
      await makeWhole(to, (temporary) => fs.cp(from, temporary, { ...COPYING, preserveTimestamps: true }));
      await fs.rm(from, { recursive: true });
    }
  });
}

export function duplicate(from: string, to: string): Promise<void> {
  return changeInTurn([from, to], async () => {
    await checkSource(from, to);
    await checkFree(to);
    const source = await fs.realpath(from);
    await makeWhole(to, (temporary) => fs.cp(source, temporary, COPYING));
  });
}

/** Reads each file and writes it anew: a packaged app's files are read-only, and inside an archive of Electron's. */
async function copyContents(from: string, to: string): Promise<void> {
  await fs.mkdir(to);
  for (const item of await fs.readdir(from, { withFileTypes: true })) {
    const [source, target] = [`${from}/${item.name}`, `${to}/${item.name}`];
    if (item.isDirectory()) await copyContents(source, target);
    else await fs.writeFile(target, await fs.readFile(source));
  }
}

/** Makes a writable copy of a folder, unless there is one already. */
export function copyOnce(from: string, to: string): Promise<void> {
  return changeInTurn([to], async () => {
    if (!(await ownStatsAt(to))) await makeWhole(to, (temporary) => copyContents(from, temporary));
  });
}
