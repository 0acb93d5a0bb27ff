import { DEFINITION_KINDS } from '../documents/definitionDocument';
import { asDefinitionDocument } from '../documents/documentTypes';
import { defineEditor } from '../documents/editors';
import type { Extension } from '../extension';
import { ALL_COMMANDS } from './commands';
import { createSheet, PICTURE_OPENER } from './opener';
import { SheetEditor } from './sheetEditor';

const EDITOR = defineEditor<SheetEditor>({
  kind: DEFINITION_KINDS.gts,
  icon: 'Grid3x3',
  panes: {
    regions: 'Regions',
    picture: 'Picture',
    properties: 'Properties',
    preview: 'Preview',
    validation: 'Validation',
  },
  layout: {
    row: [
      {
        size: 28,
        column: [
          { size: 32, tabs: ['regions', 'picture'] },
          { size: 68, tabs: ['properties'] },
        ],
      },
      {
        size: 72,
        column: [
          { size: 86, tabs: ['preview'] },
          { size: 14, tabs: ['validation'] },
        ],
      },
    ],
  },
  commands: ALL_COMMANDS,
  createEditor: (document) => new SheetEditor(asDefinitionDocument(document, 'gts')),
  createNew: createSheet,
});

export const TILESHEET_EXTENSION: Extension = { editor: () => EDITOR, opener: PICTURE_OPENER };
