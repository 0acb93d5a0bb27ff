// The opened folder, and a listing of it that follows the disk.

import { useStore } from 'zustand';
import { isInside, resolvePath } from '#shared/core/paths';
import { host } from '#renderer/platform/host';
import { coalesced } from './coalesced';
import { filesChanged } from './fileChanges';
import { createCommandStore } from './stores';

export interface Project {
  readonly folder?: string;
  /** Absolute paths, sorted. */
  readonly files: readonly string[];
  readonly folders: readonly string[];
  /** Whether the folder holds more than is listed. */
  readonly truncated: boolean;
}

const NO_PROJECT: Project = { folder: undefined, files: [], folders: [], truncated: false };

export const project = createCommandStore<Project>(NO_PROJECT);

export function projectFolder(): string | undefined {
  return project.getState().folder;
}

export function useProject(): Project {
  return useStore(project);
}

async function list(folder: string): Promise<Project> {
  const { files, folders, truncated } = await host.listProject(folder);
  const prefix = resolvePath(folder, '.').replace(/\/?$/, '/');
  const absolute = (paths: string[]): string[] => paths.sort().map((path) => prefix + path);
  return { folder, files: absolute(files), folders: absolute(folders), truncated };
}

/** Open documents stay open. `undefined` closes the folder. */
export async function openProject(folder: string | undefined): Promise<void> {
  await host.watch('project', { trees: folder === undefined ? [] : [folder] });
  if (folder === undefined) return project.setState(NO_PROJECT);
  const listing = await list(folder);
  // First, since the welcome page asks for the recent items as soon as the folder changes.
  await host.addRecent(folder);
  project.setState(listing);
}

function sameList(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((path, index) => path === b[index]);
}

/** Called once, at start-up. */
export function followProject(): void {
  const refresh = coalesced(async () => {
    const folder = projectFolder();
    if (folder === undefined) return;
    // The folder itself may be what was removed.
    const now = await list(folder).catch(() => ({ ...NO_PROJECT, folder }));
    const before = project.getState();
    if (before.folder !== folder || (sameList(before.files, now.files) && sameList(before.folders, now.folders)))
      return;
    project.setState(now);
  }, 30);
  filesChanged.subscribe((changed) => {
    const folder = projectFolder();
    if (folder !== undefined && changed.some((path) => isInside(folder, path))) refresh();
  });
}
