import { fileNameOf } from '#shared/core/paths';
import { LINK_SECTION } from '#shared/importers/aseprite/link';
import type { CommandContext } from '../commands/command';
import type { DefinitionDocument } from '../documents/definitionDocument';
import { isDefinitionDocument } from '../documents/documentTypes';
import type { Extension } from '../extension';
import { LINK_KINDS, type LinkKind } from './kinds';
import { LinkWatcher } from './watching';

const MENU = { name: 'Tools', group: 'links' } as const;

/** The active tilesheet, if it follows a source. One in an archive does not. */
function linked({
  document,
}: CommandContext): { document: DefinitionDocument; path: string; kind: LinkKind; source: string } | undefined {
  if (!isDefinitionDocument(document, 'gts') || !document.location || document.location.entry) return undefined;
  for (const kind of LINK_KINDS) {
    const [source] = kind.sourcesIn(document.value.sidecar).get(document.identity) ?? [];
    if (source !== undefined) return { document, path: document.location.path, kind, source };
  }
  return undefined;
}

const originOf = (context: CommandContext): string => linked(context)?.kind.origin ?? 'Aseprite';

export const LINKS_EXTENSION: Extension = {
  sections: [LINK_SECTION],
  start: (studio) => studio.part(LinkWatcher),
  commands: [
    {
      id: 'links.update',
      title: 'Update from Aseprite',
      label: (context) => `Update from ${originOf(context)}`,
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
      label: (context) => `Unlink from ${originOf(context)}`,
      icon: 'Unlink',
      menu: MENU,
      enabled: (editor) => linked(editor) !== undefined,
      run(editor) {
        const found = linked(editor);
        if (!found) return;
        found.document.editItem(`Unlink from ${found.kind.origin}`, found.kind.section, '', undefined);
        editor.studio.prompts.notify({
          message: `"${found.document.identity}" no longer follows ${fileNameOf(found.source)}.`,
        });
      },
    },
  ],
};
