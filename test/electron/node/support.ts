import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { onTestFinished, vi } from 'vitest';
import { ContentStore } from '#electron/node/contentStore';
import { ContentError } from '#shared/core/diagnostics';
import { temporaryFolder } from '#test/support/temporary';

export const bytes = (text) => [new TextEncoder().encode(text)];
export const text = (content) => new TextDecoder().decode(content);
export const entry = (path, name, type = 'Misc') => ({ path, entry: { type, name } });
export const systemError = (code) => Object.assign(new Error(code), { code });

/** A folder that holds `files`, and a store with a journal of its own. */
export function project(files = {}) {
  const [folder, journalFolder] = [temporaryFolder(), temporaryFolder()];
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  onTestFinished(() => vi.restoreAllMocks());
  return {
    folder,
    journalFolder,
    store: new ContentStore({ journalFolder, outputsFolder: temporaryFolder() }),
    at: (name) => ({ path: `${folder}/${name}` }),
  };
}

export const unzipped = (path) =>
  Object.fromEntries(Object.entries(unzipSync(readFileSync(path))).map(([name, content]) => [name, text(content)]));

/** Everything in a folder, hidden files too. Plain archives are opened by another library than ours. */
export function contentsOf(folder) {
  const read = (path) =>
    statSync(path).isDirectory() ? 'folder' : path.endsWith('.gaf') ? unzipped(path) : readFileSync(path, 'utf8');
  return Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => [name.replaceAll('\\', '/'), read(join(folder, name))]),
  );
}

/** The diagnostic that a promise rejects with. */
export async function failureOf(promise) {
  const error = await promise.then(
    () => new Error('It did not fail.'),
    (reason) => reason,
  );
  if (error instanceof ContentError) return error.diagnostic;
  throw error;
}

/** Makes the disk ignore letter case inside `folder` while keeping it, as those of Windows and macOS do. */
export function ignoreCase(folder) {
  const existing = (path) => {
    if (typeof path !== 'string' || !path.startsWith(`${folder}/`)) return path;
    const parent = existing(dirname(path));
    const name = path.slice(dirname(path).length + 1);
    const siblings = statSync(parent, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(parent) : [];
    return `${parent}/${siblings.find((sibling) => sibling.toLowerCase() === name.toLowerCase()) ?? name}`;
  };
  for (const name of ['stat', 'lstat', 'realpath', 'open', 'access', 'unlink', 'mkdir', 'rmdir', 'readdir', 'link']) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((path, ...rest) => real(existing(path), ...rest));
  }
  const { rename } = fs;
  vi.spyOn(fs, 'rename').mockImplementation((from, to) =>
    rename(existing(from), existing(to) === existing(from) ? to : existing(to)),
  );
}
