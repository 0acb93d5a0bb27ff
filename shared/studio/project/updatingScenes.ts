// Carries a change of something that scenes depend on to their saved files.
import type { Dependencies } from '#shared/content/dependencies';
import { canDerive, type DerivationInput } from '#shared/content/derived/derivation';
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import type { Plan } from '#shared/content/plans/plan';
import { planRewrites, type PlannedRewrite } from '#shared/content/plans/rewrites';
import type { Project } from '#shared/content/project/project';
import { locationKey, type Location } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import { countOf } from '#shared/core/text';
import type { FormatId, Members } from '#shared/formats/document';
import type { Scene } from '#shared/formats/gscn/model';
import type { Studio } from '../studio';
import { applyToProject } from './applying';
import { planLoader } from './openContent';

/** A scene, with the dependencies that it had before the change and has now. */
export interface DependentScene {
  readonly location: Location;
  readonly now: DerivationInput;
  readonly before: Dependencies;
}

export function planSceneUpdates(
  studio: Studio,
  project: Project,
  title: string,
  users: readonly DependentScene[],
  update: (user: DependentScene) => Scene,
): Promise<Plan> {
  const files = new Map<string, { location: Location; users: DependentScene[] }>();
  for (const user of users)
    memo(files, locationKey(user.location), () => ({ location: user.location, users: [] })).users.push(user);
  const rewrites = Array.from(files.values(), ({ location, users: own }): PlannedRewrite => {
    // The plan reads each file afresh.
    function member<M extends Members[FormatId]>(_: FormatId, scene: M): M {
      const user = 'layers' in scene && own.find(({ now }) => now.scene.id === scene.id);
      return user ? (update({ ...user, now: { ...user.now, scene } }) as M) : scene;
    }
    return { location, rewrite: { member }, descriptions: [title] };
  });
  return planRewrites(project, planLoader(studio), title, rewrites);
}

export function namesOfScenes(users: readonly DependentScene[]): string {
  return users.length === 1 ? `"${users[0]?.now.scene.id}"` : countOf(users.length, 'scene');
}

/** Updates and saves their derived layers. An open scene with unsaved work follows by itself. */
export async function updateDependentScenes(
  studio: Studio,
  project: Project,
  what: string,
  scenes: readonly DependentScene[],
): Promise<void> {
  const { sections } = studio;
  const update = ({ now, before }: DependentScene): Scene =>
    updateDerivedLayers(sections, { ...now, dependencies: before }, now).scene;
  const users = scenes.filter((user) => {
    const open = studio.workspace.find(user.location);
    if (open?.isDirty || open?.state.outside || !canDerive(sections, user.now)) return false;
    return canDerive(sections, { ...user.now, dependencies: user.before }) && update(user) !== user.now.scene;
  });
  if (users.length === 0) return;
  const title = `Update the ${what} of ${namesOfScenes(users)}`;
  await applyToProject(studio, await planSceneUpdates(studio, project, title, users, update));
}
