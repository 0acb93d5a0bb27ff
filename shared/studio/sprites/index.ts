import { ENTITY_SECTIONS } from '#shared/entities/sidecarSections';
import { ENTITY_CHECK } from '#shared/validation/entities';
import { DEFINITION_KINDS, showBlankDocument } from '../documents/definitionDocument';
import { asDefinitionDocument } from '../documents/documentTypes';
import { defineEditor } from '../documents/editors';
import type { Extension } from '../extension';
import type { SceneContribution } from '../scene/contributions';
import type { SceneEditor } from '../scene/sceneEditor';
import { ENTITIES_PANE, ENTITY_COMMANDS, PROJECT_ENTITY_COMMANDS } from './entities/entityCommands';
import { entitiesToGoTo } from './entities/findingEntities';
import { SceneSprites, spritesOf } from './sceneSprites';
import { spriteCommands } from './spriteActions';
import { SPRITE_SET_COMMANDS } from './spriteSetCommands';
import { SpriteSetEditor } from './spriteSetEditor';
import { SPRITE_TOOL } from './spriteTool';

const EDITOR = defineEditor<SpriteSetEditor>({
  kind: DEFINITION_KINDS.gspr,
  icon: 'PersonStanding',
  panes: {
    sprites: 'Sprites',
    properties: 'Properties',
    preview: 'Preview',
    frames: 'Frames',
    animations: 'Animations',
    sources: 'Sources',
    validation: 'Validation',
  },
  layout: {
    row: [
      {
        size: 250,
        column: [
          { size: 240, tabs: ['sprites'] },
          { size: 550, tabs: ['properties'] },
        ],
      },
      {
        size: 730,
        column: [
          { size: 660, tabs: ['preview'] },
          { size: 130, tabs: ['validation', 'sources'] },
        ],
      },
      {
        size: 236,
        column: [
          { size: 400, tabs: ['frames'] },
          { size: 390, tabs: ['animations'] },
        ],
      },
    ],
  },
  commands: SPRITE_SET_COMMANDS,
  createEditor: (document) => new SpriteSetEditor(asDefinitionDocument(document, 'gspr')),
  createNew: (studio, folder) => showBlankDocument(studio, 'gspr', folder),
});

const SPRITES_IN_SCENES: SceneContribution = {
  tools: [SPRITE_TOOL],
  panes: {
    [ENTITIES_PANE]: { title: 'Entities', home: 'palette' },
    sprites: { title: 'Sprites', home: 'palette' },
    sprite: { title: 'Sprite', home: 'properties' },
  },
  commands: [
    ...spriteCommands((editor: SceneEditor) => (spritesOf(editor).isInHand ? spritesOf(editor).board : undefined)),
    ...Object.values(ENTITY_COMMANDS),
  ],
  Attachment: SceneSprites,
};

export const SPRITES_EXTENSION: Extension = {
  editor: () => EDITOR,
  scene: SPRITES_IN_SCENES,
  sections: ENTITY_SECTIONS,
  checks: [ENTITY_CHECK],
  commands: Object.values(PROJECT_ENTITY_COMMANDS),
  projectPanes: { [ENTITIES_PANE]: 'Entities' },
  placesToGoTo: entitiesToGoTo,
};
