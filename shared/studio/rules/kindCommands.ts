// Adding kinds: one to paint, or one that rules find in the tiles or the terrain of other layers.
import { uniqueName } from '#shared/core/text';
import { newKind, removeKind } from '#shared/editing/rules/edits';
import { kindOfTile } from '#shared/editing/rules/ground';
import { ruleTileOf } from '#shared/editing/rules/model';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { updateLayer } from '#shared/editing/scene/layers';
import { cellsWhere } from '#shared/editing/scene/scan';
import { clearTiles } from '#shared/editing/scene/selectionEdits';
import { frameOfTile, terrainsOf, type Terrain } from '#shared/editing/terrain/model';
import { maskOfRect } from '#shared/grid/selectionMask';
import type { FrameRef } from '#shared/grid/tileState';
import { usedStates } from '#shared/grid/usage';
import type { PickerItem } from '../prompts';
import type { SceneEditor } from '../scene/sceneEditor';
import { changeRuleSet } from './changing';
import { askRuleName, ruleCommand } from './commands';
import { boardOf } from './ruleBoard';

async function addKind(editor: SceneEditor, suggested?: string, frames?: readonly FrameRef[]): Promise<void> {
  const board = boardOf(editor);
  const taken = board.ground?.set.kinds.map(({ name }) => name) ?? [];
  const name =
    suggested === undefined ? await askRuleName(editor, 'Add a kind of ground', taken) : uniqueName(suggested, taken);
  if (!name) return;
  await changeRuleSet(editor, 'Add Kind', (set) => ({
    ...set,
    kinds: [...set.kinds, newKind(set.kinds, name, frames && { frames })],
  }));
  const added = board.ground?.set.kinds.at(-1);
  if (added) board.takeUp(added.id);
}

export const ADD_KIND = ruleCommand('addKind', { title: 'Add Kind to Paint…', run: (editor) => addKind(editor) });

function framesInHand({ stamp }: SceneEditor): FrameRef[] {
  return stamp ? usedStates(stamp.tiles).flatMap(({ state }) => ruleTileOf(state)?.frame ?? []) : [];
}

export const ADD_TILE_KIND = ruleCommand('addTileKind', {
  title: 'Add Kind for the Picked Tiles…',
  enabled: (editor) => boardOf(editor).ground !== undefined && framesInHand(editor).length > 0,
  run: (editor) => addKind(editor, undefined, framesInHand(editor)),
});

export const ADD_TERRAIN_KIND = ruleCommand('addTerrainKind', {
  title: 'Add Kind for a Terrain…',
  async run(editor) {
    const { studio, art } = editor;
    const items: PickerItem<{ tilesheet: string; terrain: Terrain }>[] = [];
    for (const [tilesheet, { location }] of art.dependencies.tilesheets) {
      const { sidecar } = await studio.library.loadSidecar(location);
      for (const terrain of terrainsOf(sidecar.get(tilesheet)))
        items.push({ value: { tilesheet, terrain }, text: terrain.name, detail: tilesheet });
    }
    if (items.length === 0) return void studio.prompts.notify({ message: 'No tilesheet of this scene has a terrain.' });
    const chosen = await studio.prompts.pickFrom('Choose the terrain that rules can ask for', items);
    if (!chosen) return;
    const { tilesheet, terrain } = chosen;
    // The first piece of a corner set shows only the ground around it.
    const pieces = terrain.tiles.filter(({ mask }) => mask !== 0 || terrain.kind !== 'corner');
    await addKind(
      editor,
      terrain.name,
      pieces.map((piece) => frameOfTile(tilesheet, piece)),
    );
  },
});

export const KIND_COMMANDS = [ADD_KIND, ADD_TILE_KIND, ADD_TERRAIN_KIND];

/** Its cells are cleared in this scene. In others they stay, and count as empty. */
export function deleteKind(editor: SceneEditor, id: string): Promise<void> {
  const { ground } = boardOf(editor);
  return changeRuleSet(
    editor,
    'Delete Kind',
    (set) => removeKind(set, id),
    ({ scene, sidecar }, { layer }) => {
      const cells = cellsWhere(
        layer.tiles,
        maskOfRect(cellsOf(layer)),
        (state) => !!ground && kindOfTile(ground, state)?.id === id,
      );
      return { scene: updateLayer(scene, scene.layers.indexOf(layer), () => clearTiles(layer, cells)), sidecar };
    },
  );
}
