// Updating every instance of a prefab, in every scene, as one plan.
import type { FileChange } from '#shared/content/changeSet';
import { locatorOf, type DefinitionLocator, type Dependencies } from '#shared/content/dependencies';
import { canDerive, type SceneAndSidecar } from '#shared/content/derived/derivation';
import { updateDerivedLayers } from '#shared/content/derived/updateDerived';
import { Finder } from '#shared/content/finder';
import { loadSidecar } from '#shared/content/loader';
import { refusal, type Plan } from '#shared/content/plans/plan';
import { planRewrites, type PlannedRewrite } from '#shared/content/plans/rewrites';
import type { Project } from '#shared/content/project/project';
import { findUses } from '#shared/content/project/queries';
import { resolveMember } from '#shared/content/resolve';
import { NO_SIDECAR, type Content } from '#shared/content/sidecar';
import { withSuccessorSources } from '#shared/content/successors';
import { locationKey, type Location } from '#shared/core/location';
import { sameValue } from '#shared/core/sameValue';
import { countOf } from '#shared/core/text';
import { mapEntities } from '#shared/editing/entities/storing';
import { updateMember } from '#shared/editing/members';
import type { LevelContent } from '#shared/editing/pieces/piece';
import { INSTANCES_SECTION } from '#shared/editing/prefabs/sections';
import { outdatedInstances, updateInstances } from '#shared/editing/prefabs/updating';
import { withSourcesFor } from '#shared/editing/sprites/sprites';
import { ZERO_GUID } from '#shared/formats/common';
import { FORMATS, identitiesOf, type Definitions, type FormatId, type Members } from '#shared/formats/document';
import type { Scene } from '#shared/formats/gscn/model';
import { applyToProject } from '../project/applying';
import { freePlaceBeside } from '../project/fileNames';
import { planLoader } from '../project/openContent';
import { isUntitled } from '../project/places';
import { reviewPlan, warningsOf } from '../project/reviewing';
import type { Studio } from '../studio';
import {
  emptySetFile,
  entitiesOfScene,
  folderOfData,
  setFilesOf,
  withAddedEntities,
  withSourcesOfTiles,
  writesOfNewFile,
  type SetFile,
} from './levelFiles';
import { contentOfPrefab, prefabsAt, type Prefab } from './prefabLibrary';

interface LevelFile {
  readonly location: Location;
  readonly levels: readonly LevelContent[];
  readonly sets: readonly SetFile[];
}

async function usersOf(studio: Studio, project: Project, { location: own, name }: Prefab): Promise<LevelFile[]> {
  const loader = planLoader(studio);
  const finder = new Finder(studio.library);
  const uses = findUses(project, { kind: 'scene', location: own, name }, { withMentions: true });
  const places = new Map(
    uses.flatMap(({ path, location }) =>
      path[0] === INSTANCES_SECTION.name ? [[locationKey(location), location]] : [],
    ),
  );
  const files: LevelFile[] = [];
  for (const location of places.values()) {
    const { sidecar } = await loadSidecar(loader, location);
    const sets = await setFilesOf(studio, finder, location);
    const levels = (await loader.load('gscn', location)).members.map((scene) => ({
      scene,
      sidecar,
      entities: entitiesOfScene(sets, scene.id),
      folder: folderOfData(location),
    }));
    files.push({ location, sets, levels });
  }
  return files;
}

export async function countOutdated(studio: Studio, prefab: Prefab): Promise<{ instances: number; scenes: number }> {
  const { version } = contentOfPrefab(studio, prefab);
  const users = await usersOf(studio, await studio.index.around(prefab.location, { trustsWatching: true }), prefab);
  const counts = users
    .flatMap(({ levels }) => levels.map((level) => outdatedInstances(level, version).length))
    .filter(Boolean);
  return { instances: counts.reduce((sum, count) => sum + count, 0), scenes: counts.length };
}

/** With the sources that its new tiles need, and its derived layers following. */
async function completed(
  studio: Studio,
  location: Location,
  before: LevelContent,
  after: LevelContent,
  locate: DefinitionLocator,
): Promise<SceneAndSidecar> {
  const resolve = (scene: Scene): Promise<Dependencies> =>
    resolveMember(studio.library, 'gscn', scene, isUntitled(location) ? undefined : location);
  const sourced = withSourcesOfTiles(after.scene, locate);
  const dependencies = await resolve(sourced);
  const now = { scene: withSuccessorSources(sourced, dependencies), sidecar: after.sidecar, dependencies };
  const old = { ...before, dependencies: await resolve(before.scene) };
  return canDerive(studio.sections, now) ? updateDerivedLayers(studio.sections, old, now) : now;
}

function withEntitiesUpdated(
  sets: readonly SetFile[],
  before: LevelContent,
  after: LevelContent,
  locate: DefinitionLocator,
): SetFile[] {
  const now = new Map(after.entities.map((entity) => [entity.id, entity]));
  const had = new Set(before.entities.map(({ id }) => id));
  const added = after.entities.filter(({ id }) => !had.has(id));
  return sets.map((file, index) => {
    const edited = mapEntities(file.content, file.folder, (entity) =>
      entity.sceneId === before.scene.id && entity.id !== ZERO_GUID ? now.get(entity.id) : entity,
    );
    const sourced = edited.definitions.members.reduce(
      (result, _, member) =>
        updateMember(result, member, (set) =>
          withSourcesFor(
            set,
            set.sprites.filter(({ id }) => now.has(id)),
            locate,
          ),
        ),
      edited,
    );
    const result = { ...file, content: edited === file.content ? edited : sourced };
    return index === 0 && added.length > 0 ? { ...result, content: withAddedEntities(result, added, locate) } : result;
  });
}

/** A file and its sidecar must agree, so the file is written even where only the sidecar changes. */
function replacing(
  location: Location,
  before: Definitions,
  after: Content,
  descriptions: readonly string[],
): PlannedRewrite {
  function member<F extends FormatId>(format: F, old: Members[F]): Members[F] {
    const index = identitiesOf(before).indexOf(FORMATS[format].identity(old));
    if (!sameValue(old, before.members[index]))
      throw refusal('conflict', 'The file changed while the change was being worked out.', 'Try again.', location);
    return { ...(after.definitions.members[index] as Members[F]) };
  }
  return { location, descriptions, rewrite: { member, sidecar: () => after.sidecar } };
}

async function planUpdate(studio: Studio, prefab: Prefab): Promise<Plan> {
  const project = await studio.index.holding(prefab.location);
  const { version, profiles } = contentOfPrefab(studio, prefab);
  const rewrites: PlannedRewrite[] = [];
  const created: FileChange[] = [];
  // Two scenes can share a sprite set.
  const editedSets = new Map<string, { old: SetFile; now: SetFile }>();
  let total = 0;
  for (const { location, levels, sets: found } of await usersOf(studio, project, prefab)) {
    const locate: DefinitionLocator = (kind, name) =>
      kind === 'gscn' ? (isUntitled(location) ? undefined : location) : locatorOf(prefab.dependencies)(kind, name);
    let sets = found.map((file) => editedSets.get(locationKey(file.location))?.now ?? file);
    let sidecar = levels[0]?.sidecar ?? NO_SIDECAR;
    const [members, descriptions]: [Scene[], string[]] = [[], []];
    for (const own of levels) {
      const before = { ...own, sidecar };
      const { level, count } = updateInstances(before, version, profiles);
      const result = count > 0 ? await completed(studio, location, before, level, locate) : before;
      members.push(result.scene);
      if (count === 0) continue;
      ({ sidecar } = result);
      total += count;
      descriptions.push(`Update ${countOf(count, 'instance')} in "${own.scene.id}"`);
      if (sets.length === 0 && level.entities.length > 0) {
        if (isUntitled(location))
          throw refusal('unsaved', 'This scene needs a file for the prefab’s entities.', 'Save it first.', location);
        sets = [emptySetFile(await freePlaceBeside(studio.host.reader, location, { format: 'gspr' }), own.scene.id)];
      }
      sets = withEntitiesUpdated(sets, before, level, locate);
    }
    if (descriptions.length === 0) continue;
    const old = { format: 'gscn', members: levels.map(({ scene }) => scene) } as const;
    rewrites.push(replacing(location, old, { definitions: { ...old, members }, sidecar }, descriptions));
    sets.forEach((now, index) => {
      const [file, key] = [found[index], locationKey(now.location)];
      if (!file) created.push(...writesOfNewFile(now.location, now.content));
      else if (now.content !== file.content || project.isUnsaved(now.location)) editedSets.set(key, { old: file, now });
    });
  }
  for (const { old, now } of editedSets.values())
    rewrites.push(replacing(now.location, old.content.definitions, now.content, ['Update its entities']));
  const plan = await planRewrites(
    project,
    planLoader(studio),
    `Update ${countOf(total, 'instance')} of "${prefab.name}"`,
    rewrites,
  );
  return { ...plan, changes: [...plan.changes, ...created] };
}

/** The plan is shown only where there is something to warn of, such as unsaved work that it would save. */
export async function updateAllInstances(
  studio: Studio,
  { location, name }: Pick<Prefab, 'location' | 'name'>,
): Promise<void> {
  const prefab = (await prefabsAt(studio, location)).find((one) => one.name === name);
  if (!prefab) return;
  const isPlain = (plan: Plan): boolean => plan.documents.length === 0 || warningsOf(studio, plan).length === 0;
  const plan = await reviewPlan(studio, () => planUpdate(studio, prefab), 'Update', isPlain);
  if (plan?.documents.length) await applyToProject(studio, plan);
  else if (plan) studio.prompts.notify({ message: `Every instance of "${name}" is up to date.` });
}

/** After a prefab's file has been saved. Gives the functions that take the offers away. */
export async function offerUpdates(studio: Studio, location: Location): Promise<(() => void)[]> {
  const offers: (() => void)[] = [];
  for (const prefab of await prefabsAt(studio, location)) {
    const { instances, scenes } = await countOutdated(studio, prefab);
    if (instances === 0) continue;
    const message = `"${prefab.name}" has changed. Update ${countOf(instances, 'instance')} in ${countOf(scenes, 'scene')}? What was changed on an instance stays.`;
    const run = (): void => studio.tasks.run(() => updateAllInstances(studio, prefab));
    offers.push(studio.prompts.notify({ message, actions: [{ label: 'Update Instances', run }] }));
  }
  return offers;
}
