import type { DefinitionLocator, NamedFormat } from '../../content/dependencies';
import { findSource, sourcesOf, withSource } from '../../content/sources';
import { NO_EDGES, sameEdges } from '../../core/geometry';
import { isBlank, uniqueName } from '../../core/text';
import type { Art } from '../../drawing/art';
import { ZERO_GUID, type FrameRef } from '../../formats/common';
import type { Animation } from '../../formats/gani/model';
import type { Layer } from '../../formats/gscn/model';
import { DEFAULT_SPRITE, type Sprite, type SpriteSet } from '../../formats/gspr/model';
import { projectionOf } from '../../grid/projections';
import { tileOfAnimation, tileOfFrame } from '../scene/tiles';

/** What a sprite is to show. */
export type SpritePicture = { readonly frame: FrameRef } | { readonly animation: Animation };

/** The engine applies `CollisionsEnabled` last, so it must agree with the type that the author chose. */
export function withCollisionsEnabled(sprite: Sprite, art: Art): Sprite {
  const { frame, collisionTypeByFrame, collisionType } = sprite;
  const type = collisionTypeByFrame && frame ? art.frame(frame).collision.type : collisionType;
  return { ...sprite, collisionsEnabled: type !== 'None' };
}

/** At the size of its frame, which the engine would otherwise stretch to a cell. */
export function withFrameSize(sprite: Sprite, layer: Layer | undefined, art: Art): Sprite {
  const shown = sprite.frame && art.frame(sprite.frame);
  if (!shown?.picture) return sprite;
  const { width, height } = shown.source;
  const fitsCell = width === layer?.tileWidth && height === layer.tileHeight;
  return { ...sprite, renderSize: fitsCell ? DEFAULT_SPRITE.renderSize : { width, height } };
}

/** With another picture. It follows the picture's collision, unless it has been given its own. */
export function withSpritePicture(sprite: Sprite, picture: SpritePicture, layer: Layer | undefined, art: Art): Sprite {
  const tile = 'frame' in picture ? tileOfFrame(picture.frame) : tileOfAnimation(picture.animation);
  const { frame, animationKey, startAnimation } = tile;
  const follows = ('frame' in picture ? [picture.frame] : picture.animation.frames).some((shown) => {
    const { type, adjust } = art.frame(shown).collision;
    return type !== 'None' || !sameEdges(adjust, NO_EDGES);
  });
  const collision = sprite.collisionType === 'None' && {
    collisionTypeByFrame: follows,
    adjustCollisionAreaByFrame: follows,
  };
  const changed = { ...sprite, frame, animationKey, startAnimation, ...collision };
  return withCollisionsEnabled(withFrameSize(changed, layer, art), art);
}

/** On isometric layers the engine draws a sprite half a tile to the right of its cell, which the nudge takes back. */
export function newSprite(picture: SpritePicture, sceneId: string, layer: Layer, art: Art): Sprite {
  const nudgeX = projectionOf(layer).boxOffsetX + 0;
  return withSpritePicture({ ...DEFAULT_SPRITE, sceneId, sceneLayerId: layer.id, nudgeX }, picture, layer, art);
}

/** Copies whose Ids and nicknames clash neither with `others` nor with each other. */
export function copiesOf<S extends Sprite>(
  sprites: readonly S[],
  others: readonly Sprite[],
  idFor: (old: string) => string,
): S[] {
  const nicknames = new Set(others.flatMap(({ nickname }) => nickname ?? []));
  const ids = new Set(others.map(({ id }) => id));
  return sprites.map((sprite) => {
    const id = sprite.id !== ZERO_GUID && ids.has(sprite.id) ? idFor(sprite.id) : sprite.id;
    let { nickname } = sprite;
    if (!isBlank(nickname) && nicknames.has(nickname)) nickname = uniqueName(nickname.replace(/-\d+$/, ''), nicknames);
    if (nickname !== undefined) nicknames.add(nickname);
    ids.add(id);
    return { ...sprite, id, nickname };
  });
}

/** Changes or, with undefined, removes sprites. The same set if none changes. */
export function mapSprites(set: SpriteSet, change: (sprite: Sprite) => Sprite | undefined): SpriteSet {
  const sprites = set.sprites.flatMap((sprite) => change(sprite) ?? []);
  const isSame = sprites.length === set.sprites.length && sprites.every((one, index) => one === set.sprites[index]);
  return isSame ? set : { ...set, sprites };
}

/** The set with a source for all that some of its sprites use and it does not list. */
export function withSourcesFor(set: SpriteSet, sprites: readonly Sprite[], locate: DefinitionLocator): SpriteSet {
  let result = set;
  function list(kind: NamedFormat, name: string): void {
    const location = locate(kind, name);
    if (location?.path && !findSource(sourcesOf(result), kind, name))
      result = withSource('gspr', result, kind, name, location);
  }
  for (const { frame, animationKey, sceneId } of sprites) {
    if (frame) list('gts', frame.tilesheet);
    if (animationKey !== undefined) list('gani', animationKey);
    list('gscn', sceneId);
  }
  return result;
}
