// From what the user chose, be it files, folders, worlds or projects, to the files that are converted.
import { isSidecar } from '../content/sidecar';
import { isWithin, walk } from '../content/walk';
import { ContentError, diagnosticOf, type Diagnostic } from '../core/diagnostics';
import { extensionOf, fileNameOf, folderOf, relativePath } from '../core/paths';
import { orAbsent } from '../core/orAbsent';
import { openImport, type OpenedImport } from './index';
import { IMPORTER_KINDS, openedExtensions } from './kinds';
import type { ImportChoices, Importer, ImportHost } from './plan';

export interface ImportSources {
  /** What the user chose. */
  readonly paths: readonly string[];
  /** In order of path, whatever the order of choosing. Worlds and projects come last. */
  readonly files: readonly SourceToImport[];
  /** Of the files that could not be opened. */
  readonly failures: readonly Diagnostic[];
}

export interface SourceToImport extends OpenedImport {
  /** A world or a project, which stands for other files. */
  readonly hasMembers?: boolean;
}

/** The maps and projects in a folder. One that has none gives all that can be imported, such as sprites. */
async function importsInFolder(host: ImportHost, folder: string, failures: Diagnostic[]): Promise<OpenedImport[]> {
  const { locations, problems } = await walk(host.reader, folder);
  failures.push(...problems);
  // LDtk keeps earlier versions of a project in a folder of this name.
  const paths = locations.flatMap(({ path, entry }) =>
    entry || isSidecar({ path }) || relativePath(folder, path).split('/').includes('backups') ? [] : path,
  );
  async function openAll(
    extensions: readonly string[],
    isTaken: (opened: OpenedImport) => boolean,
  ): Promise<OpenedImport[]> {
    const found: OpenedImport[] = [];
    for (const path of paths.filter((one) => extensions.includes(extensionOf(one)))) {
      try {
        const opened = await openImport(host, path);
        if (isTaken(opened)) found.push(opened);
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        if (!SHARED_EXTENSIONS.includes(extensionOf(path))) failures.push(diagnosticOf(error, { path }));
      }
    }
    return found;
  }
  const wholes = await openAll(
    IMPORTER_KINDS.flatMap(({ wholeExtensions = [] }) => wholeExtensions),
    ({ importer, source }) =>
      (importer.wholeExtensions?.includes(extensionOf(source.path)) ?? false) && (importer.isWhole?.(source) ?? true),
  );
  return wholes.length > 0 ? wholes : openAll(openedExtensions(), () => true);
}

/** Other programs use these too, so it is no fault if such a file in a folder cannot be imported. */
const SHARED_EXTENSIONS = ['.json', '.xml', '.gz', '.tsx', '.world'];

/** Throws a `ContentError` if a chosen file cannot be opened, or there is nothing to import. */
export async function openSources(host: ImportHost, paths: readonly string[]): Promise<ImportSources> {
  const files = new Map<string, SourceToImport>();
  const visited = new Set<string>();
  const failures: Diagnostic[] = [];

  async function addPath(path: string, owner?: Importer): Promise<void> {
    if (visited.has(path) || files.has(path)) return;
    visited.add(path);
    if ((await host.reader.stat({ path }))?.kind !== 'folder') return add(await openImport(host, path));
    for (const opened of await importsInFolder(host, path, failures)) {
      if (opened.importer === (owner ?? opened.importer)) await orReported(opened.source.path, () => add(opened));
    }
  }

  async function orReported(path: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      files.delete(path);
      failures.push(diagnosticOf(error, { path }));
    }
  }

  async function add(opened: OpenedImport): Promise<void> {
    const { importer, source } = opened;
    if (files.has(source.path)) return;
    const members = await importer.members?.(source);
    files.set(source.path, { ...opened, hasMembers: members !== undefined });
    for (const path of members ?? []) await orReported(path, () => addPath(path, importer));
  }

  for (const path of paths) await addPath(path);
  if (files.size === 0) {
    const message = 'The folder holds nothing that can be imported.';
    throw new ContentError(failures[0] ?? { code: 'nothing-to-import', message, location: { path: paths[0] ?? '' } });
  }
  const ordered = [...files.values()].sort(
    (a, b) => Number(a.hasMembers) - Number(b.hasMembers) || (a.source.path < b.source.path ? -1 : 1),
  );
  return { paths, files: ordered, failures };
}

/** Of one file, its own parts. Of several, the files, under their paths. */
export async function choicesOf({ files }: ImportSources): Promise<ImportChoices> {
  const [first] = files;
  if (first && files.length === 1) return (await first.importer.choices?.(first.source)) ?? {};
  const layers = new Set<string>();
  const parts = files.filter(({ hasMembers }) => !hasMembers);
  let root = folderOf(first?.source.path ?? '/');
  for (const { importer, source } of parts) {
    while (!isWithin(root, source.path) && folderOf(root) !== root) root = folderOf(root);
    const choices = await orAbsent(() => importer.choices?.(source));
    for (const name of choices?.collisionLayers ?? []) layers.add(name);
  }
  const items = parts.map(({ importer, source: { path } }) => ({
    id: path,
    name: fileNameOf(path),
    kind: importer.title,
    folder: folderOf(path) === root ? undefined : relativePath(root, folderOf(path)),
  }));
  return { items, collisionLayers: [...layers] };
}
