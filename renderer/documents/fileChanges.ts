import { isInside, resolvePath } from '#shared/core/paths';
import { host } from '#renderer/platform/host';
import { reportFailure } from './failures';
import { createSignal } from './signal';

/** Files and folders that were made, changed or removed, by the studio or by another program. */
export const filesChanged = createSignal<readonly string[]>();

/** A changed folder stands for all that it holds. */
export function isAffected(path: string, changed: readonly string[]): boolean {
  return changed.some((each) => each === path || (path.startsWith(each) && isInside(each, path)));
}

/** Each with the request that first named it, so that a reader does not wait for later ones. */
const watched = new Map<string, Promise<void>>();
let watching = Promise.resolve();
let isSendPending = false;

/** Has `filesChanged` cover all that lies directly in a folder. Read after this resolves, and no change is missed. */
export function watchFolder(folder: string): Promise<void> {
  // The host watches the folder of each file that it is given.
  return watchFile(resolvePath(folder, 'any'));
}

/** As `watchFolder` for the file's folder, and also for where the file leads if it is a link. */
export function watchFile(path: string): Promise<void> {
  if (!watched.has(path)) {
    if (!isSendPending) watching = watching.then(send);
    isSendPending = true;
    watched.set(path, watching);
  }
  return watched.get(path) ?? watching;
}

function send(): Promise<void> {
  isSendPending = false;
  return host.watch('documents', { paths: [...watched.keys()] }).catch(reportFailure);
}
