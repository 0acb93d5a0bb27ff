// Making and copying folders. Neither replaces anything.
import fs from 'node:fs/promises';
import { ContentError } from '#shared/core/diagnostics';
import { fileNameOf, folderOf, resolvePath } from '#shared/core/paths';
import { sameCaseless } from '#shared/core/text';
import type { PathItem } from '#shared/core/reader';
import { ifPresent, ownStatsAt, renameFile } from './disk';
import { explaining } from './fileErrors';
import { inTurn } from './fileQueue';
import { newOwnedName } from './owner';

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
async function checkFree(path: string): Promise<void> {
  const folder = folderOf(path);
  const names = (await ifPresent(fs.readdir(folder))) ?? [];
  const taken = names.find((name) => sameCaseless(name, fileNameOf(path)));
  // A disk may also treat two Unicode spellings as one name.
  if (taken === undefined && !(await ownStatsAt(path))) return;
  const message = `"${taken ?? fileNameOf(path)}" already exists in this folder.`;
  throw new ContentError({ code: 'conflict', location: { path }, message, remedy: 'Choose another name.' });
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
