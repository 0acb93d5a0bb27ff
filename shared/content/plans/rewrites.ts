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
  /** Gives files as they are on disk. With it, unsaved edits are rewritten too, and stay unsaved. */
  readonly saved?: DefinitionLoader;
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
  for (const { location, rewrite, descriptions, saved } of rewrites) {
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
    const hasEdits = version !== null && project.isUnsaved(location);
    const onDisk = hasEdits && saved ? await saved.load(format, location) : undefined;
    const written = onDisk ? rewriteDefinitions(onDisk, rewrite) : after;
    const file = written === (onDisk ?? before) ? 'kept' : 'written';
    const savesSidecar = file === 'written' && hasEdits && !onDisk;
    documents.push({
      from: location,
      to: location,
      before,
      after,
      file,
      sidecar,
      savesSidecar,
      saved: onDisk && written,
    });
    if (savesSidecar) await sidecars.saveAlong(location, loader, sidecar);
    else if (project.hasSidecar(location) || rewrite.sidecar) await sidecars.edit(location, sidecar);
    if (file === 'kept') continue;
    if (!onDisk) warnings.push(...unsavedWarning(project, location));
    changes.push({ kind: 'write', location, bytes: bytesOf(written, location), expected: version });
  }
  warnings.push(...sidecars.warnings);
  return { title, steps, warnings, changes: [...changes, ...sidecars.changes()], documents, projectFiles, moves: [] };
}
