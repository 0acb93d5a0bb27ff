import { CommandButton } from '../../common/CommandButton';
import type { SceneExtension } from '../seams';
import { ADJUST_TERRAIN, DELETE_TERRAIN, MAKE_TERRAIN, TERRAIN_INK } from './terrainCommands';
import { shelfOf } from './terrainShelf';
import { TerrainsPane } from './TerrainsPane';
import './terrain.css';

export const TERRAIN: SceneExtension = {
  inks: [TERRAIN_INK],
  panes: { terrains: { title: 'Terrains', home: 'palette', Component: TerrainsPane } },
  PaletteButton: ({ editor }) => (
    <span className="terrain-make">
      <CommandButton command={MAKE_TERRAIN} context={editor} caption />
    </span>
  ),
  commands: [MAKE_TERRAIN, ADJUST_TERRAIN, DELETE_TERRAIN],
  attach(editor) {
    const shelf = shelfOf(editor);
    return { dispose: () => shelf.dispose() };
  },
};
