import { Import } from 'lucide-react';
import { assetTypeOf, type Location } from '#shared/core/location';
import { extensionOf } from '#shared/core/paths';
import { runReporting } from '#renderer/documents/failures';
import type { Feature } from '#renderer/documents/features';
import { projectFolder } from '#renderer/documents/project';
import { host } from '#renderer/platform/host';

/** For dialogs and menus. The kind of a file is told by its content. */
const EXTENSIONS = '.tmx .tsx .tmj .tsj .ldtk .ldtkl .ase .aseprite .yyp .yy .json .xml .gz'.split(' ');

/** Loaded when first needed, to keep it out of the launch. */
async function importFile({ path }: Location): Promise<void> {
  return (await import('./importFile')).importFile(path);
}

export const importFeature: Feature = {
  commands: [
    {
      id: 'file.import',
      title: 'Import…',
      icon: Import,
      keys: ['Ctrl+Shift+I'],
      whileTyping: true,
      menu: { name: 'File', group: 'import' },
      async run() {
        const filters = [
          { name: 'Tiled, LDtk, Aseprite, GameMaker or EngineState', extensions: EXTENSIONS },
          { name: 'All files', extensions: ['*'] },
        ];
        const [path] = await host.chooseFiles({ title: 'Import', defaultPath: projectFolder(), filters });
        if (path !== undefined) await importFile({ path });
      },
    },
  ],
  opener: {
    extensions: EXTENSIONS,
    accepts: (location) => !location.entry && assetTypeOf(location) === 'Misc',
    open: importFile,
  },
  fileActions: (location, isFolder) =>
    isFolder || location.entry || !EXTENSIONS.includes(extensionOf(location.path))
      ? []
      : [{ label: 'Import…', icon: Import, onSelect: () => runReporting(() => importFile(location)) }],
};
