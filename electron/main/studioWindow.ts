import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import type { Events } from '#shared/ipc/contract';
import type { PathItem } from '#shared/core/reader';
import type { SettingsFile } from '../node/settingsFile';
import { fitToScreens, readPlace } from '../node/windowBounds';
import { Client } from './client';
import { webPreferencesOf, WINDOW_ICON } from './pages';

const FIRST_SIZE = { width: 1440, height: 930 };

/**
 * A page that gives no sign of life for this long is closed without its answer, and its backups remain. One that has
 * begun to answer gets longer, since it may be saving.
 */
const PATIENCE_MS = { asked: 8000, answering: 60_000 };

function createWindow(state: SettingsFile): BrowserWindow {
  const place = readPlace(state.all().window);
  const main = screen.getPrimaryDisplay().workArea;
  const centred = {
    x: Math.round(main.x + (main.width - FIRST_SIZE.width) / 2),
    y: Math.round(main.y + (main.height - FIRST_SIZE.height) / 2),
    ...FIRST_SIZE,
  };
  const window = new BrowserWindow({
    ...fitToScreens(place?.bounds ?? centred, [main, ...screen.getAllDisplays().map(({ workArea }) => workArea)]),
    minWidth: 800,
    minHeight: 540,
    title: app.name,
    icon: WINDOW_ICON,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17191e' : '#eceef2',
    webPreferences: webPreferencesOf('studio'),
  });
  if (place?.isMaximized) window.maximize();
  const remember = (): void =>
    state.set('window', { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() });
  return window.on('resize', remember).on('move', remember).on('maximize', remember).on('unmaximize', remember);
}

export class StudioWindow extends Client {
  private readonly waitingPaths: PathItem[] = [];
  private closing: Promise<boolean> | undefined;
  private settleClosing: ((closed: boolean) => void) | undefined;
  private closeTimer: NodeJS.Timeout | undefined;

  constructor(state: SettingsFile) {
    super('studio', createWindow(state));
    this.window.on('close', (event) => {
      event.preventDefault();
      void this.requestClose();
    });
  }

  open(items: readonly PathItem[]): void {
    this.waitingPaths.push(...items);
    if (this.waitingPaths.length > 0 && this.page.subscriptions.has('openPaths')) {
      this.send('openPaths', this.waitingPaths.splice(0));
    }
  }

  subscribe(name: keyof Events): void {
    this.page.subscriptions.add(name);
    this.open([]);
  }

  /** Whether the window closed: the page may refuse. */
  requestClose(): Promise<boolean> {
    this.closeUnlessHeardWithin(PATIENCE_MS.asked);
    this.closing ??= new Promise((resolve) => {
      this.settleClosing = resolve;
      if (!this.isRunning || !this.page.subscriptions.has('closeRequested')) return this.closeUnlessHeardWithin(0);
      // A prompt must be seen, and the page's signs of life must go on if the user turns to another program.
      this.bringForward();
      this.window.webContents.setBackgroundThrottling(false);
      this.send('closeRequested', undefined);
    });
    return this.closing;
  }

  answerClose(answer: 'wait' | 'close' | 'stay'): void {
    if (!this.closing) return;
    if (answer === 'wait') return this.closeUnlessHeardWithin(PATIENCE_MS.answering);
    clearTimeout(this.closeTimer);
    this.closing = undefined;
    if (answer === 'stay') this.window.webContents.setBackgroundThrottling(true);
    else if (!this.window.isDestroyed()) this.window.destroy();
    this.settleClosing?.(answer === 'close');
  }

  private closeUnlessHeardWithin(milliseconds: number): void {
    clearTimeout(this.closeTimer);
    this.closeTimer = setTimeout(() => this.answerClose('close'), milliseconds);
  }
}
