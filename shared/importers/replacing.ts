// What an import does to the files that are there. Dialogs need this without loading any importer.

/**
 * - `same`: it holds this already.
 * - `kept`: it has been edited here, and its source has not changed.
 * - `updated`: its source has changed, and it has not been edited.
 * - `merged`: both have changed, in different places.
 * - `extended`: it only gains something, as the project file gains types.
 * - `different`: writing it loses something, so the user must agree.
 */
export type DestinationState = 'new' | 'same' | 'kept' | 'updated' | 'merged' | 'extended' | 'different';

/** A file as it will be, and what lies in its place now. */
export interface Destination {
  readonly file: PlannedFile;
  readonly state: DestinationState;
  /** Of the file that is there. */
  readonly version?: string;
  /** What replacing it loses. */
  readonly loss?: string;
}

export interface PlannedImport extends Omit<ImportPlan, 'files'> {
  readonly folder: string;
  readonly destinations: readonly Destination[];
  /** The folder's hidden record of its imports, where that changes. */
  readonly record?: Destination;
}

export function changesFile({ state }: Destination): boolean {
  return state !== 'same' && state !== 'kept';
}

/** The folder that holds all that is written. The project file may lie above the output. */
export function writtenFolderOf({ folder, destinations }: PlannedImport): string {
  const outside = destinations.find(({ file }) => isProjectFile(file) && !isInside(folder, file.path));
  return outside ? folderOf(outside.file.path) : folder;
}

import type { Diagnostic, Failure } from '#shared/core/diagnostics';
import { isProjectFile } from '../content/projectFile';
import { folderOf, isInside } from '../core/paths';
import type { ImportPlan, PlannedFile } from './plan';

/** An import with errors has left something out, which a file that is there may still hold. */
export function refusalToReplace(
  destinations: readonly Destination[],
  report: readonly Diagnostic[],
): Failure | undefined {
  const replaced = destinations.find(({ state }) => state === 'different' || state === 'updated' || state === 'merged');
  if (!replaced || report.every(({ severity }) => severity !== 'error')) return undefined;
  return {
    code: 'exists',
    message: 'An import with errors replaces no file.',
    remedy: 'Mend the errors, or choose another folder.',
    location: { path: replaced.file.path },
  };
}
