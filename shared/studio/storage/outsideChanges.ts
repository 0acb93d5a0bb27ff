// What happens when another program changes, half-writes or deletes an open file.

import { sidecarLocation } from '#shared/content/sidecar';
import { diagnosticOf } from '#shared/core/diagnostics';
import { sameValue } from '#shared/core/sameValue';
import { UNKNOWN_VERSION, type OutsideChange, type StudioDocument } from '../documents/document';
import { readStored } from '../documents/opening';
import { ABSENT_VERSION } from '../documents/projectDocument';
import type { Studio } from '../studio';
import { isAffected } from './fileChanges';

function mark(document: StudioDocument, outside: OutsideChange | undefined): void {
  if (outside || document.state.outside) document.store.setState({ outside });
}

function hasOwnChanges(document: StudioDocument): boolean {
  return document.inGesture || document.hasEdits;
}

async function check(document: StudioDocument): Promise<void> {
  const { location, stored } = document.state;
  if (!location) return;
  try {
    const stat = await document.studio.host.reader.stat(location);
    if (!stat && !document.kind.hasFixedPlace) return mark(document, { kind: 'deleted' });
    if ((stat?.version ?? ABSENT_VERSION) === stored?.version)
      return mark(document, (await document.followSidecar()) ? undefined : { kind: 'changed' });
    const onDisk = await document.kind.read(document.studio, location);
    if (document.location !== location) return;
    // Judged after the read, during which the user may have gone on working.
    if (!hasOwnChanges(document)) return document.reload(onDisk);
    // Version control and sync tools rewrite files with the content that they had.
    const isRewritten = stored && stored.version !== UNKNOWN_VERSION && sameValue(onDisk.value, stored.value);
    if (isRewritten) document.store.setState({ stored: { ...stored, version: onDisk.version }, outside: undefined });
    else if (!document.mergeWith(onDisk)) mark(document, { kind: 'changed' });
  } catch (error) {
    mark(document, { kind: 'unreadable', problem: diagnosticOf(error, location) });
  }
}

/** Compares a document with its file, after any save of it that is under way. */
export function checkAgainstDisk(document: StudioDocument): Promise<void> {
  return document.inTurn(() => check(document));
}

export function followOutsideChanges(studio: Studio): void {
  studio.files.changed.subscribe((changed) => {
    for (const document of studio.workspace.state.documents) {
      const { location } = document;
      if (location && [location, sidecarLocation(location)].some(({ path }) => isAffected(path, changed)))
        studio.tasks.run(() => checkAgainstDisk(document));
    }
  });
}

/** Shows the file's version. The user's own stays one Undo away. */
export function takeDiskVersion(document: StudioDocument): Promise<void> {
  return document.inTurn(async () => {
    if (document.location) document.reload(await readStored(document.studio, document.kind, document.location));
  });
}

/** Keeps the user's version, so that the next save replaces the file's. That one stays one Undo away. */
export async function keepOwnVersion(document: StudioDocument): Promise<void> {
  await document.inTurn(async () => {
    if (!document.location) return;
    const onDisk = await readStored(document.studio, document.kind, document.location);
    const own = document.value;
    document.reload(onDisk);
    document.edit('Keep my version', () => own);
  });
}
