import { dialog, type BrowserWindow } from 'electron';
import { EVENT_CHANNEL } from '#shared/ipc/bridge';
import type { Events, WindowKind } from '#shared/ipc/contract';
import { FolderWatcher } from '../node/folderWatcher';
import type { GameProcess } from '../node/gameProcess';
import { Uploads } from '../node/uploads';
import { pageAddress } from './pages';

const CRASH_PERIOD_MS = 30_000;
const MOST_RELOADS = 3;

/** What the main process holds for one load of a page. */
interface PageState {
  readonly streams: Map<number, AsyncIterator<Uint8Array>>;
  readonly uploads: Uploads;
  readonly watcher: FolderWatcher;
  readonly subscriptions: Set<keyof Events>;
  /** The last run of the user's game. */
  game?: GameProcess;
}

/** A window as the main process serves it. */
export abstract class Client {
  page = this.newPage();
  afterCrash = false;
  /** Resolves when the window is gone and its last write has ended. */
  readonly closed: Promise<void>;
  private crashTimes: number[] = [];

  constructor(
    readonly kind: WindowKind,
    readonly window: BrowserWindow,
  ) {
    const { webContents } = window;
    webContents.on('did-navigate', () => void this.dropPage());
    // Loading a page from within this event brings down the main process too.
    webContents.on('render-process-gone', () => setImmediate(() => void this.recover()));
    this.closed = new Promise((resolve) => window.once('closed', () => resolve(this.dropPage())));
    this.load();
  }

  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (this.isRunning) this.window.webContents.send(EVENT_CHANNEL, name, payload);
  }

  bringForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  protected get isRunning(): boolean {
    return !this.window.isDestroyed() && !this.window.webContents.isCrashed();
  }

  private load(): void {
    // Closing the window while it loads rejects this, and is no fault.
    this.window.loadURL(pageAddress(this.kind)).catch(() => undefined);
  }

  private newPage(): PageState {
    const watcher = new FolderWatcher((paths) => this.send('filesChanged', paths));
    return { streams: new Map(), uploads: new Uploads(), watcher, subscriptions: new Set() };
  }

  private async dropPage(): Promise<void> {
    const { streams, uploads, watcher, game } = this.page;
    this.page = this.newPage();
    watcher.close();
    await Promise.allSettled([
      uploads.close(),
      game?.stop(),
      ...[...streams.values()].map((stream) => stream.return?.()),
    ]);
  }

  private async recover(): Promise<void> {
    await this.dropPage();
    if (this.window.isDestroyed()) return;
    this.afterCrash = true;
    this.crashTimes = [...this.crashTimes.filter((time) => Date.now() - time < CRASH_PERIOD_MS), Date.now()];
    const shouldReload = this.crashTimes.length <= MOST_RELOADS || (await this.askToReload());
    if (this.window.isDestroyed()) return;
    if (shouldReload) this.load();
    else this.window.destroy();
  }

  private async askToReload(): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'error',
      message: 'This window keeps crashing.',
      detail: 'It may have run out of memory. The backups of unsaved work are kept, whichever you choose.',
      buttons: ['Reload', 'Close'],
      cancelId: 1,
    });
    return response === 0;
  }
}
