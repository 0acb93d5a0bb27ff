import type { DefinitionLocator } from '#shared/content/dependencies';
import { refusal, type Plan } from '#shared/content/plans/plan';
import { withSuccessorSources } from '#shared/content/successors';
import { isWithin } from '#shared/content/walk';
import { ORIGIN } from '#shared/core/geometry';
import { baseFolderOf, type Location } from '#shared/core/location';
import { resolvePath } from '#shared/core/paths';
import { countOf, isBlank } from '#shared/core/text';
import { withNewIds } from '#shared/editing/entities/styling';
import { capturePiece, instancesIn, type Selected } from '#shared/editing/pieces/capturing';
import { isEmptyPiece, type LevelContent, type LevelPiece } from '#shared/editing/pieces/piece';
import { withInstancesOf, withoutInstances } from '#shared/editing/prefabs/instances';
import { cornerInPrefab, prefabLevelOf, requirePrefabSize } from '#shared/editing/prefabs/making';
import { carryCell, systemOf } from '#shared/editing/scene/cellSpace';
import { homeFolderOf } from '../documents/projectFiles';
import { hasTab } from '../documents/workspace';
import { applyToProject } from '../project/applying';
import { fileNameProblem } from '../project/fileNames';
import { levelOf, selectedThrough } from '../scene/levels';
import { takeUpPiece } from '../scene/pieceInHand';
import type { SceneEditor } from '../scene/sceneEditor';
import { newSceneNameProblem } from '../scene/templates';
import { showPane } from '../view/layouts';
import { emptySetFile, withAddedEntities, withSourcesOfTiles, writesOfNewFile } from './levelFiles';
import { prefabsAt } from './prefabLibrary';
import { pieceOfPrefab, PREFABS_PANE } from './scenePrefabs';

function planPrefab(editor: SceneEditor, location: Location, level: LevelContent): Plan {
  const { scene, sidecar, entities } = level;
  const locate: DefinitionLocator = (kind, name) =>
    kind === 'gscn' ? location : editor.document.content.locate(kind, name);
  const sourced = withSuccessorSources(withSourcesOfTiles(scene, locate), editor.art.dependencies);
  const sets = emptySetFile({ path: resolvePath(level.folder, `${scene.id}.gspr`) }, scene.id);
  const changes = [
    ...writesOfNewFile(location, { definitions: { format: 'gscn', members: [sourced] }, sidecar }),
    ...(entities.length > 0 ? writesOfNewFile(sets.location, withAddedEntities(sets, entities, locate)) : []),
  ];
  return { title: `Make the prefab "${scene.id}"`, steps: [], warnings: [], changes, documents: [], moves: [] };
}

/** What was selected becomes the first instance. Its tiles and entities stay as they are. */
function noteFirstInstance(
  editor: SceneEditor,
  selected: Selected,
  piece: LevelPiece,
  made: LevelPiece,
  ids: ReadonlyMap<string, string>,
  serial: number | undefined,
): void {
  const level = levelOf(editor);
  const corner = carryCell(systemOf(selected.layer), ORIGIN, cornerInPrefab(piece), selected.cells.bounds);
  const own = { ...level, sidecar: withoutInstances(level, instancesIn(level, selected)) };
  const bare = { ...level.scene, layers: [] };
  const sidecar = withInstancesOf(own, bare, made, { layer: selected.layer, corner }, (id) => ids.get(id) ?? id);
  editor.document.edit('Make Prefab', (content) => ({ ...content, sidecar }), { serial });
}

/** Writes the selection to the project's `prefabs` folder, and takes it in hand. */
export async function makePrefab(editor: SceneEditor): Promise<void> {
  const { studio, layer, selected: cells, scene } = editor;
  const root = studio.folder.path;
  if (!layer || !cells) return;
  if (root === undefined)
    throw refusal('no-project', 'Prefabs are kept in a project.', 'Open the folder that holds your game’s content.');
  requirePrefabSize(cells.bounds);
  const selected = selectedThrough(editor, layer, cells, true);
  const piece = capturePiece(levelOf(editor), selected);
  if (isEmptyPiece(piece)) return void studio.prompts.notify({ message: 'The selection holds no tiles or entities.' });
  if (selected.layers.some(({ id }) => isBlank(id)))
    throw refusal(
      'blank-id',
      'A prefab goes onto layers by their names, and one of these has none.',
      'Rename the layer first.',
    );
  const project = await studio.index.around({ path: root }, { trustsWatching: true });
  const folder = resolvePath(
    baseFolderOf(await studio.library.placeOfProjectFile(homeFolderOf(editor.document) ?? root)),
    'prefabs',
  );
  const home = isWithin(root, folder) ? folder : resolvePath(root, 'prefabs');
  const validate = (name: string): string | undefined =>
    newSceneNameProblem(studio, project, home, name) ?? fileNameProblem(studio, home, `${name}.gspr`);
  const names = new Intl.ListFormat('en-GB').format(piece.layers.map(({ id }) => `"${id}"`));
  const taken = [
    names && `the tiles of ${names}`,
    piece.entities.length > 0 && countOf(piece.entities.length, 'entity', 'entities'),
  ];
  const name = await studio.prompts.askText({
    title: 'Make a prefab',
    label: 'Name',
    message: `It takes ${taken.filter(Boolean).join(', and ')}.${editor.hasSeveralLayers ? '' : ' To take more layers, choose them with Ctrl+click first.'}`,
    confirm: 'Make Prefab',
    validate,
  });
  if (name === undefined) return;
  const location = { path: resolvePath(home, `${name}.gscn`) };
  const copies = withNewIds(piece.entities, () => crypto.randomUUID());
  const level = prefabLevelOf(
    editor.derivationInput,
    studio.sections,
    selected,
    { ...piece, entities: copies },
    { id: name, folder: home },
  );
  await applyToProject(studio, planPrefab(editor, location, level), { news: null });
  const serial = studio.history.state.done.at(-1)?.serial;
  const [prefab] = await prefabsAt(studio, location);
  if (!prefab || !hasTab(editor.document)) return;
  const made = pieceOfPrefab(editor, prefab);
  const ids = new Map(copies.map(({ id }, index) => [id, piece.entities[index]?.id ?? id]));
  if (editor.scene === scene) noteFirstInstance(editor, selected, piece, made, ids, serial);
  takeUpPiece(editor, made);
  showPane(editor.document, PREFABS_PANE);
  studio.prompts.notify({ severity: 'success', message: `Made the prefab "${name}". Click to place another.` });
}
