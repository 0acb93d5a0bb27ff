// The folder, tabs, layout and cameras of the last run come back at the next.

import { z } from 'zod';
import { locationSchema } from '#shared/ipc/values';
import { sameLocation } from '#shared/core/location';
import { recoverBackups, reopenRecovered, type Recovery } from '#renderer/documents/backups';
import { coalesced } from '#renderer/documents/coalesced';
import type { StudioDocument } from '#renderer/documents/document';
import { editorOf } from '#renderer/documents/editors';
import { hasCode, reportFailure, runReporting } from '#renderer/documents/failures';
import { watchFile } from '#renderer/documents/fileChanges';
import { loadDocument, openAfter } from '#renderer/documents/opening';
import { checkAgainstDisk } from '#renderer/documents/outsideChanges';
import { openProject, project, projectFolder } from '#renderer/documents/project';
import { defineSetting } from '#renderer/documents/settings';
import { documentChanged, showDocument, workspace } from '#renderer/documents/workspace';
import { layoutSchema, withOnly, tabGroups } from '#renderer/editors/common/paneLayout';
import { sameValue } from '#shared/editing/sameValue';
import { rememberFrontArt } from './frontArt';
import { setWindowLayout, windowLayout } from './layoutStore';
import { isDocumentTab } from './windowLayout';
import { WINDOW_PANES } from './windowPanes';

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

const session = defineSetting('session', sessionSchema, { tabs: [] });

function tabOf(document: StudioDocument): Tab {
  const { id, location, state } = document;
  const { viewport } = editorOf(document);
  return {
    id,
    location,
    member: state.selection.member,
    camera: viewport?.isFitted === false ? viewport.camera : undefined,
  };
}

export function saveSession(): void {
  const tabs = workspace.getState().recent.map(tabOf).reverse();
  const now = { folder: projectFolder(), layout: windowLayout.getState(), tabs };
  if (!sameValue(now, session.get())) session.set(now);
  rememberFrontArt();
}

/** A file that has gone since is left out in silence. */
function skipIfGone(error: unknown): undefined {
  if (!hasCode(error, 'not-found')) reportFailure(error);
  return undefined;
}

async function documentOf(
  { id, location }: Tab,
  { recovered, withheld }: Recovery,
): Promise<StudioDocument | undefined> {
  if (withheld.includes(id)) return undefined;
  const unsaved = recovered.find(({ document }) => document.id === id || sameLocation(document.location, location));
  return unsaved?.document ?? (location && loadDocument(location, id).catch(skipIfGone));
}

async function restore(): Promise<void> {
  const { folder, layout, tabs } = session.get();
  // In the first request, so that their reading does not queue behind a second.
  for (const { location } of tabs) if (location) void watchFile(location.path);
  const recovery = await recoverBackups();
  const [documents] = await Promise.all([
    Promise.all(tabs.map((tab) => documentOf(tab, recovery))),
    folder !== undefined && openProject(folder).catch(skipIfGone),
  ]);
  tabs.forEach(({ member, camera }, index) => {
    const document = documents[index];
    if (!document) return;
    document.select({ member });
    showDocument(document);
    if (camera) editorOf(document).viewport?.setCamera(camera);
  });
  reopenRecovered(recovery.recovered);
  // A file may have changed while a slower one was being read.
  for (const document of workspace.getState().documents) runReporting(() => checkAgainstDisk(document));
  if (!layout) return;
  const known = tabGroups(layout).flatMap((group) =>
    group.tabs.filter((tab) => isDocumentTab(tab) || tab in WINDOW_PANES),
  );
  setWindowLayout(withOnly(layout, known));
}

/** Brings back the last session with all unsaved work, and from then on keeps it current. */
export async function startSession(): Promise<void> {
  const restored = restore().catch(reportFailure);
  openAfter(restored);
  await restored;
  const update = coalesced(() => Promise.resolve(saveSession()), 400);
  const followed = new WeakSet<StudioDocument>();
  function followTabs(): void {
    for (const document of workspace.getState().tabs.filter((tab) => !followed.has(tab))) {
      followed.add(document);
      // These end with the document, which owns both.
      editorOf(document).viewport?.subscribe(update);
      document.store.subscribe((now, before) => now.selection.member !== before.selection.member && update());
    }
    update();
  }
  followTabs();
  windowLayout.subscribe(followTabs);
  project.subscribe(() => update());
  documentChanged.subscribe(update);
}
