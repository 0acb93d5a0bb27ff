import { drawnItemsOf } from '#shared/editing/rules/drawnLayers';
import type { Command } from '../commands/command';
import type { SceneEditor } from '../scene/sceneEditor';

/** Of the ground that the active layer is drawn from; -1 if rules do not draw it. */
function groundIndexOf({ derivationInput, layer, scene }: SceneEditor): number {
  const drawn = drawnItemsOf(derivationInput).find(({ layerId }) => layerId === layer?.id);
  return scene.layers.findIndex(({ id }) => id === drawn?.ground);
}

/** The way out of a layer that rules draw, wherever its ground lies in the list. */
export const GO_TO_GROUND: Command<SceneEditor> = {
  id: 'rules.goToGround',
  title: 'Go to Ground',
  enabled: (editor) => groundIndexOf(editor) >= 0,
  run: (editor) => editor.chooseLayer(groundIndexOf(editor)),
};
