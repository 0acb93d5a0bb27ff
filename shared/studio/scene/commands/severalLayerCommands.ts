// Commands that work on several layers: choosing them, grouping them and merging them.
import { derivedLayersOf } from '#shared/content/derived/derivation';
import { sameValue } from '#shared/core/sameValue';
import { countOf, isBlank, uniqueName } from '#shared/core/text';
import { groupLayers, groupsOfLayers, withGroups } from '#shared/editing/scene/layerGroups';
import { frontToBack } from '#shared/editing/scene/layers';
import { mergeLayers } from '#shared/editing/scene/mergeLayers';
import { placementOf } from '#shared/editing/walls/wallLayers';
import { editGrouping, removeLayer } from '../layerEdits';
import { isLocked } from '../layerLocks';
import type { SceneEditor } from '../sceneEditor';
import { layerCommand } from './layerCommands';

export function groupNameProblemIn(editor: SceneEditor, name: string, own?: string): string | undefined {
  if (isBlank(name)) return 'The group needs a name.';
  const isTaken = name !== own && [...groupsOfLayers(editor.derivationInput).values()].includes(name);
  return isTaken ? `Another group is named "${name}".` : undefined;
}

export function renameLayerGroup(editor: SceneEditor, old: string, name: string): void {
  const input = editor.derivationInput;
  const groups = Array.from(groupsOfLayers(input), ([index, own]) => [index, own === old ? name : own] as const);
  editor.document.editSidecar('Rename Group', () => withGroups(input, new Map(groups)));
}

/** The next ordinary layer behind the active one, if the two can become one without a tile moving on screen. */
function mergeTarget(editor: SceneEditor): number | undefined {
  const { scene, layer, layerIndex, document } = editor;
  const order = frontToBack(scene);
  const index = order.slice(order.indexOf(layerIndex) + 1).find((one) => !editor.isDerived(one)) ?? -1;
  const lower = scene.layers[index];
  const derived = derivedLayersOf(editor.studio.sections, editor.derivationInput).map((one) => one.index);
  if (!layer || !lower || editor.obstacle || derived.includes(layerIndex) || derived.includes(index)) return undefined;
  return lower.visible && !isLocked(document, index) && sameValue(placementOf(layer), placementOf(lower))
    ? index
    : undefined;
}

function mergeDown(editor: SceneEditor): void {
  const { scene, layer: upper, layerIndex } = editor;
  const index = mergeTarget(editor) ?? -1;
  const lower = scene.layers[index];
  if (!upper || !lower) return;
  const { layer, replaced } = mergeLayers(upper, lower);
  removeLayer(editor, layerIndex, { index, layer });
  if (replaced === 0) return;
  const message = `A cell holds one picture, so "${lower.id}" lost ${countOf(replaced, 'tile')}. Undo brings all back.`;
  editor.studio.prompts.notify({ severity: 'warning', message });
}

export const SEVERAL_LAYER_COMMANDS = {
  selectAll: layerCommand('selectAll', {
    title: 'Select All Layers',
    icon: 'ListTree',
    keys: ['Shift+A'],
    checked: ({ scene, layerIndexes }) => scene.layers.length > 1 && layerIndexes.length === scene.layers.length,
    run(editor) {
      const all = frontToBack(editor.scene);
      editor.chooseLayers(editor.layerIndexes.length === all.length ? [editor.layerIndex] : all);
    },
  }),
  group: layerCommand('group', {
    title: 'Group Layers',
    icon: 'FolderPlus',
    keys: ['Ctrl+Shift+G'],
    enabled: ({ scene, layer, layerIndexes }) =>
      layer !== undefined && layerIndexes.every((index) => scene.layers[index]?.id),
    run(editor) {
      const { derivationInput: input, layerIndexes } = editor;
      editGrouping(
        editor,
        'Group Layers',
        groupLayers(input, layerIndexes, uniqueName('group', groupsOfLayers(input).values())),
      );
    },
  }),
  ungroup: layerCommand('ungroup', {
    title: 'Ungroup Layers',
    enabled: ({ derivationInput, layerIndex }) => groupsOfLayers(derivationInput).has(layerIndex),
    run({ derivationInput: input, layerIndex, document }) {
      const groups = groupsOfLayers(input);
      const others = [...groups].filter(([, name]) => name !== groups.get(layerIndex));
      document.editSidecar('Ungroup Layers', () => withGroups(input, new Map(others)));
    },
  }),
  mergeDown: layerCommand('mergeDown', {
    title: 'Merge Down',
    icon: 'ArrowDownToLine',
    keys: ['Ctrl+E'],
    enabled: (editor) => mergeTarget(editor) !== undefined,
    run: mergeDown,
  }),
};
