// Layer edits that reach beyond the scene: to its locks, and to whatever extensions keep on a layer.

import { derivedLayersOf, type SceneAndSidecar } from '#shared/content/derived/derivation';
import { withItem } from '#shared/content/sections';
import type { Sidecar } from '#shared/content/sidecar';
import { countOf } from '#shared/core/text';
import { groupsOfLayers, withGroups } from '#shared/editing/scene/layerGroups';
import {
  frontToBack,
  layerIdProblem,
  resizeLayer,
  resizeShift,
  tilesCutBy,
  updateLayer,
  type Resize,
} from '#shared/editing/scene/layers';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { isNameable, renameWithUsers } from '../project/renaming';
import type { Form } from '../prompts';
import type { LayerChange } from './contributions';
import { keepLocks, lockedIndexes } from './layerLocks';
import type { SceneEditor } from './sceneEditor';

function editLayers(
  editor: SceneEditor,
  label: string,
  scene: Scene,
  changes: readonly LayerChange[],
  then: () => void,
): void {
  const serial = editor.studio.history.nextSerial();
  editor.editScene(label, scene, then, serial);
  for (const attachment of editor.attachments) attachment.layersChanged?.(changes, serial);
}

export async function renameLayer(editor: SceneEditor, index: number, id: string): Promise<void> {
  const { scene, document } = editor;
  const old = scene.layers[index]?.id;
  if (old === undefined || old === id || layerIdProblem(scene, index, id)) return;
  const part = { kind: 'layer', part: old } as const;
  if (isNameable(document, part)) return renameWithUsers(document, 'Rename Layer', part, id);
  const locked = lockedIndexes(document);
  const renamed = updateLayer(scene, index, (layer) => ({ ...layer, id }));
  editor.editScene('Rename Layer', renamed, () => keepLocks(document, 'Rename Layer', locked));
}

/** With `merged`, its tiles and all that stands on it go to that layer, which has taken its tiles already. */
export function removeLayer(editor: SceneEditor, index: number, merged?: { index: number; layer: Layer }): void {
  const { scene, document } = editor;
  const layer = scene.layers[index];
  if (!layer) return;
  const isDerived = editor.isDerived(index);
  const order = frontToBack(scene);
  const label = merged ? 'Merge Down' : 'Delete Layer';
  const groups = groupsOfLayers(editor.derivationInput);
  groups.delete(index);
  const sidecar = withGroups(editor.derivationInput, groups);
  const layers = merged ? scene.layers.with(merged.index, merged.layer) : scene.layers;
  const next = merged?.index ?? order[order.indexOf(index) + 1] ?? order[order.indexOf(index) - 1] ?? 0;
  const shifted = (other: number): number => (other > index ? other - 1 : other);
  const locked = lockedIndexes(document)
    .filter((other) => other !== index)
    .map(shifted);
  editLayers(
    editor,
    label,
    { ...scene, layers: layers.toSpliced(index, 1) },
    [{ id: layer.id, isRemoved: true, mergedInto: merged?.layer.id }],
    () => {
      document.editSidecar(label, () => sidecar);
      keepLocks(document, label, locked);
      editor.chooseLayer(shifted(next));
    },
  );
  const { count } = layer.tiles;
  if (count > 0 && !isDerived && !merged)
    editor.studio.prompts.notify({
      message: `Deleted the layer "${layer.id}" with ${countOf(count, 'tile')}. Undo brings it back.`,
    });
}

export interface ResizeAnswer {
  readonly indexes: readonly number[];
  readonly resize: Resize;
}

export const RESIZE_FORM: Form<{ editor: SceneEditor; layer: Layer }, ResizeAnswer> = { id: 'scene.resize' };

/** The layers whose cells lie on those of this one, so that one resize keeps them all in line. */
export function layersAlike({ layers }: Scene, layer: Layer): number[] {
  const same = ['columns', 'rows', 'tileWidth', 'tileHeight', 'coordinateSystemType'] as const;
  return layers.flatMap((other, index) => (same.every((key) => other[key] === layer[key]) ? index : []));
}

/** The layers that a resize changes. A derived one grows with any layer of its grid, and shrinks with all of them. */
function resizedIndexes(editor: SceneEditor, { indexes, resize }: ResizeAnswer): number[] {
  const { scene } = editor;
  return scene.layers.flatMap((layer, index) => {
    if (indexes.includes(index)) return index;
    if (!editor.isDerived(index)) return [];
    const alike = layersAlike(scene, layer).filter((other) => !editor.isDerived(other));
    const resized = alike.filter((other) => indexes.includes(other));
    const grows = resize.width >= layer.columns && resize.height >= layer.rows;
    return resized.length > 0 && (grows || resized.length === alike.length) ? index : [];
  });
}

/** What a resize cuts off, and what it leaves outside its layer, each as a phrase. */
export function lossesOfResize(editor: SceneEditor, answer: ResizeAnswer): { cut: string[]; outside: string[] } {
  const [indexes, { resize }] = [resizedIndexes(editor, answer), answer];
  const layers = indexes.flatMap((index) => editor.scene.layers[index] ?? []);
  const of = (layer: Layer, what: string | false | undefined): string[] => (what ? [`${what} of "${layer.id}"`] : []);
  return {
    cut: layers.flatMap((layer) => {
      const count = editor.isDerived(editor.scene.layers.indexOf(layer)) ? 0 : tilesCutBy(layer, resize);
      return of(layer, count > 0 && countOf(count, 'tile'));
    }),
    outside: layers.flatMap((layer) =>
      editor.attachments.flatMap((one) => of(layer, one.leftOutside?.(layer, resize))),
    ),
  };
}

/** Tiles that an item holds on to move with its layer, unless a derived layer of its grid stays behind. */
function withDerivationsResized(editor: SceneEditor, indexes: readonly number[], resize: Resize): Sidecar {
  const { scene, studio, derivationInput: input } = editor;
  const cells = { x: 0, y: 0, width: resize.width, height: resize.height };
  return derivedLayersOf(studio.sections, input).reduce((sidecar, { section, derivation, key, item, index }) => {
    const layer = scene.layers[index];
    if (!layer || !indexes.includes(index)) return sidecar;
    const isInStep = layersAlike(scene, layer).every((other) => indexes.includes(other) || !editor.isDerived(other));
    const now = isInStep ? derivation.resized?.(item, resizeShift(layer, resize), cells) : derivation.released?.(item);
    return now === undefined || now === item ? sidecar : withItem(sidecar, scene.id, section, key, now);
  }, input.sidecar);
}

/** When only some layers are resized, their origins move so that their tiles stay in line with the others'. */
export async function resizeLayers(editor: SceneEditor): Promise<void> {
  const answer = editor.layer && (await editor.studio.prompts.ask(RESIZE_FORM, { editor, layer: editor.layer }));
  if (!answer) return;
  const [indexes, { resize }] = [resizedIndexes(editor, answer), answer];
  const { scene } = editor;
  const inPlace = indexes.length < scene.layers.length;
  const layers = scene.layers.map((layer, index) =>
    indexes.includes(index) ? resizeLayer(layer, resize, inPlace) : layer,
  );
  const changes = scene.layers
    .filter((_, index) => indexes.includes(index))
    .map((layer) => ({ id: layer.id, shift: resizeShift(layer, resize) }));
  const label = answer.indexes.length > 1 ? 'Resize Layers' : 'Resize Layer';
  const sidecar = withDerivationsResized(editor, indexes, resize);
  editLayers(editor, label, { ...scene, layers }, changes, () => {
    editor.document.editSidecar(label, () => sidecar);
    editor.select(undefined);
  });
}

export function editGrouping(editor: SceneEditor, label: string, { scene, sidecar }: SceneAndSidecar): void {
  editor.editScene(label, scene, () => editor.document.editSidecar(label, () => sidecar));
}
