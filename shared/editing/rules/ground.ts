// A ground layer holds the kinds that the designer paints. Each cell is a tile without a picture, whose collision
// profile names its kind. So every tool works on it, it needs nothing that the engine lacks, and a game can read it.
import { z } from 'zod';
import type { DerivationInput, DerivedBlock, LayerFunction, SceneAndSidecar } from '../../content/derived/derivation';
import { mappingFunction, unchangingFunction } from '../../content/derived/mapping';
import { PROJECT_FILE_NAME } from '../../content/projectFile';
import { itemsOf, type SidecarSection } from '../../content/sections';
import { sameCaseless } from '../../core/text';
import { findProfile } from '../../formats/gscn/collision';
import type { Layer, Scene } from '../../formats/gscn/model';
import { changed, visitEach, visitPart } from '../../formats/references/visitor';
import { clipMask, translateMask } from '../../grid/selectionMask';
import { DEFAULT_TILE, type TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import { withProfiles } from '../scene/collisionSettings';
import type { Ink } from '../scene/ink';
import { NO_TILES } from '../scene/inks';
import { mapCells } from '../scene/scan';
import { keptCells, stillKept, storedCells } from './keptCells';
import { ruleSetsOf, type Kind, type RuleSet } from './model';

const groundSchema = z.object({
  layerId: z.string(),
  /** A key of the project's rule sets. */
  ruleSet: z.string(),
  seed: z.int().optional(),
  /** The groups of rules that this scene goes without. */
  without: z.array(z.string()).readonly().optional(),
  /** The profile of each kind that has been painted, which follows a rename of the profile. */
  profiles: z.record(z.string(), z.string()).optional(),
  /** The cells that keep the tiles they were imported with. See `keptCells`. */
  kept: z.array(z.string()).readonly().optional(),
});
export type GroundItem = z.infer<typeof groundSchema>;

/** A ground layer with its rule set. */
export interface Ground {
  readonly item: GroundItem;
  readonly layer: Layer;
  readonly set: RuleSet;
}

export const GROUND_SECTION: SidecarSection<GroundItem> = {
  name: 'groundLayers',
  noun: 'ground layer',
  format: 'gscn',
  schema: groundSchema,
  mergeKey: ({ layerId }) => layerId,
  visit(item, { visitor, owner, mention }) {
    const old = Object.entries(item.profiles ?? {});
    const profiles = visitEach(old, (entry): [string, string] | undefined => {
      const name = visitPart(visitor, 'profile', owner, entry[1], mention);
      return name === entry[1] ? entry : name === '' ? undefined : [entry[0], name];
    });
    return changed(item, {
      layerId: visitPart(visitor, 'layer', owner, item.layerId, mention),
      profiles: profiles === old ? item.profiles : Object.fromEntries(profiles),
    });
  },
  derivation: {
    isPainted: true,
    layerIdOf: ({ layerId }) => layerId,
    functionOf(item, layer, { dependencies }) {
      const set = ruleSetsOf(dependencies).get(item.ruleSet);
      return set ? collisionFunction({ item, layer, set }) : unchangingFunction(layer, missingSet(item));
    },
    follow(item, layer, _before, _after, { old, input }) {
      const set = ruleSetsOf(input.dependencies).get(item.ruleSet);
      if (!set || old.tiles === layer.tiles) return { item, layer };
      const ground = { item, layer, set };
      return { item: changed(withProfilesNoted(ground), { kept: stillKept(ground, old) }), layer };
    },
    withNeedsOf(item, layer, { scene, dependencies }) {
      const set = ruleSetsOf(dependencies).get(item.ruleSet);
      return set ? withKindProfiles(scene, { item, layer, set }) : scene;
    },
    released: (item) => changed(item, { kept: undefined }),
    resized: (item, shift, cells) =>
      changed(item, { kept: item.kept && storedCells(clipMask(translateMask(keptCells(item.kept), shift), cells)) }),
  },
};

function missingSet({ layerId, ruleSet }: GroundItem): DerivedBlock['shortfall'] {
  return {
    code: 'missing-rule-set',
    message: `The ground layer "${layerId}" follows the rule set "${ruleSet}", which ${PROJECT_FILE_NAME} lacks or holds with a fault. Its art stays as it is.`,
    remedy: 'Restore the rule set, or choose another in the Rules pane.',
  };
}

export function groundItemsOf({ scene, sidecar }: SceneAndSidecar): Map<string, GroundItem> {
  return itemsOf(GROUND_SECTION, sidecar.get(scene.id));
}

/** Undefined unless the layer is a ground layer and its rule set is there. */
export function groundOf(input: DerivationInput, layerId: string): Ground | undefined {
  const item = groundItemsOf(input).get(layerId);
  const layer = input.scene.layers.find(({ id }) => id === layerId);
  const set = item && ruleSetsOf(input.dependencies).get(item.ruleSet);
  return item && layer && set && { item, layer, set };
}

function profileOf({ profiles = {} }: GroundItem, { id }: Kind): string {
  return (Object.hasOwn(profiles, id) ? profiles[id] : undefined) ?? id;
}

export function tileOfKind(item: GroundItem, kind: Kind): TileState {
  return { ...DEFAULT_TILE, collisionType: kind.collision ?? 'None', collisionProfileName: profileOf(item, kind) };
}

export function kindOfTile(
  { item, set }: Pick<Ground, 'item' | 'set'>,
  state: TileState | undefined,
): Kind | undefined {
  const name = state?.collisionProfileName;
  return name ? set.kinds.find((kind) => !kind.frames && sameCaseless(profileOf(item, kind), name)) : undefined;
}

function kindsInUse(ground: Ground): Kind[] {
  return usedStates(ground.layer.tiles).flatMap(({ state }) => kindOfTile(ground, state) ?? []);
}

export function withProfilesNoted(ground: Ground): GroundItem {
  const { item } = ground;
  const fresh = kindsInUse(ground).filter(({ id }) => !Object.hasOwn(item.profiles ?? {}, id));
  const added = Object.fromEntries(fresh.map(({ id }) => [id, id]));
  return fresh.length > 0 ? { ...item, profiles: { ...item.profiles, ...added } } : item;
}

/** A kind's profile starts as a copy of the one that the layer's tiles would otherwise have. */
export function withKindProfiles(scene: Scene, ground: Ground): Scene {
  const model = findProfile(scene, ground.layer.defaultTileCollisionProfile);
  if (!model) return scene;
  const { collisionGroup, collidesWith, collidesWithAll } = model;
  const names = kindsInUse(ground).map((kind) => profileOf(ground.item, kind));
  return withProfiles(
    scene,
    names.map((name) => ({ name, collisionGroup, collidesWith, collidesWithAll })),
  );
}

/** Gives each painted cell the collision that its kind has now. */
function collisionFunction(ground: Ground): LayerFunction {
  function meaning(state: TileState): TileState {
    const kind = kindOfTile(ground, state);
    return kind ? changed(state, { collisionType: kind.collision ?? 'None' }) : state;
  }
  return mappingFunction(ground.layer, meaning);
}

export function kindInk(ground: Ground, kind: Kind): Ink {
  return {
    ...NO_TILES,
    name: 'Ground',
    paint: (editor, { layer, cells }) => mapCells(editor, layer.tiles, cells, () => tileOfKind(ground.item, kind)),
    likeness: (state) => kindOfTile(ground, state)?.id ?? '',
  };
}
