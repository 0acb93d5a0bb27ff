// In the engine a sprite meets only the colliders of its own layer.
import type { Dependencies, Found } from '../../content/dependencies';
import type { Location } from '../../core/location';
import { countOf, listNames } from '../../core/text';
import { pictureKey } from '../../editing/scene/tiles';
import { withSpritesMoved, withWallLayersFor } from '../../editing/walls/spritesAmongWalls';
import { isWallLayer, possibleWallSources } from '../../editing/walls/wallLayers';
import type { Layer } from '../../formats/gscn/model';
import type { Sprite } from '../../formats/gspr/model';
import type { TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import type { Check, CheckedLevel, MemberChange, Problem } from '../check';
import { cellOfSprite, checkEachLayer, collisionsOf, describeSprites, profileOfSprite, tileMeets } from './colliders';

/** An archive holds no sidecar, so there a wall layer is known by having tiles and showing none. */
function holdsOnlyWalls({ tiles }: Layer): boolean {
  return tiles.count > 0 && usedStates(tiles).every(({ state }) => !state.visible || pictureKey(state) === '');
}

function blocks(entry: TileState | Sprite, dependencies: Dependencies): boolean {
  return collisionsOf(entry, dependencies).some(({ type }) => type === 'Blocking');
}

/** A packed scene shows loose sprites beside it too, but those belong to the loose scene. */
function isStoredWithScene({ location }: Found<'gspr'>, scene: Location): boolean {
  return scene.entry ? location.path === scene.path : !location.entry;
}

function moveAmongWalls(level: CheckedLevel, layer: Layer): MemberChange[] {
  const { member: scene, location, sidecar, dependencies } = level;
  const result = withWallLayersFor({ scene, sidecar, dependencies }, [layer.id]);
  const sets = level.spriteSets.flatMap((set) => {
    const member = withSpritesMoved(set.member, result);
    return member === set.member ? [] : [{ ...set, member }];
  });
  if (result.scene === scene) return sets;
  return [{ location, member: result.scene, sections: result.sidecar.get(scene.id) }, ...sets];
}

function checkLayer(level: CheckedLevel, layer: Layer, index: number, onLayer: readonly Sprite[]): Problem[] {
  const { member: scene, location, sidecar, dependencies } = level;
  const solid = onLayer.filter((sprite) => blocks(sprite, dependencies));
  // What a wall layer leaves out is the designer's choice.
  if (solid.length === 0 || isWallLayer({ scene, sidecar }, layer.id) || holdsOnlyWalls(layer)) return [];

  const profiles = new Set(solid.map((sprite) => profileOfSprite(scene, sprite)));
  const walls = possibleWallSources({ scene, sidecar }, layer)
    .filter((other) => other !== layer)
    .flatMap((other) => usedStates(other.tiles).map((use) => ({ ...use, other })))
    .filter(({ other, state }) => blocks(state, dependencies) && tileMeets(scene, other, state, profiles));
  const stopped = new Set(
    [...profiles].filter((profile) => walls.some(({ other, state }) => tileMeets(scene, other, state, [profile]))),
  );
  const sprites = solid.filter((sprite) => stopped.has(profileOfSprite(scene, sprite)));
  if (!sprites[0]) return [];

  const count = walls.reduce((sum, wall) => sum + wall.count, 0);
  const others = listNames([...new Set(walls.map(({ other }) => other.id))]);
  const canFix = level.spriteSets.every((set) => isStoredWithScene(set, location));
  return [
    {
      severity: 'warning',
      code: 'walls-on-other-layer',
      message: `${describeSprites(sprites)} on "${layer.id}" will pass through ${countOf(count, 'wall')} on ${others}: a sprite meets only the colliders of its own layer.`,
      remedy: 'Put the sprites on a wall layer.',
      path: ['Layers', index],
      cell: cellOfSprite(sprites[0]),
      sprites,
      fix: canFix
        ? { title: 'Move the sprites to a wall layer', changes: () => moveAmongWalls(level, layer) }
        : undefined,
    },
  ];
}

export const WALLS_ELSEWHERE_CHECK: Check = {
  level: (level) => checkEachLayer(level, checkLayer),
};
