// Locks between processes. Each is a hidden file beside what it guards, so that it also holds between users and machines.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { foldCase } from '#shared/core/text';
import { statsAt } from './disk';
import { explained, systemCodeOf } from './fileErrors';
import { inTurn } from './fileQueue';
import { throwIfInterrupted } from './interruption';
import { isAbandoned, newOwnedName } from './owner';

/** A holder renews its lock twice in this time. It matters only where there is no telling whether the holder lives. */
const STALE_MS = 10_000;
const RETRY_MS = 20;

type Release = () => void;

/** The library's locks are empty folders. Ours name their holder, so that a killed one's counts as stale at once. */
const NAMED_LOCKS = {
  mkdirSync(path: string): void {
    const descriptor = fs.openSync(path, 'wx');
    try {
      fs.writeSync(descriptor, `${newOwnedName()}.lock`);
    } catch {
      // It locks all the same, and a full disk must still let files be deleted.
    }
    fs.closeSync(descriptor);
  },
  statSync(path: string): Pick<fs.Stats, 'mtime'> {
    const stats = fs.statSync(path);
    return isAbandoned(fs.readFileSync(path, 'utf8'), stats.mtimeMs) ? { mtime: new Date(0) } : stats;
  },
  rmdirSync: fs.unlinkSync,
  utimesSync: fs.utimesSync,
};

/** Undefined while a living process holds it. */
export async function tryLock(path: string): Promise<Release | undefined> {
  // Node ignores this signal, and the write fails. Left to the library's listener alone, it would end the process.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => undefined);
  const { lockSync } = (await import('proper-lockfile')).default;
  try {
    // A lock that was lost while the process stood still is no cause to fail: the versions are checked regardless.
    const options = { lockfilePath: path, realpath: false, stale: STALE_MS, onCompromised: () => undefined };
    return lockSync(path, { ...options, fs: NAMED_LOCKS });
  } catch (error) {
    // Windows refuses a name whose file is still being deleted.
    const isGoing = process.platform === 'win32' && systemCodeOf(error) === 'EPERM' && fs.existsSync(path);
    if (systemCodeOf(error) === 'ELOCKED' || isGoing) return undefined;
    throw explained(error, { path: dirname(path) }, 'write');
  }
}

function withLocks<T>(paths: readonly string[], task: () => Promise<T>): Promise<T> {
  return inTurn(paths, async () => {
    const releases: Release[] = [];
    try {
      // Every process takes them in one order, so that no two wait for each other.
      for (const path of paths.toSorted()) {
        let release: Release | undefined;
        while (!(release = await tryLock(path))) {
          throwIfInterrupted();
          await pause(Math.random() * RETRY_MS);
        }
        releases.push(release);
      }
      return await task();
    } finally {
      for (const release of releases) releaseQuietly(release);
    }
  });
}

/** One that cannot be removed goes stale. */
export function releaseQuietly(release: Release | undefined): void {
  try {
    release?.();
  } catch {
    // The change itself has been made or refused, and that is what the caller must hear.
  }
}

/** For the short time from checking files to renaming over them. Folders that are missing need no lock. */
export async function withFolderLocks<T>(folders: Iterable<string>, task: () => Promise<T>): Promise<T> {
  // Two spellings of one folder must not wait for each other.
  const locks = new Map<string, string>();
  for (const folder of folders) {
    const stats = await statsAt(folder);
    if (stats?.isDirectory()) locks.set(`${foldCase(folder)}\0${stats.ino}`, join(folder, '.gondwana-folder.lock'));
  }
  return withLocks([...locks.values()], task);
}

/** For the whole time from reading archives to replacing them, so that a second writer starts from the first's result. */
export function withArchiveLocks<T>(targets: readonly string[], task: () => Promise<T>): Promise<T> {
  const locks = targets.map((target) => {
    const name = createHash('sha256')
      .update(foldCase(basename(target)))
      .digest('hex')
      .slice(0, 16);
    return join(dirname(target), `.gondwana-${name}.lock`);
  });
  return withLocks([...new Set(locks)], task);
}
