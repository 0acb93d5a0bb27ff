import { DEFINITION_KINDS, showBlankDocument } from '../documents/definitionDocument';
import { asDefinitionDocument } from '../documents/documentTypes';
import { defineEditor } from '../documents/editors';
import type { Extension } from '../extension';
import { AnimationEditor } from './animationEditor';
import { EXPORT_COMMAND } from './exportCommand';
import { FRAME_COMMANDS } from './frameCommands';
import { SET_COMMANDS } from './setCommands';
import { VIEW_COMMANDS } from './viewCommands';

const EDITOR = defineEditor<AnimationEditor>({
  kind: DEFINITION_KINDS.gani,
  icon: 'Film',
  panes: {
    animations: 'Animations',
    preview: 'Preview',
    timeline: 'Timeline',
    frames: 'Frames',
    properties: 'Properties',
    validation: 'Validation',
  },
  layout: {
    row: [
      {
        size: 905,
        column: [
          {
            size: 530,
            row: [
              { size: 215, tabs: ['animations'] },
              { size: 690, tabs: ['preview'] },
            ],
          },
          { size: 270, tabs: ['timeline', 'validation'] },
        ],
      },
      {
        size: 315,
        column: [
          { size: 420, tabs: ['frames'] },
          { size: 380, tabs: ['properties'] },
        ],
      },
    ],
  },
  commands: [
    ...Object.values(FRAME_COMMANDS),
    ...Object.values(SET_COMMANDS),
    ...Object.values(VIEW_COMMANDS),
    EXPORT_COMMAND,
  ],
  createEditor: (document) => new AnimationEditor(asDefinitionDocument(document, 'gani')),
  createNew: (studio, folder) => showBlankDocument(studio, 'gani', folder),
});

export const ANIMATION_EXTENSION: Extension = { editor: () => EDITOR };
