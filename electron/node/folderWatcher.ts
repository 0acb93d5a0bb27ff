// Watches folders and never single files: a paint program saves by renaming, which would end a file's watch.
import { watch, type FSWatcher } from 'node:fs';
import { lstat, realpath, stat } from 'node:fs/promises';
import pLimit from 'p-limit';
import { fileNameOf, folderOf, isInside, normalizePath, resolvePath } from '#shared/core/paths';
import { isSkippedFolder, listProject } from './projectListing';

export interface WatchRequest {
  /** Folders, with all below them. */
  readonly trees?: readonly string[];
  /** Files, with all else in their folders. */
  readonly paths?: readonly string[];
}

const QUIET_MS = 50;
const LONGEST_WAIT_MS = 250;

/** On Linux, Node imitates a recursive watch with one for every file. One for every folder is far cheaper. */
const HAS_RECURSIVE_WATCH = process.platform !== 'linux';

const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

/** Our own temporary files, and what a recursive watch sees in folders that a project leaves out. */
function isIgnored(relative: string): boolean {
  return fileNameOf(relative).startsWith('.gondwana-') || folderOf(relative).split('/').some(isSkippedFolder);
}

async function nearestFolder(path: string): Promise<string> {
  return folderOf(path) === path || (await isFolder(path)) ? path : nearestFolder(folderOf(path));
}

async function linkTarget(path: string): Promise<string | undefined> {
  try {
    return (await lstat(path)).isSymbolicLink() ? normalizePath(await realpath(path)) : undefined;
  } catch {
    return undefined;
  }
}

/** What a request needs as the disk stands. */
interface WatchPlan {
  /** Each with whether its watch is recursive. */
  readonly folders: ReadonlyMap<string, boolean>;
  readonly links: readonly { readonly path: string; readonly target: string }[];
}

async function planOf({ trees = [], paths = [] }: WatchRequest): Promise<WatchPlan> {
  const targets = await Promise.all(paths.map(linkTarget));
  const links = paths.flatMap((path, index) => (targets[index] ? [{ path, target: targets[index] }] : []));
  const flat = new Set([...paths, ...links.map(({ target }) => target)].map(folderOf));
  // A missing folder is awaited from the nearest one above it.
  const found = await Promise.all([...flat, ...trees].map(nearestFolder));
  const folders = new Map(found.map((folder) => [folder, HAS_RECURSIVE_WATCH && trees.includes(folder)]));
  for (const tree of HAS_RECURSIVE_WATCH ? [] : trees) {
    const listing = await listProject(tree).catch(() => undefined);
    for (const folder of listing?.folders ?? []) folders.set(resolvePath(tree, folder), false);
  }
  return { folders, links };
}

export class FolderWatcher {
  private readonly requests = new Map<string, { request: WatchRequest; plan: WatchPlan }>();
  private readonly watches = new Map<string, { watcher?: FSWatcher; recursive: boolean }>();
  private changed = new Set<string>();
  private firstChangeAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private readonly enqueue = pLimit(1);
  private isClosed = false;

  constructor(private readonly onChange: (paths: string[]) => void) {}

  /** Replaces the request under `key`. Every change after this resolves is reported. */
  set(key: string, request: WatchRequest): Promise<void> {
    return this.enqueue(async () => {
      await this.follow(key, request);
      if (!request.trees?.length && !request.paths?.length) this.requests.delete(key);
    });
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    for (const folder of this.watches.keys()) this.unwatch(folder);
  }

  /** Looks again until nothing is new, since a folder may be made between a listing and its watch. */
  private async follow(key: string, request: WatchRequest): Promise<void> {
    do this.requests.set(key, { request, plan: await planOf(request) });
    while (this.applyPlans());
  }

  /** Whether any watch was added. */
  private applyPlans(): boolean {
    if (this.isClosed) return false;
    const wanted = new Map<string, boolean>();
    for (const { plan } of this.requests.values()) {
      for (const [folder, recursive] of plan.folders) wanted.set(folder, recursive || (wanted.get(folder) ?? false));
    }
    for (const [folder, { recursive }] of this.watches) if (wanted.get(folder) !== recursive) this.unwatch(folder);
    const added = [...wanted].filter(([folder]) => !this.watches.has(folder));
    for (const [folder, recursive] of added)
      this.watches.set(folder, { watcher: this.open(folder, recursive), recursive });
    return added.length > 0;
  }

  private open(folder: string, recursive: boolean): FSWatcher | undefined {
    try {
      return watch(folder, { recursive, persistent: false }, (event, name) => {
        // A folder that is moved or removed is reported under its own name.
        if (!name || (event === 'rename' && name === fileNameOf(folder))) this.noteChange(folder);
        else if (!isIgnored(name)) this.noteChange(resolvePath(folder, name));
      }).on('error', () => this.noteChange(folder));
    } catch {
      // Unreadable, or the system has no watches left. A save still detects an outside change.
      return undefined;
    }
  }

  private unwatch(folder: string): void {
    this.watches.get(folder)?.watcher?.close();
    this.watches.delete(folder);
  }

  private noteChange(path: string): void {
    if (this.changed.size === 0) this.firstChangeAt = Date.now();
    this.changed.add(path);
    clearTimeout(this.timer);
    const wait = Math.max(0, Math.min(QUIET_MS, this.firstChangeAt + LONGEST_WAIT_MS - Date.now()));
    this.timer = setTimeout(() => void this.enqueue(() => this.report()), wait);
  }

  private async report(): Promise<void> {
    const { changed } = this;
    this.changed = new Set();
    const paths = [...changed];
    // A folder that was replaced has the old name, but the watch stayed with the old folder.
    const replaced = paths.filter((path) => this.watches.has(path));
    for (const folder of this.watches.keys()) if (replaced.some((path) => isInside(path, folder))) this.unwatch(folder);
    if (replaced.length > 0 || (await Promise.all(paths.map(isFolder))).includes(true)) {
      for (const [key, { request }] of this.requests) await this.follow(key, request);
    }
    for (const { plan } of this.requests.values()) {
      for (const { path, target } of plan.links) if (changed.has(target)) changed.add(path);
    }
    if (changed.size > 0 && !this.isClosed) this.onChange([...changed]);
  }
}
