// Which tilesheets are linked, and when their sources need a look.

import { readSidecar, sidecarLocation } from '#shared/content/sidecar';
import { diagnosticOf, formatDiagnostic } from '#shared/core/diagnostics';
import { memo } from '#shared/core/memo';
import { folderOf, resolvePath } from '#shared/core/paths';
import { tilesheetFilesInReach } from '../project/sheetsInReach';
import { hasCode } from '../state/tasks';
import { isAffected } from '../storage/fileChanges';
import type { Studio } from '../studio';
import { LINK_KINDS, type LinkKind } from './kinds';

/** Long enough for a sheet and its JSON to be written one after the other. */
const SETTLE_MS = 150;
/** A failure is told only if it lasts this long, since a source is broken for as long as it is being written. */
const PATIENCE_MS = 1500;

interface Watched {
  /** The files that its members are made from. */
  readonly sources: Set<string>;
  /** Those in which any new or changed file counts. */
  readonly folders: Set<string>;
  isDue: boolean;
  /** Whether the last look failed, and nothing has changed since. */
  isRetry: boolean;
  cancelRetry?: () => void;
  /** Whether the user asked, and so expects an answer. */
  isForced: boolean;
  dismiss?: () => void;
}

/** The host watches a file along with all else in its folder, whether or not the file is there. */
function watchedPaths({ sources, folders }: Watched): string[] {
  return [...sources, ...Array.from(folders, (folder) => resolvePath(folder, 'any'))];
}

function tellFailure(studio: Studio, { origin }: LinkKind, path: string, name: string, error: unknown): () => void {
  const diagnostic = diagnosticOf(error);
  const allow = async (): Promise<void> => {
    const folder = await studio.prompts.chooseFolder({
      title: 'Allow writing in',
      defaultPath: folderOf(path),
      buttonLabel: 'Allow',
    });
    if (folder !== undefined) studio.part(LinkWatcher).updateNow(path);
  };
  return studio.prompts.notify({
    severity: hasCode(error, 'denied') ? 'error' : 'warning',
    message: `"${name}" was not updated from ${origin}. ${formatDiagnostic(diagnostic)}`,
    actions: hasCode(error, 'denied') ? [{ label: 'Choose Its Folder…', run: () => studio.tasks.run(allow) }] : [],
  });
}

/** Each link is checked when it comes into reach, which catches up with earlier changes. */
export class LinkWatcher {
  /** By the path of a tilesheet file. */
  private readonly watched = new Map<string, Watched>();
  private readonly refresh: () => void;
  private sentPaths = '';

  constructor(private readonly studio: Studio) {
    this.refresh = studio.tasks.coalescedAfterLaunch(() => this.checkAllDue(), SETTLE_MS);
    studio.folder.store.subscribe(this.refresh);
    studio.workspace.documentChanged.subscribe(this.refresh);
    studio.files.changed.subscribe((changed) => {
      for (const [path, { sources, folders }] of this.watched) {
        const isInFolder = changed.some((file) => folders.has(folderOf(file)));
        if (isInFolder || [sidecarLocation({ path }).path, ...sources].some((file) => isAffected(file, changed)))
          this.schedule(path, {});
      }
    });
  }

  updateNow(path: string): void {
    this.schedule(path, { isForced: true });
  }

  private stateOf(path: string): Watched {
    return memo(this.watched, path, () => ({
      sources: new Set(),
      folders: new Set(),
      isDue: true,
      isForced: false,
      isRetry: false,
    }));
  }

  private schedule(path: string, reason: Partial<Pick<Watched, 'isForced' | 'isRetry'>>): void {
    const state = this.stateOf(path);
    state.cancelRetry?.();
    Object.assign(state, { isDue: true, isRetry: false }, reason);
    this.refresh();
  }

  private async checkAllDue(): Promise<void> {
    const listed = new Set(this.studio.folder.listing.files);
    const paths = tilesheetFilesInReach(this.studio, (path) => listed.has(sidecarLocation({ path }).path));
    for (const path of this.watched.keys()) if (!paths.has(path)) this.watched.delete(path);
    for (const path of paths) if (this.stateOf(path).isDue) await this.check(path, this.stateOf(path));
    await this.watchSources();
  }

  private async watchSources(): Promise<void> {
    const paths = [...new Set([...this.watched.values()].flatMap(watchedPaths))];
    if (paths.join('\0') === this.sentPaths) return;
    this.sentPaths = paths.join('\0');
    await this.studio.host.watch('links', { paths });
  }

  private async check(path: string, state: Watched): Promise<void> {
    const { studio } = this;
    const { isForced, isRetry } = state;
    Object.assign(state, { isDue: false, isForced: false, isRetry: false });
    const { sidecar } = await readSidecar(studio.host.reader, { path });
    const links = LINK_KINDS.flatMap((kind) =>
      Array.from(kind.sourcesIn(sidecar), ([name, sources]) => ({ kind, name, sources })),
    );
    if (links.length === 0) return;
    for (const sourcePath of links.flatMap(({ sources }) => sources)) {
      const source = resolvePath(folderOf(path), sourcePath);
      // A network path is not followed from a local file.
      if (!source.startsWith('//') || path.startsWith('//')) state.sources.add(source);
    }
    await this.watchSources();

    state.dismiss?.();
    const { updateLink } = await import('./applying');
    let hasFailed = false;
    for (const { kind, name } of links) {
      try {
        const { sources, folders = [] } = await updateLink(studio, kind, path, name, isForced);
        for (const source of sources) state.sources.add(source);
        // A picture may arrive between a folder's listing and its watch, so a new folder gets a second look.
        if (folders.some((folder) => !state.folders.has(folder))) this.schedule(path, {});
        for (const folder of folders) state.folders.add(folder);
      } catch (error) {
        hasFailed = true;
        // A missing source is normal for anyone who was given the content without the art.
        if (isForced || (isRetry && !hasCode(error, 'not-found')))
          state.dismiss = tellFailure(studio, kind, path, name, error);
      }
    }
    if (!hasFailed || isForced || isRetry) return;
    state.cancelRetry = studio.host.after(PATIENCE_MS, () => this.schedule(path, { isRetry: true }));
  }
}
