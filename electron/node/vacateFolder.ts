import fs from 'node:fs/promises';
import { join } from 'node:path';
import { sameCaseless } from '#shared/core/text';
import { isSameFile, isWritten, type FileGroup } from './changeGroups';
import { removeEmptyFolders, renameFile } from './disk';

/**
 * Ends the deletion of a folder whose files have gone, by removing as much of it as is empty. On a caseless disk,
 * files that moved to another spelling of the folder are still in it, so the folder takes that spelling.
 */
export async function vacateFolder({ path }: FileGroup, groups: readonly FileGroup[]): Promise<void> {
  await removeEmptyTree(path);
  const respelled = groups
    .filter((group) => isWritten(group) && group.path[path.length] === '/')
    .map((group) => group.path.slice(0, path.length))
    .find((folder) => folder !== path && sameCaseless(folder, path));
  if (respelled && (await isSameFile(path, respelled))) await renameFile(path, respelled);
}

async function removeEmptyTree(folder: string): Promise<void> {
  for (const item of await fs.readdir(folder, { withFileTypes: true })) {
    if (item.isDirectory()) await removeEmptyTree(join(folder, item.name));
  }
  await removeEmptyFolders([folder]);
}
