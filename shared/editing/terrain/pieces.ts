// Between tiles and masks: which piece of a terrain a tile is, and which tile to lay for a piece.

import type { Point } from '../../core/geometry';
import { memo } from '../../core/memo';
import { frameKey } from '../../formats/common';
import { edgesUpTo } from '../../grid/selectionMask';
import type { TileState } from '../../grid/tileState';
import { cellNoise } from '../scene/inks';
import {
  frameOfTile,
  framesOfTerrain,
  fullMask,
  meantMask,
  SIDES,
  type ExtraTile,
  type Terrain,
  type TerrainFrame,
  type TerrainTile,
} from './model';
import { COMPASS } from './shape';
import { missingMasks, piecesOf, preferredPieces, shownMask, type Piece } from './turning';

/** The terrains of one tilesheet, which may lie on each other. */
export interface TerrainSheet {
  readonly tilesheet: string;
  readonly terrains: readonly Terrain[];
}

/** What a terrain lies on, nearest first. Terrains that lie on each other in a ring lie on nothing. */
export function basesOf(terrains: readonly Terrain[], terrain: Terrain): Terrain[] {
  const bases: Terrain[] = [];
  for (let above = terrain; ;) {
    const { liesOn } = above;
    const base = terrains.find(({ name }) => name === liesOn);
    if (!base) return bases;
    if (base === terrain || bases.includes(base)) return [];
    bases.push((above = base));
  }
}

/** How badly a piece stands in for another. Too much terrain shows less than too little, a corner less than a side. */
function mismatch({ hex }: Terrain, wanted: number, offered: number): number {
  return COMPASS.reduce((sum, _, index) => {
    const bit = 1 << index;
    return (wanted ^ offered) & bit ? sum + (wanted & bit ? 5 : 2) * (bit & SIDES && !hex ? 12 : 1) : sum;
  }, 0);
}

export interface Variants {
  readonly mask: number;
  readonly tiles: readonly Piece[];
  /** The index of the one for a cell, which is always the same. */
  at(x: number, y: number): number;
}

const LOTS = 1024;

export function variantsOf(mask: number, tiles: readonly Piece[]): Variants {
  let total = 0;
  const thresholds = tiles.map(({ weight = 1 }) => (total += weight));
  if (tiles.length === 1 || total === 0) return { mask, tiles, at: () => 0 };
  // Looked up, since a fill asks a million times.
  const lots = Uint16Array.from({ length: LOTS }, (_, lot) => edgesUpTo(thresholds, ((lot + 0.5) / LOTS) * total));
  return { mask, tiles, at: (x, y) => lots[Math.floor(cellNoise(x, y, 0) * LOTS)] ?? 0 };
}

export class Pieces {
  readonly full: number;
  readonly isComplete: boolean;
  /** Where extra tiles lie from their pieces, nearest first. */
  readonly extraOffsets: readonly Point[];
  private readonly tiles = new Map<string, TerrainTile>();
  private readonly extras = new Set<string>();
  private readonly covering = new Set<string>();
  private readonly variants = new Map<number, Variants>();
  private readonly nearest = new Map<number, Variants | undefined>();

  constructor(
    { tilesheet, terrains }: TerrainSheet,
    readonly terrain: Terrain,
  ) {
    const keyOf = (art: TerrainFrame): string => frameKey(frameOfTile(tilesheet, art));
    this.full = fullMask(terrain.kind, terrain.hex);
    this.isComplete = missingMasks(terrain).length === 0;
    const offsets = new Map<string, Point>();
    for (const tile of terrain.tiles) {
      this.tiles.set(keyOf(tile), tile);
      for (const extra of tile.extras ?? []) {
        this.extras.add(keyOf(extra));
        offsets.set(`${extra.dx} ${extra.dy}`, { x: extra.dx, y: extra.dy });
      }
    }
    this.extraOffsets = [...offsets.values()].sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y) || b.y - a.y);
    for (const above of terrains.filter((other) => basesOf(terrains, other).includes(terrain))) {
      for (const art of framesOfTerrain(above)) this.covering.add(keyOf(art));
    }
    const byMask = new Map<number, Piece[]>();
    for (const piece of piecesOf(terrain)) memo(byMask, piece.mask, () => []).push(piece);
    for (const [mask, alike] of [...byMask].sort(([a], [b]) => a - b)) {
      this.variants.set(mask, variantsOf(mask, preferredPieces(terrain, alike)));
    }
  }

  /** Undefined for a tile that shows none of the terrain. Under a terrain that lies on it, it is whole. */
  maskOf(state: TileState | undefined): number | undefined {
    if (!state?.frame) return undefined;
    const key = frameKey(state.frame);
    const tile = this.tiles.get(key);
    if (tile?.mirrored && state.transform !== 'FlipHorizontal') return undefined;
    if (!tile) return this.covering.has(key) ? this.full : undefined;
    const mask = meantMask(this.terrain, tile.mask);
    return mask === 0 && this.terrain.kind === 'corner' ? undefined : shownMask(this.terrain, mask, state);
  }

  isExtra(state: TileState | undefined): boolean {
    return (
      this.extras.size > 0 &&
      !!state?.frame &&
      this.extras.has(frameKey(state.frame)) &&
      this.maskOf(state) === undefined
    );
  }

  /** The extra tile that a tile in a scene has at an offset. */
  extraOf(state: TileState | undefined, { x, y }: Point): ExtraTile | undefined {
    return state?.frame && this.tiles.get(frameKey(state.frame))?.extras?.find(({ dx, dy }) => dx === x && dy === y);
  }

  /** The tiles of a piece, or of the most alike one where that is missing. Nothing stands in for the ground. */
  variantsFor(mask: number): Variants | undefined {
    const isCornerSet = this.terrain.kind === 'corner';
    if (this.variants.has(mask) || (isCornerSet && mask === 0)) return this.variants.get(mask);
    if (!this.nearest.has(mask)) {
      const offered = [...this.variants.values()].filter((one) => !isCornerSet || one.mask !== 0);
      const cost = (one: Variants): number => mismatch(this.terrain, mask, one.mask);
      this.nearest.set(mask, offered.sort((a, b) => cost(a) - cost(b))[0]);
    }
    return this.nearest.get(mask);
  }
}
