import { sameValue } from '../../../core/sameValue';
import { known } from '../../../core/stored';
import { frameKey } from '../../../formats/common';
import type { Animation } from '../../../formats/gani/model';
import { mapTerrainFrames, type Terrain, type TerrainTile } from '../model';
import type { SheetPixels } from './sheetPixels';

/**
 * Each tile plays the looping animation that starts with its frame, or with the very same pixels elsewhere on the
 * sheet. A piece that is only a later frame of another's animation is dropped.
 */
export function withAnimations(terrain: Terrain, sheet: SheetPixels, animations: readonly Animation[]): Terrain {
  const looping = animations.flatMap((animation) => {
    const {
      frames: [first, ...later],
      cycleType,
    } = animation;
    const loops = known(cycleType, 'Simple') !== 'Simple' && later.length > 0;
    return loops && first?.tilesheet === sheet.sheet.name ? { key: animation.key, first, later } : [];
  });
  if (looping.length === 0) return terrain;
  const played = mapTerrainFrames(terrain, (art) => {
    const [key, pixels] = [sheet.keyOf(art), sheet.tileOf(art)?.pixels];
    const match =
      looping.find(({ first }) => sheet.keyOf(first) === key) ??
      looping.find(({ first }) => pixels && sameValue(sheet.tileOf(first)?.pixels.data, pixels.data));
    return { animationKey: art.animationKey ?? match?.key };
  });
  const keys = new Set(played.tiles.map(({ animationKey }) => animationKey));
  const later = new Set(looping.flatMap((one) => (keys.has(one.key) ? one.later.map(frameKey) : [])));
  const moving = new Set(played.tiles.flatMap(({ mask, animationKey }) => (animationKey === undefined ? [] : mask)));
  const isSpare = (tile: TerrainTile): boolean =>
    tile.animationKey === undefined && moving.has(tile.mask) && later.has(sheet.keyOf(tile));
  return { ...played, tiles: played.tiles.filter((tile) => !isSpare(tile)) };
}
