import { expose } from 'comlink';
import type { Diagnostic } from '#shared/core/diagnostics';
import { openImport, type OpenedImport } from '#shared/importers';
import { destinationsOf, plannedBytes, type Destination } from '#shared/importers/output';
import type { ImportChoices, ImportOptions, PlannedFile } from '#shared/importers/plan';
import { attempt, type Attempt } from '#shared/core/attempt';
import { borrowReader, type LentReader } from '#renderer/platform/lentReader';

export interface Recognised {
  readonly title: string;
  readonly choices: ImportChoices;
}

export interface Planned {
  readonly folder: string;
  readonly destinations: readonly Destination[];
  readonly report: readonly Diagnostic[];
}

/** Pictures are encoded here, since that is slow and makes them small. */
function encoded(file: PlannedFile): PlannedFile {
  return file.kind === 'picture' ? { kind: 'bytes', path: file.path, bytes: plannedBytes(file) } : file;
}

async function plan({ importer, source }: OpenedImport, folder: string, options: ImportOptions): Promise<Planned> {
  const { files, report } = await importer.plan(source, folder, options);
  return { folder, report, destinations: await destinationsOf({ files: files.map(encoded), report }, source.reader) };
}

const importing = {
  recognise: (lent: LentReader, path: string): Promise<Attempt<Recognised>> =>
    attempt(async () => {
      const { importer, source } = await openImport(borrowReader(lent), path);
      return { title: importer.title, choices: (await importer.choices?.(source)) ?? {} };
    }),

  plan: (lent: LentReader, path: string, folder: string, options: ImportOptions): Promise<Attempt<Planned>> =>
    attempt(async () => plan(await openImport(borrowReader(lent), path), folder, options)),
};

export type ImportWorker = typeof importing;

expose(importing);
