import type { WebContents } from 'electron';
import type { Move } from '#shared/content/plans/plan';
import { sameLocation } from '#shared/core/location';
import type { ViewerTarget } from '#shared/ipc/values';
import type { SettingsFile } from '../node/settingsFile';
import type { Client } from './client';
import { StudioWindow } from './studioWindow';
import { ViewerWindow } from './viewerWindow';

/** At most one studio, and any number of viewers. */
export class Windows {
  studio: StudioWindow | undefined;
  readonly viewers = new Set<ViewerWindow>();
  private studioClosed = Promise.resolve();

  constructor(private readonly state: SettingsFile) {}

  clientOf(contents: WebContents): Client | undefined {
    return [this.studio, ...this.viewers].find((client) => client?.window.webContents === contents);
  }

  showStudio(): StudioWindow {
    if (!this.studio) {
      this.studio = new StudioWindow(this.state);
      this.studioClosed = this.studio.closed;
      this.studio.window.once('closed', () => (this.studio = undefined));
    }
    this.studio.bringForward();
    return this.studio;
  }

  /** A viewer that the studio opens closes with it. */
  showViewer(target: ViewerTarget, opener?: Client): void {
    const shown = [...this.viewers].find(
      (viewer) => sameLocation(viewer.target.location, target.location) && viewer.target.id === target.id,
    );
    if (shown) return shown.bringForward();
    const viewer = new ViewerWindow(target);
    const close = (): void => viewer.window.destroy();
    this.viewers.add(viewer);
    opener?.window.once('closed', close);
    viewer.window.once('closed', () => {
      this.viewers.delete(viewer);
      opener?.window.off('closed', close);
    });
  }

  moveViewers(moves: readonly Move[]): void {
    for (const viewer of this.viewers) {
      const { location } = viewer.target;
      const to = moves.find(({ from }) => sameLocation(from, location))?.to;
      if (!to) continue;
      viewer.target = { ...viewer.target, location: to };
      viewer.send('filesChanged', [to.path]);
    }
  }

  /** Resolves when the last write of a closed studio has ended. */
  settled(): Promise<void> {
    return this.studioClosed;
  }
}
