import { ContentError, type Diagnostic } from '../../core/diagnostics';
import { LIMITS } from '../../core/limits';
import { isArchivePath, locationKey, sameLocation, type Location } from '../../core/location';
import { folderOf } from '../../core/paths';
import type { ContentReader } from '../../core/reader';
import { sameCaseless } from '../../core/text';
import { formatOf, type Definitions } from '../../formats/document';
import type { FileChange } from '../changeSet';
import { isProjectFile } from '../projectFile';
import { reversedRemapping, type Remapping } from '../remapping';
import { reversedRenaming, type Renaming } from '../renaming';
import { isSidecar, type Sidecar } from '../sidecar';
import { bytesOf } from './encoding';
import type { ProjectFileChange } from './projectFile';

/** One line of the list that is shown before anything is changed. */
export interface PlanStep {
  /** Where the file is now, or for a new one where it will be. */
  readonly location: Location;
  readonly description: string;
}

export interface Move {
  readonly from: Location;
  readonly to: Location;
}

/** What an open editor must do: follow its document to `to`, and take `after` as its value. */
export interface DocumentChange extends Move {
  readonly before: Definitions;
  readonly after: Definitions;
  /**
   * `written`: the file will hold `after`, unsaved edits included. `kept`: it keeps its bytes, and they stay unsaved.
   * `restored`: it gets back the bytes that it had before the plan that this one reverses.
   */
  readonly file: 'written' | 'kept' | 'restored';
  /** What is done to its studio data on disk, to be done to the unsaved as well. A reversing plan only has its like. */
  readonly sidecar?: (sidecar: Sidecar) => Sidecar;
  /** Set where the sidecar is written with its unsaved edits too. */
  readonly savesSidecar?: boolean;
  /** Set where unsaved edits stay unsaved: what the file will hold in place of `after`. */
  readonly saved?: Definitions;
}

/** A change to several files, worked out and not yet made. */
export interface Plan {
  /** Names the undo step. */
  readonly title: string;
  readonly steps: readonly PlanStep[];
  readonly warnings: readonly Diagnostic[];
  readonly changes: readonly FileChange[];
  readonly documents: readonly DocumentChange[];
  readonly projectFiles?: readonly ProjectFileChange[];
  /** Every file and entry that changes its place, pictures too. */
  readonly moves: readonly Move[];
  /** For what editors have in hand to follow. */
  readonly renaming?: Renaming;
  readonly remapping?: Remapping;
}

export function refusal(code: string, message: string, remedy: string, location?: Location): ContentError {
  return new ContentError({ code, message, remedy, location });
}

export function warning(code: string, message: string, location?: Location, remedy?: string): Diagnostic {
  return { severity: 'warning', code, message, remedy, location };
}

/**
 * Applies a plan through `apply`, which makes all of its changes or none, and returns the plan that takes it back.
 * That one is refused if it would lose a change made since; applying it in turn gives the plan for redo.
 */
export async function applyPlan(
  plan: Plan,
  reader: ContentReader,
  apply: (changes: FileChange[]) => Promise<unknown>,
): Promise<Plan> {
  const encoded = new Set<DocumentChange>();
  const inverse = await invert(plan, reader, encoded);
  await apply([...plan.changes]);
  const carried = new Set(
    inverse.flatMap((change) =>
      change.kind === 'copy' && goesAsItIs(change.from, change.location) ? [locationKey(change.from)] : [],
    ),
  );
  const changes: FileChange[] = [];
  for (const change of inverse) {
    const stat = await reader.stat(change.location);
    if (stat?.kind === 'folder') changes.push(change);
    else if (change.kind === 'delete')
      changes.push(carried.has(locationKey(change.location)) ? change : { ...change, expected: stat?.version });
    else changes.push({ ...change, expected: stat?.version ?? null });
  }
  return {
    ...plan,
    warnings: [],
    changes,
    documents: plan.documents.map((one) => ({
      ...one,
      from: one.to,
      to: one.from,
      before: one.after,
      after: one.before,
      file: one.file === 'kept' ? 'kept' : encoded.has(one) ? 'written' : 'restored',
    })),
    projectFiles: plan.projectFiles?.map((one) => ({
      ...one,
      from: one.to,
      to: one.from,
      before: one.after,
      after: one.before,
    })),
    moves: plan.moves.map(({ from, to }) => ({ from: to, to: from })),
    renaming: plan.renaming && reversedRenaming(plan.renaming),
    remapping: plan.remapping && reversedRemapping(plan.remapping),
  };
}

/** Whether a file can be moved back whatever has been done to it since: no path in it would change its meaning. */
function goesAsItIs(from: Location, to: Location): boolean {
  if (!from.entry && isArchivePath(from.path)) return false;
  return folderOf(from.path) === folderOf(to.path) || (!formatOf(from) && !isSidecar(from) && !isProjectFile(from));
}

/** `encoded` takes the documents whose old bytes are too many to keep. */
async function invert(
  { changes, documents, moves }: Plan,
  reader: ContentReader,
  encoded: Set<DocumentChange>,
): Promise<FileChange[]> {
  // On a caseless disk, the new name of a change of case seems taken already.
  const respelled = new Set(
    moves.flatMap(({ from, to }) => (!from.entry && !to.entry && sameCaseless(from.path, to.path) ? [to.path] : [])),
  );
  const exists = async (location: Location): Promise<boolean> => (await reader.stat(location)) !== undefined;
  const editedArchives = new Set(changes.flatMap(({ location }) => (location.entry ? [location.path] : [])));
  const copies = new Map<string, Location>();
  for (const change of changes) {
    const staysIntact = change.location.entry !== undefined || !editedArchives.has(change.location.path);
    if (change.kind === 'copy' && staysIntact) copies.set(locationKey(change.from), change.location);
  }

  const inverse = new Map<string, FileChange>();
  for (const { kind, location, expected } of changes) {
    const archive: Location = { path: location.path };
    // An archive that the plan makes goes as a whole.
    const place = location.entry && !(await exists(archive)) ? archive : location;
    const isNew = expected === null || (!place.entry && respelled.has(place.path));
    const stat = isNew ? undefined : await reader.stat(place);
    const copy = kind === 'delete' ? copies.get(locationKey(place)) : undefined;
    if (stat?.kind === 'folder') continue;
    let change: FileChange;
    if (!stat) change = { kind: 'delete', location: place };
    else if (copy) change = { kind: 'copy', from: copy, location: place };
    else {
      // The very bytes where that is affordable, so that an undo leaves no trace in version control.
      const document = documents.find(({ from }) => sameLocation(from, place));
      const isHuge = document !== undefined && stat.size > LIMITS.definitionFileBytes;
      if (isHuge) encoded.add(document);
      change = {
        kind: 'write',
        location: place,
        bytes: isHuge ? bytesOf(document.before, place) : [await reader.read(place)],
      };
    }
    inverse.set(locationKey(place), change);
  }
  // Folders that the plan makes go again, if they are still empty by then.
  const made = new Set<string>();
  for (const folder of new Set(
    changes.flatMap(({ kind, location }) => (kind === 'delete' ? [] : [folderOf(location.path)])),
  )) {
    let top: string | undefined;
    for (let path = folder; path !== top && !(await exists({ path })); path = folderOf(path)) top = path;
    if (top !== undefined) made.add(top);
  }
  return [...inverse.values(), ...Array.from(made, (path): FileChange => ({ kind: 'delete', location: { path } }))];
}
