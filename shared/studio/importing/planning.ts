// The slow part of an import, which a host runs in a thread of its own.
import type { Diagnostic } from '#shared/core/diagnostics';
import type { ContentReader } from '#shared/core/reader';
import { openImport } from '#shared/importers';
import { destinationsOf, plannedBytes, type Destination } from '#shared/importers/output';
import type { ImportChoices, ImportOptions, PlannedFile } from '#shared/importers/plan';

export interface RecognisedImport {
  readonly title: string;
  readonly choices: ImportChoices;
}

export interface PlannedImport {
  readonly folder: string;
  readonly destinations: readonly Destination[];
  readonly report: readonly Diagnostic[];
}

/** Pictures are encoded here, since that is slow and makes them small. */
function encoded(file: PlannedFile): PlannedFile {
  return file.kind === 'picture' ? { kind: 'bytes', path: file.path, bytes: plannedBytes(file) } : file;
}

export async function recogniseImport(reader: ContentReader, path: string): Promise<RecognisedImport> {
  const { importer, source } = await openImport(reader, path);
  return { title: importer.title, choices: (await importer.choices?.(source)) ?? {} };
}

export async function planImport(
  reader: ContentReader,
  path: string,
  folder: string,
  options: ImportOptions,
): Promise<PlannedImport> {
  const { importer, source } = await openImport(reader, path);
  const { files, report } = await importer.plan(source, folder, options);
  return { folder, report, destinations: await destinationsOf({ files: files.map(encoded), report }, source.reader) };
}
