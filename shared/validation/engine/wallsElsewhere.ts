// In the engine a sprite meets only the colliders of its own layer.
import type { Dependencies, Found } from '../../content/dependencies';
import type { Location } from '../../core/location';
import { countOf, listNames } from '../../core/text';
import { countRepeatedWalls, holdsOnlyWalls, repeatsAllWalls } from '../../editing/walls/formerWallLayers';
import { withSpritesMoved, withWallLayersFor } from '../../editing/walls/spritesAmongWalls';
import { isWallLayer, possibleWallSources } from '../../editing/walls/wallLayers';
import type { Layer } from '../../formats/gscn/model';
import type { Sprite } from '../../formats/gspr/model';
import type { TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import type { Check, CheckedLevel, MemberChange, Problem } from '../check';
import { cellOfSprite, checkEachLayer, collisionsOf, describeSprites, profileOfSprite, tileMeets } from './colliders';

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

/** The layers whose walls a layer lacks. Where it repeats some walls, each comes with the number that it does not. */
function layersPassedThrough(level: CheckedLevel, layer: Layer): Map<Layer, number | undefined> {
  const input = { ...level, scene: level.member };
  const others = possibleWallSources(input, layer).filter((other) => other !== layer);
  if (!holdsOnlyWalls(layer)) return new Map(others.map((other) => [other, undefined]));
  if (repeatsAllWalls(input, layer)) return new Map();
  return new Map(
    others.flatMap((other) => {
      const { repeated, missing } = countRepeatedWalls(input, layer, other);
      // An archive does not say which layers a wall layer was meant to leave out.
      return missing > 0 && (repeated > 0 || !level.location.entry) ? [[other, missing]] : [];
    }),
  );
}

function checkLayer(level: CheckedLevel, layer: Layer, index: number, onLayer: readonly Sprite[]): Problem[] {
  const { member: scene, location, sidecar, dependencies } = level;
  const solid = onLayer.filter((sprite) => blocks(sprite, dependencies));
  // What a wall layer leaves out is the designer's choice.
  if (solid.length === 0 || isWallLayer({ scene, sidecar }, layer.id)) return [];

  const profiles = new Set(solid.map((sprite) => profileOfSprite(scene, sprite)));
  const lacking = layersPassedThrough(level, layer);
  const walls = [...lacking.keys()]
    .flatMap((other) => usedStates(other.tiles).map((use) => ({ ...use, other })))
    .filter(({ other, state }) => blocks(state, dependencies) && tileMeets(scene, other, state, profiles));
  const stopped = new Set(
    [...profiles].filter((profile) => walls.some(({ other, state }) => tileMeets(scene, other, state, [profile]))),
  );
  const sprites = solid.filter((sprite) => stopped.has(profileOfSprite(scene, sprite)));
  if (!sprites[0]) return [];

  const sources = [...new Set(walls.map(({ other }) => other))];
  const count =
    walls.reduce((sum, wall) => sum + (lacking.get(wall.other) === undefined ? wall.count : 0), 0) +
    sources.reduce((sum, other) => sum + (lacking.get(other) ?? 0), 0);
  const others = listNames(sources.map(({ id }) => id));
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
        ? {
            title: holdsOnlyWalls(layer) ? 'Give the sprites all the walls' : 'Move the sprites to a wall layer',
            changes: () => moveAmongWalls(level, layer),
          }
        : undefined,
    },
  ];
}

export const WALLS_ELSEWHERE_CHECK: Check = {
  level: (level) => checkEachLayer(level, checkLayer),
};
