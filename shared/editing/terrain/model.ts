// Terrains, as the `terrains` section of a tilesheet's sidecar holds them.

import { z } from 'zod';
import { itemsOf, type SidecarSection } from '../../content/sections';
import type { Sections } from '../../content/sidecar';
import { changed, visitAnimationKey, visitEach, visitFrame } from '../../formats/references/visitor';

export const MAX_TERRAIN_TILES = 4096;

/** The bits of a mask, clockwise. On a diamond, north is the upper right edge. */
export const [N, NE, E, SE, S, SW, W, NW] = [1, 2, 4, 8, 16, 32, 64, 128];
export const SIDES = N | E | S | W;
export const CORNERS = NE | SE | SW | NW;

/**
 * `corner`: a mask says which corners of the tile lie in the terrain, and 0 is the ground around it.
 * `edge`: at which sides the tile joins its neighbours. `blob`: the same, and the corners between joined sides.
 */
export const TERRAIN_KINDS = ['corner', 'edge', 'blob'] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

const tileSchema = z.looseObject({
  regionName: z.string(),
  xTile: z.int(),
  yTile: z.int(),
  mask: z.int().min(0).max(255),
  weight: z.number().min(0).optional(),
  animationKey: z.string().optional(),
});

const terrainSchema = z.looseObject({
  name: z.string(),
  kind: z.enum(TERRAIN_KINDS),
  diamond: z.boolean().optional(),
  liesOn: z.string().optional(),
  tiles: z
    .custom<unknown[]>((list) => Array.isArray(list) && list.length <= MAX_TERRAIN_TILES)
    .pipe(z.array(tileSchema)),
});

export interface TerrainTile {
  readonly regionName: string;
  readonly xTile: number;
  readonly yTile: number;
  readonly mask: number;
  /** How often it is chosen among the tiles of its mask; 1 if absent. */
  readonly weight?: number;
  /** Painted in place of the still frame. */
  readonly animationKey?: string;
}

export interface Terrain {
  /** Unique in its tilesheet. */
  readonly name: string;
  readonly kind: TerrainKind;
  /** Drawn for an isometric grid. */
  readonly diamond?: boolean;
  /** The terrain of the same tilesheet that its tiles show around it, as grass around a path. */
  readonly liesOn?: string;
  readonly tiles: readonly TerrainTile[];
}

export const TERRAINS_SECTION: SidecarSection<Terrain> = {
  name: 'terrains',
  noun: 'terrain',
  format: 'gts',
  schema: terrainSchema,
  mergeKey: ({ name }) => name,
  visit: (terrain, { visitor, owner, use }) =>
    changed(terrain, {
      tiles: visitEach(terrain.tiles, (tile) => {
        const { regionName, xTile, yTile } = tile;
        return changed(tile, {
          regionName: visitFrame(visitor, { tilesheet: owner, regionName, xTile, yTile }, use).regionName,
          animationKey: visitAnimationKey(visitor, tile.animationKey, use),
        });
      }),
    }),
};

export function terrainsOf(sections: Sections | undefined): readonly Terrain[] {
  return [...itemsOf(TERRAINS_SECTION, sections).values()];
}

/** Without the bits that mean nothing to this kind. */
export function normalMask(kind: TerrainKind, mask: number): number {
  if (kind !== 'blob') return mask & (kind === 'corner' ? CORNERS : SIDES);
  const sides = mask & SIDES;
  return sides | (mask & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

/** Of a tile in the middle of the terrain. */
export function fullMask(kind: TerrainKind): number {
  return normalMask(kind, 255);
}

/** All 16 or 47, ascending. */
export function masksOf(kind: TerrainKind): number[] {
  return Array.from({ length: 256 }, (_, mask) => mask).filter((mask) => normalMask(kind, mask) === mask);
}

/** The pieces that painting can call for and the terrain lacks. A corner set can do without its ground. */
export function missingMasks({ kind, tiles }: Terrain): number[] {
  const present = new Set(tiles.map(({ mask }) => normalMask(kind, mask)));
  return masksOf(kind).filter((mask) => !present.has(mask) && (mask !== 0 || kind !== 'corner'));
}
