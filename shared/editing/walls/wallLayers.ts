// In the engine a sprite meets only the colliders of its own layer. So sprites stand on a wall layer: one without
// pictures, whose cells are derived from the collision of the other layers.
import { z } from 'zod';
import type { DerivationInput, SceneAndSidecar } from '../../content/derived/derivation';
import { redoDerivedLayers } from '../../content/derived/updateDerived';
import { itemsOf, withItem, type SidecarSection } from '../../content/sections';
import type { Sidecar } from '../../content/sidecar';
import { sameValue } from '../../core/sameValue';
import { EMPTY_LAYER, type Layer, type Scene } from '../../formats/gscn/model';
import { changed, visitEach, visitPart } from '../../formats/references/visitor';
import { frontToBack, insertLayer } from '../scene/layers';
import { latticeOf, sameLattice, wallFunction } from './wallFunction';

const wallLayerSchema = z.object({
  layerId: z.string(),
  /** The layers whose walls it does not take. So a layer that is added later counts. */
  except: z.array(z.string()).readonly().optional(),
});
type WallLayerItem = z.infer<typeof wallLayerSchema>;

/** What a wall layer shares with the layer behind it, so that a sprite looks the same on either. */
export function placementOf(layer: Layer): Partial<Layer> {
  const { parallax, wrapHorizontally, wrapVertically } = layer;
  return { ...latticeOf(layer), parallax, wrapHorizontally, wrapVertically };
}

/** The next layer in the list: 1 is behind, and -1 in front. */
export function layerNextTo(scene: Scene, layerId: string, step: 1 | -1): Layer | undefined {
  const layers = frontToBack(scene).map((index) => scene.layers[index]);
  const position = layers.findIndex((layer) => layer?.id === layerId);
  return position < 0 ? undefined : layers[position + step];
}

function followingLayerBehind(layer: Layer, before: Scene, after: Scene): Layer {
  const old = layerNextTo(before, layer.id, 1);
  const now = after.layers.find(({ id }) => id === old?.id);
  // A resize moves origins, and takes the wall layer along by itself where that is right.
  if (!old || !now || old.columns !== now.columns || old.rows !== now.rows) return layer;
  const [was, is] = [placementOf(old), placementOf(now)];
  return sameValue(was, placementOf(layer)) && !sameValue(was, is) ? { ...layer, ...is } : layer;
}

export const WALLS_SECTION: SidecarSection<WallLayerItem> = {
  name: 'wallLayers',
  noun: 'wall layer',
  format: 'gscn',
  schema: wallLayerSchema,
  mergeKey: ({ layerId }) => layerId,
  visit(item, { visitor, owner, mention }) {
    const visitId = (id: string): string => visitPart(visitor, 'layer', owner, id, mention);
    return changed(item, { layerId: visitId(item.layerId), except: item.except && visitEach(item.except, visitId) });
  },
  derivation: {
    layerIdOf: ({ layerId }) => layerId,
    functionOf(item, layer, input) {
      const sources = possibleWallSources(input, layer).filter(({ id }) => !item.except?.includes(id));
      return wallFunction(layer, sources, input.dependencies);
    },
    follow(item, layer, before, after) {
      const except = item.except?.filter((id) => after.layers.some((other) => other.id === id));
      return {
        item: except?.length === item.except?.length ? item : { ...item, except },
        layer: followingLayerBehind(layer, before, after),
      };
    },
  },
};

function wallItemsOf({ scene, sidecar }: SceneAndSidecar): Map<string, WallLayerItem> {
  return itemsOf(WALLS_SECTION, sidecar.get(scene.id));
}

export function isWallLayer(content: SceneAndSidecar, layerId: string): boolean {
  return wallItemsOf(content).has(layerId);
}

/** A layer that scrolls at another rate has no fixed place under a sprite. */
export function possibleWallSources(content: SceneAndSidecar, wallLayer: Layer): Layer[] {
  const walls = wallItemsOf(content);
  return content.scene.layers.filter(({ id, parallax }) => parallax === wallLayer.parallax && !walls.has(id));
}

export function takesWallsFrom(content: SceneAndSidecar, wallLayerId: string, sourceId: string): boolean {
  return !wallItemsOf(content).get(wallLayerId)?.except?.includes(sourceId);
}

export function withWallSource(content: SceneAndSidecar, layerId: string, sourceId: string, isTaken: boolean): Sidecar {
  const item = wallItemsOf(content).get(layerId);
  if (!item) return content.sidecar;
  const except = [...(item.except ?? []).filter((id) => id !== sourceId), ...(isTaken ? [] : [sourceId])];
  const changedItem = changed(item, { except: except.length > 0 ? except : undefined });
  return withItem(content.sidecar, content.scene.id, WALLS_SECTION, layerId, changedItem);
}

/** Makes a layer that has no tiles a wall layer. */
export function asWallLayer(input: DerivationInput, layerId: string): SceneAndSidecar {
  const sidecar = withItem(input.sidecar, input.scene.id, WALLS_SECTION, layerId, { layerId });
  return { scene: redoDerivedLayers([WALLS_SECTION], { ...input, sidecar }, layerId), sidecar };
}

/** Adds a wall layer just in front of a layer. It becomes the last of `layers`. */
export function addWallLayer(input: DerivationInput, behind: Layer): SceneAndSidecar {
  const wraps = behind.wrapHorizontally || behind.wrapVertically;
  const covered = wraps ? [] : possibleWallSources(input, behind).filter((other) => sameLattice(other, behind));
  const most = (side: 'columns' | 'rows'): number => Math.max(behind[side], ...covered.map((other) => other[side]));
  const size = { columns: most('columns'), rows: most('rows') };
  const layer = { ...EMPTY_LAYER, ...placementOf(behind), ...size, id: 'actors', visible: behind.visible };
  const scene = insertLayer(input.scene, layer, input.scene.layers.indexOf(behind));
  return asWallLayer({ ...input, scene }, scene.layers.at(-1)?.id ?? layer.id);
}

/** Whether a sprite is drawn in the same place on either. */
export function holdsSpritesAlike(a: Layer, b: Layer): boolean {
  const wraps = a.wrapHorizontally || a.wrapVertically;
  const looks = (layer: Layer): unknown => [placementOf(layer), layer.visible, wraps && [layer.columns, layer.rows]];
  return sameValue(looks(a), looks(b));
}

/** The wall layer on which the sprites of a layer would look exactly as they do. */
export function wallLayerInFrontOf(content: SceneAndSidecar, layer: Layer): Layer | undefined {
  const front = layerNextTo(content.scene, layer.id, -1);
  if (!front || !isWallLayer(content, front.id) || isWallLayer(content, layer.id)) return undefined;
  return holdsSpritesAlike(front, layer) ? front : undefined;
}
