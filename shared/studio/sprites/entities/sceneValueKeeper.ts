import { itemsOf, withItem, withItems } from '#shared/content/sections';
import type { Sidecar } from '#shared/content/sidecar';
import { updateLayer } from '#shared/editing/scene/layers';
import type { Stamp } from '#shared/editing/scene/stamp';
import type { FieldValues } from '#shared/entities/fields';
import { CELL_FIELDS_SECTION, LAYER_FIELDS_SECTION } from '#shared/entities/sidecarSections';
import { mapValues, toAbsolutePaths, toRelativePaths } from '#shared/entities/values';
import type { Layer, Scene } from '#shared/formats/gscn/model';
import { changed } from '#shared/formats/references/visitor';
import { editGrid } from '#shared/grid/gridEditor';
import { cellOfKey } from '#shared/grid/tileGrid';
import { RELOAD_LABEL } from '../../documents/document';
import type { LayerChange } from '../../scene/contributions';
import type { SceneEditor } from '../../scene/sceneEditor';
import { sidecarFolderOf } from './projectTypes';

/** The values of tiles that have been cut or copied, by tile Id, for when those are put down. */
class DetachedCells {
  readonly values = new Map<string, FieldValues>();
}

function tileIdsOf({ layers }: Scene): Set<string> {
  return new Set(layers.flatMap(({ tiles }) => [...tiles.identities.values()].flatMap(({ id }) => id ?? [])));
}

/** Keeps the values of a scene's cells and layers with them, inside the step that removes, pastes or copies those. */
export class SceneValueKeeper {
  readonly dispose: () => void;

  constructor(private readonly editor: SceneEditor) {
    const { document } = editor;
    this.dispose = document.store.subscribe(({ history }, before) => {
      const { label, note, value } = history.present;
      const isNewEdit = history.past.at(-1) === before.history.present && before.history.future[0] !== history.present;
      if (!isNewEdit || label === RELOAD_LABEL || editor.studio.history.isProjectSerial(note.serial)) return;
      const [old, scene] = [before.history.present.value, value].map(
        ({ definitions }) => definitions.members[document.memberIndex],
      );
      if (old && scene && old.id === scene.id) this.followTiles(old, scene, note.serial);
    });
  }

  followLayers(changes: readonly LayerChange[], serial: number): void {
    const { layers } = this.editor.scene;
    const gone = changes.filter((change) => 'isRemoved' in change && !layers.some(({ id }) => id === change.id));
    const { identity } = this.editor.document;
    this.editAlong(serial, (sidecar) =>
      gone.reduce((result, { id }) => withItem(result, identity, LAYER_FIELDS_SECTION, id, undefined), sidecar),
    );
  }

  /** The last layer is a copy of `original`. It gets its values, and new Ids for the cells that have some. */
  followDuplicate(original: Layer, serial: number): void {
    const { document, scene } = this.editor;
    const copy = scene.layers.at(-1);
    if (!copy) return;
    const cells = itemsOf(CELL_FIELDS_SECTION, document.sections);
    const tiles = editGrid(copy.tiles, (grid) => {
      for (const [key, { id = '' }] of original.tiles.identities) {
        const [item, tile, { x, y }] = [cells.get(id), crypto.randomUUID(), cellOfKey(key)];
        if (!item) continue;
        grid.setIdentity(x, y, { id: tile });
        cells.set(tile, { ...item, tile });
      }
    });
    const own = itemsOf(LAYER_FIELDS_SECTION, document.sections).get(original.id);
    const { label } = document.state.history.present;
    document.editMember(label, (now) => updateLayer(now, now.layers.length - 1, (layer) => changed(layer, { tiles })), {
      serial,
    });
    this.editAlong(serial, (sidecar) =>
      withItem(
        withItems(sidecar, scene.id, CELL_FIELDS_SECTION, [...cells.values()]),
        scene.id,
        LAYER_FIELDS_SECTION,
        copy.id,
        own && { ...own, layer: copy.id },
      ),
    );
  }

  keepFor({ tiles }: Stamp): void {
    const { document, studio } = this.editor;
    const { values } = studio.part(DetachedCells);
    const items = itemsOf(CELL_FIELDS_SECTION, document.sections);
    for (const { id = '' } of tiles.identities.values()) {
      const fields = items.get(id)?.fields;
      if (fields) values.set(id, mapValues(fields, toAbsolutePaths(sidecarFolderOf(document))));
      else values.delete(id);
    }
  }

  /** The copy gets its values in the step that brings this Id into a scene. */
  idOfCopy(id: string): string | undefined {
    const { values } = this.editor.studio.part(DetachedCells);
    const [fields, fresh] = [values.get(id), crypto.randomUUID()];
    if (fields) values.set(fresh, fields);
    return fields && fresh;
  }

  private followTiles(old: Scene, scene: Scene, serial: number): void {
    const { document, studio } = this.editor;
    const isSame =
      old.layers.length === scene.layers.length &&
      scene.layers.every(({ tiles }, index) => tiles.identities === old.layers[index]?.tiles.identities);
    if (isSame) return;
    const detached = studio.part(DetachedCells).values;
    const folder = sidecarFolderOf(document);
    const items = itemsOf(CELL_FIELDS_SECTION, document.sections);
    const [had, has] = [tileIdsOf(old), tileIdsOf(scene)];
    // A tile that has only been given another Id is the same tile.
    scene.layers.forEach(({ tiles }, index) => {
      const before = old.layers[index]?.tiles;
      for (const [key, { id }] of before?.chunks === tiles.chunks ? tiles.identities : []) {
        const fields = items.get(before?.identities.get(key)?.id ?? '')?.fields;
        if (id && fields && !had.has(id) && !detached.has(id))
          detached.set(id, mapValues(fields, toAbsolutePaths(folder)));
      }
    });
    let isChanged = false;
    for (const [tile, { fields }] of items) {
      if (!had.has(tile) || has.has(tile)) continue;
      detached.set(tile, mapValues(fields, toAbsolutePaths(folder)));
      isChanged = items.delete(tile);
    }
    for (const tile of has) {
      const fields = had.has(tile) || items.has(tile) ? undefined : detached.get(tile);
      if (fields) items.set(tile, { tile, fields: mapValues(fields, toRelativePaths(folder)) });
      isChanged ||= fields !== undefined;
    }
    if (isChanged)
      this.editAlong(serial, (sidecar) => withItems(sidecar, scene.id, CELL_FIELDS_SECTION, [...items.values()]));
  }

  private editAlong(serial: number, update: (sidecar: Sidecar) => Sidecar): void {
    const { document } = this.editor;
    document.editSidecar(document.state.history.present.label, update, { serial });
  }
}
