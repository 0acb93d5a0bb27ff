import type { DefinitionLoader, Dependencies, Found } from '#shared/content/dependencies';
import {
  findProjectFile,
  isProjectFile,
  projectFileIn,
  readProjectData,
  type ProjectFile,
} from '#shared/content/projectFile';
import { readSidecar, sidecarLocation, type Sidecar } from '#shared/content/sidecar';
import { isWithin } from '#shared/content/walk';
import type { Diagnostic } from '#shared/core/diagnostics';
import { assetTypeOf, locationKey, type Location } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import { folderOf } from '#shared/core/paths';
import type { ContentReader } from '#shared/core/reader';
import { gatherArt, type LoadedArt } from '#shared/drawing/gatherArt';
import type { Definitions, FormatId } from '#shared/formats/document';
import { createSignal } from '../state/signal';
import { hasCode } from '../state/tasks';
import { isAffected } from '../storage/fileChanges';
import type { Studio } from '../studio';
import type { StudioDocument } from './document';
import { isDefinitionDocument } from './documentTypes';
import { isProjectDocument } from './projectDocument';
import { placeBeside, unsavedSetAt, unsavedSpritesOf } from './spriteSets';

const SECOND_LOOK_MS = 1500;

interface Answer {
  readonly path: string;
  readonly isListing: boolean;
  readonly result: Promise<unknown>;
}

/** Content as the studio sees it: open documents with their unsaved changes, and the disk for the rest. */
export class Library implements DefinitionLoader {
  /** The paths whose content, as the library gives it, may now differ. */
  readonly changed = createSignal<readonly string[]>();
  readonly reader: ContentReader;
  /** Editors look their dependencies up again after every step, so answers are kept until their files change. */
  private readonly answers = new Map<string, Answer>();
  private readonly notices = new WeakMap<Definitions, readonly Diagnostic[]>();
  /** The last readable version of each file, for while another program is halfway through writing it. */
  private readonly lastReadable = new Map<string, Definitions>();
  /** Scenes can be huge, so they are kept only while something else holds them. */
  private readonly scenes = new Map<string, { version: string | undefined; definitions: WeakRef<Definitions> }>();

  constructor(private readonly studio: Studio) {
    const disk = studio.host.reader;
    this.reader = {
      read: (location) => disk.read(location),
      stream: (location) => disk.stream(location),
      stat: (location) => this.remember('stat', location, () => disk.stat(location)),
      listFolder: (path) => this.remember('folder', { path }, () => disk.listFolder(path)),
      listArchive: (path) => this.remember('archive', { path }, () => disk.listArchive(path)),
    };

    studio.files.changed.subscribe((changed) => {
      // A file in a new folder changes the listing of each folder above it that is new too.
      const isAbove = (folder: string): boolean => changed.some((path) => isWithin(folder, path));
      for (const [key, { path, isListing }] of this.answers) {
        if (isAffected(path, changed) || (isListing && isAbove(path))) this.answers.delete(key);
      }
      this.changed.emit(changed);
    });
    const lastPaths = new WeakMap<StudioDocument, string>();
    studio.workspace.documentChanged.subscribe((document) => {
      const link = studio.workspace.state.companions.find(
        (one) => one.document === document && one.beside && one.host.location,
      );
      const path = (document.location ?? (link && placeBeside(link.host, document)))?.path ?? lastPaths.get(document);
      if (path === undefined) return;
      // After Save As, the old place has its file's content again.
      this.changed.emit([...new Set([path, lastPaths.get(document) ?? path])]);
      lastPaths.set(document, path);
    });
  }

  async load<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
    const open = this.studio.workspace.find(location);
    if (isDefinitionDocument(open, format)) return open.committed.definitions;
    if (format === 'gscn') return this.readScene(format, location);
    return this.remember(format, location, () => this.readSmall(format, location));
  }

  async loadSidecar(location: Location): Promise<{ sidecar: Sidecar; notices: readonly Diagnostic[] }> {
    const open = this.studio.workspace.find(location) ?? unsavedSetAt(this.studio, location)?.document;
    if (isDefinitionDocument(open)) return { sidecar: open.committed.sidecar, notices: [] };
    const question = `sidecar of ${locationKey(location)}`;
    return this.remember(question, sidecarLocation(location), () => readSidecar(this.reader, location));
  }

  unsavedSpriteSets(): Found<'gspr'>[] {
    return this.studio.workspace.state.tabs.flatMap(unsavedSpritesOf);
  }

  /** Where the project file that serves a folder is. A first one goes into the opened folder, if that holds this. */
  async placeOfProjectFile(folder: string): Promise<Location> {
    const {
      workspace,
      folder: { path: root },
    } = this.studio;
    const found = await findProjectFile(this.reader, folder, (location) => workspace.find(location)?.hasEdits === true);
    return found ?? projectFileIn(root !== undefined && isWithin(root, folder) ? root : folder);
  }

  async loadProjectFile(folder: string): Promise<ProjectFile> {
    const location = await this.placeOfProjectFile(folder);
    const open = this.studio.workspace.find(location);
    if (isProjectDocument(open)) return { location, data: open.committed };
    return this.remember('project', location, async () => ({
      location,
      data: await readProjectData(this.reader, location),
    }));
  }

  /** Pictures that did not change are the same objects as last time, so a painter keeps its pages. Never rejects. */
  loadArt(dependencies: Dependencies): Promise<LoadedArt> {
    return gatherArt(dependencies, (location, key) => this.studio.host.loadPicture(this.reader, location, key));
  }

  /** What the reader remarked on in a file that `load` gave. */
  noticesOf(definitions: Definitions, location: Location): readonly Diagnostic[] {
    return this.studio.workspace.find(location)?.state.stored?.notices ?? this.notices.get(definitions) ?? [];
  }

  private remember<T>(question: string, location: Location, ask: () => Promise<T>): Promise<T> {
    const key = `${question}\0${locationKey(location)}`;
    return memo(this.answers, key, () => {
      const { files } = this.studio;
      const { path } = location;
      const isListing = question === 'folder';
      // Pictures are the files that people link in from elsewhere. Naming every definition to the host would be slow.
      const isPicture = !isListing && assetTypeOf(location) === 'Image';
      // The search for a project file passes through busy folders above the content, such as the user's home.
      const isSearch = question === 'stat' && isProjectFile(location);
      const watch = (): Promise<void> =>
        isPicture ? files.watchFile(path) : files.watchFolder(isListing ? path : folderOf(path));
      const watching = isSearch ? Promise.resolve() : watch();
      const result = watching.then(ask);
      // A lock passes without the file changing.
      result.catch((error: unknown) => hasCode(error, 'io') && this.answers.delete(key));
      return { path, isListing, result };
    }).result as Promise<T>;
  }

  private async read<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
    const stat = await this.reader.stat(location);
    const { definitions, diagnostics } = await this.studio.host.decode(format, location, { stat });
    this.notices.set(definitions, diagnostics);
    return definitions;
  }

  private async readSmall<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
    const { host, files } = this.studio;
    const key = locationKey(location);
    try {
      const definitions = await this.read(format, location);
      this.lastReadable.set(key, definitions);
      return definitions;
    } catch (error) {
      const last = this.lastReadable.get(key);
      this.lastReadable.delete(key);
      if (!last || !(await host.reader.stat(location))) throw error;
      // Once only: if it is still broken at the second look, that is worth telling.
      host.after(SECOND_LOOK_MS, () => files.changed.emit([location.path]));
      return last as Definitions<F>;
    }
  }

  private async readScene<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
    const version = (await this.reader.stat(location))?.version;
    const kept = this.scenes.get(locationKey(location));
    const alive = kept && kept.version === version ? kept.definitions.deref() : undefined;
    if (alive) return alive as Definitions<F>;
    const definitions = await this.read(format, location);
    this.scenes.set(locationKey(location), { version, definitions: new WeakRef(definitions) });
    return definitions;
  }
}
