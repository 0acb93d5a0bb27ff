import { BACKGROUND_SECTION } from '#shared/content/sceneBackground';
import { GROUPS_SECTION } from '#shared/editing/scene/layerGroups';
import { LOCKS_SECTION } from '#shared/editing/scene/lockedLayers';
import { DEFINITION_KINDS } from '../documents/definitionDocument';
import { asDefinitionDocument } from '../documents/documentTypes';
import { defineEditor, type EditorDescriptor } from '../documents/editors';
import type { Extension } from '../extension';
import { BRUSH_COMMANDS, inkCommand, toolCommand } from './commands/brushCommands';
import { EDIT_COMMANDS } from './commands/editCommands';
import { LAYER_COMMANDS } from './commands/layerCommands';
import { SEVERAL_LAYER_COMMANDS } from './commands/severalLayerCommands';
import { VIEW_COMMANDS } from './commands/viewCommands';
import type { ScenePane } from './contributions';
import { COLLISION, FOG, TILES } from './inkKinds';
import { createScene } from './newScene';
import { SceneEditor, type SceneParts } from './sceneEditor';
import { BRUSH, ERASER } from './tools/brush';
import { ELLIPSE } from './tools/ellipse';
import { FILL } from './tools/fill';
import { LINE } from './tools/line';
import { MOVE } from './tools/move';
import { PICKER } from './tools/picker';
import { RECTANGLE } from './tools/rectangle';
import { REPLACE } from './tools/replace';
import { SAME_TILE, SELECT, WAND } from './tools/selecting';

const TOOLS = [BRUSH, ERASER, FILL, RECTANGLE, ELLIPSE, LINE, REPLACE, PICKER, SELECT, WAND, SAME_TILE, MOVE] as const;

export function sceneToolsOf(extensions: readonly Extension[]): SceneParts['tools'] {
  return [...TOOLS, ...extensions.flatMap(({ scene }) => scene?.tools ?? [])];
}

function describeEditor(extensions: readonly Extension[]): EditorDescriptor {
  const contributions = extensions.flatMap(({ scene }) => scene ?? []);
  const parts: SceneParts = {
    tools: sceneToolsOf(extensions),
    inks: [TILES, ...contributions.flatMap(({ inks = [] }) => inks), COLLISION, FOG],
    contributions,
  };
  const added = contributions.flatMap(({ panes = {} }) => Object.entries(panes));
  const addedTo = (home: ScenePane['home']): string[] => added.flatMap(([id, pane]) => (pane.home === home ? id : []));

  return defineEditor<SceneEditor>({
    kind: DEFINITION_KINDS.gscn,
    icon: 'Map',
    panes: {
      structure: 'Structure',
      preview: 'Preview',
      frames: 'Frames',
      animations: 'Animations',
      properties: 'Properties',
      tile: 'Tile properties',
      collision: 'Collision',
      minimap: 'Minimap',
      validation: 'Validation',
      ...Object.fromEntries(added.map(([id, { title }]) => [id, title])),
    },
    layout: {
      row: [
        {
          size: 224,
          column: [
            { size: 210, tabs: ['structure'] },
            { size: 420, tabs: ['properties', ...addedTo('properties')] },
            { size: 160, tabs: ['minimap'] },
          ],
        },
        {
          size: 734,
          column: [
            { size: 700, tabs: ['preview', 'collision'] },
            { size: 90, tabs: ['validation'] },
          ],
        },
        {
          size: 254,
          column: [
            { size: 430, tabs: ['frames', ...addedTo('palette')] },
            { size: 360, tabs: ['animations', 'tile'] },
          ],
        },
      ],
    },
    commands: [
      ...contributions.flatMap(({ commands = [] }) => commands),
      ...EDIT_COMMANDS,
      ...parts.tools.map(toolCommand),
      ...parts.inks.map(inkCommand),
      ...BRUSH_COMMANDS,
      ...Object.values(LAYER_COMMANDS),
      ...Object.values(SEVERAL_LAYER_COMMANDS),
      ...Object.values(VIEW_COMMANDS),
    ],
    createEditor: (document) => new SceneEditor(asDefinitionDocument(document, 'gscn'), parts),
    createNew: createScene,
  });
}

export const SCENE_EXTENSION: Extension = {
  editor: describeEditor,
  sections: [LOCKS_SECTION, GROUPS_SECTION, BACKGROUND_SECTION],
};
