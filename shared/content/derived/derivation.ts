// A derived layer's tiles are a pure function of other layers. They are stored as ordinary tiles, so that the engine
// needs nothing of ours. An item of a sidecar section says which layer it is, and the section gives the function.
import type { Diagnostic } from '../../core/diagnostics';
import type { Point, Rect } from '../../core/geometry';
import type { Layer, Scene } from '../../formats/gscn/model';
import type { TileState } from '../../grid/tileState';
import type { Dependencies } from '../dependencies';
import { itemsOf, type SidecarSection } from '../sections';
import type { Sidecar } from '../sidecar';

/** A scene, and the sidecar of its file. */
export interface SceneAndSidecar {
  readonly scene: Scene;
  readonly sidecar: Sidecar;
}

/** All that a derived layer may depend on. */
export interface DerivationInput extends SceneAndSidecar {
  readonly dependencies: Dependencies;
}

export interface DerivedBlock {
  /** By `indexInChunk`. */
  readonly tiles: readonly (TileState | undefined)[];
  /** Set where the block is not quite what it should be. */
  readonly shortfall?: Pick<Diagnostic, 'code' | 'message' | 'remedy'>;
}

/** Giving this very object spares comparing the block's cells. */
export const EMPTY_BLOCK: DerivedBlock = { tiles: [] };

/** What one derived layer should hold, for one input. A `source` is an index into `sources`. */
export interface LayerFunction {
  readonly sources: readonly Layer[];
  /** Plain data for all that the result depends on, apart from the sources' tiles and their meanings. */
  readonly settings: unknown;
  /** False while a tilesheet or an animation that it needs is missing. */
  readonly isKnown: boolean;
  /** The cells that may get tiles though no source has any near them. */
  readonly fillsEmptyCells?: Rect | false;
  /** False for a tile that can only have been put on the layer by hand. */
  couldGive?(state: TileState): boolean;
  /** Plain data for what it makes of a tile, given the tilesheets and animations. */
  meaningOf(source: number, state: TileState): unknown;
  /** The cells of the derived layer that can depend on these cells of a source. */
  reachOf(source: number, cells: Rect): Rect;
  /** `block` is the part of one chunk that lies in the layer. */
  derive(block: Rect): DerivedBlock;
}

/** Each item of its section derives one layer. It may read the layers that earlier sections and items derive. */
export interface Derivation<Item> {
  /** Set where the user paints the layer, and the function only adjusts what is painted. */
  readonly isPainted?: boolean;
  /** Set where the layer has pictures, and so follows a stroke before it ends. */
  readonly isPreviewed?: boolean;
  layerIdOf(item: Item): string;
  functionOf(item: Item, layer: Layer, input: DerivationInput): LayerFunction;
  /**
   * Lets the item, and the layer apart from its tiles, go along with an edit of the scene. `old` is the layer as it
   * was. Without an item it becomes an ordinary layer.
   */
  follow?(
    item: Item,
    layer: Layer,
    before: Scene,
    after: Scene,
    more: { readonly old: Layer; readonly input: DerivationInput },
  ): { readonly item: Item | undefined; readonly layer: Layer };
  /** The scene with the sources and profiles that the layer's tiles name. */
  withNeedsOf?(item: Item, layer: Layer, input: DerivationInput): Scene;
  /** The item without anything that holds on to tiles which the function would not give. */
  released?(item: Item): Item;
  /** The item once the cells of its layer have moved by `shift`, and only those in `cells` are left. */
  resized?(item: Item, shift: Point, cells: Rect): Item;
}

export interface DerivedLayer {
  readonly section: SidecarSection;
  readonly derivation: Derivation<unknown>;
  readonly key: string;
  readonly item: unknown;
  /** Into the scene's layers; -1 if the layer is gone. */
  readonly index: number;
}

export function derivedLayersOf(
  sections: readonly SidecarSection[],
  { scene, sidecar }: SceneAndSidecar,
): DerivedLayer[] {
  return sections.flatMap((section) => {
    const { derivation } = section;
    if (!derivation) return [];
    return Array.from(itemsOf(section, sidecar.get(scene.id)), ([key, item]) => {
      const index = scene.layers.findIndex(({ id }) => id === derivation.layerIdOf(item));
      return { section, derivation, key, item, index };
    });
  });
}

/** A derived layer as it is stored, with its function. */
export interface StoredAndDerived {
  readonly layer: Layer;
  readonly wanted: LayerFunction;
}

export function withFunction(
  { derivation, item, index }: DerivedLayer,
  input: DerivationInput,
): StoredAndDerived | undefined {
  const layer = input.scene.layers[index];
  return layer && { layer, wanted: derivation.functionOf(item, layer, input) };
}

/** Whether every tilesheet and animation that the derived layers need is there. */
export function canDerive(sections: readonly SidecarSection[], input: DerivationInput): boolean {
  return derivedLayersOf(sections, input).every((derived) => withFunction(derived, input)?.wanted.isKnown ?? true);
}
