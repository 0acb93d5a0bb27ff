import type { Found } from '#shared/content/dependencies';
import { boxOf, shrink } from '#shared/core/geometry';
import type { Art } from '#shared/drawing/art';
import { systemOf } from '#shared/editing/scene/cellSpace';
import { replaceTerrain } from '#shared/editing/terrain/edits';
import { TERRAINS_SECTION, type Terrain, type TerrainFrame } from '#shared/editing/terrain/model';
import { takesTerrain } from '#shared/editing/terrain/neighbourhood';
import type { TerrainProposal } from '#shared/editing/terrain/reading/proposals';
import { shapeFor, shapeName } from '#shared/editing/terrain/shape';
import { terrainOfTile } from '#shared/editing/terrain/terrainInk';
import { frameKey } from '#shared/formats/common';
import { EMPTY_LAYER, type Layer } from '#shared/formats/gscn/model';
import { findRegion } from '#shared/formats/gts/slicing';
import { tileAt } from '#shared/grid/tileGrid';
import { usedStates } from '#shared/grid/usage';
import type { Command } from '../commands/command';
import type { Extension } from '../extension';
import type { Form } from '../prompts';
import type { InkKind } from '../scene/contributions';
import type { SceneEditor } from '../scene/sceneEditor';
import { shelfOf, TerrainShelf, type ShelfItem } from './terrainShelf';

const MENU = { name: 'Tools', group: 'sprites', submenu: 'Terrain' } as const;

/** Why the terrain in hand does not suit the active layer, if it does not. */
function misfit(editor: SceneEditor): string | undefined {
  const [{ layer }, terrain] = [editor, shelfOf(editor).current?.terrain];
  if (!layer || !terrain || takesTerrain(layer, terrain)) return undefined;
  const drawnFor = terrain.hex ? `${terrain.hex}-top hexagons` : 'squares';
  return `The terrain "${terrain.name}" is drawn for ${drawnFor}, which this layer does not have. Choose another, or make one while this layer is active.`;
}

export const TERRAIN_INK: InkKind = {
  id: 'terrain',
  title: 'Terrain',
  icon: 'Mountain',
  keys: ['T'],
  pane: 'terrains',

  ink: (editor) => (misfit(editor) === undefined ? shelfOf(editor).ink : undefined),
  lack(editor) {
    const { current } = shelfOf(editor);
    if (current) return misfit(editor) ?? `The tilesheet "${current.sheet.tilesheet}" has not loaded yet.`;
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

/** Puts another reading of the block in the place of the terrain that was just made. */
export async function chooseReading(editor: SceneEditor, { terrains }: TerrainProposal): Promise<void> {
  const shelf = shelfOf(editor);
  if (shelf.current && shelf.offer) await shelf.edit('Choose a Reading', shelf.current.sheet, () => terrains);
}

/** The frames of a tilesheet that a layer shows, commonest first. */
function framesOn(layer: Layer, tilesheet: string): TerrainFrame[] {
  const uses = usedStates(layer.tiles).toSorted((a, b) => b.count - a.count);
  const frames = uses.flatMap(({ state: { frame, animationKey } }) =>
    frame?.tilesheet === tilesheet ? { ...frame, animationKey } : [],
  );
  return [...new Map(frames.map((frame) => [frameKey(frame), frame])).values()];
}

export const MAKE_TERRAIN: Command<SceneEditor> = {
  id: 'terrain.make',
  title: 'Make Terrain',
  icon: 'Mountain',
  keys: ['Shift+T'],
  menu: MENU,
  enabled: ({ art, state: { brush } }) => !!brush.block && art.pictures.has(brush.block.tilesheet),
  async run(editor) {
    const { art, layer = EMPTY_LAYER, state } = editor;
    const { block } = state.brush;
    if (!block) return;
    const { tilesheet } = block;
    const [found, picture] = [art.dependencies.tilesheets.get(tilesheet), art.pictures.get(tilesheet)];
    const region = found && findRegion(found.member, block.regionName);
    if (!found || !picture || !region) return;
    const { proposeTerrains } = await import('#shared/editing/terrain/reading/proposals');
    const shelf = shelfOf(editor);
    const shape = shapeFor(systemOf(layer));
    const sheet = { tilesheet, location: found.location, terrains: [] };
    let proposals: TerrainProposal[] = [];
    await shelf.edit('Make Terrain', sheet, (others) => {
      const [animations, painted] = [shelf.animations.map(({ member }) => member), framesOn(layer, tilesheet)];
      proposals = proposeTerrains({ block, sheet: found.member, picture, shape, others, animations, painted });
      return proposals[0]?.terrains ?? others;
    });
    const [best] = proposals;
    const terrain = best?.terrains.find(({ name }) => name === best.name);
    if (!terrain) return;
    const { width: tileWidth, height: tileHeight } = shrink(boxOf(region.tileSize), region.overhang);
    const grid = shapeName(shape) === 'square' ? { ...EMPTY_LAYER, tileWidth, tileHeight } : layer;
    shelf.setOffer(proposals.length > 1 ? { tilesheet, proposals, grid } : undefined);
    takeUp(editor, { sheet, terrain });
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
