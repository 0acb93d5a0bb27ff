// Small steps on the file system that reading and writing share.
import type { BigIntStats } from 'node:fs';
import fs from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Stat } from '#shared/core/reader';
import { forEachConcurrently } from './concurrently';
import { systemCodeOf } from './fileErrors';

const LOCK_PAUSES_MS = [10, 25, 50, 100, 200, 400, 800];

/** Undefined where the call failed because nothing is there. */
export async function ifPresent<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(systemCodeOf(error) ?? '')) return undefined;
    throw error;
  }
}

export function statsAt(path: string): Promise<BigIntStats | undefined> {
  return ifPresent(fs.stat(path, { bigint: true }));
}

/** Of a symbolic link itself, not of what it leads to. */
export function ownStatsAt(path: string): Promise<BigIntStats | undefined> {
  return ifPresent(fs.lstat(path, { bigint: true }));
}

/** The change time is left out: making a file writable must not look like an edit. */
export function versionOf({ ino, size, mtimeNs }: BigIntStats): string {
  return [ino, size, mtimeNs].map((part) => part.toString(36)).join('-');
}

export async function versionAt(path: string): Promise<string | undefined> {
  const stats = await statsAt(path);
  return stats && versionOf(stats);
}

export function toStat(stats: BigIntStats): Stat {
  return { kind: stats.isDirectory() ? 'folder' : 'file', size: Number(stats.size), version: versionOf(stats) };
}

/** Where a write to `path` really lands, even if the file, its folders or a link's target do not exist yet. */
export async function realTarget(path: string): Promise<string> {
  const real = await ifPresent(fs.realpath(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const place = await realPlace(path);
  const isLink = (await ownStatsAt(place))?.isSymbolicLink();
  return isLink ? realTarget(resolve(dirname(place), await fs.readlink(place))) : place;
}

/** Like `realTarget`, but the last step of the path is not followed. */
async function realPlace(path: string): Promise<string> {
  return join(await realTarget(dirname(path)), basename(path));
}

/** The folders that must be made before `path` can be, outermost first. */
export async function missingFolders(path: string): Promise<string[]> {
  const folder = dirname(path);
  return folder === path || (await statsAt(folder)) ? [] : [...(await missingFolders(folder)), folder];
}

/** Takes back `missingFolders`, except those that have come to hold something. */
export async function removeEmptyFolders(folders: readonly string[]): Promise<void> {
  for (const folder of folders.toReversed()) await fs.rmdir(folder).catch(() => undefined);
}

/** On Windows, virus scanners and indexers hold a file for a moment after it changes. */
async function despiteLocks(call: () => Promise<void>): Promise<void> {
  const lockCodes = process.platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES'] : ['EBUSY'];
  for (const milliseconds of LOCK_PAUSES_MS) {
    try {
      return await call();
    } catch (error) {
      if (!lockCodes.includes(systemCodeOf(error) ?? '')) throw error;
      await pause(milliseconds);
    }
  }
  return call();
}

export function renameFile(from: string, to: string): Promise<void> {
  return despiteLocks(() => fs.rename(from, to));
}

export async function removeFile(path: string): Promise<void> {
  await ifPresent(despiteLocks(() => fs.unlink(path)));
}

/** Makes renames last through a power cut. Windows and some network disks cannot, and need not. */
export async function flushFolders(folders: Iterable<string>): Promise<void> {
  await forEachConcurrently([...new Set(folders)], async (folder) => {
    const handle = await fs.open(folder, 'r').catch(() => undefined);
    await handle?.sync().catch(() => undefined);
    await handle?.close().catch(() => undefined);
  });
}
