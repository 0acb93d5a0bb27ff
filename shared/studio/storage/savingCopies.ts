// Save As leaves the original where it is, so the document becomes a copy: with its own names, and its own sprites.
import type { Content } from '#shared/content/sidecar';
import { isWithin } from '#shared/content/walk';
import { baseFolderOf, nameOf, sameLocation, type Location } from '#shared/core/location';
import { sameCaseless } from '#shared/core/text';
import { Copying, spriteContentFor, type SceneCopies } from '#shared/editing/copying';
import type { History } from '#shared/editing/history';
import { identitiesOf, type FormatId } from '#shared/formats/document';
import { DefinitionDocument } from '../documents/definitionDocument';
import type { StepNote, StudioDocument } from '../documents/document';
import { attachSpriteSets, spriteDocumentsOf } from '../documents/spriteSets';
import { addCompanion, removeCompanion } from '../documents/workspace';
import { sceneCopiesOf, spriteRenewal } from '../project/duplicating';
import { placeOfDocument } from '../project/places';
import type { Studio } from '../studio';

export interface SavedCopy {
  /** What a value of the document is in the new place. It gives one result for one value. */
  convert(content: Content): Content;
  /** Call once the new file is written. */
  adopt(): void;
}

/** A change to the whole project was made to the original, and cannot be undone or redone in the copy. */
function historyOfCopy<F extends FormatId>(
  document: DefinitionDocument<F>,
  convert: (content: Content<F>) => Content<F>,
): History<Content<F>, StepNote> {
  const { past, present, future } = document.state.history;
  const isProjectStep = ({ note }: typeof present): boolean => document.studio.history.isProjectSerial(note.serial);
  const start = Math.max(0, [...past, present].findLastIndex(isProjectStep));
  const end = future.findIndex(isProjectStep);
  const converted = (step: typeof present): typeof present => {
    const note = { ...step.note, serial: isProjectStep(step) ? 0 : step.note.serial };
    return { ...step, value: convert(step.value), note };
  };
  return {
    past: past.slice(start).map(converted),
    present: converted(present),
    future: (end < 0 ? future : future.slice(0, end)).map(converted),
  };
}

/** Whether a game could meet both the original and the copy. A loose file stands in for a packed one of its name. */
async function wouldClash({ host, folder }: Studio, from: Location, to: Location): Promise<boolean> {
  if ((from.entry && sameCaseless(nameOf(from), nameOf(to))) || !(await host.reader.stat(from))) return false;
  const root = folder.path;
  const shareProject = root !== undefined && isWithin(root, from.path) && isWithin(root, to.path);
  return shareProject || baseFolderOf(from) === baseFolderOf(to);
}

/** The sets of the original stay as they are saved. Their unsaved edits go with the copy. */
function replaceSpriteSets(
  scene: DefinitionDocument,
  sets: readonly DefinitionDocument<'gspr'>[],
  scenes: SceneCopies,
): void {
  for (const original of sets) {
    // The copy has no place yet, so the paths in its sidecar become absolute.
    const scope = {
      sections: scene.studio.sections,
      from: placeOfDocument(original),
      to: { path: '' },
    };
    const history = historyOfCopy(original, (content) => spriteContentFor(content, scenes, scope));
    const values = [...history.past, history.present, ...history.future].map(({ value }) => value);
    removeCompanion(scene, original);
    if (!values.some(({ definitions }) => definitions.members.some(({ sprites }) => sprites.length > 0))) continue;
    const copy = new DefinitionDocument(scene.studio, original.kind, { value: history.present.value });
    copy.store.setState({ history });
    addCompanion(scene, copy, true);
  }
}

export async function prepareCopy(document: DefinitionDocument, from: Location, to: Location): Promise<SavedCopy> {
  const { studio, format } = document;

  await attachSpriteSets(document);
  const isRenamed = await wouldClash(studio, from, to);
  const copying = new Copying(await studio.index.around(from), (location) =>
    sameLocation(location, from) ? to : location,
  );
  // A name that has been given since the last save is not the original's.
  if (isRenamed)
    copying.renameAll(format, from, identitiesOf((document.state.stored?.value ?? document.committed).definitions));
  const renew = isRenamed && format === 'gspr' ? await spriteRenewal(studio, from) : undefined;
  const converted = new WeakMap<Content, Content>();

  function convert(content: Content): Content {
    const result = converted.get(content) ?? copying.copyOf(renew?.(content) ?? content, from, to);
    converted.set(content, result);
    return result;
  }

  function adopt(): void {
    const scenes = sceneCopiesOf(copying, document.committed.definitions, from, to);
    const isParted = isRenamed || baseFolderOf(from) !== baseFolderOf(to);
    // A set that has been moved away from the scene is no longer part of it.
    const sets = spriteDocumentsOf(document);
    const isNear = ({ location }: StudioDocument): boolean =>
      !location || baseFolderOf(location) === baseFolderOf(from);
    document.commit();
    const history = historyOfCopy(document, convert);
    document.store.setState({ history, value: history.present.value, location: to });
    if (isParted) replaceSpriteSets(document, sets.filter(isNear), scenes);
    const names = [...scenes.ids].flatMap(([old, name]) => (old === name ? [] : `"${name}"`));
    if (names.length === 0) return;
    const message = `The copy is called ${new Intl.ListFormat('en-GB').format(names.slice(0, 5))}${names.length > 5 ? ' and so on' : ''}, so that a game can tell it from ${nameOf(from)}.`;
    studio.prompts.notify({ message });
  }
  return { convert, adopt };
}
