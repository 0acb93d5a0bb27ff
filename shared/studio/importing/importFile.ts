import { ContentError } from '#shared/core/diagnostics';
import type { Location } from '#shared/core/location';
import { fileNameOf } from '#shared/core/paths';
import { countOf } from '#shared/core/text';
import { formatOf } from '#shared/formats/document';
import type { ImportOptions } from '#shared/importers/plan';
import { refusalToReplace, writtenFolderOf, type Destination } from '#shared/importers/replacing';
import { openLocation } from '../documents/opening';
import type { Form } from '../prompts';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import type { PlannedImport, RecognisedImport } from './planning';

export interface ImportRequest {
  readonly path: string;
  readonly recognised: RecognisedImport;
}

/** The dialog plans and writes with the two functions below, and answers with what it wrote. */
export const IMPORT_FORM: Form<ImportRequest, PlannedImport> = { id: 'file.import' };

export function previewImport(
  studio: Studio,
  path: string,
  folder: string,
  options: ImportOptions,
  signal?: AbortSignal,
): Promise<PlannedImport> {
  return withPasswords(studio, () => studio.host.jobs.planImport(path, folder, options, signal));
}

export async function writeImport({ host }: Studio, planned: PlannedImport, replace: boolean): Promise<void> {
  const refusal = refusalToReplace(planned.destinations, planned.report);
  if (refusal) throw new ContentError(refusal);
  const { importChanges } = await import('#shared/importers/output');
  await host.apply(importChanges(planned, { replace }), { within: writtenFolderOf(planned) });
}

/** The one to show first, and to open afterwards. */
export function mainFile(destinations: readonly Destination[]): Destination | undefined {
  const first = (format: string): Destination | undefined => destinations.find(({ file }) => formatOf(file) === format);
  return first('gscn') ?? first('gani') ?? first('gts') ?? first('gsnd');
}

/** The one flow for every kind of file: preview, write, and open the result. */
export async function importFile(studio: Studio, { path }: Location): Promise<void> {
  const recognised = await studio.tasks.withProgress(`Reading ${fileNameOf(path)}`, () =>
    withPasswords(studio, () => studio.host.jobs.recogniseImport(path)),
  );
  const written = await studio.prompts.ask(IMPORT_FORM, { path, recognised });
  if (!written) return;

  const { folder, destinations } = written;
  studio.files.changed.emit([folder, ...destinations.map(({ file }) => file.path)]);
  if (studio.folder.path === undefined) await studio.folder.open(folder);
  const message = `Imported ${countOf(destinations.length, 'file')} into ${fileNameOf(folder)}.`;
  studio.prompts.notify({ severity: 'success', message });
  const main = mainFile(destinations);
  if (main) await openLocation(studio, { path: main.file.path });
}
