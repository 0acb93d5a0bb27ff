// Turns a choice of picture for each cell into layers and scenes.
import { tileOfFrame } from '#shared/editing/scene/tiles';
import { sourceAt, type FrameRef } from '#shared/formats/common';
import { EMPTY_LAYER, EMPTY_SCENE, type Layer, type Scene } from '#shared/formats/gscn/model';
import type { Sprite, SpriteSet } from '#shared/formats/gspr/model';
import { editGrid } from '#shared/grid/gridEditor';
import { EMPTY_GRID } from '#shared/grid/tileGrid';
import type { TileState } from '#shared/grid/tileState';
import { animationSources, findAnimation, tilesheetSources } from '../animations';
import { ROOT } from '../sheet';

export function still(frame: FrameRef): TileState {
  return tileOfFrame(frame);
}

export function animated(animationKey: string): TileState {
  return { ...still(findAnimation(animationKey).first), animationKey, enableAnimator: true, startAnimation: true };
}

/** As after erasing its collision. */
export function passable(tile: TileState): TileState {
  return { ...tile, collisionTypeByFrame: false };
}

export function layerOf(settings: Partial<Layer>, tileAt: (x: number, y: number) => TileState | undefined): Layer {
  const layer = { ...EMPTY_LAYER, ...settings };
  const tiles = editGrid(EMPTY_GRID, (editor) => {
    for (let y = 0; y < layer.rows; y++) for (let x = 0; x < layer.columns; x++) editor.set(x, y, tileAt(x, y));
  });
  return { ...layer, tiles };
}

export function sceneOf(id: string, layers: readonly Layer[]): Scene {
  const states = layers.flatMap(({ tiles }) => tiles.palette);
  return {
    ...EMPTY_SCENE,
    id,
    layers: layers.map((layer, zOrder) => ({ ...layer, zOrder })),
    tilesheetSources: tilesheetSources(states.map(({ frame }) => frame)),
    animationSources: animationSources(states.map(({ animationKey }) => animationKey)),
  };
}

export function spriteSetOf(sceneId: string, sprites: readonly Sprite[]): SpriteSet {
  return {
    key: sceneId,
    sprites,
    tilesheetSources: tilesheetSources(sprites.map(({ frame }) => frame)),
    sceneSources: [sourceAt(sceneId, { path: `${ROOT}/${sceneId}.gscn` })],
    animationSources: animationSources(sprites.map(({ animationKey }) => animationKey)),
  };
}
