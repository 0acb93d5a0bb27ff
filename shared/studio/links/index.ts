import { itemsOf } from '#shared/content/sections';
import { fileNameOf } from '#shared/core/paths';
import { LINK_SECTION, type Link } from '#shared/importers/aseprite/link';
import type { CommandContext } from '../commands/command';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { isDefinitionDocument } from '../documents/documentTypes';
import type { Extension } from '../extension';
import { LinkWatcher } from './watching';

const MENU = { name: 'Tools', group: 'links' } as const;

/** The active tilesheet, if it follows an Aseprite file. One in an archive does not. */
function linked({ document }: CommandContext): { document: DefinitionDocument; path: string; link: Link } | undefined {
  if (!isDefinitionDocument(document, 'gts') || !document.location || document.location.entry) return undefined;
  const link = itemsOf(LINK_SECTION, document.sections).get('');
  return link && { document, path: document.location.path, link };
}

export const LINKS_EXTENSION: Extension = {
  sections: [LINK_SECTION],
  start: (studio) => studio.part(LinkWatcher),
  commands: [
    {
      id: 'links.update',
      title: 'Update from Aseprite',
      icon: 'RefreshCw',
      menu: MENU,
      enabled: (editor) => linked(editor) !== undefined,
      run(editor) {
        const found = linked(editor);
        if (found) editor.studio.part(LinkWatcher).updateNow(found.path);
      },
    },
    {
      id: 'links.unlink',
      title: 'Unlink from Aseprite',
      icon: 'Unlink',
      menu: MENU,
      enabled: (editor) => linked(editor) !== undefined,
      run(editor) {
        const found = linked(editor);
        if (!found) return;
        found.document.editItem('Unlink from Aseprite', LINK_SECTION, '', undefined);
        editor.studio.prompts.notify({
          message: `"${found.document.identity}" no longer follows ${fileNameOf(found.link.sourcePath)}.`,
        });
      },
    },
  ],
};
