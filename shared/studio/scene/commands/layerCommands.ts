import { derivedLayersOf } from '#shared/content/derived/derivation';
import { redoDerivedLayers } from '#shared/content/derived/updateDerived';
import { ContentError } from '#shared/core/diagnostics';
import { reorderGroupedLayers } from '#shared/editing/scene/layerGroups';
import { addLayer, duplicateLayer, frontToBack, removeStrays, updateLayer } from '#shared/editing/scene/layers';
import { EMPTY_LAYER, type Scene } from '#shared/formats/gscn/model';
import type { Command } from '../../commands/command';
import { confirmRemoval } from '../../project/removing';
import { showPane } from '../../view/layouts';
import { editGrouping, removeLayer, resizeLayers } from '../layerEdits';
import { isLocked, setLocked } from '../layerLocks';
import type { SceneEditor } from '../sceneEditor';

type SceneCommand = Command<SceneEditor>;

const FIRST_LAYER = { ...EMPTY_LAYER, id: 'ground', columns: 32, rows: 24 };

export function layerCommand(name: string, command: Omit<SceneCommand, 'id'>): SceneCommand {
  return {
    id: `scene.layer.${name}`,
    menu: { name: 'Edit', group: 'layers', submenu: 'Layer' },
    enabled: ({ layer }) => layer !== undefined,
    ...command,
  };
}

function startRenaming(editor: SceneEditor): void {
  showPane(editor.document, 'structure');
  editor.set({ renameRequest: {} });
}

function insert(editor: SceneEditor, label: string, scene: Scene): void {
  editor.editScene(label, scene, () => editor.chooseLayer(scene.layers.length - 1));
}

export function toggleVisible(editor: SceneEditor, index: number): void {
  const { scene } = editor;
  const label = scene.layers[index]?.visible ? 'Hide Layer' : 'Show Layer';
  editor.editScene(
    label,
    updateLayer(scene, index, (layer) => ({ ...layer, visible: !layer.visible })),
  );
}

/** In the list, where -1 is towards the front. */
function neighbour({ scene, layerIndex }: SceneEditor, step: number): number | undefined {
  const order = frontToBack(scene);
  return order[order.indexOf(layerIndex) + step];
}

function chooseCommand(name: string, title: string, key: string, step: number): SceneCommand {
  return layerCommand(name, {
    title,
    keys: [key],
    enabled: (editor) => neighbour(editor, step) !== undefined,
    run: (editor) => editor.chooseLayer(neighbour(editor, step) ?? editor.layerIndex),
  });
}

function reorderCommand(name: string, title: string, key: string, step: number): SceneCommand {
  return layerCommand(name, {
    title,
    icon: step < 0 ? 'ArrowUp' : 'ArrowDown',
    keys: [key],
    enabled: (editor) => neighbour(editor, step) !== undefined,
    run(editor) {
      const position = frontToBack(editor.scene).indexOf(editor.layerIndex);
      editGrouping(
        editor,
        title,
        reorderGroupedLayers(editor.derivationInput, [position], step < 0 ? position - 1 : position + 2),
      );
    },
  });
}

export const LAYER_COMMANDS = {
  add: layerCommand('add', {
    title: 'Add Layer',
    icon: 'Plus',
    keys: ['Ctrl+L'],
    enabled: () => true,
    run(editor) {
      insert(editor, 'Add Layer', addLayer(editor.scene, editor.layerIndex, FIRST_LAYER));
      // One more click with Fill would flood the new layer and hide all below it.
      if (editor.state.tool.floods) editor.chooseTool(editor.parts.tools[0]);
      startRenaming(editor);
    },
  }),
  duplicate: layerCommand('duplicate', {
    title: 'Duplicate Layer',
    icon: 'CopyPlus',
    // The copy of a derived layer would keep its tiles after their sources had gone.
    enabled: (editor) => editor.layer !== undefined && !editor.isDerived(editor.layerIndex),
    run(editor) {
      if ((editor.layer?.tiles.count ?? 0) > editor.spareTileCount) {
        const message = 'A copy of this layer would give the file more tiles than it can hold.';
        throw new ContentError({ code: 'too-large', message, remedy: 'Put it in another scene file.' });
      }
      const { layer, document } = editor;
      insert(editor, 'Duplicate Layer', duplicateLayer(editor.scene, editor.layerIndex));
      const { serial } = document.state.history.present.note;
      if (layer) for (const attachment of editor.attachments) attachment.layerDuplicated?.(layer, serial);
    },
  }),
  rename: layerCommand('rename', { title: 'Rename Layer', icon: 'Pencil', run: startRenaming }),
  resize: layerCommand('resize', { title: 'Resize Layer…', icon: 'Scaling', run: resizeLayers }),
  raise: reorderCommand('raise', 'Raise Layer', 'Ctrl+Shift+PageUp', -1),
  lower: reorderCommand('lower', 'Lower Layer', 'Ctrl+Shift+PageDown', 1),
  above: chooseCommand('above', 'Go to Layer Above', 'Ctrl+PageUp', -1),
  below: chooseCommand('below', 'Go to Layer Below', 'Ctrl+PageDown', 1),
  show: layerCommand('show', {
    title: 'Show Layer',
    icon: 'Eye',
    keys: ['Shift+H'],
    checked: ({ layer }) => layer?.visible ?? false,
    run: (editor) => toggleVisible(editor, editor.layerIndex),
  }),
  lock: layerCommand('lock', {
    title: 'Lock Layer',
    icon: 'Lock',
    keys: ['Shift+L'],
    checked: ({ document, layerIndex }) => isLocked(document, layerIndex),
    run: ({ document, layerIndex }) => setLocked(document, layerIndex, !isLocked(document, layerIndex)),
  }),
  updateDerived: layerCommand('updateDerived', {
    title: 'Update Derived Layers',
    icon: 'RefreshCw',
    enabled: (editor) => editor.scene.layers.some((_, index) => editor.isDerived(index)),
    run: (editor) =>
      editor.editScene('Update Derived Layers', redoDerivedLayers(editor.studio.sections, editor.derivationInput)),
  }),
  detach: layerCommand('detach', {
    title: 'Make Ordinary Layer',
    icon: 'Unlink',
    enabled: (editor) => editor.isDerived(editor.layerIndex),
    run({ studio, document, derivationInput, layerIndex }) {
      const derived = derivedLayersOf(studio.sections, derivationInput).find(({ index }) => index === layerIndex);
      if (derived) document.editItem('Make Ordinary Layer', derived.section, derived.key, undefined);
    },
  }),
  removeStrays: layerCommand('removeStrays', {
    title: 'Remove Stray Tiles',
    enabled: ({ layer }) => (layer?.tiles.strays.length ?? 0) > 0,
    run: (editor) => editor.editLayer('Remove Stray Tiles', removeStrays),
  }),
  remove: layerCommand('remove', {
    title: 'Delete Layer',
    icon: 'Trash2',
    async run(editor) {
      const { document, layer, layerIndex } = editor;
      const isAllowed = layer && (await confirmRemoval(document, [{ kind: 'layer', part: layer.id }]));
      if (isAllowed && editor.scene.layers[layerIndex] === layer) removeLayer(editor, layerIndex);
    },
  }),
};
