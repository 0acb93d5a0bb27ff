import { createStore } from 'zustand/vanilla';
import type { Project } from '#shared/content/project/project';
import { findUses } from '#shared/content/project/queries';
import { ReferenceIndex } from '#shared/content/project/referenceIndex';
import type { Content } from '#shared/content/sidecar';
import { isWithin } from '#shared/content/walk';
import { ContentError } from '#shared/core/diagnostics';
import { isArchivePath, locationKey, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import type { ContentReader } from '#shared/core/reader';
import type { Definitions, FormatId } from '#shared/formats/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { isProjectDocument } from '../documents/projectDocument';
import type { Studio } from '../studio';
import { openDefinitions } from './openContent';
import { isUntitled, placeOfDocument } from './places';

interface IndexState {
  /** Absent until the folder has been read once. */
  readonly project?: Project;
  /** Of that first reading. */
  readonly fraction?: number;
}

/** Strokes come faster than this, and each would have its scene summarised. */
const EDIT_DELAY_MS = 300;

/** An index, with the open documents that stand in for files. */
class OpenIndex {
  private readonly index: ReferenceIndex;
  private given = new Map<string, { location: Location; content: Content }>();

  constructor(
    private readonly studio: Studio,
    readonly root: string,
    reader: ContentReader,
    show: (state: IndexState) => void = () => {},
  ) {
    this.index = new ReferenceIndex(reader, root, {
      sections: studio.sections,
      pause: () => studio.tasks.pause(),
      unsavedProjectFiles: () =>
        studio.workspace.state.documents.flatMap((document) =>
          isProjectDocument(document) && document.location && document.hasEdits
            ? { location: document.location, data: document.committed }
            : [],
        ),
      decode: (format, location) => this.decode(format, location),
      onChange: (now) => show({ project: now }),
      onProgress: (done, total) => show({ fraction: Math.floor((50 * done) / total) / 50 }),
    });
  }

  /** Everything, unless paths are given. */
  refresh(paths?: readonly string[]): Promise<Project> {
    this.takeEdits();
    return this.index.refresh(paths);
  }

  /** Gives the index the open documents that differ from their files. */
  takeEdits(): void {
    const before = this.given;
    const wanted = openDefinitions(this.studio)
      .map((document) => ({ document, location: placeOfDocument(document), content: document.committed }))
      .filter(({ document, location }) => document.isDirty || !isWithin(this.root, location.path));
    this.given = new Map(wanted.map((one) => [locationKey(one.location), one]));
    const give = (location: Location, content?: Content): void =>
      this.studio.tasks.run(() => this.index.setUnsaved(location, content));
    for (const [key, { location }] of before) if (!this.given.has(key)) give(location);
    for (const [key, { location, content }] of this.given)
      if (before.get(key)?.content !== content) give(location, content);
  }

  /** What is open and saved need not be read again. */
  private async decode<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
    const { workspace, host } = this.studio;
    const open = workspace.find(location);
    const stored = isDefinitionDocument(open, format) && !open.isDirty ? open.state.stored : undefined;
    const isCurrent = stored && stored.version === (await host.reader.stat(location))?.version;
    return (isCurrent ? stored.value : await host.decode(format, location)).definitions;
  }
}

/** The reference graph of the opened folder. It starts when first needed, and from then on follows disk and documents. */
export class ProjectIndex {
  readonly store = createStore<IndexState>(() => ({}));
  private current: OpenIndex | undefined;

  constructor(private readonly studio: Studio) {
    const { tasks, workspace, files, folder } = studio;
    const takeEdits = tasks.coalesced(async () => this.current?.takeEdits(), EDIT_DELAY_MS);
    workspace.documentChanged.subscribe((document) => {
      if (isProjectDocument(document)) tasks.run(() => this.current?.refresh([]));
      else if (this.current) takeEdits();
    });
    files.changed.subscribe((changed) => tasks.run(() => this.current?.refresh(changed)));
    folder.store.subscribe(() => {
      if (folder.path === this.current?.root) return;
      this.current = undefined;
      this.store.setState({}, true);
    });
  }

  /** Does nothing if it has started, or if no folder is open. */
  readonly start = (): void => {
    const { studio } = this;
    const root = studio.folder.path;
    if (this.current || root === undefined) return;
    const show = (state: IndexState): void => void (this.current === index && this.store.setState(state));
    const index: OpenIndex = new OpenIndex(studio, root, studio.host.reader, show);
    this.current = index;
    studio.tasks.run(() => index.refresh());
  };

  /**
   * The project that a file belongs to, as it is this moment. Outside the opened folder, an archive is a project by
   * itself, and any other file forms one with the files beside it unless the opened folder uses it.
   *
   * With `trustsWatching` the disk is not read again, which is quick but may miss a change of the last moment.
   */
  async around(location: Location, { trustsWatching = false } = {}): Promise<Project> {
    const { studio } = this;
    const { reader } = studio.host;
    const { path } = location;
    this.start();
    const opened = await this.withProgress(this.current?.refresh(trustsWatching ? [] : undefined));
    if (opened && (opened.contains(location) || isUntitled(location))) return opened;
    if (isArchivePath(path) || isUntitled(location)) return new OpenIndex(studio, path, reader).refresh();
    if (opened && findUses(opened, { kind: 'file', location }).some((use) => opened.contains(use.location)))
      return opened;
    const withoutFolders: ContentReader = {
      ...studio.library.reader,
      listFolder: async (folder) => (await reader.listFolder(folder)).filter(({ kind }) => kind === 'file'),
    };
    return this.withProgress(new OpenIndex(studio, folderOf(path), withoutFolders).refresh());
  }

  /** For a change, which must not pass for complete where most users may be out of sight. */
  async holding(location: Location): Promise<Project> {
    const root = this.studio.folder.path;
    if (isArchivePath(location.path) || (root !== undefined && isWithin(root, location.path)))
      return this.around(location);
    throw new ContentError({
      code: 'no-project',
      message: 'This is not in the opened folder, so what uses it is not known.',
      remedy: 'Open the folder that holds your game’s content.',
      location,
    });
  }

  private withProgress<T>(reading: T): Promise<Awaited<T>> {
    return this.studio.tasks.withProgress('Reading the project', async (progress): Promise<Awaited<T>> => {
      const unsubscribe = this.store.subscribe(({ fraction }) => fraction !== undefined && progress.update(fraction));
      return Promise.resolve(reading).finally(unsubscribe);
    });
  }
}
