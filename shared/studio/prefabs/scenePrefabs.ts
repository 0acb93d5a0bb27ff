import { locatorOf } from '#shared/content/dependencies';
import { PREFAB_SECTION, prefabOriginIn, type Anchor } from '#shared/content/prefabMark';
import { withItem } from '#shared/content/sections';
import type { Sidecar } from '#shared/content/sidecar';
import { sameValue } from '#shared/core/sameValue';
import { cellOver, cellsOver, sharesGrid, type LevelPiece } from '#shared/editing/pieces/piece';
import { turnPiece } from '#shared/editing/pieces/turning';
import {
  instancesOf,
  isStanding,
  laidInstancesOf,
  withInstances,
  type LaidInstance,
} from '#shared/editing/prefabs/instances';
import { INSTANCES_SECTION, type InstanceLayer } from '#shared/editing/prefabs/sections';
import { instancePiece } from '#shared/editing/prefabs/versions';
import { groundItemsOf } from '#shared/editing/rules/ground';
import type { Visitor } from '#shared/formats/references/visitor';
import { combineMasks } from '#shared/grid/selectionMask';
import { Clipboard } from '../project/heldReferences';
import type { Attachment, LayerChange } from '../scene/contributions';
import { levelOf } from '../scene/levels';
import { brushOfPiece, takeUpPiece, visitPiece } from '../scene/pieceInHand';
import type { SceneEditor } from '../scene/sceneEditor';
import { prefabNameOf } from '../scene/tools/piece';
import { contentOfPrefab, PrefabLibrary, type Prefab } from './prefabLibrary';

export const PREFABS_PANE = 'prefabs';

/** Lets the scene find the prefab's art, and gives the piece whose placing makes an instance. */
export function pieceOfPrefab(editor: SceneEditor, prefab: Prefab): LevelPiece {
  const { version, profiles } = contentOfPrefab(editor.studio, prefab);
  const [plain, grounds] = [instancePiece(version, profiles), groundItemsOf(prefab.level)];
  const piece = { ...plain, layers: plain.layers.map((layer) => ({ ...layer, ground: grounds.get(layer.id) })) };
  const carrier = editor.studio.part(PrefabArt);
  carrier.put(piece, locatorOf(prefab.dependencies));
  carrier.offerSourcesTo(editor.document);
  editor.attachment(ScenePrefabs).follow(prefab);
  return piece;
}

class PrefabArt extends Clipboard<LevelPiece> {
  protected visit(piece: LevelPiece, visitor: Visitor): LevelPiece {
    return visitPiece(visitor, piece);
  }
}

export function choosePrefab(editor: SceneEditor, prefab: Prefab): void {
  if (prefab.name === editor.scene.id)
    return void editor.studio.prompts.notify({ message: 'A prefab cannot be placed in itself.' });
  takeUpPiece(editor, pieceOfPrefab(editor, prefab));
}

export function prefabInHand({ state }: SceneEditor): string | undefined {
  return state.brush.piece && prefabNameOf(state.brush.piece);
}

/** The instances of one open scene. */
export class ScenePrefabs implements Attachment {
  private known: { key: readonly unknown[]; instances: readonly LaidInstance[] } | undefined;
  private stopFollowing: (() => void) | undefined;

  constructor(private readonly editor: SceneEditor) {}

  /** Those of which anything is left. */
  get instances(): readonly LaidInstance[] {
    const { scene, document, entities } = this.editor;
    if (!document.sections?.[INSTANCES_SECTION.name]) return [];
    const key = [scene, document.sections, entities];
    if (!this.known?.key.every((part, index) => part === key[index])) {
      const [level, ids] = [levelOf(this.editor), new Set(entities.map(({ id }) => id))];
      this.known = { key, instances: laidInstancesOf(level).filter((laid) => isStanding(level, laid, ids)) };
    }
    return this.known.instances;
  }

  /** Those that the selection touches. */
  get selected(): LaidInstance[] {
    const { layer, selected } = this.editor;
    if (!layer || !selected) return [];
    return this.instances.filter(
      ({ place, cells }) => combineMasks(cellsOver(place.layer, cells, layer), 'intersect', selected).count > 0,
    );
  }

  /** Keeps a prefab that is in hand as it is in the library. */
  follow(taken: Prefab): void {
    const { editor } = this;
    this.stopFollowing?.();
    this.stopFollowing = editor.studio.part(PrefabLibrary).store.subscribe(({ prefabs }) =>
      editor.studio.tasks.run(() => {
        const prefab = prefabs?.find(({ name }) => name === prefabInHand(editor));
        if (!prefab || sameValue(prefab.level, taken.level)) return;
        const turns = editor.state.brush.piece?.instances[0]?.turns ?? [];
        editor.set({ brush: brushOfPiece(turns.reduce(turnPiece, pieceOfPrefab(editor, prefab))) });
      }),
    );
  }

  layersChanged(changes: readonly LayerChange[], serial: number): void {
    const { document, scene } = this.editor;
    const { past, present } = document.state.history;
    const oldLayers = past.at(-1)?.value.definitions.members[document.memberIndex]?.layers ?? [];
    const changeOf = (id: string): LayerChange | undefined => changes.find((change) => change.id === id);
    function followed(anchor: Anchor): Anchor {
      const change = changeOf(anchor.layer);
      if (change && 'shift' in change) return { ...anchor, x: anchor.x + change.shift.x, y: anchor.y + change.shift.y };
      const old = change && oldLayers.find(({ id }) => id === anchor.layer);
      const heir = old && scene.layers.find((layer) => layer.id !== '' && sharesGrid(old, layer));
      return heir ? { ...cellOver(old, anchor, heir), layer: heir.id } : anchor;
    }
    function merged(layer: InstanceLayer): InstanceLayer {
      const change = changeOf(layer.to);
      return change && 'isRemoved' in change ? { ...layer, to: change.mergedInto ?? layer.to } : layer;
    }
    function update(sidecar: Sidecar): Sidecar {
      const origin = prefabOriginIn(sidecar, scene.id);
      const instances = instancesOf({ scene, sidecar }).map((one) => ({
        ...one,
        at: followed(one.at),
        layers: one.layers.map(merged),
      }));
      const noted = instances.length > 0 ? withInstances({ scene, sidecar }, instances) : sidecar;
      return origin ? withItem(noted, scene.id, PREFAB_SECTION, '', followed(origin)) : noted;
    }
    document.editSidecar(present.label, update, { serial });
  }

  dispose(): void {
    this.stopFollowing?.();
  }
}
