import { proxy, type Remote } from 'comlink';
import type { Attempt } from '#shared/core/attempt';
import type { HostJobs } from '#shared/studio/host';
import type { Analyser } from './analysis.worker';
import { decodeSvg } from './decodeSvg';
import type { ImportWorker } from './import.worker';
import { lendReader } from './lentReader';
import { hostReader } from './reader';
import { linkTo } from './workers';

/** Each job gets a worker of its own, so that an outdated one can be stopped in the middle. */
async function runJob<Api, T>(
  worker: Worker,
  job: (remote: Remote<Api>) => Promise<Attempt<T>>,
  signal?: AbortSignal,
): Promise<T> {
  const link = linkTo<Api>(worker);
  signal?.addEventListener('abort', link.stop);
  return link.call(job).finally(link.stop);
}

const analyser = (): Worker => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
const importer = (): Worker => new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' });

export const WORKER_JOBS: HostJobs = {
  findGrids: (picture, scope, signal) =>
    runJob(analyser(), (remote: Remote<Analyser>) => remote.grids(picture, scope), signal),
  findSprites: (picture, scope, signal) =>
    runJob(analyser(), (remote: Remote<Analyser>) => remote.sprites(picture, scope), signal),
  judgePicture: (picture, question) =>
    runJob(analyser(), (remote: Remote<Analyser>) => remote.judge(picture, question)),
  recogniseImport: (paths) =>
    runJob(importer(), (remote: Remote<ImportWorker>) => remote.recognise(lendReader(hostReader), paths)),
  planImport: (job, { signal, onProgress = () => undefined }) =>
    runJob(
      importer(),
      (remote: Remote<ImportWorker>) => remote.plan(lendReader(hostReader), proxy(decodeSvg), job, proxy(onProgress)),
      signal,
    ),
};
