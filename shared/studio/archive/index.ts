import { resolvePath } from '#shared/core/paths';
import { defineEditor } from '../documents/editors';
import { showDocument } from '../documents/workspace';
import type { Extension } from '../extension';
import { ARCHIVE_KIND, ArchiveDocument } from './archiveDocument';
import { ArchiveEditor } from './archiveEditor';
import { ARCHIVE_COMMANDS } from './commands';

const EDITOR = defineEditor<ArchiveEditor>({
  kind: ARCHIVE_KIND,
  icon: 'Archive',
  panes: { entries: 'Entries', preview: 'Preview' },
  layout: {
    row: [
      { size: 380, tabs: ['entries'] },
      { size: 840, tabs: ['preview'] },
    ],
  },
  commands: Object.values(ARCHIVE_COMMANDS),
  createEditor: (document) => new ArchiveEditor(document as ArchiveDocument),
  createNew: (studio, folder) => {
    const suggestedPath = resolvePath(folder ?? '', 'untitled.gaf');
    showDocument(new ArchiveDocument(studio, { value: { edits: [] }, suggestedPath, scratch: true }));
  },
});

export const ARCHIVE_EXTENSION: Extension = { editor: () => EDITOR };
