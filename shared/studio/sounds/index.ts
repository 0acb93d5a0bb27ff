import { DEFINITION_KINDS, showBlankDocument } from '../documents/definitionDocument';
import { asDefinitionDocument } from '../documents/documentTypes';
import { defineEditor } from '../documents/editors';
import type { Extension } from '../extension';
import { SOUND_COMMANDS } from './commands';
import { SoundEditor } from './soundEditor';

const EDITOR = defineEditor<SoundEditor>({
  kind: DEFINITION_KINDS.gsnd,
  icon: 'Volume2',
  panes: { sounds: 'Sounds', listen: 'Listen', properties: 'Properties', validation: 'Validation' },
  layout: {
    row: [
      { size: 230, tabs: ['sounds'] },
      {
        size: 630,
        column: [
          { size: 550, tabs: ['listen'] },
          { size: 250, tabs: ['validation'] },
        ],
      },
      { size: 360, tabs: ['properties'] },
    ],
  },
  commands: Object.values(SOUND_COMMANDS),
  createEditor: (document) => new SoundEditor(asDefinitionDocument(document, 'gsnd')),
  createNew: (studio, folder) => showBlankDocument(studio, 'gsnd', folder),
});

export const SOUNDS_EXTENSION: Extension = { editor: () => EDITOR };
