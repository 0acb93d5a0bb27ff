// Carries saved rules to the scenes of the project that are not being edited.
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import type { ProjectData, ProjectFile } from '#shared/content/projectFile';
import { resolveMember } from '#shared/content/resolve';
import { sameLocation } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { GROUND_SECTION } from '#shared/editing/rules/ground';
import { RULE_SETS_SECTION } from '#shared/editing/rules/model';
import type { StudioDocument } from '../documents/document';
import { isProjectDocument } from '../documents/projectDocument';
import { isUntitled } from '../project/places';
import { updateDependentScenes, type DependentScene } from '../project/updatingScenes';
import type { Studio } from '../studio';

async function redrawSavedScenes(studio: Studio, old: ProjectFile): Promise<void> {
  const { library, sections } = studio;
  const project = await studio.index.around(old.location, { trustsWatching: true });
  const scenes: DependentScene[] = [];
  for (const { format, location, problem } of project.content.documents.values()) {
    if (format !== 'gscn' || problem || isUntitled(location) || !project.hasSidecar(location)) continue;
    const { sidecar } = await library.loadSidecar(location);
    if (![...sidecar.values()].some((own) => GROUND_SECTION.name in own)) continue;
    for (const scene of (await library.load('gscn', location)).members) {
      const current = { scene, sidecar, dependencies: await resolveMember(library, 'gscn', scene, location) };
      if (!sameLocation(current.dependencies.project?.location, old.location)) continue;
      const before = { ...current.dependencies, project: old };
      // The walls need the collision of any art that the new rules bring in.
      const drawn = updateDerivedLayers(sections, { ...current, dependencies: before }, current).scene;
      const dependencies = await resolveMember(library, 'gscn', drawn, location);
      scenes.push({ location, before, now: { ...current, dependencies } });
    }
  }
  await updateDependentScenes(studio, project, 'art', scenes);
}

export function watchRuleSets(studio: Studio): void {
  const { workspace, tasks } = studio;
  const stored = new WeakMap<StudioDocument, { now?: ProjectData; before?: ProjectData }>();
  workspace.documentChanged.subscribe((document) => {
    if (!isProjectDocument(document)) return;
    const [last, now] = [stored.get(document), document.state.stored?.value];
    if (last?.now !== now) stored.set(document, { now, before: last?.now });
  });
  workspace.documentSaved.subscribe((document) => {
    const { location } = document;
    const { now, before } = stored.get(document) ?? {};
    stored.set(document, { now });
    if (!location || !now || !before || sameValue(now[RULE_SETS_SECTION.name], before[RULE_SETS_SECTION.name])) return;
    tasks.run(() => redrawSavedScenes(studio, { location, data: before }));
  });
}
