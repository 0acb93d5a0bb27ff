// The open scene together with its entities, and the part of it that several chosen layers and some cells make.
import { ContentError } from '#shared/core/diagnostics';
import { baseFolderOf } from '#shared/core/location';
import { instancesIn, type Selected } from '#shared/editing/pieces/capturing';
import { sharesGrid, type LevelContent, type LevelPiece } from '#shared/editing/pieces/piece';
import { targetIndex } from '#shared/editing/pieces/placing';
import { frontToBack } from '#shared/editing/scene/layers';
import { isWallLayer } from '#shared/editing/walls/wallLayers';
import type { Layer } from '#shared/formats/gscn/model';
import type { SelectionMask } from '#shared/grid/selectionMask';
import { isLocked } from './layerLocks';
import type { SceneEditor } from './sceneEditor';

export function levelOf({ scene, document, entities }: SceneEditor): LevelContent {
  const folder = document.location ? baseFolderOf(document.location) : '';
  return { scene, sidecar: document.value.sidecar, entities, folder };
}

/** One undo step for the scene, its sidecar and its entities, which also covers what `then` selects. */
export function editLevel(
  editor: SceneEditor,
  label: string,
  { scene, sidecar, entities }: LevelContent,
  then?: () => void,
  serial = editor.studio.history.nextSerial(),
): void {
  const { document } = editor;
  editor.editScene(label, scene, () => (document.editSidecar(label, () => sidecar), then?.()), serial);
  if (entities !== editor.entities) for (const one of editor.attachments) one.setEntities?.(label, entities, serial);
}

function isInReach({ scene, document }: SceneEditor, index: number): boolean {
  return scene.layers[index]?.visible === true && !isLocked(document, index);
}

/**
 * These cells of the chosen layers that can be changed and lie on the active one's grid. Sprites stand on wall layers
 * whichever layer they were put on, so `withEntities` takes those of wall layers too.
 */
export function selectedThrough(
  editor: SceneEditor,
  layer: Layer,
  cells: SelectionMask,
  withEntities = editor.hasSeveralLayers,
): Selected {
  const { scene, layerIndexes, derivationInput } = editor;
  const reached = frontToBack(scene)
    .reverse()
    .flatMap((index) => {
      const one = scene.layers[index];
      return one && isInReach(editor, index) && sharesGrid(layer, one) ? { one, index } : [];
    });
  const inhabited = reached.filter(
    ({ one, index }) => layerIndexes.includes(index) || isWallLayer(derivationInput, one.id),
  );
  return {
    layer,
    cells,
    layers: reached.flatMap(({ one, index }) => (layerIndexes.includes(index) && !editor.isDerived(index) ? one : [])),
    entityLayers: new Set(withEntities ? inhabited.map(({ one }) => one.id) : []),
  };
}

/** Undefined where only the tiles of one layer are meant: no other is chosen, and no prefab lies in the cells. */
export function pieceSelected(editor: SceneEditor, layer: Layer, cells: SelectionMask): Selected | undefined {
  const selected = selectedThrough(editor, layer, cells);
  return editor.hasSeveralLayers || instancesIn(levelOf(editor), selected).length > 0 ? selected : undefined;
}

/** The layer that a piece's place is counted on. Throws where one of its layers cannot be changed here. */
export function layerForPiece(editor: SceneEditor, { layers, entities }: LevelPiece, active: Layer): Layer {
  const { scene, document } = editor;
  const indexes = layers.map(({ id }) => targetIndex(scene, id, active));
  const inhabited = new Set(entities.map(({ sceneLayerId }) => sceneLayerId));
  scene.layers.forEach(({ id, visible }, index) => {
    const takesTiles = indexes.includes(index);
    if (!takesTiles && !inhabited.has(id)) return;
    const [cause, remedy] = isLocked(document, index)
      ? ['is locked', 'Unlock it first.']
      : !visible
        ? ['is hidden', 'Show it first.']
        : takesTiles && editor.isDerived(index)
          ? ['is made from other layers', 'Rename it first.']
          : [];
    if (cause)
      throw new ContentError({
        code: 'layer-closed',
        message: `This goes on the layer "${id}", which ${cause}.`,
        remedy,
      });
  });
  const targets = indexes.flatMap((index) => scene.layers[index] ?? []);
  return targets.includes(active) ? active : (targets[0] ?? active);
}
