// How open documents go along with a plan, and back again.

import type { FileChange } from '#shared/content/changeSet';
import { bytesOf } from '#shared/content/plans/encoding';
import { refusal, type DocumentChange, type Plan } from '#shared/content/plans/plan';
import { readSidecar, sidecarLocation, type Content, type Sidecar } from '#shared/content/sidecar';
import { locationKey, sameLocation, type Location } from '#shared/core/location';
import { oncePerValue } from '#shared/core/memo';
import { sameValue } from '#shared/core/sameValue';
import { record, startHistory } from '#shared/editing/history';
import type { Definitions } from '#shared/formats/document';
import { mergeFavouring } from '#shared/merge/referees';
import { mergeSidecars } from '#shared/merge/sections';
import type { DefinitionDocument } from '../documents/definitionDocument';
import type { StudioDocument } from '../documents/document';
import { isDefinitionDocument } from '../documents/documentTypes';
import { savedLike } from '../storage/definitionStorage';
import type { Studio } from '../studio';
import { placeOfDocument } from './places';

/** Where a plan left a document. */
interface Mark {
  readonly value: Content;
  /** Whether the plan has a step in the document's history. */
  readonly hasStep: boolean;
  /** Of that step. */
  readonly serial: number;
  /** What counted as saved, before and after. */
  readonly savedBefore?: Content;
  readonly saved?: Content;
}

export type Marks = ReadonlyMap<StudioDocument, Mark>;

/** A plan is made for the first time, or reversed from the marks that it left. */
export type Direction = { readonly serial: number } | { readonly marks: Marks; readonly isUndo: boolean };

export interface Follower {
  readonly document: StudioDocument;
  readonly to: Location;
  /** Absent where the document only changes its place. */
  readonly change?: DocumentChange;
  readonly mark?: Mark;
  /** In a reversal: it holds just what the plan left, whatever has been saved in between. */
  readonly isAsLeft?: boolean;
  /** In a reversal: it was opened after the plan, which changed its sidecar alone, and it has steps to keep. */
  readonly takesSidecar?: boolean;
  /** Its value when the plan was checked against it. */
  readonly value: unknown;
}

function leavesAlone({ before, after, file, sidecar }: DocumentChange, { committed }: DefinitionDocument): boolean {
  return (
    file === 'kept' &&
    sameValue(before, after) &&
    (sidecar?.(committed.sidecar) ?? committed.sidecar) === committed.sidecar
  );
}

function holdsOnly({ committed, state }: DefinitionDocument, definitions: Definitions): boolean {
  return sameValue(committed.definitions, definitions) && sameValue(committed.sidecar, state.stored?.value.sidecar);
}

function changesSidecarOf({ changes }: Plan, owner: Location): boolean {
  return changes.some(({ location }) => sameLocation(location, sidecarLocation(owner)));
}

function followerOf(document: StudioDocument, plan: Plan, direction: Direction): Follower | undefined {
  const place = placeOfDocument(document);
  const change = plan.documents.find(({ from }) => sameLocation(from, place));
  const to = (change ?? plan.moves.find(({ from }) => sameLocation(from, place)))?.to;
  if (!to) return undefined;
  document.commit();
  const follower = { document, to, value: document.committed };
  const refuse = (message: string, remedy: string): never => {
    throw refusal('edited-since', message, remedy, document.location);
  };
  if (document.state.outside) refuse('Another program has changed this file.', 'Settle that in its tab first.');
  if (!change || !isDefinitionDocument(document)) return follower;
  if ('serial' in direction) {
    if (document.committed.definitions !== change.before && !sameValue(document.committed.definitions, change.before))
      refuse('It was edited while the change was being worked out.', 'Try again.');
    return { ...follower, change };
  }
  const mark = direction.marks.get(document);
  // An edit since the undo, even one that was undone too, has taken the place of the plan's step.
  const isStepLost =
    mark?.hasStep && !direction.isUndo && document.state.history.future[0]?.note.serial !== mark.serial;
  if (mark?.value === document.committed && !isStepLost) return { ...follower, change, mark, isAsLeft: true };
  const takesSidecar = !mark && changesSidecarOf(plan, place);
  // With no steps to keep, it is read again.
  const isReread = takesSidecar && !document.hasEdits && document.state.history.past.length === 0;
  if (!mark?.hasStep && !isReread && leavesAlone(change, document)) return { ...follower, takesSidecar };
  if (!mark && holdsOnly(document, change.before)) return { ...follower, change, isAsLeft: true };
  if (mark ?? document.isDirty) {
    const verb = direction.isUndo ? 'undone' : 'redone';
    refuse(
      `${plan.title} cannot be ${verb}, since ${document.name} is no longer as it left it.`,
      'Undo or redo its own edits first.',
    );
  }
  return { ...follower, change };
}

/** The open documents that a plan touches. Throws where one has work that the plan does not know of. */
export function followersOf(studio: Studio, plan: Plan, direction: Direction): Follower[] {
  return studio.workspace.state.documents.flatMap((document) => followerOf(document, plan, direction) ?? []);
}

/** Makes the reversal of a plan allow for what its documents have been through since. */
export function reversalChanges(
  { changes, documents }: Plan,
  followers: readonly Follower[],
  marks: Marks,
): FileChange[] {
  // A save with the document as the plan left it, or with edits that Redo still holds, is no reason to refuse.
  const versions = new Map(
    followers.flatMap(({ document, isAsLeft }) =>
      isAsLeft ? [[locationKey(placeOfDocument(document)), document.state.stored?.version]] : [],
    ),
  );
  // Edits that the plan saved, in a document that has closed since, live nowhere but in the file.
  const orphans = [...marks].filter(
    ([document, { savedBefore }]) => savedBefore && !followers.some((one) => one.document === document),
  );
  const ownSidecars = followers.flatMap(({ document: { location }, isAsLeft }) =>
    isAsLeft && location && !location.entry ? sidecarLocation(location).path : [],
  );
  return changes.map((change): FileChange => {
    if (ownSidecars.includes(change.location.path)) return { ...change, expected: undefined };
    const version = typeof change.expected === 'string' ? versions.get(locationKey(change.location)) : undefined;
    const current = version === undefined ? change : { ...change, expected: version };
    const target = change.kind === 'write' && documents.find(({ to }) => sameLocation(to, change.location));
    const holdsEdits =
      target &&
      !target.saved &&
      orphans.some(
        ([document, { savedBefore }]) =>
          sameLocation(document.location, target.from) && savedBefore?.definitions !== target.after,
      );
    return holdsEdits && current.kind === 'write' ? { ...current, bytes: bytesOf(target.after, target.to) } : current;
  });
}

function advance(document: DefinitionDocument, change: DocumentChange, label: string, serial: number): Mark {
  const { committed, state } = document;
  const { after, file, sidecar: changeSidecar = (same) => same } = change;
  const changed = { definitions: after, sidecar: changeSidecar(committed.sidecar) };
  const hasStep = !sameValue(changed, committed);
  const value = hasStep ? changed : committed;
  if (hasStep) {
    const note = { serial, origin: document.id, before: state.selection, after: state.selection };
    document.store.setState({ value, history: record(state.history, { label, value, note }) });
  }
  const savedBefore = state.stored?.value;
  const holdsValue = (file === 'written' && !change.saved) || savedBefore?.definitions === committed.definitions;
  const saved =
    savedBefore &&
    savedLike(value, {
      definitions: holdsValue ? value.definitions : (change.saved ?? savedBefore.definitions),
      sidecar: change.savesSidecar ? value.sidecar : changeSidecar(savedBefore.sidecar),
    });
  return { value, hasStep, serial, savedBefore, saved };
}

/** In all its steps. As a step of its own, Undo would bring back what the plan's reversal has just taken away. */
function takeSidecar(document: DefinitionDocument, sidecar: Sidecar): void {
  const { stored } = document.state;
  if (!stored) return;
  const follow = oncePerValue((content: Content): Content => {
    const sides = [stored.value.sidecar, content.sidecar, sidecar] as const;
    const { merged } = mergeFavouring('ours', (referee) => mergeSidecars(document.studio.sections, sides, referee));
    return merged === content.sidecar ? content : { ...content, sidecar: merged };
  });
  document.rewrite(follow);
  document.store.setState({ stored: { ...stored, value: follow(stored.value) } });
}

function reverse(document: DefinitionDocument, { file }: DocumentChange, mark: Mark, isUndo: boolean): Mark {
  const savedBefore = document.state.stored?.value;
  if (mark.hasStep) document.travel(isUndo ? -1 : 1);
  const value = document.committed;
  let saved = file === 'kept' && savedBefore !== mark.saved ? savedBefore : mark.savedBefore;
  if (saved && file === 'written') saved = savedLike(value, { ...saved, definitions: value.definitions });
  return { ...mark, value, savedBefore, saved };
}

/**
 * Call once the files have changed. It reads what it needs, and returns the function that updates all the documents in
 * one go. That gives the marks from which the plan can be reversed.
 */
export async function prepareFollowing(
  studio: Studio,
  followers: readonly Follower[],
  label: string,
  direction: Direction,
): Promise<() => Marks> {
  const prepared = await Promise.all(
    followers.map(async (follower) => {
      const { document, to, change, mark } = follower;
      const version = document.location && (await studio.host.reader.stat(to))?.version;
      // It was opened after the plan, so its history has no way back.
      const reread =
        change && !mark && 'marks' in direction ? await document.kind.read(document.studio, to) : undefined;
      const sidecar = follower.takesSidecar ? await readSidecar(studio.host.reader, to) : undefined;
      return { ...follower, version, reread, sidecar: sidecar?.notices.length === 0 ? sidecar.sidecar : undefined };
    }),
  );
  return () => {
    const marks = new Map<StudioDocument, Mark>();
    for (const { document, to, change, mark, value, version, reread, sidecar } of prepared) {
      if (sidecar && isDefinitionDocument(document) && !document.inGesture) takeSidecar(document, sidecar);
      const { location, selection } = document.state;
      let { stored } = document.state;
      const isEdited = document.committed !== value || document.inGesture;
      // With its old version, the edited document is then offered the choice that any outside change gets.
      if (stored && version && !(change && isEdited)) stored = { ...stored, version };
      if (reread && !isEdited) {
        const note = { serial: 0, origin: document.id, before: selection, after: selection };
        document.store.setState({ value: reread.value, history: startHistory('Opened', reread.value, note) });
        stored = reread;
      } else if (change && !isEdited && isDefinitionDocument(document)) {
        const next =
          'serial' in direction
            ? advance(document, change, label, direction.serial)
            : mark && reverse(document, change, mark, direction.isUndo);
        if (next) marks.set(document, next);
        if (stored && next?.saved) stored = { ...stored, value: next.saved };
      }
      if (location) document.store.setState({ location: sameLocation(location, to) ? location : to, stored });
    }
    return marks;
  };
}
