// What a new terrain lies on, told from the pixels: terrains whose tiles show the same ground come to share it.
import { clamp, ORIGIN } from '../../../core/geometry';
import { memo } from '../../../core/memo';
import { sameValue } from '../../../core/sameValue';
import { uniqueName } from '../../../core/text';
import { findRegion, regionGrid } from '../../../formats/gts/slicing';
import { changed } from '../../../formats/references/visitor';
import { framesOf } from '../../frameBlock';
import {
  CORNERS,
  framesOfTerrain,
  fullMask,
  NE,
  NW,
  type ExtraTile,
  type Terrain,
  type TerrainFrame,
  type TerrainTile,
} from '../model';
import { basesOf } from '../pieces';
import { COMPASS, shapeName, sidesOf, type TileShape, type TileSide } from '../shape';

import { distance, isSeeThrough, lookOf, looksAlike, mean, overlap, type Colour, type Look } from './colours';
import { coloursAlong, coloursInside, cornerColour } from './probes';
import type { SheetPixels } from './sheetPixels';

/** A few tiles tell as much as all of them. */
const MOST_TILES_READ = 64;
/** How many frames of a region are searched for a plain one of the ground. */
const MOST_FRAMES_SEARCHED = 4096;
/** With this share of clear pixels around it, a terrain is drawn to lie over another layer. */
const CLEAR_SHARE = 0.15;

/** A frame that is this like the ground has no decoration, and needs no search for a better one. */
const PLAINLY_ALIKE = 1;

/** How much of a flat terrain's edge tile shows the terrain itself or its ground, at least. */
const LEAST_FLAT_SHARE = 0.3;

export class GroundFinder {
  private readonly grounds = new Map<readonly TerrainTile[], Look | undefined>();
  private readonly wholes = new Map<readonly TerrainTile[], Look | undefined>();

  constructor(
    private readonly sheet: SheetPixels,
    /** The frames of the sheet that the layer has, commonest first. */
    private readonly painted: readonly TerrainFrame[],
  ) {}

  /** The terrains with `made` added, on its ground, and under those that it is the ground of. */
  add(read: Terrain, others: readonly Terrain[]): Terrain[] {
    const made = this.withTopApart(read, others);
    const look = this.groundOf(made) ?? this.floorUnder(made);
    const base = look && this.terrainLike(look, made, others);
    const inferred = look && !base ? this.plainGround(look, made, others) : undefined;
    const liesOn = (base ?? inferred)?.name;
    const placed = { ...made, ...(liesOn !== undefined ? { liesOn } : made.kind !== 'plain' && { givesWay: true }) };
    const all = [...others, placed, ...(inferred ? [inferred] : [])];
    return [made, inferred ?? []].flat().reduce((now, { name }) => this.putUnder(name, now), all);
  }

  /** A cliff's top may be the very frame that serves as the ground. */
  private withTopApart(terrain: Terrain, others: readonly Terrain[]): Terrain {
    if (!this.isRaised(terrain)) return terrain;
    const floors = [
      ...this.painted.slice(0, 1),
      ...others.flatMap(({ kind, tiles }) => (kind === 'plain' ? tiles : [])),
    ];
    const keys = new Set(floors.map((frame) => this.sheet.keyOf(frame)));
    const isFloor = (tile: TerrainTile): boolean => tile.mask === CORNERS && keys.has(this.sheet.keyOf(tile));
    return { ...terrain, tiles: terrain.tiles.map((tile) => (isFloor(tile) ? { ...tile, mirrored: true } : tile)) };
  }

  /** A cliff with nothing drawn around it stands on the layer's floor, if that is like its top. */
  private floorUnder(terrain: Terrain): Look | undefined {
    const [top, [floor]] = [this.wholeOf(terrain), this.painted];
    return top && floor && this.isRaised(terrain) && this.likeness(floor, terrain, top) > 0 ? top : undefined;
  }

  /** Whether its lower edge is a face of another material, as a cliff's is. */
  private isRaised(terrain: Terrain): boolean {
    if (terrain.kind !== 'corner' || shapeName(terrain) !== 'square') return false;
    const [top, edge] = [this.wholeOf(terrain), terrain.tiles.find(({ mask }) => mask === (NE | NW))];
    const tile = edge && this.sheet.tileOf(edge);
    if (!top || !tile) return false;
    const around = this.groundOf(terrain);
    const face = lookOf(coloursInside(tile).filter((colour) => !isSeeThrough(colour)));
    return overlap(face, top) + (around ? overlap(face, around) : 0) < LEAST_FLAT_SHARE;
  }

  /** Puts a terrain under those that show it and lie on nothing, and in the place of an inferred ground like it. */
  private putUnder(name: string, terrains: readonly Terrain[]): Terrain[] {
    const ground = terrains.find((terrain) => terrain.name === name);
    if (!ground) return [...terrains];
    const below = new Set([ground, ...basesOf(terrains, ground)]);
    const isLike = (look: Look | undefined, terrain: Terrain): boolean =>
      !!look &&
      !below.has(terrain) &&
      terrain.set === undefined &&
      this.terrainLike(look, terrain, [ground]) !== undefined;
    const folded = terrains.filter((terrain) => terrain.inferred && isLike(this.wholeOf(terrain), terrain));
    const own = new Set(ground.tiles.map((tile) => this.sheet.keyOf(tile)));
    const gained = folded
      .flatMap(({ tiles }) => tiles.filter((tile) => !own.has(this.sheet.keyOf(tile))))
      .map((tile) => ({ ...tile, mask: fullMask(ground.kind, ground.hex) }));
    return terrains.flatMap((terrain) => {
      if (terrain === ground) return { ...ground, tiles: [...ground.tiles, ...gained] };
      if (folded.includes(terrain)) return [];
      const moves =
        terrain.liesOn === undefined
          ? isLike(this.groundOf(terrain), terrain)
          : folded.some((one) => one.name === terrain.liesOn);
      return moves ? changed(terrain, { liesOn: name, givesWay: undefined }) : terrain;
    });
  }

  /** A cliff is no ground, even if its top looks like one. */
  private terrainLike(look: Look, above: Terrain, terrains: readonly Terrain[]): Terrain | undefined {
    const alike = terrains.flatMap((terrain) => {
      if (terrain.kind === 'edge' || this.isRaised(terrain) || shapeName(terrain) !== shapeName(above)) return [];
      const [whole, around] = [this.wholeOf(terrain), this.groundOf(terrain)];
      const fits = whole && looksAlike(whole, look) && !(around && looksAlike(whole, around));
      return fits ? { terrain, score: overlap(whole, look) } : [];
    });
    return alike.sort((a, b) => b.score - a.score)[0]?.terrain;
  }

  /** Of the frames that the layer is painted with if any fit, or else the terrain's own, or else the most alike. */
  private plainGround(look: Look, made: Terrain, others: readonly Terrain[]): Terrain | undefined {
    const { diamond, hex } = made;
    const pieces = [made, ...others].flatMap((terrain) =>
      framesOfTerrain({
        ...terrain,
        tiles: terrain.tiles.filter((tile) => !tile.mirrored && (tile.mask !== 0 || terrain.kind !== 'corner')),
      }),
    );
    const taken = new Set(pieces.map((art) => this.sheet.keyOf(art)));
    const likeness = (art: TerrainFrame): number =>
      taken.has(this.sheet.keyOf(art)) ? 0 : this.likeness(art, made, look);
    const bestOf = (frames: readonly TerrainFrame[]): TerrainFrame[] =>
      frames
        .map((art) => ({ art, score: likeness(art) }))
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score)
        .slice(0, 1)
        .map(({ art }) => art);
    let found: readonly TerrainFrame[] = this.painted.slice(0, MOST_TILES_READ).filter((art) => likeness(art) > 0);
    if (found.length === 0) {
      const own = made.tiles.filter((tile) => likeness(tile) > PLAINLY_ALIKE);
      found = own.length > 0 ? own : bestOf(this.framesNear(made));
    }
    if (found.length === 0) return undefined;
    const name = uniqueName(
      'ground',
      [made, ...others].map((terrain) => terrain.name),
    );
    const tiles = found.map(({ regionName, xTile, yTile, animationKey }) => ({
      regionName,
      xTile,
      yTile,
      mask: 0,
      animationKey,
    }));
    return { name, kind: 'plain', diamond, hex, inferred: true, tiles };
  }

  private framesNear({ tiles: [first] }: Terrain): TerrainFrame[] {
    const { regions, name: tilesheet } = this.sheet.sheet;
    const own = first && findRegion(this.sheet.sheet, first.regionName);
    if (!first || !own) return [];
    const frames: TerrainFrame[] = [];
    for (const region of new Set([own, ...regions.filter(({ tileSize }) => sameValue(tileSize, own.tileSize))])) {
      const { columns, rows } = regionGrid(region);
      const reach = Math.floor(Math.sqrt(MOST_FRAMES_SEARCHED - frames.length));
      const [width, height] = [Math.min(columns, reach), Math.min(rows, reach)];
      const x = clamp(first.xTile - (width >> 1), 0, columns - width);
      const y = clamp(first.yTile - (height >> 1), 0, rows - height);
      frames.push(...framesOf({ tilesheet, regionName: region.name, cells: { x, y, width, height } }));
    }
    return frames;
  }

  /** Above 0 for a frame that shows nothing but the ground. */
  private likeness(art: TerrainFrame, shape: TileShape, look: Look): number {
    const tile = this.sheet.tileOf(art, shape);
    const isOfGround = (side: TileSide): boolean =>
      !!tile && distance(mean(coloursAlong(tile, side)), look.mean) < 28 ** 2;
    if (!tile || !sidesOf(shape).every(isOfGround)) return 0;
    const inside = lookOf(coloursInside(tile));
    // Of two that fit, the quieter is the better ground.
    return looksAlike(inside, look) ? overlap(inside, look) + Math.max(...inside.shares.values()) / 5 : 0;
  }

  private wholeOf(terrain: Terrain): Look | undefined {
    return memo(this.wholes, terrain.tiles, () => {
      const whole = terrain.tiles.filter(({ mask }) => mask === fullMask(terrain.kind, terrain.hex));
      const tiles = whole.slice(0, MOST_TILES_READ).flatMap((art) => this.sheet.tileOf(art, terrain) ?? []);
      return tiles.length > 0 ? lookOf(tiles.flatMap(coloursInside)) : undefined;
    });
  }

  /** What its tiles show along the sides that it does not reach. Undefined where that is clear. */
  private groundOf(terrain: Terrain): Look | undefined {
    if (terrain.kind === 'plain') return undefined;
    return memo(this.grounds, terrain.tiles, () => {
      const [along, corners]: [Colour[], Colour[]] = [[], []];
      const sides = sidesOf(terrain);
      for (const piece of terrain.tiles.slice(0, MOST_TILES_READ)) {
        const isOpen = ({ bit, fromBit, toBit }: TileSide): boolean =>
          !(piece.mask & (terrain.kind === 'corner' ? (1 << fromBit) | (1 << toBit) : 1 << bit));
        for (const [index, side] of sides.entries()) {
          const tile = isOpen(side) ? this.sheet.tileOf(outermost(piece, side), terrain) : undefined;
          if (tile) along.push(...coloursAlong(tile, side));
          if (tile && isOpen(sides.at(index - 1) ?? side)) corners.push(cornerColour(tile, side));
        }
      }
      const isClear = (colours: readonly Colour[]): boolean =>
        colours.filter(isSeeThrough).length > CLEAR_SHARE * colours.length;
      if (along.length === 0 || isClear(along) || isClear(corners)) return undefined;
      // Tufts and outlines often reach a tile's side, but seldom its outer corner.
      const bare = along.filter((colour) => corners.some((corner) => distance(colour, corner) < 48 ** 2));
      return lookOf(bare.length > along.length / 5 ? bare : along);
    });
  }
}

/** The piece, or its extra tile that lies furthest beyond a side. */
function outermost(piece: TerrainTile, { bit }: TileSide): TerrainFrame {
  const { x, y } = COMPASS[bit] ?? ORIGIN;
  const reach = ({ dx, dy }: ExtraTile): number => dx * x + dy * y;
  return piece.extras?.filter((extra) => reach(extra) > 0).sort((a, b) => reach(b) - reach(a))[0] ?? piece;
}
