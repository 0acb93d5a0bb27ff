import { unwrap } from '#shared/core/attempt';
import { BRIDGE_NAME, type Bridge } from '#shared/ipc/bridge';
import type { Events, HostCalls } from '#shared/ipc/contract';
import type { PathItem } from '#shared/core/reader';

function bridge(): Bridge {
  const found = (globalThis as { [BRIDGE_NAME]?: Bridge })[BRIDGE_NAME];
  if (!found) throw new Error('Only a window can reach the main process.');
  return found;
}

/** The calls of shared/ipc/contract.ts. A failure is thrown as a `ContentError`. */
export const host = new Proxy({} as HostCalls, {
  get:
    (_, name: string) =>
    async (...args: unknown[]) =>
      unwrap(await bridge().call(name, name === 'putBackup' ? new Map(args.entries()) : args)),
});

const listeners = new Set<(name: string, payload: unknown) => void>();

/** Returns the function that stops listening. */
export function onHostEvent<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): () => void {
  const filtered = (sent: string, payload: unknown): void => {
    if (sent === name) listener(payload as Events[Name]);
  };
  listeners.add(filtered);
  bridge().listen((sent, payload) => [...listeners].forEach((each) => each(sent, payload)));
  if (name === 'openPaths' || name === 'closeRequested') void host.subscribe(name);
  return () => listeners.delete(filtered);
}

const HEARTBEAT_MS = 1000;

/** `mayClose` can take as long as it likes, and prompt. Only a page that stops running is closed unasked. */
export function onCloseRequest(mayClose: () => Promise<boolean>): () => void {
  return onHostEvent('closeRequested', async () => {
    const heartbeat = setInterval(() => void host.answerClose('wait'), HEARTBEAT_MS);
    let answer: 'close' | 'stay' = 'stay';
    try {
      if (await mayClose()) answer = 'close';
    } finally {
      clearInterval(heartbeat);
      void host.answerClose(answer);
    }
  });
}

/** The paths of files and folders dropped on the window, which become writable like chosen ones. */
export async function grantDroppedFiles(files: ArrayLike<File>): Promise<PathItem[]> {
  const outcome = await bridge().grantDropped?.(Array.from(files));
  return outcome ? (unwrap(outcome) as PathItem[]) : [];
}
