import type { Found } from '#shared/content/dependencies';
import type { Art } from '#shared/drawing/art';
import { systemOf } from '#shared/editing/scene/cellSpace';
import { makeTerrain, replaceTerrain } from '#shared/editing/terrain/edits';
import { TERRAINS_SECTION, type Terrain } from '#shared/editing/terrain/model';
import { takesTerrain } from '#shared/editing/terrain/neighbourhood';
import { terrainOfTile } from '#shared/editing/terrain/terrainInk';
import { findRegion } from '#shared/formats/gts/slicing';
import { tileAt } from '#shared/grid/tileGrid';
import type { Command } from '../commands/command';
import type { Extension } from '../extension';
import type { Form } from '../prompts';
import type { InkKind } from '../scene/contributions';
import type { SceneEditor } from '../scene/sceneEditor';
import { TerrainShelf, shelfOf, type ShelfItem } from './terrainShelf';

const MENU = { name: 'Tools', group: 'sprites', submenu: 'Terrain' } as const;

export const TERRAIN_INK: InkKind = {
  id: 'terrain',
  title: 'Terrain',
  icon: 'Mountain',
  keys: ['T'],
  pane: 'terrains',

  ink: (editor) => (editor.layer && takesTerrain(editor.layer) ? shelfOf(editor).ink : undefined),
  lack(editor) {
    const { current } = shelfOf(editor);
    if (editor.layer && !takesTerrain(editor.layer)) {
      return 'Terrain tiles have four sides, so they cannot be painted on hexes. Choose a square, oblique or isometric layer.';
    }
    if (current) return `The tilesheet "${current.sheet.tilesheet}" has not loaded yet.`;
    return 'There is no terrain yet. In Frames, drag across a set of edge tiles and press Make Terrain.';
  },
  pick(editor, { layer, cell }) {
    const shelf = shelfOf(editor);
    const tile = tileAt(layer.tiles, cell.x, cell.y);
    const sheet = shelf.items.find((item) => item.sheet.tilesheet === tile?.frame?.tilesheet)?.sheet;
    const terrain = sheet && terrainOfTile(sheet, tile);
    if (sheet && terrain) shelf.choose({ sheet, terrain });
    return terrain !== undefined;
  },
};

export function takeUp(editor: SceneEditor, item: ShelfItem): void {
  shelfOf(editor).choose(item);
  editor.chooseInk(TERRAIN_INK);
}

export async function changeTerrain(
  editor: SceneEditor,
  label: string,
  { sheet, terrain }: ShelfItem,
  changed: Terrain | undefined,
): Promise<void> {
  const shelf = shelfOf(editor);
  await shelf.edit(label, sheet, (all) => replaceTerrain(all, terrain.name, changed));
  if (changed) shelf.choose({ sheet, terrain: changed });
}

export const MAKE_TERRAIN: Command<SceneEditor> = {
  id: 'terrain.make',
  title: 'Make Terrain',
  icon: 'Mountain',
  keys: ['Shift+T'],
  menu: MENU,
  enabled: ({
    art,
    state: {
      brush: { block },
    },
  }) => !!block && block.cells.width * block.cells.height > 1 && art.pictures.has(block.tilesheet),
  async run(editor) {
    const { art, layer, state } = editor;
    const { block } = state.brush;
    if (!block) return;
    const { tilesheet } = block;
    const [found, picture] = [art.dependencies.tilesheets.get(tilesheet), art.pictures.get(tilesheet)];
    const region = found && findRegion(found.member, block.regionName);
    if (!found || !picture || !region) return;
    const diamond = !!layer && systemOf(layer).startsWith('Isometric');
    const sheet = { tilesheet, location: found.location, terrains: [] };
    let terrain: Terrain | undefined;
    await shelfOf(editor).edit('Make Terrain', sheet, (others) => {
      terrain = makeTerrain({ block, region, picture }, diamond, others);
      return [...others, terrain];
    });
    if (terrain) takeUp(editor, { sheet, terrain });
  },
};

export interface TerrainRequest {
  readonly item: ShelfItem;
  readonly animations: readonly Found<'gani'>[];
  readonly art: Art;
}

export const TERRAIN_FORM: Form<TerrainRequest, Terrain> = { id: 'terrain.adjust' };

export const ADJUST_TERRAIN: Command<SceneEditor> = {
  id: 'terrain.adjust',
  title: 'Adjust Terrain…',
  icon: 'SlidersHorizontal',
  menu: MENU,
  enabled: (editor) => shelfOf(editor).ink !== undefined,
  async run(editor) {
    const { current: item, animations } = shelfOf(editor);
    if (!item) return;
    const changed = await editor.studio.prompts.ask(TERRAIN_FORM, { item, animations, art: editor.art });
    if (changed) await changeTerrain(editor, 'Adjust Terrain', item, changed);
  },
};

export const DELETE_TERRAIN: Command<SceneEditor> = {
  id: 'terrain.delete',
  title: 'Delete Terrain',
  icon: 'Trash2',
  menu: MENU,
  enabled: (editor) => shelfOf(editor).current !== undefined,
  async run(editor) {
    const item = shelfOf(editor).current;
    if (!item) return;
    await changeTerrain(editor, 'Delete Terrain', item, undefined);
    editor.studio.prompts.notify({
      message: `Deleted the terrain "${item.terrain.name}". Painted tiles stay, and Undo brings it back.`,
    });
  },
};

export const TERRAIN_EXTENSION: Extension = {
  sections: [TERRAINS_SECTION],
  scene: {
    inks: [TERRAIN_INK],
    panes: { terrains: { title: 'Terrains', home: 'palette' } },
    commands: [MAKE_TERRAIN, ADJUST_TERRAIN, DELETE_TERRAIN],
    Attachment: TerrainShelf,
  },
};
