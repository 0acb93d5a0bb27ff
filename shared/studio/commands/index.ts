import type { Extension } from '../extension';
import { DEFINITION_COMMANDS } from './definitionCommands';
import { DOCUMENT_COMMANDS } from './documentCommands';
import { FILE_COMMANDS } from './fileCommands';
import { LAYOUT_COMMANDS } from './layoutCommands';
import { ZOOM_COMMANDS } from './zoomCommands';

/** Opening, saving, undo and the members of a file. */
export const FILES_EXTENSION: Extension = {
  commands: [
    ...Object.values(DOCUMENT_COMMANDS),
    ...Object.values(FILE_COMMANDS),
    ...Object.values(DEFINITION_COMMANDS),
  ],
  windowPanes: { project: 'Project', history: 'History', problems: 'Problems' },
};

/** Zooming, tabs and panes. */
export const LAYOUT_EXTENSION: Extension = { commands: [...ZOOM_COMMANDS, ...LAYOUT_COMMANDS] };
