import { readdir, realpath, stat } from 'node:fs/promises';
import { isInside } from '#shared/core/paths';
import type { ProjectListing } from '#shared/ipc/values';
import { isTemporaryName } from './leftovers';

/** Enough for any project, and a bound for someone who opens their home folder. */
export const MOST_ITEMS = 200_000;

export const isSkippedFolder = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** Throws only if `root` itself cannot be listed. Our own temporary files go into `temporaries` instead. */
export async function listProject(
  root: string,
  most = MOST_ITEMS,
  temporaries: string[] = [],
): Promise<ProjectListing> {
  const files: string[] = [];
  const folders: string[] = [];
  let truncated = false;

  /** `above` has the real path of each folder on the way here, to tell a link that leads back. */
  async function visit(prefix: string, real: string, above: readonly string[]): Promise<void> {
    const chain = [...above, real];
    const below: (() => Promise<void>)[] = [];
    for (const item of await readdir(real, { withFileTypes: true })) {
      truncated ||= files.length + folders.length >= most;
      if (truncated) return;
      const path = `${real}/${item.name}`;
      if (isTemporaryName(item.name)) {
        temporaries.push(path);
        continue;
      }
      const target = item.isSymbolicLink() ? await stat(path).catch(() => undefined) : item;
      if (target?.isFile()) files.push(prefix + item.name);
      if (!target?.isDirectory() || isSkippedFolder(item.name)) continue;
      folders.push(prefix + item.name);
      below.push(async () => {
        const next = item.isSymbolicLink() ? await realpath(path) : path;
        if (item.isSymbolicLink() && chain.some((folder) => isInside(next, folder))) return;
        await visit(`${prefix}${item.name}/`, next, chain);
      });
    }
    // A folder that cannot be read, or has just gone, shows as empty.
    await Promise.allSettled(below.map((start) => start()));
  }

  await visit('', await realpath(root), []);
  return { files, folders, truncated };
}
