import { app } from 'electron';
import { ContentError, diagnosticOf } from '#shared/core/diagnostics';
import { isArchivePath } from '#shared/core/location';
import { Access } from '../node/access';
import { Backups } from '../node/backups';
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
  const passwords = new Map<string, string>();

  async function passwordOf(path: string): Promise<string | undefined> {
    if (passwords.has(path) || !isArchivePath(path)) return passwords.get(path);
    const info = await store.archiveInfo(path).catch(() => undefined);
    if (!info || info.encryption === 'none') return undefined;
    const message = 'This archive is encrypted, and so are the backups of its entries.';
    throw new ContentError({ code: 'password-required', location: { path }, message, remedy: 'Enter its password.' });
  }

  return {
    ...shell,
    store,
    recovery: store.recover().catch((error: unknown) => [diagnosticOf(error)]),
    passwords,
    settings: new SettingsFile(`${userData}/settings.json`),
    access: new Access(state),
    backups: new Backups(`${userData}/Backups`, passwordOf),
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
