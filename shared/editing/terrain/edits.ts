// Changes to the terrains of one tilesheet.

import { sameCaseless, uniqueName } from '../../core/text';
import { frameKey } from '../../formats/common';
import { changed, visitEach } from '../../formats/references/visitor';
import {
  CORNERS,
  frameOfTile,
  MAX_TERRAIN_TILES,
  meantMask,
  normalMask,
  SIDES,
  type Terrain,
  type TerrainKind,
  type TerrainTile,
} from './model';
import type { TileShape } from './shape';

export type TilePlace = Pick<TerrainTile, 'regionName' | 'xTile' | 'yTile'>;

export function samePlace(a: TilePlace, b: TilePlace): boolean {
  return a.xTile === b.xTile && a.yTile === b.yTile && sameCaseless(a.regionName, b.regionName);
}

/** Adds, changes or, with undefined, removes a frame's part in a terrain. */
export function withTile(terrain: Terrain, place: TilePlace, change: Partial<TerrainTile> | undefined): Terrain {
  const { tiles } = terrain;
  const index = tiles.findIndex((tile) => samePlace(tile, place));
  if (!change) return index < 0 ? terrain : { ...terrain, tiles: tiles.toSpliced(index, 1) };
  const { regionName, xTile, yTile } = place;
  const tile = { regionName, xTile, yTile, mask: 0, ...tiles[index], ...change };
  if (index >= 0) return { ...terrain, tiles: tiles.with(index, tile) };
  return tiles.length < MAX_TERRAIN_TILES ? { ...terrain, tiles: [...tiles, tile] } : terrain;
}

const sidesBeside = (corners: number): number => ((corners << 1) | (corners >> 1) | (corners >> 7)) & SIDES;

/** In a blob set a corner brings its two sides with it, and a side takes its corners away. */
export function withBit(terrain: Terrain, mask: number, bit: number, isSet: boolean): number {
  const brought = terrain.kind === 'blob' && !terrain.hex && terrain.set === undefined ? sidesBeside(bit & CORNERS) : 0;
  return meantMask(terrain, isSet ? mask | bit | brought : mask & ~bit);
}

/** Keeps what the masks can say in the other kind. */
export function withKind(terrain: Terrain, kind: TerrainKind): Terrain {
  const widened = (mask: number): number => {
    if (terrain.kind === 'plain') return 255;
    if (terrain.hex) return mask;
    if (terrain.kind === 'corner') return mask | sidesBeside(mask);
    return terrain.kind === 'edge' && kind === 'corner' ? normalMask('blob', mask | CORNERS) : mask;
  };
  return {
    ...terrain,
    kind,
    tiles: terrain.tiles.map((tile) => ({ ...tile, mask: normalMask(kind, widened(tile.mask), terrain.hex) })),
  };
}

/** Swaps the terrain and the ground of a corner or edge set. */
export function inverted(terrain: Terrain): Terrain {
  return {
    ...terrain,
    tiles: terrain.tiles.map((tile) => ({ ...tile, mask: normalMask(terrain.kind, ~tile.mask, terrain.hex) })),
  };
}

export function withShape(terrain: Terrain, { diamond, hex }: TileShape): Terrain {
  const kind = hex && terrain.kind === 'blob' ? 'edge' : terrain.kind;
  return {
    ...terrain,
    kind,
    diamond,
    hex,
    tiles: terrain.tiles.map((tile) => ({ ...tile, mask: normalMask(kind, tile.mask, hex) })),
  };
}

/** The name under which a terrain shares tiles, or would. */
export function setNameOf(terrains: readonly Terrain[], terrain: Terrain): string {
  return (
    terrain.set ??
    uniqueName(
      terrain.name,
      terrains.flatMap(({ set }) => set ?? []),
    )
  );
}

/**
 * A terrain that joins a set brings in the one that it was joined to, and those of their kind that they lie on or
 * under. Each corner and side that it marks is taken from the others.
 */
function withSetOf(terrains: readonly Terrain[], joined: Terrain, before: readonly Terrain[]): Terrain[] {
  const { set } = joined;
  const partners = new Set(before.flatMap((other) => (setNameOf(before, other) === set ? other.name : [])));
  const members = new Set(terrains.filter((terrain) => terrain === joined || partners.has(terrain.name)));
  for (const member of members) {
    for (const other of terrains) {
      const touches = other.name === member.liesOn || other.liesOn === member.name;
      if (touches && other.set === undefined && (other.kind === joined.kind || other.kind === 'plain'))
        members.add(other);
    }
  }
  const placeKey = (tile: TerrainTile): string => frameKey(frameOfTile('', tile));
  const marked = new Map(joined.tiles.map((tile) => [placeKey(tile), tile.mask]));
  return terrains.map((terrain) => {
    if (terrain === joined || !members.has(terrain)) return terrain;
    const tiles = visitEach(terrain.tiles, (tile) =>
      changed(tile, { mask: tile.mask & ~(marked.get(placeKey(tile)) ?? 0) }),
    );
    return changed(terrain, { set, tiles });
  });
}

/** Replaces or, with undefined, removes a terrain. Those that name it follow its name. */
export function replaceTerrain(terrains: readonly Terrain[], name: string, fresh: Terrain | undefined): Terrain[] {
  // What the user has adjusted is theirs.
  const own = fresh?.inferred ? changed(fresh, { inferred: undefined }) : fresh;
  const follow = (named: string | undefined): string | undefined => (named === name ? own?.name : named);
  const replaced = terrains.flatMap((terrain) =>
    terrain.name === name
      ? (own ?? [])
      : changed(terrain, { liesOn: follow(terrain.liesOn), behind: follow(terrain.behind) }),
  );
  return own?.set === undefined ? replaced : withSetOf(replaced, own, terrains);
}

export function nameProblem(terrains: readonly Terrain[], own: Terrain, name: string): string | undefined {
  if (name.trim() === '') return 'The terrain needs a name.';
  const isTaken = name !== own.name && terrains.some((other) => other.name === name);
  return isTaken ? `This tilesheet has another terrain named "${name}".` : undefined;
}
