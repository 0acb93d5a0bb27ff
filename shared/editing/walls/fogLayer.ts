// Fog darkens the sprites of its own layer and of those behind. So when sprites move forward, it must move too.
import { EMPTY_LAYER, type Layer, type Scene } from '../../formats/gscn/model';
import { editGrid } from '../../grid/gridEditor';
import { EMPTY_GRID, forEachTile } from '../../grid/tileGrid';
import { DEFAULT_TILE, type TileState } from '../../grid/tileState';
import { mapStates, usedStates } from '../../grid/usage';
import { insertLayer } from '../scene/layers';
import { placementOf } from './wallLayers';

/** The engine draws no fog for a hidden tile. */
export function showsFog({ enableFog, visible }: TileState): boolean {
  return enableFog && visible;
}

/** Moves a layer's fog to a new layer just in front of it. The same scene if it has none. */
export function withFogInFront(scene: Scene, layer: Layer): Scene {
  if (!usedStates(layer.tiles).some(({ state }) => showsFog(state))) return scene;
  const fog = editGrid(EMPTY_GRID, (editor) => {
    const value = editor.intern({ ...DEFAULT_TILE, enableFog: true });
    forEachTile(layer.tiles, (x, y, state) => showsFog(state) && editor.setValue(x, y, value));
  });
  const index = scene.layers.indexOf(layer);
  const tiles = mapStates(layer.tiles, (state) => (showsFog(state) ? { ...state, enableFog: false } : state));
  const { columns, rows, visible } = layer;
  return insertLayer(
    { ...scene, layers: scene.layers.with(index, { ...layer, tiles }) },
    { ...EMPTY_LAYER, ...placementOf(layer), id: 'fog', columns, rows, visible, tiles: fog },
    index,
  );
}
