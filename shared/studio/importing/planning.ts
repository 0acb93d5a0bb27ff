import type { ContentReader } from '#shared/core/reader';
import { planIntoFolder } from '#shared/importers/converting';
import type { ImportChoices, ImportOptions } from '#shared/importers/plan';
import type { PlannedImport } from '#shared/importers/replacing';
import { choicesOf, openSources } from '#shared/importers/sources';

export interface RecognisedImport {
  readonly title: string;
  readonly choices: ImportChoices;
}

export async function recogniseImport(reader: ContentReader, path: string): Promise<RecognisedImport> {
  const sources = await openSources({ reader }, [path]);
  return { title: sources.files[0]?.importer.title ?? '', choices: await choicesOf(sources) };
}

export async function planImport(
  reader: ContentReader,
  path: string,
  folder: string,
  options: ImportOptions,
): Promise<PlannedImport> {
  return planIntoFolder(await openSources({ reader }, [path]), folder, options);
}

export type { PlannedImport } from '../../importers/replacing';
