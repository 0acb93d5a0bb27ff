import type { SidecarSection } from '#shared/content/sections';
import type { Content } from '#shared/content/sidecar';
import type { Location } from '#shared/core/location';
import type { ImporterKind } from '#shared/importers/kinds';
import type { PathItem } from '#shared/core/reader';
import type { Check } from '#shared/validation/check';
import type { Command } from './commands/command';
import type { DefinitionDocument } from './documents/definitionDocument';
import type { EditorDescriptor } from './documents/editors';
import type { ProjectEditor } from './documents/projectEditor';
import type { PickerItem } from './prompts';
import type { SceneContribution } from './scene/contributions';
import type { Studio } from './studio';
import type { IconName } from './view/icons';

/** Takes files that are no documents but can become one, as a picture becomes a tilesheet. */
export interface Opener {
  /** For the Open dialog, with their dots. */
  extensions(studio: Studio): readonly string[];
  accepts(location: Location): boolean;
  open(studio: Studio, location: Location): Promise<void>;
  /** For several files that are opened or dropped at once. */
  openTogether?(studio: Studio, paths: readonly string[]): Promise<void>;
}

/** An item of the context menu of a file, folder or archive entry. */
export interface FileAction {
  readonly id: string;
  readonly title: string;
  readonly icon: IconName;
  isOffered(studio: Studio, location: Location, isFolder: boolean): boolean;
  run(studio: Studio, location: Location): unknown;
}

/** One part of the studio. It names its panes and forms; the renderer's views of the same extension draw them. */
export interface Extension {
  /** The editor of one type of file. It is given all extensions, since they may add to it. */
  editor?(extensions: readonly Extension[]): EditorDescriptor;
  /** Those that do not belong to one kind of editor. */
  readonly commands?: readonly Command[];
  /** Tools, inks, panes and commands for the scene editor. */
  readonly scene?: SceneContribution;
  /** The titles of panes of the window, by id. */
  readonly windowPanes?: Readonly<Record<string, string>>;
  /** The titles of panes in the project file's own tab, by id. */
  readonly projectPanes?: Readonly<Record<string, string>>;
  /** Those that work while the project file's tab is active. */
  readonly projectCommands?: readonly Command<ProjectEditor>[];
  readonly fileActions?: readonly FileAction[];
  readonly opener?: Opener;
  /** Asked first about a file that is no document, and about all that is dropped at once. Resolves to whether it took them. */
  takeFiles?(studio: Studio, items: readonly PathItem[]): Promise<boolean>;
  readonly importers?: readonly ImporterKind[];
  /** Of sidecars, and of the project file. */
  readonly sections?: readonly SidecarSection[];
  /** Run wherever content is validated, the command line included. So they get no `Studio`. */
  readonly checks?: readonly Check[];
  /** What Go to File offers after the files. Choosing one calls its value. */
  placesToGoTo?(studio: Studio): Promise<PickerItem<() => unknown>[]>;
  /** Adds to an edit of a definition before it becomes a step. Gives the same content if it has nothing to add. */
  completeEdit?(document: DefinitionDocument, content: Content): Content;
  /** Begins its background work. */
  start?(studio: Studio): void;
}

export function sectionsOf(extensions: readonly Extension[]): SidecarSection[] {
  return extensions.flatMap(({ sections = [] }) => sections);
}

export function checksOf(extensions: readonly Extension[]): Check[] {
  return extensions.flatMap(({ checks = [] }) => checks);
}
