import pLimit from 'p-limit';
import { memo } from '#shared/core/memo';
import { isInside, resolvePath } from '#shared/core/paths';
import { createSignal } from '../state/signal';
import type { Studio } from '../studio';

/** A changed folder stands for all that it holds. */
export function isAffected(path: string, changed: readonly string[]): boolean {
  return changed.some((each) => each === path || (path.startsWith(each) && isInside(each, path)));
}

/** Watches the files that the studio has read. */
export class FileChanges {
  /** Files and folders that were made, changed or removed, by the studio or by another program. */
  readonly changed = createSignal<readonly string[]>();
  /** Each with the request that first named it, so that a reader does not wait for later ones. */
  private readonly watched = new Map<string, Promise<void>>();
  private readonly inTurn = pLimit(1);
  private nextRequest: Promise<void> | undefined;

  constructor(private readonly studio: Studio) {
    studio.host.onFilesChanged(this.changed.emit);
  }

  /** Has `changed` cover all that lies directly in a folder. Read after this resolves, and no change is missed. */
  watchFolder(folder: string): Promise<void> {
    // The host watches the folder of each file that it is given.
    return this.watchFile(resolvePath(folder, 'any'));
  }

  /** As `watchFolder` for the file's folder, and also for where the file leads if it is a link. */
  watchFile(path: string): Promise<void> {
    return memo(this.watched, path, () => (this.nextRequest ??= this.inTurn(() => this.sendRequest())));
  }

  private sendRequest(): Promise<void> {
    const { host, tasks } = this.studio;
    this.nextRequest = undefined;
    return host.watch('documents', { paths: [...this.watched.keys()] }).catch(tasks.report);
  }
}
