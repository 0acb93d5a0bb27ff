import { ContentError } from '#shared/core/diagnostics';
import { assetTypeOf, locationKey, nameOf, type Location } from '#shared/core/location';
import { identitiesOf } from '#shared/formats/document';
import type { PathItem } from '#shared/core/reader';
import type { Opener } from '../extension';
import { documentAt } from '../project/places';
import type { TaskProgress } from '../prompts';
import { withPasswords } from '../storage/passwords';
import type { Studio } from '../studio';
import type { IconName } from '../view/icons';
import type { DocumentKind, Stored, StudioDocument } from './document';
import { isDefinitionDocument } from './documentTypes';
import { creatableEditors, type EditorDescriptor, type Place } from './editors';
import { showDocument } from './workspace';

/** With progress, a Cancel button and a password prompt where they are needed. */
export async function readStored<V>(studio: Studio, kind: DocumentKind<V>, location: Location): Promise<Stored<V>> {
  await studio.files.watchFile(location.path);
  const read = (progress: TaskProgress, signal: AbortSignal): Promise<Stored<V>> =>
    kind.read(studio, location, { onProgress: (fraction) => progress.update(fraction), signal });
  return withPasswords(studio, () =>
    studio.tasks.withProgress(`Opening ${nameOf(location)}`, read, { canCancel: true }),
  );
}

export function editorFor({ editors }: Studio, location: Location): EditorDescriptor | undefined {
  return editors.find(({ kind }) => kind.opens(location));
}

export function iconOf(studio: Studio, location: Location): IconName {
  const type = assetTypeOf(location);
  return editorFor(studio, location)?.icon ?? (type === 'Image' ? 'Image' : type === 'Audio' ? 'FileAudio' : 'File');
}

/** The open document at a location, or a newly read one. Pass a new one at once to `showDocument` or `addCompanion`. */
export function loadDocument(studio: Studio, location: Location, id?: string): Promise<StudioDocument> {
  const { loading } = studio.workspace;
  const key = locationKey(location);
  const open = studio.workspace.find(location) ?? loading.get(key);
  if (open) return Promise.resolve(open);
  const kind = editorFor(studio, location)?.kind;
  if (!kind) return Promise.reject(unknownType(studio, location));
  const reading = readStored(studio, kind, location)
    .then(
      (stored) => studio.workspace.find(location) ?? kind.create(studio, { value: stored.value, location, stored, id }),
    )
    .finally(() => loading.delete(key));
  loading.set(key, reading);
  return reading;
}

function unknownType(studio: Studio, location: Location): ContentError {
  const extensions = creatableEditors(studio).map(({ kind }) => `.${kind.id}`);
  return new ContentError({
    code: 'unknown-type',
    message: 'The studio has no editor for this type of file.',
    remedy: `It opens pictures and ${extensions.join(', ')} files.`,
    location,
  });
}

export function revealPlace(document: StudioDocument, place: Place): void {
  showDocument(document);
  if (isDefinitionDocument(document) && place.member !== undefined) {
    const index = identitiesOf(document.value.definitions).indexOf(place.member);
    if (index >= 0) document.selectMember(index);
  }
  document.editor.reveal?.(place);
  document.studio.workspace.revealedPlace.setState({ documentId: document.id, place: { ...place } });
}

/** Shows whatever is at a location in the way that suits it, at a place if one is given. */
export async function openLocation(studio: Studio, location: Location, place?: Place): Promise<void> {
  // Unsaved work comes back first, so that no file opens twice.
  await studio.session.restored;
  const opener = openerOf(studio, location);
  if (opener && !location.entry && (await isTaken(studio, [{ path: location.path, kind: 'file' }]))) return;
  if (opener) return withPasswords(studio, () => opener.open(studio, location));
  const document = await loadDocument(studio, location);
  if (place) revealPlace(document, place);
  else showDocument(document);
  studio.host.addRecent(location.path).catch(studio.tasks.report);
}

function openerOf(studio: Studio, location: Location): Opener | undefined {
  const openers = editorFor(studio, location) ? [] : studio.extensions.flatMap(({ opener }) => opener ?? []);
  return openers.find((each) => each.accepts(location));
}

/** One that fails does not stop the others. */
export async function openItems(studio: Studio, items: readonly PathItem[]): Promise<void> {
  const [opener, ...others] = items.map(({ path, kind }) => (kind === 'file' ? openerOf(studio, { path }) : undefined));
  if (opener?.openTogether && others.length > 0 && others.every((other) => other === opener)) {
    await studio.session.restored;
    return opener
      .openTogether(
        studio,
        items.map(({ path }) => path),
      )
      .catch(studio.tasks.report);
  }
  for (const { path, kind } of items) {
    if (path === studio.folder.path) continue;
    await (kind === 'folder' ? studio.folder.open(path) : openLocation(studio, { path })).catch(studio.tasks.report);
  }
}

async function isTaken(studio: Studio, items: readonly PathItem[]): Promise<boolean> {
  for (const extension of studio.extensions) if (await extension.takeFiles?.(studio, items)) return true;
  return false;
}

/** What is dropped together may make one thing. Opening a lone file asks about that by itself. */
export async function dropItems(studio: Studio, items: readonly PathItem[]): Promise<void> {
  await studio.session.restored;
  const isLoneFile = items.length === 1 && items[0]?.kind === 'file';
  if (isLoneFile || !(await isTaken(studio, items))) await openItems(studio, items);
}

export async function goTo(studio: Studio, location: Location, place: Place): Promise<void> {
  const open = documentAt(studio, location);
  if (open) revealPlace(open, place);
  else await openLocation(studio, location, place);
}
