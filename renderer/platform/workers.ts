import { wrap, type Remote } from 'comlink';
import { ContentError } from '#shared/core/diagnostics';
import { unwrap, type Attempt } from '#shared/core/attempt';

export interface WorkerLink<Api> {
  /** Rejects with the worker's own failure, if the worker dies, or with `cancelled` once it is stopped. */
  call<T>(ask: (remote: Remote<Api>) => Promise<Attempt<T>>): Promise<T>;
  stop(): void;
  /** Once it has died or been stopped, it answers no more. */
  readonly hasEnded: boolean;
}

/** Stopping a worker is what cancels its task, and gives its memory back. */
export function linkTo<Api>(worker: Worker): WorkerLink<Api> {
  const remote = wrap<Api>(worker);
  const waiting = new Set<(error: Error) => void>();
  let hasEnded = false;
  function end(error: Error): void {
    hasEnded = true;
    worker.terminate();
    waiting.forEach((reject) => reject(error));
  }
  worker.onerror = ({ message }) => end(new Error(`A background task stopped: ${message}`));
  return {
    call: (ask) =>
      new Promise((resolve, reject) => {
        waiting.add(reject);
        void ask(remote)
          .then(unwrap)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    stop: () => end(new ContentError({ code: 'cancelled', message: 'The task was stopped.' })),
    get hasEnded() {
      return hasEnded;
    },
  };
}
