import type { Remote } from 'comlink';
import type { ImportOptions } from '#shared/importers/plan';
import { withPasswords } from '#renderer/documents/passwords';
import type { Attempt } from '#shared/core/attempt';
import { lendReader } from '#renderer/platform/lentReader';
import { hostReader } from '#renderer/platform/reader';
import { linkTo } from '#renderer/platform/workers';
import type { ImportWorker, Planned, Recognised } from './import.worker';

/** Each question gets a worker of its own, so that an outdated one can be stopped in the middle. */
async function ask<T>(
  question: (remote: Remote<ImportWorker>) => Promise<Attempt<T>>,
  signal?: AbortSignal,
): Promise<T> {
  const worker = linkTo<ImportWorker>(new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }));
  signal?.addEventListener('abort', worker.stop);
  try {
    return await withPasswords(() => worker.call(question));
  } finally {
    worker.stop();
  }
}

export function recognise(path: string): Promise<Recognised> {
  return ask((remote) => remote.recognise(lendReader(hostReader), path));
}

export function planImport(
  path: string,
  folder: string,
  options: ImportOptions,
  signal?: AbortSignal,
): Promise<Planned> {
  return ask((remote) => remote.plan(lendReader(hostReader), path, folder, options), signal);
}
