import { ContentError } from '#shared/core/diagnostics';
import { fileNameOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { formatOf } from '#shared/formats/document';
import type { ImportOptions } from '#shared/importers/plan';
import {
  changesFile,
  refusalToReplace,
  writtenFolderOf,
  type Destination,
  type PlannedImport,
} from '#shared/importers/replacing';
import { openLocation } from '../documents/opening';
import type { LoadOptions } from '../host';
import type { Form } from '../prompts';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import type { RecognisedImport } from './planning';

export interface ImportRequest {
  /** Files and folders. */
  readonly paths: readonly string[];
  readonly recognised: RecognisedImport;
}

/** The dialog plans and writes with the two functions below, and answers with what it wrote. */
export const IMPORT_FORM: Form<ImportRequest, PlannedImport> = { id: 'file.import' };

export function previewImport(
  studio: Studio,
  paths: readonly string[],
  folder: string,
  options: ImportOptions,
  progress: Pick<LoadOptions, 'signal' | 'onProgress'> = {},
): Promise<PlannedImport> {
  const job = { paths, folder, options, projectFolder: studio.folder.path };
  return withPasswords(studio, () => studio.host.jobs.planImport(job, progress));
}

export async function writeImport({ host }: Studio, planned: PlannedImport, replace: boolean): Promise<void> {
  const refusal = refusalToReplace(planned.destinations, planned.report);
  if (refusal) throw new ContentError(refusal);
  const { importChanges } = await import('#shared/importers/output');
  const changes = importChanges(planned, { replace });
  if (changes.length > 0) await host.apply(changes, { within: writtenFolderOf(planned) });
}

/** The one to show first, and to open afterwards. */
export function mainFile(destinations: readonly Destination[]): Destination | undefined {
  const first = (format: string): Destination | undefined => destinations.find(({ file }) => formatOf(file) === format);
  return first('gscn') ?? first('gani') ?? first('gts') ?? first('gsnd');
}

/** The one flow for every kind of file: preview, write, and open the result. */
export async function importFiles(studio: Studio, paths: readonly string[]): Promise<void> {
  const recognised = await studio.tasks.withProgress(`Reading ${describeSources(paths)}`, () =>
    withPasswords(studio, () => studio.host.jobs.recogniseImport(paths)),
  );
  const written = await studio.prompts.ask(IMPORT_FORM, { paths, recognised });
  if (!written) return;

  const { folder, destinations } = written;
  studio.files.changed.emit([folder, ...destinations.map(({ file }) => file.path)]);
  if (studio.folder.path === undefined) await studio.folder.open(folder);
  const count = destinations.filter(changesFile).length;
  const message =
    count > 0
      ? `Imported ${countOf(count, 'file')} into ${fileNameOf(folder)}.`
      : `Nothing had to change in ${fileNameOf(folder)}.`;
  studio.prompts.notify({ severity: 'success', message });
  const main = mainFile(destinations);
  if (main) await openLocation(studio, { path: main.file.path });
}

export function describeSources(paths: readonly string[]): string {
  return paths.length > 1 ? countOf(paths.length, 'file') : fileNameOf(paths[0] ?? '');
}
