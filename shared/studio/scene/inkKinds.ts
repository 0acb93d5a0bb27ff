import { FOG_INK, NO_TILES, collisionInk, randomInk, stampInk } from '#shared/editing/scene/inks';
import { findProfile } from '#shared/formats/gscn/collision';
import type { InkKind } from './contributions';
import type { SceneEditor } from './sceneEditor';

/** The chosen profile, for as long as the scene has it. */
export function chosenProfileOf({ state: { collisionProfile }, scene }: SceneEditor): string | undefined {
  return collisionProfile && findProfile(scene, collisionProfile)?.name;
}

export const TILES: InkKind = {
  id: 'tiles',
  title: 'Tiles',
  icon: 'Image',
  lack: () => 'Choose a frame or an animation to paint with, or right-drag over the scene to copy some of it.',

  ink({ stamp, state }, use) {
    if (use === 'erase') return NO_TILES;
    if (!stamp) return undefined;
    return state.isRandom ? randomInk(stamp, state.seed) : stampInk(stamp, use === 'brush' ? 'middle' : 'corner');
  },
};

export const COLLISION: InkKind = {
  id: 'collision',
  title: 'Collision',
  icon: 'BrickWall',
  keys: ['C'],
  reveals: 'collision',
  ink: (editor) => collisionInk(editor.state.collisionType, chosenProfileOf(editor), editor.art.dependencies),
};

export const FOG: InkKind = {
  id: 'fog',
  title: 'Fog',
  icon: 'CloudFog',
  keys: ['O'],
  reveals: 'fog',
  ink: () => FOG_INK,
};
