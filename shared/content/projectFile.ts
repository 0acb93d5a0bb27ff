// `gondwana-studio.json` holds what belongs to a whole project. It serves all content in its folder and below.
import { decodeText } from '../core/decodeText';
import { ContentError, diagnosticOf } from '../core/diagnostics';
import { parseJson } from '../core/json/parser';
import type { Location } from '../core/location';
import { fileNameOf, folderOf, isAbsolutePath, resolvePath } from '../core/paths';
import type { ContentReader } from '../core/reader';
import type { DefinitionLoader } from './dependencies';
import { rewriteSidecar, type Rewrite, type RewriteScope } from './rewrite';
import { withItem, type SidecarSection } from './sections';
import type { Sections, Sidecar } from './sidecar';

export const PROJECT_FILE_NAME = 'gondwana-studio.json';

const VERSION = 1;

/** By section. Read one with `itemsOf`. Sections that nothing describes are kept as they are. */
export type ProjectData = Sections;

export const NO_PROJECT_DATA: ProjectData = {};

/** Listed under an extension's `sections`, like those of sidecars. Its paths start from the project file's folder. */
export interface ProjectSection<Item = unknown> extends SidecarSection<Item> {
  readonly format: 'project';
  /** Set where derived layers depend on it, so that open scenes follow its changes. */
  readonly isReadByDerivations?: boolean;
}

/** One that has not been made yet has no data. */
export interface ProjectFile {
  readonly location: Location;
  readonly data: ProjectData;
}

export function isProjectFile({ path, entry }: Location): boolean {
  return !entry && fileNameOf(path) === PROJECT_FILE_NAME;
}

export function projectFileIn(folder: string): Location {
  return { path: resolvePath(folder, PROJECT_FILE_NAME) };
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function decodeProjectData(bytes: Uint8Array, location: Location): ProjectData {
  const fail = (message: string, remedy: string): never => {
    throw new ContentError({ code: 'bad-project-file', message, remedy, location });
  };
  // Our own reader gives the line of a fault, and notices a name that a merge has left twice.
  parseJson(bytes, { location });
  const text = decodeText(bytes, location);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    fail(
      `The project file is not plain JSON (${diagnosticOf(error).message}).`,
      'Remove any comments and spare commas.',
    );
  }
  const { version, ...data } = isRecord(json) ? json : NO_PROJECT_DATA;
  if (typeof version !== 'number') return fail('The project file lacks its version.', `Add "version": ${VERSION}.`);
  if (version > VERSION)
    fail(`The project file has version ${version}; this studio reads up to ${VERSION}.`, 'Update the studio.');
  return data;
}

function sortedByName<T>(record: Readonly<Record<string, T>>): [string, T][] {
  return Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** One value a line, with sections and their items in order of name, so that git merges changes to different items. */
export function encodeProjectData(data: ProjectData): Uint8Array {
  const sections = sortedByName(data).map(([name, section]) => [
    name,
    isRecord(section) ? Object.fromEntries(sortedByName(section)) : section,
  ]);
  return new TextEncoder().encode(
    `${JSON.stringify({ version: VERSION, ...Object.fromEntries(sections) }, null, 2)}\n`,
  );
}

export async function readProjectData(reader: ContentReader, location: Location): Promise<ProjectData> {
  return (await reader.stat(location)) ? decodeProjectData(await reader.read(location), location) : NO_PROJECT_DATA;
}

/** The nearest one in `folder` or above it. `isPending` tells of one that has been made but not saved. */
export async function findProjectFile(
  reader: ContentReader,
  folder: string,
  isPending: (location: Location) => boolean = () => false,
): Promise<Location | undefined> {
  for (let at = folder; ; at = folderOf(at)) {
    const location = projectFileIn(at);
    // A folder above the content may well be closed to us.
    if (isPending(location) || (await reader.stat(location).catch(() => undefined))?.kind === 'file') return location;
    if (folderOf(at) === at) return undefined;
  }
}

/** The project file that serves a folder, as saved. Rejects with a `ContentError` if it cannot be read. */
export async function readProjectFile(reader: ContentReader, folder: string): Promise<ProjectFile> {
  const location = (await findProjectFile(reader, folder)) ?? projectFileIn(folder);
  return { location, data: await readProjectData(reader, location) };
}

/** As `readProjectFile`, with unsaved edits where the loader knows of them. */
export function loadProjectFile(loader: DefinitionLoader, folder: string): Promise<ProjectFile> {
  return loader.loadProjectFile?.(folder) ?? readProjectFile(loader.reader, folder);
}

/** The data as a sidecar with one nameless member, so that all that is written for sidecars serves it. */
export function asSidecar(data: ProjectData): Sidecar {
  return new Map([['', data]]);
}

function fromSidecar(sidecar: Sidecar): ProjectData {
  return sidecar.get('') ?? NO_PROJECT_DATA;
}

/** Replaces or adds the item under `key`, or with `undefined` removes it. The key of a `whole` section is ''. */
export function withProjectItem<Item>(
  data: ProjectData,
  section: ProjectSection<Item>,
  key: string,
  item: Item | undefined,
): ProjectData {
  return fromSidecar(withItem(asSidecar(data), '', section, key, item));
}

/** The same value if nothing changes. */
export function rewriteProjectData(data: ProjectData, rewrite: Rewrite, scope: RewriteScope): ProjectData {
  return fromSidecar(rewriteSidecar(asSidecar(data), 'project', { ...rewrite, identity: undefined }, scope));
}

/** The part of a project file that derived layers depend on, as plain data. */
export function derivationSettingsOf(sections: readonly SidecarSection[], file: ProjectFile | undefined): unknown {
  const read = sections.filter((section) => 'isReadByDerivations' in section);
  return file && [file.location, ...read.map(({ name }) => file.data[name])];
}

/** For a scene. One that cannot be read counts as none, and is reported where it is opened. */
export async function projectFileFor(
  loader: DefinitionLoader,
  folder: string | undefined,
): Promise<ProjectFile | undefined> {
  if (folder === undefined || !isAbsolutePath(folder)) return undefined;
  return loadProjectFile(loader, folder).catch((error: unknown) => {
    if (error instanceof ContentError) return undefined;
    throw error;
  });
}
