import pLimit from 'p-limit';
import { baseFolderOf, locationKey, type Location } from '../../core/location';
import type { ContentReader } from '../../core/reader';
import { formatOf } from '../../formats/document';
import type { Decode } from '../loader';
import { Locator } from '../locator';
import { findProjectFile, isProjectFile, NO_PROJECT_DATA, readProjectData, type ProjectFile } from '../projectFile';
import type { SidecarSection } from '../sections';
import { NO_SIDECAR, readSidecar, sidecarLocation, sidecarOwner, type Content } from '../sidecar';
import { isWalked, isWithin, walk } from '../walk';
import { Project, referenceKey } from './project';
import {
  readSummary,
  summarise,
  summariseProjectFile,
  withSidecarReferences,
  type DocumentSummary,
  type Referrer,
} from './summary';

/** How long the index works before it lets the window draw. */
const SLICE_MS = 6;

/** Reads overlap, since in a window each is a round trip to the main process. */
const READS_AT_ONCE = 4;

export interface IndexOptions {
  readonly sections: readonly SidecarSection[];
  /** Awaited now and then, to let a window draw. */
  readonly pause?: () => Promise<void>;
  /** Lets a window decode a big scene in a worker. */
  readonly decode?: Decode;
  /** The project files that are open with unsaved edits. */
  readonly unsavedProjectFiles?: () => readonly ProjectFile[];
  /** Called after each update, with the new `project`. */
  readonly onChange?: (project: Project) => void;
  readonly onProgress?: (done: number, total: number) => void;
}

interface Saved {
  readonly version: string | undefined;
  readonly summary: DocumentSummary;
  /** With the references of its sidecar, as of `sidecarVersion`. */
  readonly whole: DocumentSummary;
  readonly sidecarVersion: string | undefined;
}

/** Keeps a `Project` current. Updates run one at a time, and those asked for meanwhile are merged into the next. */
export class ReferenceIndex {
  project: Project;
  private readonly files = new Map<string, Location>();
  private readonly saved = new Map<string, Saved>();
  private readonly unsaved = new Map<string, { location: Location; content: Content; summary?: DocumentSummary }>();
  private readonly stale = new Set<string>();
  private readonly inTurn = pLimit(1);
  private waiting: Promise<Project> | undefined;
  private sliceStart = 0;
  private pause: Promise<void> | undefined;

  constructor(
    private readonly reader: ContentReader,
    private readonly root: string,
    private readonly options: IndexOptions,
  ) {
    this.project = new Project(root, options.sections);
  }

  /** Looks again at these files, archives or folders, or at everything. Only what has changed is read. */
  refresh(paths: readonly string[] = [this.root]): Promise<Project> {
    for (const path of paths.flatMap((one) => [one, sidecarOwner(one) ?? one])) {
      this.stale.add(isWithin(path, this.root) ? this.root : path);
    }
    this.waiting ??= this.inTurn(() => {
      this.waiting = undefined;
      return this.update();
    });

    return this.waiting;
  }

  /** An open document's edits stand in for its file, until it is saved or closed: then pass `undefined`. */
  setUnsaved(location: Location, content: Content | undefined): Promise<Project> {
    if (content) this.unsaved.set(locationKey(location), { location, content });
    else this.unsaved.delete(locationKey(location));
    return this.refresh(content ? [] : [location.path, sidecarLocation(location).path]);
  }

  private pace(): Promise<void> | undefined {
    if (!this.pause && Date.now() - this.sliceStart >= SLICE_MS) {
      this.pause = this.options.pause?.().then(() => {
        this.pause = undefined;
        this.sliceStart = Date.now();
      });
    }
    return this.pause;
  }

  private async update(): Promise<Project> {
    this.sliceStart = Date.now();
    const paths = [...this.stale];
    this.stale.clear();
    const listed: Location[] = [];
    for (const path of paths.includes(this.root) ? [this.root] : paths) {
      if (!(await isWalked(this.reader, this.root, path))) continue;
      const listing = await walk(this.reader, path, { pace: () => this.pace() }).catch(() => undefined);
      for (const [key, file] of this.files) if (isWithin(path, file.path)) this.files.delete(key);
      for (const location of listing?.locations ?? []) {
        this.files.set(locationKey(location), location);
        if (formatOf(location)) listed.push(location);
        await this.pace();
      }
    }
    let done = 0;
    const queue = listed.values();
    const work = async (): Promise<void> => {
      for (const location of queue) {
        await this.read(location);
        this.options.onProgress?.(++done, listed.length);
      }
    };
    await Promise.all(Array.from({ length: READS_AT_ONCE }, work));
    this.project = await this.link();
    this.options.onChange?.(this.project);
    return this.project;
  }

  private async read(location: Location): Promise<DocumentSummary | undefined> {
    const format = formatOf(location);
    if (!format) return undefined;
    await this.pace();
    const key = locationKey(location);
    const version = (await this.reader.stat(location).catch(() => undefined))?.version;
    const old = this.saved.get(key);
    // A locked archive can be unlocked without changing.
    const isKnown = old && old.version === version && !old.summary.problem;
    const sidecarAt = sidecarLocation(location);
    const mayHaveSidecar = this.files.has(sidecarAt.path) || !isWithin(this.root, sidecarAt.path);
    const sidecarVersion = mayHaveSidecar
      ? (await this.reader.stat(sidecarAt).catch(() => undefined))?.version
      : undefined;
    if (isKnown && old.sidecarVersion === sidecarVersion) return old.whole;
    const summary = isKnown ? old.summary : await readSummary(this.reader, format, location, this.options.decode);
    const sidecar = sidecarVersion === undefined ? NO_SIDECAR : (await readSidecar(this.reader, location)).sidecar;
    const whole = withSidecarReferences(summary, sidecar, this.options.sections);
    this.saved.set(key, { version, summary, whole, sidecarVersion });
    return whole;
  }

  /** One that cannot be read names nothing. Validation tells of it. */
  private async summariseProjectFiles(edited: readonly ProjectFile[]): Promise<Referrer[]> {
    const { reader, root } = this;
    const serving = await findProjectFile(reader, root);
    const saved = [...this.files.values()].filter(isProjectFile).concat(serving ?? []);
    const files = new Map(edited.map((file) => [file.location.path, file]));
    for (const location of saved) {
      if (!files.has(location.path))
        files.set(location.path, {
          location,
          data: await readProjectData(reader, location).catch(() => NO_PROJECT_DATA),
        });
    }
    return Array.from(files.values(), (file) => summariseProjectFile(file, this.options.sections));
  }

  /** Follows the references that name no known file: misspelt ones, missing ones and those that leave the root. */
  private async link(): Promise<Project> {
    const documents = new Map<string, DocumentSummary>();
    for (const key of this.files.keys()) {
      const summary = this.saved.get(key)?.whole;
      if (summary) documents.set(key, summary);
    }
    const unsaved = new Map(this.unsaved);
    for (const [key, open] of unsaved) {
      await this.pace();
      const { definitions, sidecar } = open.content;
      open.summary ??= withSidecarReferences(summarise(definitions, open.location), sidecar, this.options.sections);
      documents.set(key, open.summary);
    }
    const locator = new Locator(this.reader);
    const detours = new Map<string, Location | undefined>();
    const edited = this.options.unsavedProjectFiles?.() ?? [];
    const projectFiles = await this.summariseProjectFiles(edited);
    const ofProject = projectFiles.map(({ document, member }) => ({ ...document, members: [member] }));
    // The documents grow as the loop goes, with those outside the root.
    function* holders(): Generator<Pick<DocumentSummary, 'location' | 'members'>> {
      yield* ofProject;
      yield* documents.values();
    }
    for (const { location: holder, members } of holders()) {
      await this.pace();
      for (const { location: wanted } of members.flatMap(({ files }) => files)) {
        if (this.files.has(locationKey(wanted))) continue;
        const { location } = await locator.locate(wanted, baseFolderOf(holder));
        detours.set(referenceKey(holder, wanted), location);
        const outside = location && !documents.has(locationKey(location)) ? await this.read(location) : undefined;
        if (outside) documents.set(locationKey(outside.location), outside);
      }
    }
    for (const key of this.saved.keys()) if (!documents.has(key)) this.saved.delete(key);
    const files = [...this.files.values()];
    return new Project(this.root, this.options.sections, {
      files,
      documents,
      detours,
      projectFiles,
      unsaved: new Set([...unsaved.keys(), ...edited.map(({ location }) => locationKey(location))]),
    });
  }
}

/** The project under a folder as it is now, for a task that needs it once. */
export function readProject(
  reader: ContentReader,
  root: string,
  sections: readonly SidecarSection[],
): Promise<Project> {
  return new ReferenceIndex(reader, root, { sections }).refresh();
}
