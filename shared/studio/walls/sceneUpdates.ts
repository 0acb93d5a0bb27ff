// Carries a tilesheet's new collision to the scenes of the project that use it.
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import type { Plan } from '#shared/content/plans/plan';
import type { Project } from '#shared/content/project/project';
import { findUses } from '#shared/content/project/queries';
import { resolveMember } from '#shared/content/resolve';
import { locationKey, type Location } from '#shared/core/location';
import { countOf } from '#shared/core/text';
import { countTilesIgnoringCollision, withFrameCollision } from '#shared/editing/scene/frameCollision';
import type { Scene } from '#shared/formats/gscn/model';
import type { Tilesheet } from '#shared/formats/gts/model';
import { applyToProject } from '../project/applying';
import { isUntitled } from '../project/places';
import { isRoutine } from '../project/renaming';
import { reviewPlan } from '../project/reviewing';
import { namesOfScenes, planSceneUpdates, updateDependentScenes, type DependentScene } from '../project/updatingScenes';
import type { Notice } from '../prompts';
import type { Studio } from '../studio';
import { withOldSheets } from './unsavedScenes';

type Sheets = readonly Tilesheet[];

async function usersOf(studio: Studio, project: Project, location: Location, old: Sheets): Promise<DependentScene[]> {
  const { library } = studio;
  const uses = old.flatMap(({ name }) => findUses(project, { kind: 'tilesheet', location, name }));
  const places = new Map(
    uses.flatMap((use) => (use.format === 'gscn' ? [[locationKey(use.location), use.location]] : [])),
  );
  const users: DependentScene[] = [];
  for (const place of places.values()) {
    if (isUntitled(place)) continue;
    // Problems tells of a scene that cannot be read.
    const definitions = await library.load('gscn', place).catch(() => undefined);
    const { sidecar } = await library.loadSidecar(place);
    for (const scene of definitions?.members ?? []) {
      const dependencies = await resolveMember(library, 'gscn', scene, place);
      users.push({
        location: place,
        now: { scene, sidecar, dependencies },
        before: withOldSheets(dependencies, location, old),
      });
    }
  }
  return users;
}

/** After a save. */
export async function updateSavedScenes(studio: Studio, location: Location, old: Sheets): Promise<void> {
  const project = await studio.index.around(location, { trustsWatching: true });
  await updateDependentScenes(studio, project, 'walls', await usersOf(studio, project, location, old));
}

function countIgnoring({ now }: DependentScene, dependencies = now.dependencies): number {
  return countTilesIgnoringCollision(now.scene, dependencies);
}

async function updateOlderTiles(studio: Studio, location: Location, sheets: Sheets): Promise<void> {
  function update({ now }: DependentScene): Scene {
    const scene = withFrameCollision(now.scene, now.dependencies);
    return updateDerivedLayers(studio.sections, now, { ...now, scene }).scene;
  }
  async function make(): Promise<Plan> {
    const project = await studio.index.around(location);
    const users = (await usersOf(studio, project, location, sheets)).filter((user) => countIgnoring(user) > 0);
    return planSceneUpdates(
      studio,
      project,
      `Give the tiles of ${namesOfScenes(users)} their frames’ collision`,
      users,
      update,
    );
  }
  const plan = await reviewPlan(studio, make, 'Update', isRoutine);
  if (plan && plan.changes.length > 0) await applyToProject(studio, plan);
}

/** The notice that offers to update older tiles, if more of them ignore their frames' collision than did. */
export async function offerForOlderTiles(studio: Studio, location: Location, old: Sheets): Promise<Notice | undefined> {
  const project = await studio.index.around(location, { trustsWatching: true });
  const all = await usersOf(studio, project, location, old);
  if (!all.some((user) => countIgnoring(user) > countIgnoring(user, user.before))) return undefined;
  const users = all.filter((user) => countIgnoring(user) > 0);
  const count = users.reduce((sum, user) => sum + countIgnoring(user), 0);
  return {
    severity: 'warning',
    message: `This collision does not reach ${countOf(count, 'older tile')} in ${namesOfScenes(users)}.`,
    actions: [{ label: 'Update and Save', run: () => studio.tasks.run(() => updateOlderTiles(studio, location, old)) }],
  };
}
