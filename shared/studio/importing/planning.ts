// The slow part of an import, which a host runs in a thread of its own.
import { planIntoFolder } from '#shared/importers/converting';
import type { ImportChoices, ImportHost, ImportOptions } from '#shared/importers/plan';
import type { PlannedImport } from '#shared/importers/replacing';
import { choicesOf, openSources } from '#shared/importers/sources';

export interface RecognisedImport {
  /** Of the programs that the files come from. */
  readonly title: string;
  readonly choices: ImportChoices;
}

export interface ImportJob {
  /** Files and folders. */
  readonly paths: readonly string[];
  readonly folder: string;
  readonly options: ImportOptions;
  /** The open project's. */
  readonly projectFolder?: string;
}

export async function recogniseImport(host: ImportHost, paths: readonly string[]): Promise<RecognisedImport> {
  const sources = await openSources(host, paths);
  const titles = new Set(sources.files.map(({ importer }) => importer.title));
  return { title: new Intl.ListFormat('en-GB').format(titles), choices: await choicesOf(sources) };
}

export async function planImport(
  host: ImportHost,
  { paths, folder, options, projectFolder }: ImportJob,
  onProgress?: (fraction: number) => void,
): Promise<PlannedImport> {
  return planIntoFolder(await openSources(host, paths), folder, options, { projectFolder, onProgress });
}
