import { countOf } from '#shared/core/text';
import { alikeCells } from '#shared/editing/scene/regions';
import { replaceTile } from '#shared/editing/scene/selectionEdits';
import { pictureKey } from '#shared/editing/scene/tiles';
import { tileAt } from '#shared/grid/tileGrid';
import { usedStates } from '#shared/grid/usage';
import type { SceneTool } from '../contributions';
import { isLocked } from '../layerLocks';

export const REPLACE: SceneTool = {
  id: 'replace',
  title: 'Replace Everywhere',
  icon: 'Replace',
  keys: ['Shift+F'],
  role: 'paint',
  hint: 'Click the tile to replace',
  takesOnlyTiles: true,
  press(editor, { layer, cell }) {
    const old = tileAt(layer.tiles, cell.x, cell.y);
    const fresh = editor.stamp && usedStates(editor.stamp.tiles)[0]?.state;
    if (!old || !fresh || pictureKey(old) === '') return undefined;
    const { replacesInAllLayers, replacesInProject } = editor.state;
    const isReached = (index: number): boolean =>
      index === editor.layerIndex ||
      ((replacesInAllLayers || replacesInProject) && !isLocked(editor.document, index) && !editor.isDerived(index));
    const layers = editor.scene.layers.map((each, index) =>
      isReached(index) ? replaceTile(each, editor.reachOn(each), old, fresh) : each,
    );
    const scene = { ...editor.scene, layers };
    const cells = alikeCells(layer, cell, editor.reachOn(layer));
    return {
      move: () => ({ scene, cells, holdsWithin: cells, note: `${countOf(cells.count, 'tile')} on this layer` }),
      release() {
        if (!replacesInProject) return editor.editScene('Replace Tile', scene);
        // Loaded when first needed, to keep it out of the launch.
        editor.studio.tasks.run(async () =>
          (await import('../replacingInProject')).replaceInProject(editor.document, old, fresh),
        );
      },
    };
  },
};
