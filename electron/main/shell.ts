// The least that it takes to open a window. It loads no library, so that the page can start at once.
import { app, nativeTheme } from 'electron';
import { normalizePath } from '#shared/core/paths';
import { SettingsFile } from '../node/settingsFile';
import { AppMenu } from './menu';
import { Windows } from './windows';

export interface Shell {
  readonly userData: string;
  /** The main process's own settings, which no page can write. */
  readonly state: SettingsFile;
  readonly windows: Windows;
  readonly menu: AppMenu;
}

/** Call once the app is ready. */
export function createShell(): Shell {
  const userData = normalizePath(app.getPath('userData'));
  const state = new SettingsFile(`${userData}/state.json`);
  const { theme } = state.all();
  nativeTheme.themeSource = theme === 'light' || theme === 'dark' ? theme : 'system';
  const windows = new Windows(state);
  const menu = new AppMenu(() => {
    const { studio } = windows;
    return studio && { contents: studio.window.webContents, run: (id) => studio.send('menuCommand', id) };
  });
  return { userData, state, windows, menu };
}
