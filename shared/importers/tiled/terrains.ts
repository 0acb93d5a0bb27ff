// Tiled's Wang sets as our terrains, one for each colour. They lie on each other where that uses every tile, and
// otherwise share their tiles.

import { memo } from '../../core/memo';
import { countOf } from '../../core/text';
import {
  fullMask,
  MAX_TERRAIN_TILES,
  normalMask,
  TERRAINS_SECTION,
  type Terrain,
  type TerrainKind,
  type TerrainTile,
  type Turning,
} from '../../editing/terrain/model';
import { UniqueNames } from '../common/names';
import type { PlanBuilder } from '../common/planBuilder';
import type { SourceRecord } from '../common/sourceRecord';
import type { AnimatedPiece } from '../common/tileArt';
import type { MapGrid } from './grid';

interface TerrainSource {
  readonly fields: SourceRecord;
  readonly tiles: ReadonlyMap<number, SourceRecord>;
  readonly figure: (id: number) => AnimatedPiece | undefined;
  readonly isDiamond: boolean;
  readonly grid: MapGrid;
}

interface WangTile {
  readonly id: number;
  /** Of the eight places clockwise from the top; colours count from 1, and 0 is none. */
  readonly colours: readonly number[];
}

interface WangSet {
  readonly name: string;
  readonly kind: TerrainKind;
  readonly colours: readonly string[];
  readonly tiles: readonly WangTile[];
}

const MOST_COLOURS = 255;

function wangSetOf(set: SourceRecord): WangSet {
  const colours = set.list('colors').map((colour) => colour.text('name', ''));
  // Sets from before Tiled 1.5 list their colours in another way, and come out with none.
  const listed = colours.length > 0 ? set.list('wangtiles') : [];
  const tiles = listed.map((tile) => ({ id: tile.whole('tileid', undefined, 0), colours: tile.numbers('wangid') }));
  const uses = (parity: number): boolean =>
    tiles.some((tile) => tile.colours.some((colour, at) => colour > 0 && at % 2 === parity));
  return { name: set.text('name', ''), kind: !uses(0) ? 'corner' : uses(1) ? 'blob' : 'edge', colours, tiles };
}

/** The terrain types of Tiled before 1.5, which give each tile's corners. */
function cornerSetOf({ fields, tiles }: TerrainSource): WangSet[] {
  const colours = fields.list('terrains').map((terrain) => terrain.text('name', ''));
  const cornered = [...tiles].flatMap(([id, tile]) => {
    const [nw = 0, ne = 0, sw = 0, se = 0] = tile.numbers('terrain').map((index) => index + 1);
    return nw + ne + sw + se > 0 ? [{ id, colours: [0, ne, 0, se, 0, sw, 0, nw] }] : [];
  });
  return colours.length > 0 ? [{ name: 'Terrains', kind: 'corner', colours, tiles: cornered }] : [];
}

/** The tiles of one or two colours, under `low,high`. */
function byColours({ kind, tiles }: WangSet): Map<string, WangTile[]> {
  const groups = new Map<string, WangTile[]>();
  for (const tile of tiles) {
    const places = tile.colours.filter((_, at) => kind === 'blob' || at % 2 === Number(kind === 'corner'));
    memo(groups, [...new Set(places)].sort((a, b) => a - b).join(), () => []).push(tile);
  }
  return groups;
}

interface ColourTiles {
  readonly colour: number;
  readonly ground: number;
  readonly tiles: readonly WangTile[];
}

function maskOf({ colours }: WangTile, colour: number): number {
  return colours.reduce((bits, one, at) => bits | (Number(one === colour) << at), 0) & 255;
}

/** For each colour, what it lies on (0 for nothing) and its tiles. The colour that meets most others is at the bottom. */
function layered(set: WangSet): ColourTiles[] {
  const groups = byColours(set);
  const between = (a: number, b: number): WangTile[] => groups.get([a, b].sort((x, y) => x - y).join()) ?? [];
  const colours = set.colours.slice(0, MOST_COLOURS).map((_, at) => at + 1);
  const meetings = new Map(
    colours.map((colour) => [colour, colours.filter((other) => between(colour, other).length > 0).length]),
  );
  const ranked = colours.toSorted((a, b) => (meetings.get(b) ?? 0) - (meetings.get(a) ?? 0));
  return ranked.map((colour, rank) => {
    const ground = ranked
      .slice(0, rank)
      .reduce((best, other) => (between(colour, other).length > between(colour, best).length ? other : best), 0);
    const plainGround = set.kind === 'corner' && ground > 0 ? groups.get(String(ground)) : undefined;
    return {
      colour,
      ground,
      tiles: [...(groups.get(String(colour)) ?? []), ...between(colour, ground), ...(plainGround ?? [])],
    };
  });
}

/** Undefined where terrains that lie on each other hold all that the set's tiles say. */
function shared(set: WangSet, layers: readonly ColourTiles[]): ColourTiles[] | undefined {
  const coloured = set.tiles.filter(({ colours }) => colours.some((colour) => colour > 0));
  const held = new Set(
    layers.flatMap(({ colour, tiles }) =>
      tiles.filter((tile) => normalMask(set.kind, maskOf(tile, colour)) === maskOf(tile, colour)),
    ),
  );
  if (coloured.every((tile) => held.has(tile))) return undefined;
  const places = fullMask(set.kind);
  return layers.map(({ colour, ground }) => {
    const tiles = coloured.filter((tile) => maskOf(tile, colour) & places);
    // A place without a colour would be taken for the ground.
    return { colour, ground: tiles.some((tile) => maskOf(tile, 0) & places) ? 0 : ground, tiles };
  });
}

function turningOf(fields: SourceRecord): Turning | undefined {
  const allowed = fields.child('transformations');
  const flag = (name: string): true | undefined => allowed?.flag(name) || undefined;
  const turning = { flipsHorizontally: flag('hflip'), flipsVertically: flag('vflip'), rotates: flag('rotate') };
  return Object.values(turning).includes(true)
    ? { ...turning, onlyWhereMissing: flag('preferuntransformed') }
    : undefined;
}

/** Into the sidecar of the tileset's tilesheet. */
export function addTerrains(plan: PlanBuilder, source: TerrainSource): void {
  const sets = [...source.fields.list('wangsets').map(wangSetOf), ...cornerSetOf(source)];
  const details = { location: { path: source.fields.file } };
  // Tiled paints a hexagonal map as it does a staggered one, by four of each cell's sides.
  const diamond = source.isDiamond || source.grid.orientation === 'hexagonal' || undefined;
  const turning = turningOf(source.fields);
  const [names, setNames] = [new UniqueNames(), new UniqueNames()];
  const terrains: Terrain[] = [];
  let sheet: string | undefined;

  function tileOf(tile: WangTile, mask: number): TerrainTile | undefined {
    const figure = source.figure(tile.id);
    const ref = figure?.piece.stored?.ref;
    if (!ref || ref.tilesheet !== (sheet ??= ref.tilesheet)) return undefined;
    const weight = source.tiles.get(tile.id)?.number('probability', 1, 0) ?? 1;
    const { regionName, xTile, yTile } = ref;
    return {
      regionName,
      xTile,
      yTile,
      mask,
      weight: weight === 1 ? undefined : weight,
      animationKey: figure.animation?.key,
    };
  }

  for (const set of sets) {
    if (set.colours.length === 0) {
      const message = `The terrain set "${set.name}" is left out: it has no colours, or is from before Tiled 1.5.`;
      plan.report.loss('terrain', message, details);
      continue;
    }
    const layers = layered(set);
    const sharing = shared(set, layers);
    const setName = sharing && setNames.claim(set.name, 'set');
    const unused = new Set(set.tiles.filter(({ colours }) => colours.some((colour) => colour > 0)));
    const named = new Map<number, string>();
    for (const { colour, ground, tiles: candidates } of sharing ?? layers) {
      const tiles = candidates.slice(0, MAX_TERRAIN_TILES).flatMap((tile) => {
        const made = tileOf(tile, maskOf(tile, colour) & fullMask(set.kind));
        if (made) unused.delete(tile);
        return made ?? [];
      });
      if (tiles.length === 0) continue;
      const name = names.claim(set.colours[colour - 1] ?? '', set.name.trim() || 'terrain');
      named.set(colour, name);
      terrains.push({ name, kind: set.kind, diamond, liesOn: named.get(ground), set: setName, turning, tiles });
    }
    plan.report.loss(
      'terrain',
      (count) =>
        `The terrain brush does not use ${countOf(count, 'tile')} of the set "${set.name}": a terrain holds up to ${MAX_TERRAIN_TILES} frames of one tilesheet.`,
      { ...details, count: unused.size },
    );
    if (diamond && turning?.rotates) {
      plan.report.loss(
        'terrain',
        `The tiles of the set "${set.name}" are not square, so the terrain brush turns them only by half turns.`,
        details,
      );
    }
  }
  if (sheet !== undefined && terrains.length > 0) plan.addSection('gts', sheet, TERRAINS_SECTION.name, terrains);
}
