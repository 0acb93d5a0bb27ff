import { ipcRenderer } from 'electron';
import { CALL_CHANNEL, EVENT_CHANNEL, type Bridge } from '#shared/ipc/bridge';

/** The main process decides which calls a window may make, so nothing is filtered here. */
export function createBridge(): Bridge {
  let listener: Parameters<Bridge['listen']>[0] | undefined;
  ipcRenderer.on(EVENT_CHANNEL, (_, name: string, payload: unknown) => listener?.(name, payload));
  return {
    call: (name, args) => ipcRenderer.invoke(CALL_CHANNEL, name, args instanceof Map ? [...args.values()] : args),
    listen: (next) => void (listener = next),
  };
}
