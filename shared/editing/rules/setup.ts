// Giving a scene the layers that a rule set needs. Fill new drawn layers with `withNewLayersDrawn`.
import { derivedLayersOf, type DerivationInput, type SceneAndSidecar } from '../../content/derived/derivation';
import { redoDerivedLayers } from '../../content/derived/updateDerived';
import { withItem, type SidecarSection } from '../../content/sections';
import { EMPTY_LAYER, type Layer, type Scene } from '../../formats/gscn/model';
import { staggeredAxis, systemOf } from '../scene/cellSpace';
import { frontToBack, insertLayer, reorderLayers } from '../scene/layers';
import { placementOf } from '../walls/wallLayers';
import { DRAWN_SECTION, drawnItemsOf, ordinaryLayersOn, stackOfLayers } from './drawnLayers';
import { GROUND_SECTION } from './ground';
import type { RuleLayer, RuleSet } from './model';

export const RULE_SECTIONS: readonly SidecarSection[] = [GROUND_SECTION, DRAWN_SECTION];

/** Patterns are square blocks of cells, which hexes and the sheared isometric grid do not have. */
export function takesRules(layer: Layer): boolean {
  return staggeredAxis(systemOf(layer)) === undefined && systemOf(layer) !== 'IsometricAxial';
}

/** Adds an empty layer on the cells of `model`, just in front of or behind the layer `beside`. It is the last of `layers`. */
function addLayerLike(
  scene: Scene,
  model: Layer,
  id: string,
  side: 'front' | 'behind',
  beside: string,
): [Scene, Layer] {
  const layer = { ...EMPTY_LAYER, ...placementOf(model), columns: model.columns, rows: model.rows, id };
  const index = scene.layers.findIndex((other) => other.id === beside);
  const inFront = insertLayer(scene, layer, index);
  const position = frontToBack(inFront).indexOf(scene.layers.length);
  const result = side === 'front' ? inFront : reorderLayers(inFront, [position], position + 2);
  return [result, result.layers.at(-1) ?? layer];
}

function frontmostOf({ scene }: SceneAndSidecar, ids: readonly string[]): string | undefined {
  return frontToBack(scene)
    .map((index) => scene.layers[index]?.id ?? '')
    .find((id) => ids.includes(id));
}

function layersDrawnFrom(content: SceneAndSidecar, { id }: Layer): string[] {
  return drawnItemsOf(content).flatMap(({ ground, layerId }) => (ground === id ? layerId : []));
}

/**
 * One more layer for a layer of rules: in front of those that show it, or else of all that the ground has. The first
 * goes behind the ground, whose grid and collision the art would otherwise hide.
 */
export function addDrawnLayer(content: SceneAndSidecar, ground: Layer, shows: string): SceneAndSidecar {
  const stack = stackOfLayers(content, ground.id, shows).map(({ layerId }) => layerId);
  const beside = frontmostOf(content, stack.length > 0 ? stack : layersDrawnFrom(content, ground));
  const name = stack.length > 0 ? `${shows}+${stack.length}` : shows;
  const [scene, { id: layerId }] = addLayerLike(
    content.scene,
    ground,
    name,
    beside === undefined ? 'behind' : 'front',
    beside ?? ground.id,
  );
  const item = { layerId, ground: ground.id, shows };
  return { scene, sidecar: withItem(content.sidecar, scene.id, DRAWN_SECTION, layerId, item) };
}

function frontOfGround(content: SceneAndSidecar, ground: Layer): string {
  return frontmostOf(content, [ground.id, ...layersDrawnFrom(content, ground)]) ?? ground.id;
}

/** Adds the layers that the scene lacks for these. Rules that continue need two. */
export function withDrawnLayers(
  content: SceneAndSidecar,
  ground: Layer,
  layers: readonly RuleLayer[],
): SceneAndSidecar {
  let result = content;
  for (const { name, rules } of layers) {
    const wanted = rules.some(({ continues }) => continues) ? 2 : 1;
    for (let count = stackOfLayers(result, ground.id, name).length; count < wanted; count++)
      result = addDrawnLayer(result, ground, name);
  }
  return result;
}

/**
 * Adds a ground layer with its drawn layers, on the cells of `beside`. An empty layer stays in front of them, for
 * touches by hand. One that has tiles would hide them, and stays behind.
 */
export function addGround(
  content: SceneAndSidecar,
  beside: Layer,
  ruleSet: string,
  { layers }: RuleSet,
): SceneAndSidecar & { readonly layerId: string } {
  const [scene, layer] = addLayerLike(
    content.scene,
    beside,
    'kinds',
    beside.tiles.count > 0 ? 'front' : 'behind',
    beside.id,
  );
  const sidecar = withItem(content.sidecar, scene.id, GROUND_SECTION, layer.id, { layerId: layer.id, ruleSet });
  return { ...withDrawnLayers({ scene, sidecar }, layer, layers), layerId: layer.id };
}

/** The nearest layer in front of a ground's art that is painted by hand. */
export function touchLayerOf(content: SceneAndSidecar, ground: Layer): Layer | undefined {
  const ordinary = ordinaryLayersOn(content, ground);
  const backToFront = frontToBack(content.scene)
    .toReversed()
    .flatMap((index) => content.scene.layers[index] ?? []);
  const art = backToFront.findIndex(({ id }) => id === frontOfGround(content, ground));
  return backToFront.slice(art + 1).find((layer) => ordinary.includes(layer));
}

export function withTouchLayer(content: SceneAndSidecar, ground: Layer): SceneAndSidecar {
  if (touchLayerOf(content, ground)) return content;
  const [scene] = addLayerLike(content.scene, ground, 'touches', 'front', frontOfGround(content, ground));
  return { ...content, scene };
}

/** `after`, with the layers of rules filled that `before` does not have. */
export function withNewLayersDrawn(before: SceneAndSidecar, after: DerivationInput): DerivationInput {
  const known = new Set(derivedLayersOf(RULE_SECTIONS, before).map(({ key }) => key));
  return derivedLayersOf(RULE_SECTIONS, after)
    .filter(({ key }) => !known.has(key))
    .reduce((input, { key }) => ({ ...input, scene: redoDerivedLayers(RULE_SECTIONS, input, key) }), after);
}
