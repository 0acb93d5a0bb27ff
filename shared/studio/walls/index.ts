// Wall layers in the studio: sprites go to them, and they follow the tilesheets.
import { isWallLayer, wallLayerInFrontOf, WALLS_SECTION } from '#shared/editing/walls/wallLayers';
import type { Command } from '../commands/command';
import type { Extension } from '../extension';
import type { SceneEditor } from '../scene/sceneEditor';
import { watchSpriteSets } from './setPlacement';
import { moveSpritesAmongWalls, SpritePlacement } from './spritePlacement';
import { watchSheets } from './watchingSheets';

const ADD_WALL_LAYER: Command<SceneEditor> = {
  id: 'scene.layer.addWalls',
  title: 'Add Wall Layer',
  icon: 'BrickWall',
  menu: { name: 'Edit', group: 'layers', submenu: 'Layer' },
  enabled: ({ layer, derivationInput }) =>
    layer !== undefined && !isWallLayer(derivationInput, layer.id) && !wallLayerInFrontOf(derivationInput, layer),
  run(editor) {
    const { layer, studio } = editor;
    if (layer) moveSpritesAmongWalls(editor, 'Add Wall Layer', [layer.id], studio.history.nextSerial());
  },
};

export const WALLS_EXTENSION: Extension = {
  sections: [WALLS_SECTION],
  scene: { commands: [ADD_WALL_LAYER], Attachment: SpritePlacement },
  start(studio) {
    watchSheets(studio);
    watchSpriteSets(studio);
  },
};
