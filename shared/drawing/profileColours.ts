// Each collision profile of a scene has its own colour, wherever its boxes are shown.
import { sameCaseless } from '../core/text';
import { allProfiles } from '../formats/gscn/collision';
import { EMPTY_SCENE, type Layer, type Scene } from '../formats/gscn/model';
import type { Sprite } from '../formats/gspr/model';
import type { TileState } from '../grid/tileState';
import { DEFAULT_SPRITE_PROFILE } from '../runtime/colliders';
import { profileNameOf } from '../runtime/collision';

export type Rgb = readonly [red: number, green: number, blue: number];

/** For World, Actor, Projectile and Sensor, and then for a scene's first profiles. */
const FIRST_COLOURS: readonly Rgb[] = [
  [235, 60, 70],
  [70, 140, 255],
  [190, 100, 255],
  [255, 180, 40],
  [40, 215, 215],
  [255, 120, 200],
  [150, 225, 60],
  [170, 110, 60],
];
const UNKNOWN_PROFILE: Rgb = [160, 160, 160];
/** In degrees. Steps of it never come back to the same hue. */
const GOLDEN_ANGLE = 137.508;

function colourAt(index: number): Rgb {
  const level = (phase: number): number =>
    Math.round(150 + 100 * Math.cos(((index * GOLDEN_ANGLE - phase) * Math.PI) / 180));
  return FIRST_COLOURS[index] ?? [level(0), level(120), level(240)];
}

export function profileColour(scene: Scene, name: string): Rgb {
  const index = allProfiles(scene).findIndex((profile) => sameCaseless(profile.name, name));
  return index < 0 ? UNKNOWN_PROFILE : colourAt(index);
}

/** The colours of one layer's boxes. */
export interface LayerColours {
  /** Equal for two that give the same colours. */
  readonly key: string;
  of(entry: TileState | Sprite): Rgb;
}

export function layerColours(scene: Scene, { defaultTileCollisionProfile }: Layer): LayerColours {
  // Without its layers, which a painter must not keep alive.
  const profiles = { ...EMPTY_SCENE, collisionProfiles: scene.collisionProfiles };
  return {
    key: JSON.stringify([defaultTileCollisionProfile, scene.collisionProfiles.map(({ name }) => name)]),
    of: (entry) =>
      profileColour(
        profiles,
        profileNameOf(entry, 'transform' in entry ? defaultTileCollisionProfile : DEFAULT_SPRITE_PROFILE),
      ),
  };
}
