// Carries a tilesheet's new collision to the scenes of the project that use it.
import type { Dependencies } from '#shared/content/dependencies';
import { canDerive, type DerivationInput } from '#shared/content/derived/derivation';
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import type { Plan } from '#shared/content/plans/plan';
import { planRewrites, type PlannedRewrite } from '#shared/content/plans/rewrites';
import type { Project } from '#shared/content/project/project';
import { findUses } from '#shared/content/project/queries';
import { resolveMember } from '#shared/content/resolve';
import { locationKey, sameLocation, type Location } from '#shared/core/location';
import { memo } from '#shared/core/memo';
import { countOf } from '#shared/core/text';
import { countTilesIgnoringCollision, withFrameCollision } from '#shared/editing/scene/frameCollision';
import type { FormatId, Members } from '#shared/formats/document';
import type { Scene } from '#shared/formats/gscn/model';
import type { Tilesheet } from '#shared/formats/gts/model';
import { applyToProject } from '../project/applying';
import { planLoader } from '../project/openContent';
import { isUntitled } from '../project/places';
import { isRoutine } from '../project/renaming';
import { reviewPlan } from '../project/reviewing';
import type { Notice } from '../prompts';
import type { Studio } from '../studio';

type Sheets = readonly Tilesheet[];

/** A scene that uses the tilesheet, with the dependencies that it had before the change and has now. */
interface SheetUser {
  readonly location: Location;
  readonly now: DerivationInput;
  readonly before: Dependencies;
}

async function usersOf(studio: Studio, project: Project, location: Location, old: Sheets): Promise<SheetUser[]> {
  const { library } = studio;
  const uses = old.flatMap(({ name }) => findUses(project, { kind: 'tilesheet', location, name }));
  const places = new Map(
    uses.flatMap((use) => (use.format === 'gscn' ? [[locationKey(use.location), use.location]] : [])),
  );
  const users: SheetUser[] = [];
  for (const place of places.values()) {
    if (isUntitled(place)) continue;
    // Problems tells of a scene that cannot be read.
    const definitions = await library.load('gscn', place).catch(() => undefined);
    const { sidecar } = await library.loadSidecar(place);
    for (const scene of definitions?.members ?? []) {
      const dependencies = await resolveMember(library, 'gscn', scene, place);
      const tilesheets = new Map(dependencies.tilesheets);
      for (const member of old) {
        const found = tilesheets.get(member.name);
        if (found && sameLocation(found.location, location)) tilesheets.set(member.name, { ...found, member });
      }
      users.push({ location: place, now: { scene, sidecar, dependencies }, before: { ...dependencies, tilesheets } });
    }
  }
  return users;
}

function planUpdates(
  studio: Studio,
  project: Project,
  title: string,
  users: readonly SheetUser[],
  update: (user: SheetUser) => Scene,
): Promise<Plan> {
  const files = new Map<string, { location: Location; users: SheetUser[] }>();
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

function namesOf(users: readonly SheetUser[]): string {
  return users.length === 1 ? `"${users[0]?.now.scene.id}"` : countOf(users.length, 'scene');
}

/** After a save. An open scene with unsaved work follows its tilesheets by itself. */
export async function updateSavedScenes(studio: Studio, location: Location, old: Sheets): Promise<void> {
  const { sections } = studio;
  const project = await studio.index.around(location, { trustsWatching: true });
  const update = ({ now, before }: SheetUser): Scene =>
    updateDerivedLayers(sections, { ...now, dependencies: before }, now).scene;
  const users = (await usersOf(studio, project, location, old)).filter((user) => {
    const open = studio.workspace.find(user.location);
    if (open?.isDirty || open?.state.outside || !canDerive(sections, user.now)) return false;
    return canDerive(sections, { ...user.now, dependencies: user.before }) && update(user) !== user.now.scene;
  });
  if (users.length === 0) return;
  await applyToProject(
    studio,
    await planUpdates(studio, project, `Update the walls of ${namesOf(users)}`, users, update),
  );
}

function countIgnoring({ now }: SheetUser, dependencies = now.dependencies): number {
  return countTilesIgnoringCollision(now.scene, dependencies);
}

async function updateOlderTiles(studio: Studio, location: Location, sheets: Sheets): Promise<void> {
  function update({ now }: SheetUser): Scene {
    const scene = withFrameCollision(now.scene, now.dependencies);
    return updateDerivedLayers(studio.sections, now, { ...now, scene }).scene;
  }
  async function make(): Promise<Plan> {
    const project = await studio.index.around(location);
    const users = (await usersOf(studio, project, location, sheets)).filter((user) => countIgnoring(user) > 0);
    return planUpdates(studio, project, `Give the tiles of ${namesOf(users)} their frames’ collision`, users, update);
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
    message: `This collision does not reach ${countOf(count, 'older tile')} in ${namesOf(users)}.`,
    actions: [{ label: 'Update and Save', run: () => studio.tasks.run(() => updateOlderTiles(studio, location, old)) }],
  };
}
