import { expose } from 'comlink';
import { attempt, type Attempt } from '#shared/core/attempt';
import type { ImportOptions } from '#shared/importers/plan';
import {
  planImport,
  recogniseImport,
  type PlannedImport,
  type RecognisedImport,
} from '#shared/studio/importing/planning';
import { borrowReader, type LentReader } from './lentReader';

const importing = {
  recognise: (lent: LentReader, path: string): Promise<Attempt<RecognisedImport>> =>
    attempt(() => recogniseImport(borrowReader(lent), path)),

  plan: (lent: LentReader, path: string, folder: string, options: ImportOptions): Promise<Attempt<PlannedImport>> =>
    attempt(() => planImport(borrowReader(lent), path, folder, options)),
};

export type ImportWorker = typeof importing;

expose(importing);
