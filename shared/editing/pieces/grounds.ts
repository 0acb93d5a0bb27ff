// Kinds of ground mean something only under their rule set, so they go by that and not by the name of their layer.
import type { DerivationInput, SceneAndSidecar } from '../../content/derived/derivation';
import { withItem } from '../../content/sections';
import type { Layer } from '../../formats/gscn/model';
import { changed } from '../../formats/references/visitor';
import { GROUND_SECTION, groundItemsOf } from '../rules/ground';
import { ruleSetsOf } from '../rules/model';
import { addGround, takesRules } from '../rules/setup';
import { sharesGrid, type LevelPiece } from './piece';

/** A scene with a ground layer for each of a piece's, and the piece with the names of those. */
export interface GroundedPiece {
  readonly content: SceneAndSidecar;
  readonly piece: LevelPiece;
}

function withLayersNamed(piece: LevelPiece, names: ReadonlyMap<string, string>): LevelPiece {
  const named = (id: string): string => names.get(id) ?? id;
  return {
    ...piece,
    layers: piece.layers.map((layer) => ({ ...layer, id: named(layer.id) })),
    entities: piece.entities.map((entity) => changed(entity, { sceneLayerId: named(entity.sceneLayerId) })),
    instances: piece.instances.map((one) => ({
      ...one,
      layers: one.layers.map((layer) => ({ ...layer, to: named(layer.to) })),
    })),
  };
}

/** The layers that it adds lie on the cells of `model`. Fill them with `withNewLayersDrawn`. */
export function withGroundsFor(input: DerivationInput, piece: LevelPiece, model: Layer): GroundedPiece {
  let content: SceneAndSidecar = { scene: input.scene, sidecar: input.sidecar };
  const names = new Map<string, string>();
  for (const { id, ground } of piece.layers) {
    const set = ground && ruleSetsOf(input.dependencies).get(ground.ruleSet);
    if (!set) continue;
    const [items, taken] = [groundItemsOf(content), [...names.values()]];
    const fitting = content.scene.layers.filter(
      (layer) => items.get(layer.id)?.ruleSet === ground.ruleSet && !taken.includes(layer.id),
    );
    const found = fitting.find((layer) => layer.id === id) ?? fitting.find((layer) => sharesGrid(layer, model));
    if (found) names.set(id, found.id);
    else if (takesRules(model)) {
      const { scene, sidecar, layerId } = addGround(content, model, ground.ruleSet, set);
      const item = changed(ground, { layerId, kept: undefined });
      content = { scene, sidecar: withItem(sidecar, scene.id, GROUND_SECTION, layerId, item) };
      names.set(id, layerId);
    }
  }
  return { content, piece: names.size > 0 ? withLayersNamed(piece, names) : piece };
}
