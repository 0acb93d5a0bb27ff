import { isWithin } from '#shared/content/walk';
import { grownBy, type Point } from '#shared/core/geometry';
import { nextScene, roomBeside } from '#shared/world/arranging';
import { keyOfScene } from '#shared/world/worldMap';
import type { Command, CommandContext } from '../commands/command';
import { isDefinitionDocument } from '../documents/documentTypes';
import type { ProjectEditor } from '../documents/projectEditor';
import { homeFolderOf, loadProjectDocument } from '../documents/projectFiles';
import { showDocument } from '../documents/workspace';
import { placeOfDocument, shortPlace } from '../project/places';
import { showPane } from '../view/layouts';
import { ARROWS } from '../view/pointer';
import { createNeighbour } from './newNeighbour';
import { WORLD_PANE, worldOf, type WorldEditor } from './worldEditor';

type WorldCommand = Command<ProjectEditor>;

function worldCommand(
  command: Omit<WorldCommand, 'run' | 'enabled'>,
  isEnabled: (world: WorldEditor) => unknown,
  run: (world: WorldEditor) => unknown,
): WorldCommand {
  return {
    ...command,
    id: `world.${command.id}`,
    enabled: (tab) => worldOf(tab).isShown && Boolean(isEnabled(worldOf(tab))),
    run: (tab) => run(worldOf(tab)),
  };
}

const hasScenes = ({ map }: WorldEditor): boolean => map.scenes.length > 0;
const hasSelection = ({ selected }: WorldEditor): boolean => selected.length > 0;
const SIDES: Readonly<Record<string, string>> = {
  Left: 'to the Left',
  Right: 'to the Right',
  Up: 'Above',
  Down: 'Below',
};

export const OPEN_SELECTED = worldCommand(
  { id: 'open', title: 'Open Scene', icon: 'Map', keys: ['Enter'], menu: { name: 'Edit', group: 'world' } },
  ({ current }) => current,
  (world) => world.current && world.open(world.current),
);

export const NEW_NEIGHBOURS = ARROWS.map(({ key, way, name }) =>
  worldCommand(
    {
      id: `neighbour${name}`,
      title: `New Scene ${SIDES[name]}…`,
      icon: 'Plus',
      keys: [`Ctrl+${key}`],
      ignoresRepeat: true,
      menu: { name: 'Edit', group: 'world', submenu: 'New Neighbour' },
    },
    ({ map, current }) => current && roomBeside(map, current, way),
    (world) => createNeighbour(world, way),
  ),
);

export const FIND_SCENE = worldCommand(
  { id: 'find', title: 'Find Scene…', icon: 'Search', keys: ['Ctrl+F'], menu: { name: 'Edit', group: 'world' } },
  hasScenes,
  async (world) => {
    const { studio, map, viewport } = world;
    const items = map.scenes.map((value) => ({ value, text: value.id, detail: shortPlace(studio, value.location) }));
    const scene = await studio.prompts.pickFrom('Go to which scene?', items);
    if (!scene) return;
    world.select([scene.key]);
    viewport.fit(grownBy(scene.rect, Math.max(scene.rect.width, scene.rect.height) / 2));
  },
);

function selectNext(world: WorldEditor, way: Point): void {
  const { map, selected } = world;
  const next = selected[0] ? nextScene(map, selected[0], way) : map.scenes[0];
  if (next) world.show(next);
}

function nudge(world: WorldEditor, way: Point): void {
  const { width = 0, height = 0 } = world.selected[0]?.cell ?? {};
  world.moveSelected({ x: way.x * width, y: way.y * height });
}

export const WORLD_COMMANDS: readonly WorldCommand[] = [
  OPEN_SELECTED,
  FIND_SCENE,
  ...NEW_NEIGHBOURS,
  ...ARROWS.map(({ key, way, name }) =>
    worldCommand({ id: `select${name}`, title: `Select Scene ${SIDES[name]}`, keys: [key] }, hasScenes, (world) =>
      selectNext(world, way),
    ),
  ),
  ...ARROWS.map(({ key, way, name }) =>
    worldCommand({ id: `move${name}`, title: `Move Scenes ${name}`, keys: [`Shift+${key}`] }, hasSelection, (world) =>
      nudge(world, way),
    ),
  ),
  worldCommand({ id: 'selectAll', title: 'Select All Scenes', keys: ['Ctrl+A'] }, hasScenes, (world) =>
    world.select(world.map.scenes.map(({ key }) => key)),
  ),
  worldCommand({ id: 'deselect', title: 'Deselect Scenes', keys: ['Escape'] }, hasSelection, (world) =>
    world.select([]),
  ),
];

async function showWorld({ studio }: CommandContext): Promise<void> {
  const from = studio.workspace.active;
  const root = studio.folder.path;
  if (root === undefined) return;
  const scene =
    isDefinitionDocument(from, 'gscn') && from.location && isWithin(root, from.location.path) ? from : undefined;
  await studio.index.around({ path: root }, { trustsWatching: true });
  const document = await loadProjectDocument(studio, (scene && homeFolderOf(scene)) ?? root);
  showDocument(document);
  showPane(document, WORLD_PANE);
  const world = worldOf(document.editor as ProjectEditor);
  const own = scene && world.map.scenes.find(({ key }) => key === keyOfScene(placeOfDocument(scene), scene.identity));
  if (own) world.show(own);
}

export const SHOW_WORLD: Command = {
  id: 'world.show',
  title: 'World Map',
  icon: 'Globe',
  keys: ['Shift+W'],
  menu: { name: 'View', group: 'world' },
  enabled: ({ studio }) => studio.folder.path !== undefined,
  run: showWorld,
};
