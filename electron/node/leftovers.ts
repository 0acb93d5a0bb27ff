// The hidden files that a change works with, and what becomes of those whose process was killed.
import fs from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ownStatsAt } from './disk';
import { isAbandoned } from './owner';
import { releaseQuietly, tryLock } from './processLocks';

export function isTemporaryName(name: string): boolean {
  return /^\.gondwana-.*\.(?:tmp|new|old|copy|lock)$/.test(name);
}

/** Never fails. An `.old` file stays: it may be the only copy, and its journal says what becomes of it. */
export async function removeAbandoned(temporaries: readonly string[]): Promise<void> {
  for (const path of temporaries) await removeIfAbandoned(path).catch(() => undefined);
}

export async function removeAbandonedIn(folder: string): Promise<void> {
  const names = await fs.readdir(folder).catch(() => []);
  await removeAbandoned(names.filter(isTemporaryName).map((name) => join(folder, name)));
}

async function removeIfAbandoned(path: string): Promise<void> {
  if (path.endsWith('.old')) return;
  if (path.endsWith('.lock')) return releaseQuietly(await tryLock(path));
  const stats = await ownStatsAt(path);
  if (stats && isAbandoned(basename(path), Number(stats.mtimeMs))) await fs.rm(path, { recursive: true });
}
