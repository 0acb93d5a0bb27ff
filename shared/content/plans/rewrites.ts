import type { Location } from '../../core/location';
import type { FileChange } from '../changeSet';
import type { DefinitionLoader } from '../dependencies';
import type { Project } from '../project/project';
import { isProjectFile, rewriteProjectData } from '../projectFile';
import { rewriteDefinitions, rewriteSidecar, type Rewrite } from '../rewrite';
import type { Sidecar } from '../sidecar';
import { loadCurrent, unreadableWarnings, unsavedWarning } from './documents';
import { bytesOf } from './encoding';
import type { DocumentChange, Plan, PlanStep } from './plan';
import { planProjectFile, type ProjectFileChange } from './projectFile';
import { SidecarEdits } from './sidecars';

/** A document that stays where it is, and what becomes of its references. */
export interface PlannedRewrite {
  readonly location: Location;
  readonly rewrite: Rewrite;
  /** For the list that the user is shown. */
  readonly descriptions: readonly string[];
}

/** A file is written only where its own members change, and a sidecar only where its data does. */
export async function planRewrites(
  project: Project,
  loader: DefinitionLoader,
  title: string,
  rewrites: readonly PlannedRewrite[],
): Promise<Plan> {
  const steps: PlanStep[] = [];
  const warnings = unreadableWarnings(project);
  const changes: FileChange[] = [];
  const documents: DocumentChange[] = [];
  const projectFiles: ProjectFileChange[] = [];
  const sidecars = new SidecarEdits(loader.reader);
  for (const { location, rewrite, descriptions } of rewrites) {
    const scope = { sections: project.sections, from: location };
    const planned =
      isProjectFile(location) &&
      (await planProjectFile(project, loader, { from: location, to: location }, (data) =>
        rewriteProjectData(data, rewrite, scope),
      ));
    if (planned) {
      steps.push(...descriptions.map((description) => ({ location, description })));
      warnings.push(...unsavedWarning(project, location));
      changes.push(planned.write);
      projectFiles.push(planned.projectFile);
    }
    const format = project.documentAt(location)?.format;
    if (!format) continue;
    const { definitions: before, version } = await loadCurrent(project, loader, format, location);
    const after = rewriteDefinitions(before, rewrite);
    const sidecar = (old: Sidecar): Sidecar => rewriteSidecar(old, format, rewrite, scope);
    steps.push(...descriptions.map((description) => ({ location, description })));
    const savesSidecar = after !== before && version !== null && project.isUnsaved(location);
    documents.push({
      from: location,
      to: location,
      before,
      after,
      file: after === before ? 'kept' : 'written',
      sidecar,
      savesSidecar,
    });
    if (savesSidecar) await sidecars.saveAlong(location, loader, sidecar);
    else if (project.hasSidecar(location)) await sidecars.edit(location, sidecar);
    if (after === before) continue;
    warnings.push(...unsavedWarning(project, location));
    changes.push({ kind: 'write', location, bytes: bytesOf(after, location), expected: version });
  }
  warnings.push(...sidecars.warnings);
  return { title, steps, warnings, changes: [...changes, ...sidecars.changes()], documents, projectFiles, moves: [] };
}
