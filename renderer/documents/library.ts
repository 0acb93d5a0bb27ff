// Content as the studio sees it: open documents with their unsaved changes, and the disk for the rest.

import type { DefinitionLoader } from '#shared/content/dependencies';
import type { ContentReader } from '#shared/core/reader';
import type { Diagnostic } from '#shared/core/diagnostics';
import { assetTypeOf, locationKey, type Location } from '#shared/core/location';
import { folderOf } from '#shared/core/paths';
import type { Content } from '#shared/editing/members';
import type { Definitions, FormatId } from '#shared/formats/document';
import { loadDefinitions } from '#renderer/platform/codecClient';
import { hostReader } from '#renderer/platform/reader';
import type { StudioDocument } from './document';
import { hasCode } from './failures';
import { filesChanged, isAffected, watchFile, watchFolder } from './fileChanges';
import { createSignal } from './signal';
import { documentChanged, findDocument } from './workspace';

/** The paths whose content, as the library gives it, may now differ. */
export const libraryChanged = createSignal<readonly string[]>();

interface Answer {
  readonly path: string;
  readonly isListing: boolean;
  readonly result: Promise<unknown>;
}

// Editors look their dependencies up again after every step, so answers are kept until their files change.
const answers = new Map<string, Answer>();

function remember<T>(question: string, location: Location, ask: () => Promise<T>): Promise<T> {
  const key = `${question}\0${locationKey(location)}`;
  let answer = answers.get(key);
  if (!answer) {
    const { path } = location;
    const isListing = question === 'folder';
    // Pictures are the files that people link in from elsewhere. Naming every definition to the host would be slow.
    const isPicture = !isListing && assetTypeOf(location) === 'Image';
    const watching = isPicture ? watchFile(path) : watchFolder(isListing ? path : folderOf(path));
    answer = { path, isListing, result: watching.then(ask) };
    answers.set(key, answer);
    // A lock passes without the file changing.
    answer.result.catch((error: unknown) => hasCode(error, 'io') && answers.delete(key));
  }
  return answer.result as Promise<T>;
}

const reader: ContentReader = {
  ...hostReader,
  stat: (location) => remember('stat', location, () => hostReader.stat(location)),
  listFolder: (path) => remember('folder', { path }, () => hostReader.listFolder(path)),
  listArchive: (path) => remember('archive', { path }, () => hostReader.listArchive(path)),
};

const notices = new WeakMap<Definitions, readonly Diagnostic[]>();

/** What the reader remarked on in a file that `library.load` gave. */
export function noticesOf(definitions: Definitions, location: Location): readonly Diagnostic[] {
  return findDocument(location)?.state.stored?.notices ?? notices.get(definitions) ?? [];
}

async function read<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
  const { definitions, diagnostics } = await loadDefinitions(format, location, { stat: await reader.stat(location) });
  notices.set(definitions, diagnostics);
  return definitions;
}

const SECOND_LOOK_MS = 1500;

/** The last readable version of each file, for while another program is halfway through writing it. */
const lastReadable = new Map<string, Definitions>();

async function readSmall<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
  const key = locationKey(location);
  try {
    const definitions = await read(format, location);
    lastReadable.set(key, definitions);
    return definitions;
  } catch (error) {
    const last = lastReadable.get(key);
    lastReadable.delete(key);
    if (!last || !(await hostReader.stat(location))) throw error;
    // Once only: if it is still broken at the second look, that is worth telling.
    setTimeout(() => filesChanged.emit([location.path]), SECOND_LOOK_MS);
    return last as Definitions<F>;
  }
}

/** Scenes can be huge, so they are kept only while something else holds them. */
const scenes = new Map<string, { version: string | undefined; definitions: WeakRef<Definitions> }>();

async function readScene<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
  const version = (await reader.stat(location))?.version;
  const kept = scenes.get(locationKey(location));
  const alive = kept && kept.version === version ? kept.definitions.deref() : undefined;
  if (alive) return alive as Definitions<F>;
  const definitions = await read(format, location);
  scenes.set(locationKey(location), { version, definitions: new WeakRef(definitions) });
  return definitions;
}

export const library: DefinitionLoader = {
  reader,
  async load<F extends FormatId>(format: F, location: Location): Promise<Definitions<F>> {
    const open = findDocument(location);
    if (open?.kind.id === format) return (open.committed as Content<F>).definitions;
    return format === 'gscn'
      ? readScene(format, location)
      : remember(format, location, () => readSmall(format, location));
  },
};

/** Called once, at start-up, before anything else listens to `filesChanged`. */
export function startLibrary(): void {
  filesChanged.subscribe((changed) => {
    const folders = new Set(changed.map(folderOf));
    for (const [key, { path, isListing }] of answers) {
      if (isAffected(path, changed) || (isListing && folders.has(path))) answers.delete(key);
    }
    libraryChanged.emit(changed);
  });
  const lastPaths = new WeakMap<StudioDocument, string>();
  documentChanged.subscribe((document) => {
    const path = document.location?.path;
    if (path === undefined) return;
    // After Save As, the old place has its file's content again.
    libraryChanged.emit([...new Set([path, lastPaths.get(document) ?? path])]);
    lastPaths.set(document, path);
  });
}
