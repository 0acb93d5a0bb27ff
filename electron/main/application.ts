import { app } from 'electron';
import { diagnosticOf } from '#shared/core/diagnostics';
import { isArchivePath } from '#shared/core/location';
import { Access } from '../node/access';
import { BackupFiles } from '../node/backups';
import { ContentStore } from '../node/contentStore';
import { itemsAt } from '../node/fileOperations';
import type { LaunchRequest } from '../node/launchArguments';
import { SettingsFile } from '../node/settingsFile';
import { serveCalls } from './ipc';
import type { Services } from './services';
import type { Shell } from './shell';

function createServices(shell: Shell): Services {
  const { userData, state } = shell;
  const store = new ContentStore();
  const passwordOf = async (path: string): Promise<string | undefined> =>
    isArchivePath(path) ? store.passwordOf(path) : undefined;

  return {
    ...shell,
    store,
    recovery: store.recover().catch((error: unknown) => [diagnosticOf(error)]),
    settings: new SettingsFile(`${userData}/settings.json`),
    access: new Access(state),
    backups: new BackupFiles(`${userData}/Backups`, passwordOf),
  };
}

function quitInOrder({ windows, backups, settings, state, menu }: Services): void {
  app.on('before-quit', (event) => {
    if (!windows.studio) return;
    event.preventDefault();
    void windows.studio.requestClose().then((closed) => closed && app.quit());
  });
  app.on('will-quit', (event) => {
    event.preventDefault();
    const pending = [windows.settled(), backups.flush(), settings.flush(), state.flush()];
    void Promise.allSettled(pending).then(() => app.exit());
  });
  // What Electron does by itself, until the lock library's listeners take these signals from it and end the process.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    const quit = (): void => {
      // Later, so that the library sees that this signal is heard. A second one ends the process.
      setImmediate(() => process.off(signal, quit));
      app.quit();
    };
    process.on(signal, quit);
  }
  app.on('window-all-closed', () => (process.platform === 'darwin' ? menu.reset() : app.quit()));
}

/** Gives the function that serves a launch, the first or a later one. */
export function startApplication(shell: Shell): (request: LaunchRequest) => Promise<void> {
  const services = createServices(shell);
  const { access, windows, recovery } = services;
  serveCalls(services);
  quitInOrder(services);
  app.on('activate', (_, hasWindows) => hasWindows || windows.showStudio());

  return async ({ paths, scene, id }) => {
    await recovery;
    if (scene !== undefined) {
      access.grant([{ path: scene, kind: 'file' }]);
      windows.showViewer({ location: { path: scene }, id });
      if (paths.length === 0) return;
    }
    const items = await itemsAt(paths);
    access.grant(items);
    windows.showStudio().open(items);
  };
}
