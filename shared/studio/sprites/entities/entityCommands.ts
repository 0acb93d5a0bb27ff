import { z } from 'zod';
import { needingDocument, type Command } from '../../commands/command';
import { homeFolderOf, loadProjectDocument } from '../../documents/projectFiles';
import { hasTab, showDocument } from '../../documents/workspace';
import type { SceneEditor } from '../../scene/sceneEditor';
import { defineSetting } from '../../state/settings';
import { showPane } from '../../view/layouts';
import { spritesOf } from '../sceneSprites';
import { SPRITE_TOOL } from '../spriteTool';
import { createType, editType, typesOf } from './projectTypes';
import { ENTITY_MENU } from './referenceCommands';

export const ENTITIES_PANE = 'entities';

export const showsEntities = defineSetting('showsEntities', z.boolean(), true);

/** Takes a type in hand, to be placed with the pointer or with Enter. */
export function chooseType(editor: SceneEditor, name: string): void {
  editor.chooseTool(SPRITE_TOOL);
  spritesOf(editor).board.chooseType(name);
}

async function addTypeInHand(editor: SceneEditor): Promise<void> {
  const name = await createType(editor.document);
  if (name === undefined || !hasTab(editor.document)) return;
  showPane(editor.document, ENTITIES_PANE);
  chooseType(editor, name);
}

export const ENTITY_COMMANDS = {
  newType: {
    id: 'entities.newType',
    title: 'New Entity Type…',
    icon: 'Plus',
    keys: ['Shift+N'],
    menu: ENTITY_MENU,
    run: addTypeInHand,
  },
  choose: {
    id: 'entities.choose',
    title: 'Choose Entity Type…',
    icon: 'MapPin',
    keys: ['Shift+V'],
    menu: ENTITY_MENU,
    async run(editor) {
      const items = Array.from(typesOf(editor.document).types, ([value, { shape }]) => ({
        value,
        text: value,
        detail: shape,
      }));
      if (items.length === 0) return addTypeInHand(editor);
      const name = await editor.studio.prompts.pickFrom('Place which entity?', items);
      if (name !== undefined) chooseType(editor, name);
    },
  },
  place: {
    id: 'entities.place',
    title: 'Place Entity, or Finish Its Path',
    keys: ['Enter'],
    menu: ENTITY_MENU,
    enabled: (editor) => spritesOf(editor).isInHand && spritesOf(editor).board.typeInHand !== undefined,
    run: (editor) => spritesOf(editor).pointer.placeByKey(),
  },
  show: {
    id: 'entities.show',
    title: 'Show Entities',
    icon: 'MapPin',
    keys: ['Shift+E'],
    menu: { name: 'View', group: 'scene' },
    checked: ({ studio }) => studio.settings.get(showsEntities),
    run(editor) {
      editor.studio.settings.set(showsEntities, !editor.studio.settings.get(showsEntities));
      editor.refresh();
    },
  },
} satisfies Record<string, Command<SceneEditor>>;

export const PROJECT_ENTITY_COMMANDS = {
  types: needingDocument(
    { id: 'entities.types', title: 'Types and Fields…', icon: 'Shapes', menu: ENTITY_MENU },
    (document) => editType(document),
  ),
  table: {
    id: 'entities.table',
    title: 'Table of Entities',
    icon: 'Table',
    menu: ENTITY_MENU,
    enabled: ({ studio, document }) => (document ? homeFolderOf(document) : studio.folder.path) !== undefined,
    async run({ studio, document }) {
      const project = await loadProjectDocument(studio, document ? homeFolderOf(document) : studio.folder.path);
      showDocument(project);
      showPane(project, ENTITIES_PANE);
    },
  },
} satisfies Record<string, Command>;
