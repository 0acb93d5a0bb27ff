// The field values of a scene, a layer, some cells or some frames, as an inspector reads and changes them.

import { itemsOf, withItems, type SidecarSection } from '#shared/content/sections';
import { contains, type Point } from '#shared/core/geometry';
import { isBlank } from '#shared/core/text';
import { cellsOf } from '#shared/editing/scene/cellSpace';
import { scanMask } from '#shared/editing/scene/scan';
import { cellsOf as framesInBlocks, countCells, type Blocks } from '#shared/editing/tilesheet/frameSelection';
import { NO_VALUES, unlessEmpty, type FieldValues } from '#shared/entities/fields';
import {
  CELL_FIELDS_SECTION,
  FRAME_FIELDS_SECTION,
  LAYER_FIELDS_SECTION,
  SCENE_FIELDS_SECTION,
} from '#shared/entities/sidecarSections';
import type { FieldHolder } from '#shared/entities/types';
import { mapValues, toAbsolutePaths, toRelativePaths } from '#shared/entities/values';
import type { Layer } from '#shared/formats/gscn/model';
import { changed, ownFrameKey } from '#shared/formats/references/visitor';
import { editGrid } from '#shared/grid/gridEditor';
import type { SelectionMask } from '#shared/grid/selectionMask';
import { identityAt } from '#shared/grid/tileGrid';
import { DEFAULT_TILE } from '#shared/grid/tileState';
import type { DefinitionDocument } from '../../documents/definitionDocument';
import type { StudioDocument } from '../../documents/document';
import type { SceneEditor } from '../../scene/sceneEditor';
import { sidecarFolderOf } from './projectTypes';

/** More would make a sidecar that nobody can use. A frame's fields serve all its tiles. */
export const MOST_CELLS_WITH_VALUES = 10_000;

export interface HolderValues {
  readonly holder: FieldHolder;
  /** One for each that is selected, with absolute paths. */
  readonly items: readonly FieldValues[];
  change(label: string, update: (values: FieldValues) => FieldValues): void;
}

function read(document: StudioDocument, stored: FieldValues | undefined): FieldValues {
  return mapValues(stored ?? NO_VALUES, toAbsolutePaths(sidecarFolderOf(document)));
}

function updated(
  document: StudioDocument,
  stored: FieldValues | undefined,
  update: (values: FieldValues) => FieldValues,
): FieldValues | undefined {
  return unlessEmpty(mapValues(update(read(document, stored)), toRelativePaths(sidecarFolderOf(document))));
}

/** Changes the values of some items of a list, each of which is given without its values. */
function updateItems<Item extends { readonly fields: FieldValues }>(
  document: DefinitionDocument,
  label: string,
  section: SidecarSection<Item>,
  blanks: ReadonlyMap<string, Omit<Item, 'fields'>>,
  update: (values: FieldValues) => FieldValues,
): void {
  const items = itemsOf(section, document.sections);
  for (const [key, blank] of blanks) {
    const fields = updated(document, items.get(key)?.fields, update);
    if (fields) items.set(key, { ...blank, ...items.get(key), fields } as Item);
    else items.delete(key);
  }
  document.editSidecar(label, (sidecar) => withItems(sidecar, document.identity, section, [...items.values()]));
}

export function valuesOfScene({ document }: SceneEditor): HolderValues {
  const stored = (): FieldValues | undefined => itemsOf(SCENE_FIELDS_SECTION, document.sections).get('');
  return {
    holder: 'scene',
    items: [read(document, stored())],
    change: (label, update) => document.editItem(label, SCENE_FIELDS_SECTION, '', updated(document, stored(), update)),
  };
}

export function valuesOfLayer({ document, layer }: SceneEditor): HolderValues | undefined {
  if (!layer || isBlank(layer.id)) return undefined;
  return {
    holder: 'layer',
    items: [read(document, itemsOf(LAYER_FIELDS_SECTION, document.sections).get(layer.id)?.fields)],
    change: (label, update) =>
      updateItems(document, label, LAYER_FIELDS_SECTION, new Map([[layer.id, { layer: layer.id }]]), update),
  };
}

function cellsIn({ tiles }: Layer, mask: SelectionMask): Point[] {
  const cells: Point[] = [];
  scanMask(tiles, mask, (y, start, end) => {
    for (let x = start; x < end; x++) cells.push({ x, y });
  });
  return cells;
}

/** Of the selected cells. One gets a tile Id, and an entry if it is empty, when it is first given a value. */
export function valuesOfCells(editor: SceneEditor): HolderValues | undefined {
  const { document, layer, selected } = editor;
  if (!layer || !selected || selected.count > MOST_CELLS_WITH_VALUES || editor.isDerived(editor.layerIndex))
    return undefined;
  const cells = cellsIn(layer, selected);
  const stored = itemsOf(CELL_FIELDS_SECTION, document.sections);
  function change(label: string, update: (values: FieldValues) => FieldValues): void {
    const { layer: now } = editor;
    if (!now || editor.obstacle === 'locked') return;
    const blanks = new Map<string, { tile: string }>();
    const needsIds = unlessEmpty(update(NO_VALUES)) !== undefined;
    const tiles = editGrid(now.tiles, (grid) => {
      for (const { x, y } of cells.filter((cell) => contains(cellsOf(now), cell))) {
        const identity = identityAt(now.tiles, x, y);
        const id = identity?.id ?? (needsIds ? crypto.randomUUID() : undefined);
        if (id === undefined) continue;
        if (grid.getValue(x, y) === 0) grid.set(x, y, DEFAULT_TILE);
        grid.setIdentity(x, y, { ...identity, id });
        blanks.set(id, { tile: id });
      }
    });
    editor.editScene(label, editor.sceneWith(changed(now, { tiles })), () =>
      updateItems(document, label, CELL_FIELDS_SECTION, blanks, update),
    );
  }
  return {
    holder: 'cell',
    items: cells.map(({ x, y }) => read(document, stored.get(identityAt(layer.tiles, x, y)?.id ?? '')?.fields)),
    change,
  };
}

export function valuesOfFrames(
  document: DefinitionDocument<'gts'>,
  regionName: string,
  blocks: Blocks,
): HolderValues | undefined {
  if (countCells(blocks) > MOST_CELLS_WITH_VALUES) return undefined;
  const frames = new Map(
    Array.from(framesInBlocks(blocks), ({ x: xTile, y: yTile }) => ({ regionName, xTile, yTile })).map((frame) => [
      ownFrameKey(frame),
      frame,
    ]),
  );
  const stored = itemsOf(FRAME_FIELDS_SECTION, document.sections);
  return {
    holder: 'frame',
    items: Array.from(frames.keys(), (key) => read(document, stored.get(key)?.fields)),
    change: (label, update) => updateItems(document, label, FRAME_FIELDS_SECTION, frames, update),
  };
}
