import type { FileChange } from '#shared/content/changeSet';
import { bytesOf } from '#shared/content/plans/encoding';
import type { Plan } from '#shared/content/plans/plan';
import { planProjectFile } from '#shared/content/plans/projectFile';
import { encodeSidecar, sidecarLocation } from '#shared/content/sidecar';
import type { Point } from '#shared/core/geometry';
import { baseFolderOf } from '#shared/core/location';
import { resolvePath } from '#shared/core/paths';
import { isBlank, uniqueName } from '#shared/core/text';
import type { Scene } from '#shared/formats/gscn/model';
import { selectMember } from '#shared/formats/members';
import { EMPTY_GRID } from '#shared/grid/tileGrid';
import { roomBeside } from '#shared/world/arranging';
import { withPlaces, type ScenePlace } from '#shared/world/layout';
import { keyOfScene, placesOf, worldMapOf, type MapScene } from '#shared/world/worldMap';
import { applyToProject } from '../project/applying';
import { fileNameProblem } from '../project/fileNames';
import { planLoader } from '../project/openContent';
import type { WorldEditor } from './worldEditor';

/** With the layers, collision profiles and sources of another, but none of its tiles. */
function emptiedCopy(scene: Scene, id: string): Scene {
  return { ...scene, id, layers: scene.layers.map((layer) => ({ ...layer, tiles: EMPTY_GRID })) };
}

function compassName({ x, y }: Point): string {
  return x === 0 ? (y < 0 ? 'north' : 'south') : x < 0 ? 'west' : 'east';
}

async function planNeighbour(world: WorldEditor, model: MapScene, place: ScenePlace): Promise<Plan> {
  const { studio } = world;
  const { library, sections, index } = studio;
  const location = { path: place.file };
  const project = await index.around(location, { trustsWatching: true });
  const original = selectMember(await library.load('gscn', model.location), model.id, model.location);
  const definitions = { format: 'gscn', members: [emptiedCopy(original, place.scene)] } as const;
  const changes: FileChange[] = [{ kind: 'write', location, bytes: bytesOf(definitions, location), expected: null }];

  // A layer that is derived there is derived here too.
  const own = Object.entries((await library.loadSidecar(model.location)).sidecar.get(model.id) ?? {});
  const derived = own.filter(([name]) => sections.some((section) => section.name === name && section.derivation));
  if (derived.length > 0) {
    const bytes = [encodeSidecar(new Map([[place.scene, Object.fromEntries(derived)]]), location)];
    changes.push({ kind: 'write', location: sidecarLocation(location), bytes, expected: null });
  }

  const { file } = world;
  const placing = await planProjectFile(
    project,
    planLoader(studio),
    { from: file.location, to: file.location },
    (data) => withPlaces({ ...file, data }, [...placesOf(worldMapOf(project, { ...file, data })), place]),
  );
  return {
    title: `Add the scene "${place.scene}"`,
    steps: [{ location, description: `Make an empty scene beside "${model.id}"` }],
    warnings: [],
    changes: placing ? [...changes, placing.write] : changes,
    documents: [],
    projectFiles: placing && [placing.projectFile],
    moves: [],
  };
}

/** Writes an empty scene like the selected one, and places it against one of its sides. One Undo takes both back. */
export async function createNeighbour(world: WorldEditor, way: Point): Promise<void> {
  const { studio, current, map } = world;
  const beside = current && roomBeside(map, current, way);
  if (!current || !beside) return;
  const folder = baseFolderOf(current.location);
  const ids = map.scenes.map(({ id }) => id);
  function validate(name: string): string | undefined {
    if (isBlank(name)) return 'The scene needs a name.';
    if (name !== name.trim()) return 'A name cannot start or end with a space.';
    return ids.includes(name) ? `There is a scene "${name}" already.` : fileNameProblem(studio, folder, `${name}.gscn`);
  }
  const name = await studio.prompts.askText({
    title: `New scene ${compassName(way)} of ${current.id}`,
    label: 'Name',
    initial: uniqueName(`${current.id}-${compassName(way)}`, ids),
    confirm: 'Create',
    validate,
  });
  if (name === undefined) return;
  const place = { scene: name, file: resolvePath(folder, `${name}.gscn`), x: beside.x, y: beside.y };
  await applyToProject(studio, await planNeighbour(world, current, place));
  await studio.index.around({ path: place.file }, { trustsWatching: true });
  world.show({ ...beside, key: keyOfScene({ path: place.file }, name) });
}
