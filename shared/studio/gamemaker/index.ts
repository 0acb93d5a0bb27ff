import { isDefinitionDocument } from '../documents/documentTypes';
import type { Extension } from '../extension';

export const GAMEMAKER_EXTENSION: Extension = {
  commands: [
    {
      id: 'gamemaker.export',
      title: 'Export to GameMaker…',
      icon: 'Gamepad2',
      menu: { name: 'File', group: 'import' },
      enabled: ({ document }) => isDefinitionDocument(document, 'gani'),
      async run({ document }) {
        // Loaded when first needed, to keep it out of the launch.
        if (isDefinitionDocument(document, 'gani')) await (await import('./exportSprite')).exportSprite(document);
      },
    },
  ],
};
