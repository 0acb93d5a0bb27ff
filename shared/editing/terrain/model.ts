// Terrains, as the `terrains` section of a tilesheet's sidecar holds them.

import { z } from 'zod';
import { itemsOf, type SidecarSection } from '../../content/sections';
import type { Sections } from '../../content/sidecar';
import { listOf } from '../../core/boundedList';
import { changed, visitAnimationKey, visitEach, visitFrame } from '../../formats/references/visitor';
import type { FrameRef } from '../../grid/tileState';

export const MAX_TERRAIN_TILES = 4096;

/** The bits of a mask, clockwise. On a diamond, north is the upper right edge. */
export const [N, NE, E, SE, S, SW, W, NW] = [1, 2, 4, 8, 16, 32, 64, 128];
export const SIDES = N | E | S | W;
export const CORNERS = NE | SE | SW | NW;

/**
 * `corner`: a mask says which corners of the tile lie in the terrain, and 0 is the ground around it.
 * `edge`: at which sides the tile joins its neighbours. `blob`: the same, and the corners between joined sides.
 * `plain`: whole tiles with no edges, whose mask is 0.
 */
export const TERRAIN_KINDS = ['corner', 'edge', 'blob', 'plain'] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** What a hexagon has at its top. */
export const HEX_TOPS = ['flat', 'pointed'] as const;
export type HexTop = (typeof HEX_TOPS)[number];

/** How many cells from its piece an extra tile may lie. */
export const MAX_EXTRA_REACH = 8;

const artSchema = z.looseObject({
  regionName: z.string(),
  xTile: z.int(),
  yTile: z.int(),
  animationKey: z.string().optional(),
});

const offsetSchema = z.int().min(-MAX_EXTRA_REACH).max(MAX_EXTRA_REACH);

const tileSchema = artSchema.extend({
  mask: z.int().min(0).max(255),
  weight: z.number().min(0).optional(),
  mirrored: z.boolean().optional(),
  extras: listOf(artSchema.extend({ dx: offsetSchema, dy: offsetSchema }), (MAX_EXTRA_REACH + 1) ** 2).optional(),
});

const turningSchema = z.looseObject({
  flipsHorizontally: z.boolean().optional(),
  flipsVertically: z.boolean().optional(),
  rotates: z.boolean().optional(),
  /** A tile is turned only for a piece that no tile shows as drawn. */
  onlyWhereMissing: z.boolean().optional(),
});

export type Turning = z.infer<typeof turningSchema>;

const terrainSchema = z.looseObject({
  name: z.string(),
  kind: z.enum(TERRAIN_KINDS),
  diamond: z.boolean().optional(),
  hex: z.enum(HEX_TOPS).optional(),
  liesOn: z.string().optional(),
  givesWay: z.boolean().optional(),
  inferred: z.boolean().optional(),
  set: z.string().optional(),
  behind: z.string().optional(),
  turning: turningSchema.optional(),
  tiles: listOf(tileSchema, MAX_TERRAIN_TILES),
});

export interface TerrainFrame {
  readonly regionName: string;
  readonly xTile: number;
  readonly yTile: number;
  /** Painted in place of the still frame. */
  readonly animationKey?: string;
}

/** A tile that goes with a piece, some columns and rows from it and outside the terrain, as a cliff's face does. */
export interface ExtraTile extends TerrainFrame {
  readonly dx: number;
  readonly dy: number;
}

export interface TerrainTile extends TerrainFrame {
  readonly mask: number;
  /** How often it is chosen among the tiles of its mask; 1 if absent. */
  readonly weight?: number;
  /** Set where its frame as drawn is the ground. It is laid flipped across, to be told from that. */
  readonly mirrored?: boolean;
  readonly extras?: readonly ExtraTile[];
}

export interface Terrain {
  /** Unique in its tilesheet. */
  readonly name: string;
  readonly kind: TerrainKind;
  /** Drawn for an isometric grid. */
  readonly diamond?: boolean;
  /** Drawn for hexagons, whose six corners or sides take the nearest bits of a mask. */
  readonly hex?: HexTop;
  /** The terrain of the same tilesheet that its tiles show around it, as grass around a path. */
  readonly liesOn?: string;
  /** It lies on nothing, and yet draws back from others that have this, as if they shared a ground. */
  readonly givesWay?: boolean;
  /** Make Terrain added it as the ground of another, and may fold it into a terrain that looks the same. */
  readonly inferred?: boolean;
  /** Terrains with the same set share tiles: one frame may have corners and sides in each of them. */
  readonly set?: string;
  /** The terrain that takes the same shape on a layer behind, as surf under sand. */
  readonly behind?: string;
  readonly turning?: Turning;
  readonly tiles: readonly TerrainTile[];
}

export const TERRAINS_SECTION: SidecarSection<Terrain> = {
  name: 'terrains',
  noun: 'terrain',
  format: 'gts',
  schema: terrainSchema,
  mergeKey: ({ name }) => name,
  visit(terrain, { visitor, owner, use }) {
    return mapTerrainFrames(terrain, (art) => {
      const { regionName, xTile, yTile } = visitFrame(visitor, frameOfTile(owner, art), use);
      return { regionName, xTile, yTile, animationKey: visitAnimationKey(visitor, art.animationKey, use) };
    });
  },
};

export function frameOfTile(tilesheet: string, { regionName, xTile, yTile }: TerrainFrame): FrameRef {
  return { tilesheet, regionName, xTile, yTile };
}

/** The pieces and their extra tiles. */
export function framesOfTerrain({ tiles }: Terrain): TerrainFrame[] {
  return tiles.flatMap((tile) => [tile, ...(tile.extras ?? [])]);
}

/** Changes each piece and extra tile. The same terrain if none changes. */
export function mapTerrainFrames(terrain: Terrain, change: (art: TerrainFrame) => Partial<TerrainFrame>): Terrain {
  const tiles = visitEach(terrain.tiles, (tile) =>
    changed<TerrainTile>(tile, {
      ...change(tile),
      extras: tile.extras && visitEach(tile.extras, (extra) => changed<ExtraTile>(extra, change(extra))),
    }),
  );
  return changed(terrain, { tiles });
}

export function terrainsOf(sections: Sections | undefined): readonly Terrain[] {
  return [...itemsOf(TERRAINS_SECTION, sections).values()];
}

/** Without the bits that mean nothing to this kind. On hexagons a blob set is an edge set. */
export function normalMask(kind: TerrainKind, mask: number, hex?: HexTop): number {
  if (kind === 'plain') return 0;
  if (hex) return mask & (CORNERS | ((kind === 'corner') === (hex === 'flat') ? E | W : N | S));
  if (kind !== 'blob') return mask & (kind === 'corner' ? CORNERS : SIDES);
  const sides = mask & SIDES;
  return sides | (mask & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

/** Of a tile in the middle of the terrain. */
export function fullMask(kind: TerrainKind, hex?: HexTop): number {
  return normalMask(kind, 255, hex);
}

/** All 16, 47 or 64, ascending. */
export function masksOf(kind: TerrainKind, hex?: HexTop): number[] {
  return Array.from({ length: 256 }, (_, mask) => mask).filter((mask) => normalMask(kind, mask, hex) === mask);
}

/** In a set that shares tiles, a blob tile's corners are as free as its sides. */
export function meantMask({ kind, hex, set }: Terrain, mask: number): number {
  return set !== undefined && kind === 'blob' && !hex ? mask & 255 : normalMask(kind, mask, hex);
}
