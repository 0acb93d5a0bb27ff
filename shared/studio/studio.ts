import { createStore, type StoreApi } from 'zustand/vanilla';
import type { SidecarSection } from '#shared/content/sections';
import type { Check } from '#shared/validation/check';
import { DefinitionCatalogue } from './documents/catalogue';
import type { EditorDescriptor } from './documents/editors';
import { Library } from './documents/library';
import { Workspace } from './documents/workspace';
import { checksOf, sectionsOf, type Extension } from './extension';
import { ProjectHistory } from './history/projectHistory';
import type { StudioHost } from './host';
import type { ReferenceChange } from './project/heldReferences';
import { OpenFolder } from './project/openFolder';
import { ProjectIndex } from './project/projectIndex';
import type { Prompts } from './prompts';
import { Settings } from './state/settings';
import { createSignal } from './state/signal';
import { Tasks } from './state/tasks';
import { Backups } from './storage/backups';
import { FileChanges } from './storage/fileChanges';
import { followOutsideChanges } from './storage/outsideChanges';
import { Session } from './storage/session';
import { Layouts } from './view/layouts';

export interface StudioOptions {
  readonly host: StudioHost;
  readonly prompts: Prompts;
  readonly extensions: readonly Extension[];
}

/** All that the studio does, short of drawing. Every piece of its state hangs off this object. */
export class Studio {
  readonly host: StudioHost;
  readonly prompts: Prompts;
  readonly extensions: readonly Extension[];
  readonly sections: readonly SidecarSection[];
  readonly checks: readonly Check[];
  readonly editors: readonly EditorDescriptor[];
  /** Sent when anything changes that a command's `enabled` or `checked` may read. */
  readonly stateChanged = createSignal();
  /** Sent when something is renamed or moved, for all that holds references outside a document. */
  readonly referencesChanged = createSignal<ReferenceChange>();
  readonly tasks: Tasks;
  readonly settings: Settings;
  readonly files: FileChanges;
  readonly workspace: Workspace;
  readonly library: Library;
  readonly folder: OpenFolder;
  readonly catalogue: DefinitionCatalogue;
  readonly index: ProjectIndex;
  readonly history: ProjectHistory;
  readonly backups: Backups;
  readonly layouts: Layouts;
  readonly session: Session;
  private readonly parts = new Map<unknown, unknown>();

  constructor({ host, prompts, extensions }: StudioOptions) {
    this.host = host;
    this.prompts = prompts;
    this.extensions = extensions;
    this.sections = sectionsOf(extensions);
    this.checks = checksOf(extensions);
    this.editors = extensions.flatMap((extension) => extension.editor?.(extensions) ?? []);
    this.tasks = new Tasks(host, prompts);
    this.settings = new Settings(this);
    this.files = new FileChanges(this);
    this.workspace = new Workspace(this);
    // It listens for changed files before all that reads through it.
    this.library = new Library(this);
    this.folder = new OpenFolder(this);
    this.catalogue = new DefinitionCatalogue(this);
    this.index = new ProjectIndex(this);
    this.history = new ProjectHistory(this);
    this.backups = new Backups(this);
    this.layouts = new Layouts(this);
    this.session = new Session(this);
    followOutsideChanges(this);
    for (const extension of extensions) extension.start?.(this);
  }

  /** A store that menus and toolbars follow. Use it for all state that commands read, and not for pointer moves. */
  createStore<T>(initial: T): StoreApi<T> {
    const store = createStore<T>(() => initial);
    store.subscribe(() => this.stateChanged.emit());
    return store;
  }

  /** This studio's one instance of a class, made when first asked for. Extensions keep their state in such parts. */
  part<T>(Part: new (studio: Studio) => T): T {
    if (!this.parts.has(Part)) this.parts.set(Part, new Part(this));
    return this.parts.get(Part) as T;
  }
}

/** Resolves once the settings are read. `session.restore` then brings back the last run's work. */
export async function createStudio(options: StudioOptions): Promise<Studio> {
  const studio = new Studio(options);
  await studio.settings.load();
  return studio;
}
