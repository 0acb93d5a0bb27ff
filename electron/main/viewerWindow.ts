import { BrowserWindow } from 'electron';
import type { ViewerTarget } from '#shared/ipc/values';
import { Client } from './client';
import { WINDOW_ICON, webPreferencesOf } from './pages';

const SIZE = { width: 1024, height: 768 };
const LEAST = { width: 320, height: 240 };

export class ViewerWindow extends Client {
  constructor(public target: ViewerTarget) {
    const window = new BrowserWindow({
      ...SIZE,
      useContentSize: true,
      title: 'Scene Viewer',
      icon: WINDOW_ICON,
      backgroundColor: '#000000',
      webPreferences: webPreferencesOf('viewer'),
    });
    super('viewer', window);
    // Hidden and not removed, because setting the studio's menu would put a removed one back.
    window.setMenuBarVisibility(false);
    this.resize(SIZE.width, SIZE.height);
    const [outer, inner] = [window.getBounds(), window.getContentBounds()];
    window.setMinimumSize(LEAST.width + outer.width - inner.width, LEAST.height + outer.height - inner.height);
    // A viewer has nothing to save, so even a hung one goes at once.
    window.on('close', () => window.destroy());
  }

  resize(width: number, height: number): void {
    if (this.window.isFullScreen()) this.window.setFullScreen(false);
    if (this.window.isMaximized()) this.window.unmaximize();
    this.window.setContentSize(Math.max(width, LEAST.width), Math.max(height, LEAST.height));
  }
}
