import { sidecarLocation, type Content } from '#shared/content/sidecar';
import { ContentError, diagnosticOf, formatDiagnostic } from '#shared/core/diagnostics';
import { nameOf, sameLocation, type Location } from '#shared/core/location';
import { folderOf, isAbsolutePath, resolvePath } from '#shared/core/paths';
import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { hasTab, hasUnsavedWork, isEditedFrom, isOpen, type Companion } from '../documents/workspace';
import { freePlaceBeside } from '../project/fileNames';
import { hasCode } from '../state/tasks';
import { checkAgainstDisk } from './outsideChanges';
import { withPasswords } from './passwords';
import { makeWayAt, type Restore } from './replacing';
import { prepareCopy, type SavedCopy } from './savingCopies';

async function write(document: StudioDocument, target: Location | undefined, copy?: SavedCopy): Promise<void> {
  const { studio } = document;
  const location = target ?? document.location;
  if (!location) return;
  const isInPlace = !target && document.state.outside?.kind !== 'deleted';
  // The watcher may not have told of it yet.
  if (isInPlace && !(await document.followSidecar())) document.store.setState({ outside: { kind: 'changed' } });
  // Only the captured value is marked as saved, so edits made meanwhile stay dirty.
  const { committed, state } = document;
  if (!target && state.outside?.kind === 'changed') {
    const remedy = 'Choose Keep Mine or Load Theirs above the editor, or save under another name.';
    throw new ContentError({ code: 'conflict', message: 'Another program has changed it.', remedy, location });
  }
  const value = copy?.convert(committed as Content) ?? committed;
  const stored = await studio.tasks.withProgress(`Saving ${nameOf(location)}`, async () => {
    await studio.files.watchFile(location.path);
    return withPasswords(studio, () =>
      document.kind.write(document, value, location, isInPlace ? state.stored : undefined),
    );
  });
  copy?.adopt();
  document.store.setState({ location, stored, outside: undefined });
  studio.files.changed.emit([location.path, sidecarLocation(location).path]);
  studio.workspace.documentSaved.emit(document);
  if (target) studio.tasks.run(() => studio.host.addRecent(target.path));
}

function offerWayOut(document: StudioDocument, error: unknown, target: Location | undefined): void {
  if (hasCode(error, 'cancelled')) return;
  const location = target ?? document.location;
  // The check of the file then puts the choice between the two versions above the editor.
  if (location && hasCode(error, 'conflict')) document.studio.files.changed.emit([location.path]);
  const ifOpen = (work: () => Promise<unknown>) => (): void =>
    document.studio.tasks.run(() => isOpen(document) && work());
  document.studio.prompts.notify({
    severity: 'error',
    message: `${document.name} was not saved. ${formatDiagnostic(diagnosticOf(error, location))}`,
    actions: [
      { label: 'Retry', run: ifOpen(() => saveWithCompanions(document, target)) },
      { label: 'Save As…', run: ifOpen(() => saveAs(document)) },
    ],
  });
}

/** The tab that saving under another name would take the place of. Refuses where that would lose work. */
function tabReplacedAt(target: Location, document: StudioDocument): StudioDocument | undefined {
  const other = document.studio.workspace.find(target);
  if (!other || other === document) return undefined;
  const released = document.studio.workspace.releasedBy([other]);
  if (released.includes(other) && !released.some((each) => each.holdsWork)) return other;
  const message = 'This file is in use in another tab, whose work would be lost.';
  throw new ContentError({ code: 'in-use', message, remedy: 'Close that tab first.', location: target });
}

async function saveOne(document: StudioDocument, target?: Location): Promise<boolean> {
  const { studio, location } = document;
  let restore: Restore | undefined;
  try {
    // A file that vanished may be back, with other content, before the watcher has told of it.
    if (!target && document.state.outside?.kind === 'deleted') await checkAgainstDisk(document);
    const replaced = target && tabReplacedAt(target, document);
    if (target && !sameLocation(target, location) && (await studio.host.reader.stat(target))) {
      restore = await makeWayAt(studio, target, replaced);
      if (!restore) return false;
    }
    if (target && document.kind.hasFixedPlace && !sameLocation(target, location)) {
      await document.kind.write(document, document.committed, target);
      studio.files.changed.emit([target.path]);
      return true;
    }
    const isCopy = target && location && isDefinitionDocument(document) && !sameLocation(target, location);
    const copy = isCopy ? await prepareCopy(document, location, target) : undefined;

    if (target && !location) document.nameAfter(target);
    await document.inTurn(() => write(document, target, copy));
    if (!target) await document.inTurn(() => removeUntouched(document));
    if (replaced) studio.workspace.discardTabs([replaced]);
    return true;
  } catch (error) {
    await restore?.().catch(studio.tasks.report);
    offerWayOut(document, error, target);
    return false;
  }
}

/** The file was made for an edit that has since been undone, so the project goes back to being without it. */
async function removeUntouched(document: StudioDocument): Promise<void> {
  const { location, stored } = document.state;
  const { workspace } = document.studio;
  const isBeside = workspace.state.companions.some((link) => link.document === document && link.beside);
  if (!location || !stored || !isBeside || !document.isUntouched || document.hasEdits) return;
  await document.studio.host.apply([{ kind: 'delete', location, expected: stored.version }]);
  document.store.setState({ location: undefined, stored: undefined });
  if (hasTab(document)) workspace.discardTabs([document]);
  document.studio.files.changed.emit([location.path]);
}

async function saveCompanion({ host: owner, document }: Companion): Promise<boolean> {
  if (!isEditedFrom(owner)(document)) return true;
  // One with no file yet is named after the document that it belongs to, whoever saves it.
  const home = owner.studio.workspace.state.companions.find((link) => link.document === document && link.beside)?.host
    .location;
  if (document.location || !home || !isDefinitionDocument(document)) return save(document);
  return saveOne(document, await freePlaceBeside(owner.studio.host.reader, home, { format: document.format }));
}

async function saveWithCompanions(document: StudioDocument, target?: Location): Promise<boolean> {
  await document.prepareEdit();
  // Placing a sprite is no reason to rewrite its scene.
  const isSpared = !target && !document.hasEdits && hasUnsavedWork(document);
  let allSaved = isSpared || (await saveOne(document, target));
  if (!allSaved) return false;
  for (const link of document.studio.workspace.state.companions) {
    if (link.host === document) allSaved = (await saveCompanion(link)) && allSaved;
  }
  return allSaved;
}

/** Resolves to whether all was saved. A failure has been shown to the user by then. */
export function save(document: StudioDocument): Promise<boolean> {
  document.studio.prompts.commitTyping();
  return document.location ? saveWithCompanions(document) : saveAs(document);
}

export async function saveAs(document: StudioDocument): Promise<boolean> {
  document.studio.prompts.commitTyping();
  await document.prepareEdit();
  const { location, suggestedPath, kind } = document;
  const folder = location ? folderOf(location.path) : document.studio.folder.path;
  const suggestion = location ? nameOf(location) : suggestedPath;
  const path = await document.studio.prompts.chooseSavePath({
    title: `Save the ${kind.noun} as`,
    defaultPath: folder === undefined || isAbsolutePath(suggestion) ? suggestion : resolvePath(folder, suggestion),
    filters: [{ name: `Gondwana ${kind.noun}`, extensions: [kind.id] }],
  });
  if (path === undefined) return false;
  return saveWithCompanions(document, { path });
}

/** One failure does not keep the others from being saved. */
export async function saveEach(documents: readonly StudioDocument[]): Promise<boolean> {
  let allSaved = true;
  for (const document of documents) allSaved = (await save(document)) && allSaved;
  return allSaved;
}
