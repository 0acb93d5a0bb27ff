import { folderOf } from '../../core/paths';
import { sameValue } from '../../core/sameValue';
import type { FileChange } from '../changeSet';
import type { DefinitionLoader } from '../dependencies';
import type { Project } from '../project/project';
import { encodeProjectData, loadProjectFile, type ProjectData } from '../projectFile';
import type { Move } from './plan';

/** What a plan does to a project file. It is written with any unsaved edits. */
export interface ProjectFileChange extends Move {
  readonly before: ProjectData;
  readonly after: ProjectData;
  /** Whether `before` had unsaved edits when the plan was first made. */
  readonly savesEdits: boolean;
}

/** The write, and what an open editor must follow. Undefined if `change` leaves the data as it is. */
export async function planProjectFile(
  project: Pick<Project, 'isUnsaved'>,
  loader: DefinitionLoader,
  { from, to }: Move,
  change: (data: ProjectData) => ProjectData,
): Promise<{ write: FileChange; projectFile: ProjectFileChange } | undefined> {
  // The version is taken first, so that a save in between makes the plan fail and is not overwritten.
  const expected = (await loader.reader.stat(from))?.version ?? null;
  const { data: before } = await loadProjectFile(loader, folderOf(from.path));
  const after = change(before);
  if (sameValue(before, after)) return undefined;
  return {
    write: { kind: 'write', location: to, bytes: [encodeProjectData(after)], expected },
    projectFile: { from, to, before, after, savesEdits: project.isUnsaved(from) },
  };
}
