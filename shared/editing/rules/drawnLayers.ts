// A drawn layer is a derived layer whose tiles are put there by the rules of a ground layer.
import { z } from 'zod';
import type { DerivationInput, SceneAndSidecar } from '../../content/derived/derivation';
import { unchangingFunction } from '../../content/derived/mapping';
import { itemsOf, type SidecarSection } from '../../content/sections';
import { findSource, sourcesOf, withSource } from '../../content/sources';
import { ORIGIN } from '../../core/geometry';
import { folderOf, resolvePath } from '../../core/paths';
import { sameValue } from '../../core/sameValue';
import type { Layer, Scene } from '../../formats/gscn/model';
import { changed, visitPart } from '../../formats/references/visitor';
import { usedStates, type StateUse } from '../../grid/usage';
import { resizeLayer } from '../scene/layers';
import { sameLattice } from '../walls/wallFunction';
import { isWallLayer, placementOf } from '../walls/wallLayers';
import { drawingFunction } from './drawingFunction';
import { groundItemsOf, groundOf } from './ground';
import type { RuleSet } from './model';

/** How many tiles rules can stack in a cell. */
export const MAX_DEPTH = 64;

const drawnSchema = z.object({
  layerId: z.string(),
  /** The ID of the ground layer. */
  ground: z.string(),
  /** The name of a layer of its rule set. Several layers that show the same one hold its stacked tiles, back first. */
  shows: z.string(),
});
export type DrawnItem = z.infer<typeof drawnSchema>;

export const DRAWN_SECTION: SidecarSection<DrawnItem> = {
  name: 'drawnLayers',
  noun: 'layer drawn by rules',
  format: 'gscn',
  schema: drawnSchema,
  mergeKey: ({ layerId }) => layerId,
  visit(item, { visitor, owner, mention }) {
    const visitId = (id: string): string => visitPart(visitor, 'layer', owner, id, mention);
    return changed(item, { layerId: visitId(item.layerId), ground: visitId(item.ground) });
  },
  derivation: {
    isPreviewed: true,
    layerIdOf: ({ layerId }) => layerId,
    functionOf(item, layer, input) {
      const ground = groundOf(input, item.ground);
      const rules = ground?.set.layers.find(({ name }) => name === item.shows);
      return ground && rules ? drawingFunction(item, layer, input, ground, rules) : unchangingFunction(layer);
    },
    follow(item, layer, before, after, { input }) {
      const [old, now] = [before, after].map(({ layers }) => layers.find(({ id }) => id === item.ground));
      // Without its ground it is an ordinary layer.
      if (!now || !groundItemsOf(input).has(item.ground)) return { item: undefined, layer };
      return { item, layer: old ? followingGround(layer, old, now) : layer };
    },
    withNeedsOf: (item, layer, input) => withArtSources(input, groundOf(input, item.ground)?.set, layer),
  },
};

export function drawnItemsOf({ scene, sidecar }: SceneAndSidecar): DrawnItem[] {
  return [...itemsOf(DRAWN_SECTION, sidecar.get(scene.id)).values()];
}

/** The layers of the scene that show one layer of rules, back first. */
export function stackOfLayers(content: SceneAndSidecar, ground: string, shows: string): DrawnItem[] {
  const ids = new Set(content.scene.layers.map(({ id }) => id));
  return drawnItemsOf(content).filter(
    (item) => item.ground === ground && item.shows === shows && ids.has(item.layerId),
  );
}

/** The layers that are painted by hand, and whose cells lie on those of the ground. */
export function ordinaryLayersOn(content: SceneAndSidecar, ground: Layer): Layer[] {
  const made = new Set([...groundItemsOf(content).keys(), ...drawnItemsOf(content).map(({ layerId }) => layerId)]);
  return content.scene.layers.filter(
    (layer) => !made.has(layer.id) && !isWallLayer(content, layer.id) && sameLattice(layer, ground),
  );
}

/** It goes on sharing with its ground whatever it shared. */
function followingGround(layer: Layer, old: Layer, now: Layer): Layer {
  const isResized =
    layer.columns === old.columns && layer.rows === old.rows && (old.columns !== now.columns || old.rows !== now.rows);
  const sized = isResized ? resizeLayer(layer, { width: now.columns, height: now.rows, anchor: ORIGIN }) : layer;
  const [own, was, is] = [layer, old, now].map(placementOf);
  return sameValue(own, was) && !sameValue(was, is) ? { ...sized, ...is } : sized;
}

/** Rules can bring a tilesheet or an animation into a scene that has never used it. */
function withArtSources(
  { scene, dependencies: { project } }: DerivationInput,
  set: RuleSet | undefined,
  { tiles }: Layer,
): Scene {
  if (!project || !set) return scene;
  const listed = sourcesOf(scene);
  return (set.sources ?? []).reduce((result, { kind, name, path }) => {
    const isUser = ({ state }: StateUse): boolean =>
      name === (kind === 'gts' ? state.frame?.tilesheet : state.animationKey);
    if (findSource(listed, kind, name) || !usedStates(tiles).some(isUser)) return result;
    return withSource('gscn', result, kind, name, { path: resolvePath(folderOf(project.location.path), path) });
  }, scene);
}
