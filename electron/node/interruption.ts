// How a command ends on a signal. A listener runs only between tasks, so busy work would keep it waiting. Hence there is
// none, and a signal ends the process at once, except while files are being changed: that is finished or taken back.
import { ContentError } from '#shared/core/diagnostics';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

let exit: ((signal: NodeJS.Signals) => void) | undefined;
let received: NodeJS.Signals | undefined;
let openChanges = 0;
const waiting = new Set<() => void>();

/** For the command line. `onStopped` is called once no change is open, and ends the process. */
export function settleChangesOnSignals(onStopped: (signal: NodeJS.Signals) => void): void {
  exit = onStopped;
}

function onSignal(signal: NodeJS.Signals): void {
  received ??= signal;
  for (const stopWaiting of waiting) stopWaiting();
}

/** Holds signals back until `change` has ended. */
export async function deferringSignals<T>(change: () => Promise<T>): Promise<T> {
  if (!exit) return change();
  if (openChanges++ === 0) for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  try {
    return await change();
  } finally {
    if (--openChanges === 0) {
      if (received) exit(received);
      // The lock library adds listeners too.
      for (const signal of STOP_SIGNALS) process.removeAllListeners(signal);
    }
  }
}

const interrupted = (): ContentError => new ContentError({ code: 'cancelled', message: 'It was interrupted.' });

export function throwIfInterrupted(): void {
  if (received) throw interrupted();
}

/** Stops waiting when a signal comes. The work goes on until the process ends, so it must change no real file. */
export function unlessInterrupted<T>(work: Promise<T>): Promise<T> {
  if (!exit) return work;
  return new Promise((resolve, reject) => {
    const stopWaiting = (): void => reject(interrupted());
    if (received) stopWaiting();
    waiting.add(stopWaiting);
    void work.then(resolve, reject).finally(() => waiting.delete(stopWaiting));
  });
}
