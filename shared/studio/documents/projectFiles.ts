// How an editor reads and changes the project file that serves its document.
import type { StoreApi } from 'zustand/vanilla';
import type { ProjectData, ProjectFile } from '#shared/content/projectFile';
import { ContentError, diagnosticOf, type Diagnostic } from '#shared/core/diagnostics';
import { baseFolderOf, sameLocation } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import { folderOf, isAbsolutePath } from '#shared/core/paths';
import { sameValue } from '#shared/core/sameValue';
import type { ReadonlyStore } from '../state/stores';
import type { Studio } from '../studio';
import type { EditOptions, StudioDocument } from './document';
import { loadDocument } from './opening';
import { isProjectDocument, type ProjectDocument } from './projectDocument';
import { addCompanion, isOpen } from './workspace';

export interface TrackedProjectFile {
  /** Absent until it has been read, while it cannot be read, and for an untitled document with no folder open. */
  readonly file?: ProjectFile;
  readonly problem?: Diagnostic;
}

/** Where the search for a document's project file starts. An untitled one belongs to the opened folder. */
export function homeFolderOf({ studio, location, suggestedPath }: StudioDocument): string | undefined {
  if (location) return baseFolderOf(location);
  return isAbsolutePath(suggestedPath) ? folderOf(suggestedPath) : studio.folder.path;
}

class ProjectFileTrackers {
  private readonly stores = new Map<StudioDocument, StoreApi<TrackedProjectFile>>();
  private readonly refresh: () => void;

  constructor(private readonly studio: Studio) {
    this.refresh = studio.tasks.coalesced(() => this.loadAll());
    studio.files.changed.subscribe(this.refresh);
    studio.folder.store.subscribe(this.refresh);
    studio.workspace.documentChanged.subscribe((document) => {
      this.refresh();
      if (!isProjectDocument(document) || !isOpen(document)) return;
      // At once, so that whoever has just made an edit can use it.
      for (const store of this.stores.values()) {
        const { file } = store.getState();
        if (file && sameLocation(file.location, document.location) && file.data !== document.committed)
          store.setState({ file: { ...file, data: document.committed } });
      }
    });
  }

  of(document: StudioDocument): StoreApi<TrackedProjectFile> {
    return memo(this.stores, document, () => (this.refresh(), this.studio.createStore({})));
  }

  private async loadAll(): Promise<void> {
    for (const [document, store] of this.stores) {
      if (!isOpen(document)) this.stores.delete(document);
      const folder = isOpen(document) ? homeFolderOf(document) : undefined;
      const now = await (folder === undefined
        ? undefined
        : this.studio.library.loadProjectFile(folder).then(
            (file) => ({ file }),
            (error: unknown) => ({ problem: diagnosticOf(error) }),
          ));
      if (!sameValue(now ?? {}, store.getState())) store.setState(now ?? {}, true);
    }
  }
}

/** The project file of an open document, with unsaved edits, kept current. */
export function trackedProjectFile(document: StudioDocument): ReadonlyStore<TrackedProjectFile> {
  return document.studio.part(ProjectFileTrackers).of(document);
}

/** Throws a `ContentError` for what `homeFolderOf` gives where there is none. */
export function requireHomeFolder(folder: string | undefined): string {
  if (folder !== undefined) return folder;
  const message = 'This is kept for a whole project, and the document does not belong to one yet.';
  throw new ContentError({ code: 'no-project', message, remedy: 'Save it, or open your game’s folder.' });
}

/** The project file that serves a folder, or that would be made for it. Give a new one a tab or a host at once. */
export async function loadProjectDocument(studio: Studio, folder: string | undefined): Promise<ProjectDocument> {
  return (await loadDocument(
    studio,
    await studio.library.placeOfProjectFile(requireHomeFolder(folder)),
  )) as ProjectDocument;
}

/** Opens the project file as a companion of `host`, which then saves it. Edit it with `{ from: host }`. */
export async function openProjectFile(host: StudioDocument): Promise<ProjectDocument> {
  if (isProjectDocument(host)) return host;
  const document = await loadProjectDocument(host.studio, homeFolderOf(host));
  addCompanion(host, document);
  return document;
}

/** One step that the host's Undo takes back and its Save writes. The file is made if need be. */
export function editProjectFile(
  host: StudioDocument,
  label: string,
  update: (data: ProjectData) => ProjectData,
  options?: EditOptions,
): Promise<void> {
  return host.prepareEdit(async () => (await openProjectFile(host)).edit(label, update, { ...options, from: host }));
}
