import type { StoreApi } from 'zustand/vanilla';
import { isInside, resolvePath } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import type { Studio } from '../studio';

export interface FolderListing {
  readonly folder?: string;
  /** Absolute paths, sorted. */
  readonly files: readonly string[];
  readonly folders: readonly string[];
  /** Whether the folder holds more than is listed. */
  readonly truncated: boolean;
}

const NO_FOLDER: FolderListing = { folder: undefined, files: [], folders: [], truncated: false };

/** The opened folder, and a listing of it that follows the disk. */
export class OpenFolder {
  readonly store: StoreApi<FolderListing>;

  constructor(private readonly studio: Studio) {
    this.store = studio.createStore(NO_FOLDER);
    const refresh = studio.tasks.coalesced(() => this.refresh(), 30);
    studio.files.changed.subscribe((changed) => {
      const { path: folder } = this;
      if (folder !== undefined && changed.some((path) => isInside(folder, path))) refresh();
    });
  }

  get listing(): FolderListing {
    return this.store.getState();
  }

  get path(): string | undefined {
    return this.listing.folder;
  }

  /** Open documents stay open. `undefined` closes the folder. */
  async open(folder: string | undefined): Promise<void> {
    const { host } = this.studio;
    await host.watch('project', { trees: folder === undefined ? [] : [folder] });
    if (folder === undefined) return this.store.setState(NO_FOLDER);
    const listing = await this.list(folder);
    // First, since the welcome page asks for the recent items as soon as the folder changes.
    await host.addRecent(folder);
    this.store.setState(listing);
  }

  private async list(folder: string): Promise<FolderListing> {
    const { files, folders, truncated } = await this.studio.host.listProject(folder);
    const prefix = resolvePath(folder, '.').replace(/\/?$/, '/');
    const absolute = (paths: string[]): string[] => paths.sort().map((path) => prefix + path);
    return { folder, files: absolute(files), folders: absolute(folders), truncated };
  }

  private async refresh(): Promise<void> {
    const { path: folder } = this;
    if (folder === undefined) return;
    // The folder itself may be what was removed.
    const now = await this.list(folder).catch(() => ({ ...NO_FOLDER, folder }));
    if (this.path === folder && !sameValue(this.listing, now)) this.store.setState(now);
  }
}
