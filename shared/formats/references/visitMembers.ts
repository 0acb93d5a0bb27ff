import { ContentError } from '../../core/diagnostics';
import { nameOf } from '../../core/location';
import { extensionOf } from '../../core/paths';
import { isBlank } from '../../core/text';
import type { TileState } from '../../grid/tileState';
import type { FormatId, Members } from '../document';
import type { Animation } from '../gani/model';
import { FALLBACK_GROUP } from '../gscn/collision';
import { EMPTY_LAYER, type CollisionProfile, type Layer, type Scene } from '../gscn/model';
import { soundLocation, type Sound, type SoundSet } from '../gsnd/model';
import type { Sprite, SpriteSet } from '../gspr/model';
import { imageAt, imageLocation, type Tilesheet } from '../gts/model';
import {
  changed,
  spotAt,
  visitAnimationKey,
  visitEach,
  visitFile,
  visitFrame,
  visitPart,
  visitSources,
  type NameReference,
  type Spot,
  type Visitor,
} from './visitor';

const NO_FILE = { filePath: undefined, assetsFilePath: undefined, assetEntryName: undefined };

function visitTilesheet(sheet: Tilesheet, visitor: Visitor): Tilesheet {
  const { image } = sheet;
  const moved = visitFile(visitor, imageLocation(image), ['Image']);
  if (!moved) return sheet;

  return { ...sheet, image: changed(image, { ...NO_FILE, ...imageAt(moved), namesOwnArchive: undefined }) };
}

function visitAnimation(animation: Animation, visitor: Visitor): Animation {
  return changed(animation, {
    nextCycleKey: visitAnimationKey(visitor, animation.nextCycleKey, spotAt('NextCycleKey')),
    tilesheetSources: visitSources(visitor, 'tilesheetSources', animation.tilesheetSources),
    frames: visitEach(animation.frames, (frame, index) => visitFrame(visitor, frame, spotAt('Frames', index))),
  });
}

function visitProfileName(visitor: Visitor, sceneId: string, name: string | undefined, spot: Spot): string | undefined {
  return name && (visitPart(visitor, 'profile', sceneId, name, spot) || undefined);
}

/** A tile of the scene `sceneId`, wherever it is kept. */
export function visitTile(visitor: Visitor, sceneId: string, state: TileState, spot: Spot): TileState {
  // The engine trims a tile's key before it looks it up, but not a sprite's.
  const trimmed = state.animationKey?.trim();
  const frame = state.frame && visitFrame(visitor, state.frame, spot);
  const key = visitAnimationKey(visitor, trimmed, spot);
  return changed(state, {
    frame,
    animationKey: key === trimmed ? state.animationKey : key,
    collisionProfileName: visitProfileName(visitor, sceneId, state.collisionProfileName, spot),
  });
}

/** The groups that a profile of the scene `sceneId` names. One whose group is removed joins WorldStatic. */
export function visitProfile(
  visitor: Visitor,
  sceneId: string,
  profile: CollisionProfile,
  spot: Spot,
): CollisionProfile {
  const visitGroup = (name: string): string => visitPart(visitor, 'group', sceneId, name, spot);
  const { collisionGroup, collidesWith } = profile;
  const group = collisionGroup && (visitGroup(collisionGroup) || FALLBACK_GROUP);
  const listed = visitEach(collidesWith, visitGroup);
  return changed(profile, {
    collisionGroup: group,
    collidesWith: listed === collidesWith ? listed : listed.filter(Boolean),
  });
}

function visitScene(scene: Scene, visitor: Visitor): Scene {
  function visitLayer(layer: Layer, index: number): Layer {
    const { defaultTileCollisionProfile: profile, tiles } = layer;
    const spot = spotAt('Layers', index, 'DefaultTileCollisionProfile');
    return changed(layer, {
      defaultTileCollisionProfile:
        visitProfileName(visitor, scene.id, profile, spot) ?? EMPTY_LAYER.defaultTileCollisionProfile,
      tiles: visitor.tiles(tiles, ['Layers', index, 'Tiles'], (state, at) => visitTile(visitor, scene.id, state, at)),
    });
  }

  return changed(scene, {
    collisionProfiles: visitEach(scene.collisionProfiles, (profile, index) =>
      visitProfile(visitor, scene.id, profile, spotAt('CollisionProfiles', index)),
    ),
    tilesheetSources: visitSources(visitor, 'tilesheetSources', scene.tilesheetSources),
    animationSources: visitSources(visitor, 'animationSources', scene.animationSources),
    layers: visitEach(scene.layers, visitLayer),
  });
}

export function visitSprite(visitor: Visitor, sprite: Sprite, index = 0): Sprite {
  const at = (name: string): Spot => spotAt('Sprites', index, name);
  const { sceneId, collisionProfileName: profile } = sprite;
  // Spelled out, since spreading is several times slower and this runs for every sprite.
  const own: NameReference = {
    kind: 'gscn',
    name: sceneId,
    part: sprite.sceneLayerId,
    partKind: 'layer',
    isSource: false,
    path: ['Sprites', index, 'SceneId'],
    count: 1,
  };
  const hasScene = !isBlank(sceneId);
  const scene = hasScene ? visitor.name(own) : own;
  return changed(sprite, {
    sceneId: scene.name,
    sceneLayerId: scene.part ?? own.part,
    frame: sprite.frame && visitFrame(visitor, sprite.frame, at('Frame')),
    animationKey: visitAnimationKey(visitor, sprite.animationKey, at('AnimationKey')),
    collisionProfileName: hasScene ? visitProfileName(visitor, sceneId, profile, at('CollisionProfileName')) : profile,
  });
}

function visitSpriteSet(set: SpriteSet, visitor: Visitor): SpriteSet {
  return changed(set, {
    sprites: visitEach(set.sprites, (sprite, index) => visitSprite(visitor, sprite, index)),
    tilesheetSources: visitSources(visitor, 'tilesheetSources', set.tilesheetSources),
    sceneSources: visitSources(visitor, 'sceneSources', set.sceneSources),
    animationSources: visitSources(visitor, 'animationSources', set.animationSources),
  });
}

function visitSoundSet(set: SoundSet, visitor: Visitor): SoundSet {
  function visitSound(sound: Sound, index: number): Sound {
    const path = ['Resources', index];
    const old = soundLocation(sound);
    const moved = visitFile(visitor, old, path);
    if (!old || !moved) return sound;
    if (!moved.entry) return changed(sound, { ...NO_FILE, sourceKind: 'LooseFile', filePath: moved.path });
    // The engine picks its decoder by the extension, which an entry's name need not have.
    const sourceExtension = isBlank(sound.sourceExtension) ? extensionOf(nameOf(old)) : sound.sourceExtension;
    if (!sourceExtension && !extensionOf(moved.entry.name)) {
      const message = `The sound "${sound.key}" has no extension, so the engine could not play it from an archive.`;
      const remedy = 'Give the file an extension such as .wav.';
      throw new ContentError({ code: 'missing-extension', message, remedy, member: set.key, path });
    }
    const packed = { assetsFilePath: moved.path, assetEntryName: moved.entry.name };
    return changed(sound, {
      ...NO_FILE,
      sourceKind: 'PackedAsset',
      ...packed,
      sourceExtension: sourceExtension || undefined,
    });
  }
  return changed(set, { resources: visitEach(set.resources, visitSound) });
}

export const VISIT: { readonly [F in FormatId]: (member: Members[F], visitor: Visitor) => Members[F] } = {
  gts: visitTilesheet,
  gani: visitAnimation,
  gscn: visitScene,
  gspr: visitSpriteSet,
  gsnd: visitSoundSet,
};
