// The folder, tabs, layout and cameras of the last run come back at the next.

import { z } from 'zod';
import { sameLocation } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { locationSchema } from '#shared/ipc/values';
import { confirmClosing } from '../documents/closing';
import type { StudioDocument } from '../documents/document';
import type { Editor } from '../documents/editors';
import { loadDocument } from '../documents/opening';
import { showDocument } from '../documents/workspace';
import { defineSetting } from '../state/settings';
import { hasCode } from '../state/tasks';
import type { Studio } from '../studio';
import { layoutSchema, tabGroups, withOnly } from '../view/paneLayout';
import { isDocumentTab } from '../view/windowLayout';
import { rememberFrontArt } from './frontArt';
import { checkAgainstDisk } from './outsideChanges';
import { recoverBackups, reopenRecovered } from './recovery';

const tabSchema = z.object({
  id: z.string(),
  location: locationSchema.optional(),
  member: z.int().min(0),
  /** Absent while the view fits its content. */
  camera: z.object({ x: z.number(), y: z.number(), zoom: z.number().positive() }).optional(),
});
type Tab = z.infer<typeof tabSchema>;

const sessionSchema = z.object({
  folder: z.string().optional(),
  layout: layoutSchema.optional(),
  /** The active one last. */
  tabs: z.array(tabSchema),
});

const LAST_SESSION = defineSetting('session', sessionSchema, { tabs: [] });

function tabOf(document: StudioDocument): Tab {
  const { id, location, state } = document;
  const { viewport } = document.editor;
  return {
    id,
    location,
    member: state.selection.member,
    camera: viewport?.isFitted === false ? viewport.camera : undefined,
  };
}

export class Session {
  /** Resolves once the last run's work is back. */
  restored: Promise<void> = Promise.resolve();

  constructor(private readonly studio: Studio) {}

  /** Brings back the last session with all unsaved work, and from then on keeps it current. */
  async restore(): Promise<void> {
    await (this.restored = this.reopen().catch(this.studio.tasks.report));
    const { tasks, workspace, layouts, folder } = this.studio;
    const update = tasks.coalesced(async () => this.save(), 400);
    const followed = new WeakSet<Editor>();

    function followTabs(): void {
      for (const { editor, store } of workspace.state.tabs.filter((tab) => !followed.has(tab.editor))) {
        followed.add(editor);
        // These end with the document, which owns both.
        editor.viewport?.subscribe(update);
        store.subscribe((now, before) => now.selection.member !== before.selection.member && update());
      }
      update();
    }

    followTabs();
    layouts.window.subscribe(followTabs);
    folder.store.subscribe(update);
    workspace.documentChanged.subscribe(update);
  }

  /** Asks about unsaved work, and resolves to whether the window may close. */
  async end(): Promise<boolean> {
    const { studio } = this;
    if (!(await confirmClosing(studio, studio.workspace.state.tabs))) return false;
    this.save();
    await studio.backups.dropAll();
    return true;
  }

  private save(): void {
    const { workspace, folder, layouts, settings } = this.studio;
    const now = {
      folder: folder.path,
      layout: layouts.window.getState(),
      tabs: workspace.state.recent.map(tabOf).reverse(),
    };
    if (!sameValue(now, settings.get(LAST_SESSION))) settings.set(LAST_SESSION, now);
    rememberFrontArt(this.studio);
  }

  private async reopen(): Promise<void> {
    const { studio } = this;
    const { folder, layout, tabs } = studio.settings.get(LAST_SESSION);
    // In the first request, so that their reading does not queue behind a second.
    for (const { location } of tabs) if (location) void studio.files.watchFile(location.path);
    const { recovered, withheld } = await recoverBackups(studio);
    const skipIfGone = (error: unknown): undefined => void (hasCode(error, 'not-found') || studio.tasks.report(error));

    async function documentOf({ id, location }: Tab): Promise<StudioDocument | undefined> {
      if (withheld.includes(id)) return undefined;
      const unsaved = recovered.find(({ document }) => document.id === id || sameLocation(document.location, location));
      return unsaved?.document ?? (location && loadDocument(studio, location, id).catch(skipIfGone));
    }

    const [documents] = await Promise.all([
      Promise.all(tabs.map(documentOf)),
      folder !== undefined && studio.folder.open(folder).catch(skipIfGone),
    ]);
    tabs.forEach(({ member, camera }, index) => {
      const document = documents[index];
      if (!document) return;
      document.select({ member });
      showDocument(document);
      if (camera) document.editor.viewport?.setCamera(camera);
    });
    reopenRecovered(studio, recovered);
    // A file may have changed while a slower one was being read.
    for (const document of studio.workspace.state.documents) studio.tasks.run(() => checkAgainstDisk(document));
    if (!layout) return;
    const isKnown = (tab: string): boolean => isDocumentTab(tab) || tab in studio.layouts.windowPanes;
    studio.layouts.setWindow(
      withOnly(
        layout,
        tabGroups(layout).flatMap((group) => group.tabs.filter(isKnown)),
      ),
    );
  }
}
