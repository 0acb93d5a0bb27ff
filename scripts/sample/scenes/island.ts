import type { Dependencies } from '#shared/content/dependencies';
import type { SceneAndSidecar } from '#shared/content/derived/derivation';
import { NO_SIDECAR } from '#shared/content/sidecar';
import { withWallLayersFor } from '#shared/editing/walls/spritesAmongWalls';
import { DEFAULT_SPRITE, type Sprite } from '#shared/formats/gspr/model';
import type { TileState } from '#shared/grid/tileState';
import { HERO_SIZE } from '../actors/hero';
import { findAnimation } from '../animations';
import { hash, pick } from '../paint/noise';
import { frameOf } from '../sheet';
import { placeInBlob } from '../terrain/blob';
import { ALL_CORNERS, placeInBlock } from '../terrain/corners';
import { TILE } from '../terrain/surfaces';
import { PALETTE_ROWS } from '../terrain/terrainSheet';
import { animated, layerOf, passable, sceneOf, still } from './compose';
import { box, COLUMNS, cornersOf, FIELD, GRASS, LAND, MEADOW, PATHS, PLATEAU, ROWS, SHALLOWS } from './islandMap';
import { JETTY, objectAt } from './islandObjects';

const UNDER_JETTY = box(JETTY.x, JETTY.top, JETTY.x + 1, JETTY.bottom);

function waterAt(x: number, y: number): TileState | undefined {
  const [land, shallows, chance] = [cornersOf(LAND, x, y), cornersOf(SHALLOWS, x, y), hash(x, y, 1)];
  if (land === ALL_CORNERS) return undefined;
  if (land) return animated(`surf.${land}`);
  const open = shallows ? pick(['lagoon.0', 'lagoon.1'], chance) : pick(['water', 'water', 'calm.0', 'calm.1'], chance);
  const tile = animated(shallows % ALL_CORNERS ? `shallows.${shallows}` : open);
  return UNDER_JETTY(x, y) ? passable(tile) : tile;
}

function edge(region: string, corners: number): TileState {
  const { x, y } = placeInBlock(corners);
  return still(frameOf('terrain', region, x, y));
}

function groundAt(x: number, y: number): TileState | undefined {
  // The first four variants are quiet; the rest have flowers, shells or pebbles.
  const variant = Math.floor(hash(x, y, 2) * 4) + (hash(x, y, 3) < 0.1 ? 4 : 0);
  const whole = (row: number, column = variant): TileState => still(frameOf('terrain', 'default', column, row));
  const [land = 0, grass = 0, plateau = 0, path = 0, meadow = 0] = [LAND, GRASS, PLATEAU, PATHS, MEADOW].map((area) =>
    cornersOf(area, x, y),
  );
  if (land !== ALL_CORNERS) return land ? edge('shore', land) : undefined;
  if (grass !== ALL_CORNERS) return grass ? edge('grass', grass) : whole(PALETTE_ROWS.sand);
  if (plateau % ALL_CORNERS) {
    const hasSteps = objectAt(x, y)?.frame?.regionName === 'steps';
    return hasSteps ? passable(edge('cliff', plateau)) : edge('cliff', plateau);
  }
  if (path) return path === ALL_CORNERS ? whole(PALETTE_ROWS.path, variant % 4) : edge('path', path);
  if (FIELD(x, y)) {
    const place = placeInBlob((dx, dy) => FIELD(x + dx, y + dy));
    return still(frameOf('terrain', 'field', place.x, place.y));
  }
  if (meadow) return meadow === ALL_CORNERS ? whole(PALETTE_ROWS.meadow) : edge('meadow', meadow);
  return whole(PALETTE_ROWS.grass);
}

/** With a wall layer in front, for the sprites. */
export function islandScene(dependencies: Dependencies): SceneAndSidecar {
  const grid = { columns: COLUMNS, rows: ROWS, tileWidth: TILE, tileHeight: TILE };
  const scene = sceneOf('island', [
    layerOf({ ...grid, id: 'water' }, waterAt),
    layerOf({ ...grid, id: 'ground' }, groundAt),
    layerOf({ ...grid, id: 'objects' }, objectAt),
  ]);
  return withWallLayersFor({ scene, sidecar: NO_SIDECAR, dependencies }, ['objects']);
}

function sprite(nickname: string, animationKey: string, x: number, y: number): Sprite {
  const frame = findAnimation(animationKey).first;
  const place = { sceneId: 'island', sceneLayerId: 'actors', position: { x, y } };
  return { ...DEFAULT_SPRITE, ...place, nickname, frame, animationKey, startAnimation: true };
}

export function islandSprites(): Sprite[] {
  const hero: Sprite = {
    ...sprite('hero', 'hero.idle', 31.5, 26),
    renderSize: { width: HERO_SIZE, height: HERO_SIZE },
    nudgeY: 3,
    adjustCollisionAreaByFrame: true,
    collisionType: 'Blocking',
    collisionsEnabled: true,
  };
  return [
    hero,
    sprite('bay crab', 'crab', 37, 32.5),
    sprite('beach crab', 'crab', 16, 39),
    sprite('hen', 'hen', 28, 23.5),
    sprite('ewe', 'sheep', 46.25, 31.25),
    sprite('lamb', 'sheep', 47.5, 32.5),
  ];
}
