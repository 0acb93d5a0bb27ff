// What the plans that rewrite existing documents have in common.

import type { Diagnostic } from '../../core/diagnostics';
import type { Location } from '../../core/location';
import { identitiesOf, type Definitions, type FormatId } from '../../formats/document';
import type { DefinitionLoader } from '../dependencies';
import type { Project } from '../project/project';
import { lockedArchives } from '../project/queries';
import { isLocked } from '../project/summary';
import { refusal, warning } from './plan';

/** The version is taken first, so that a save in between makes the plan fail and is not overwritten. */
export async function loadCurrent(
  project: Project,
  loader: DefinitionLoader,
  format: FormatId,
  location: Location,
): Promise<{ definitions: Definitions; version: string | null }> {
  const version = (await loader.reader.stat(location))?.version ?? null;
  const definitions = await loader.load(format, location);
  const indexed = project.documentAt(location)?.members.map(({ identity }) => identity);
  if (JSON.stringify(indexed) === JSON.stringify(identitiesOf(definitions))) return { definitions, version };
  throw refusal('conflict', 'The file changed while the change was being worked out.', 'Try again.', location);
}

export function unreadableWarnings(project: Project): Diagnostic[] {
  const unreadable = [...project.content.documents.values()].flatMap((document) => {
    const { location, problem } = document;
    const message = `This file cannot be read, so references in it are not changed. ${problem?.message}`;
    return problem && !isLocked(document) ? [warning('unreadable', message, location, problem.remedy)] : [];
  });
  const locked = lockedArchives(project).map((path) =>
    warning('locked', 'This archive is locked, so references in it are not changed.', { path }, 'Unlock it first.'),
  );
  return [...locked, ...unreadable];
}

export function unsavedNote(location: Location): Diagnostic {
  return {
    severity: 'note',
    code: 'unsaved',
    message: 'Its unsaved edits are saved along with this change.',
    location,
  };
}

export function unsavedWarning(project: Project, location: Location): Diagnostic[] {
  return project.isUnsaved(location) ? [unsavedNote(location)] : [];
}
