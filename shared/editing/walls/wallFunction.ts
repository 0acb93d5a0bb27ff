// The tiles of a wall layer, as a function of the layers that it takes its walls from.
import type { Dependencies } from '../../content/dependencies';
import { cellsOfChunk, chunksUnder } from '../../content/derived/blocks';
import { EMPTY_BLOCK, type LayerFunction } from '../../content/derived/derivation';
import {
  cellSpan,
  centreOf,
  clamp,
  contains,
  grow,
  ORIGIN,
  samePoint,
  union,
  type Point,
  type Rect,
} from '../../core/geometry';
import { memo } from '../../core/memo';
import { sameValue } from '../../core/sameValue';
import type { Layer } from '../../formats/gscn/model';
import { projectionOf } from '../../grid/projections';
import type { LayerGeometry } from '../../grid/projections/geometry';
import { CHUNK_SHIFT, CHUNK_SIDE, chunkKey, chunkOrigin } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { usedStates } from '../../grid/usage';
import { movedWall, tileOfWall, wallOf, type Wall } from './wall';
import { WallBlock, type CellWall } from './wallBlock';

/** What decides where each cell of a layer lies in the world. */
export function latticeOf({ coordinateSystemType, tileWidth, tileHeight, originPx }: Layer): LayerGeometry {
  return { coordinateSystemType, tileWidth, tileHeight, originPx: { x: originPx.x, y: originPx.y } };
}

export function sameLattice(a: Layer, b: Layer): boolean {
  return sameValue(latticeOf(a), latticeOf(b));
}

/** One layer's walls, as they fall on the cells of the wall layer. */
class WallSource {
  readonly isKnown: boolean;
  private readonly hasWalls: boolean;
  private readonly isAligned: boolean;
  private readonly walls = new Map<TileState, ReturnType<typeof wallOf>>();
  /** By the source's palette value, and then by the shift from the wall layer's cell. */
  private readonly cellWalls: Map<string, CellWall>[] = [];
  private chunksByTarget: Map<number, number[]> | undefined;

  constructor(
    private readonly layer: Layer,
    private readonly target: Layer,
    private readonly dependencies: Dependencies,
  ) {
    this.isAligned = sameLattice(layer, target);
    const used = usedStates(layer.tiles).map(({ state }) => this.wallOf(state));
    this.isKnown = !used.includes('unknown');
    this.hasWalls = used.some((wall) => typeof wall === 'object');
  }

  wallOf(tile: TileState): ReturnType<typeof wallOf> {
    return memo(this.walls, tile, () => wallOf(tile, this.layer, this.target, this.dependencies));
  }

  reachOf({ x, y, width, height }: Rect): Rect {
    const [first, last] = [this.homeOf(x, y), this.homeOf(x + width - 1, y + height - 1)];
    if (this.isAligned) return cellSpan(first, last);
    const others = cellSpan(this.homeOf(x + width - 1, y), this.homeOf(x, y + height - 1));
    // Staggered lines and rounding can put a cell a little beyond those of the corners.
    const { tileWidth, tileHeight } = projectionOf(this.target);
    const far =
      2 + 2 * Math.ceil(Math.max(this.layer.tileWidth, this.layer.tileHeight) / Math.min(tileWidth, tileHeight));
    return grow(union(cellSpan(first, last), others), { left: far, top: far, right: far, bottom: far });
  }

  addTo(result: WallBlock, block: Rect, keys: readonly number[]): void {
    const { chunks, palette } = this.layer.tiles;
    const walls: (Wall | false | undefined)[] = [false];
    for (const key of keys) {
      const origin = chunkOrigin(key);
      chunks.get(key)?.forEach((value, index) => {
        const wall = (walls[value] ??= this.knownWall(palette[value - 1]));
        if (!wall) return;
        const [x, y] = [origin.x + (index % CHUNK_SIDE), origin.y + (index >> CHUNK_SHIFT)];
        const home = this.homeOf(x, y);
        if (contains(block, home)) result.add(home.x, home.y, this.inCell(wall, value, { x, y }, home));
      });
    }
  }

  private knownWall(tile: TileState | undefined): Wall | false {
    const wall = tile && this.wallOf(tile);
    return typeof wall === 'object' && wall;
  }

  /** The wall layer's cell that is nearest to one of ours. */
  private homeOf(column: number, row: number): Point {
    const { layer, target } = this;
    const { x, y } = this.isAligned
      ? { x: column, y: row }
      : projectionOf(target).cellAt(centreOf(projectionOf(layer).box(column, row)));
    return { x: clamp(x, 0, target.columns - 1), y: clamp(y, 0, target.rows - 1) };
  }

  private inCell(wall: Wall, value: number, cell: Point, home: Point): CellWall {
    const isInPlace = this.isAligned && samePoint(cell, home);
    const shift = isInPlace ? ORIGIN : this.shiftBetween(cell, home);
    const known = (this.cellWalls[value] ??= new Map<string, CellWall>());
    return memo(known, isInPlace ? '' : `${shift.x} ${shift.y}`, () => {
      const moved = movedWall(wall, shift);
      return { ...moved, tile: tileOfWall(moved, this.target, isInPlace) };
    });
  }

  private shiftBetween(cell: Point, home: Point): Point {
    const [from, to] = [
      projectionOf(this.target).anchor(home.x, home.y),
      projectionOf(this.layer).anchor(cell.x, cell.y),
    ];
    return { x: to.x - from.x, y: to.y - from.y };
  }

  /** The keys of its chunks whose walls may fall in a block of the wall layer. */
  chunksReaching(block: Rect): readonly number[] {
    const { layer, target } = this;
    const own = chunkKey(block.x, block.y);
    if (!this.hasWalls) return [];
    if (this.isAligned && layer.columns <= target.columns && layer.rows <= target.rows)
      return layer.tiles.chunks.has(own) ? [own] : [];
    if (!this.chunksByTarget) {
      this.chunksByTarget = new Map();
      const keys = [...layer.tiles.chunks.keys()];
      // In a fixed order, so that the result does not depend on the order of painting.
      for (const key of keys.sort((a, b) => a - b)) {
        for (const reached of chunksUnder(this.target, this.reachOf(cellsOfChunk(key))))
          memo(this.chunksByTarget, reached, () => []).push(key);
      }
    }
    return this.chunksByTarget.get(own) ?? [];
  }
}

export function wallFunction(target: Layer, layers: readonly Layer[], dependencies: Dependencies): LayerFunction {
  const sources = layers.map((layer) => new WallSource(layer, target, dependencies));
  return {
    sources: layers,
    settings: [target, ...layers].map(latticeOf),
    isKnown: sources.every(({ isKnown }) => isKnown),
    meaningOf: (source, tile) => sources[source]?.wallOf(tile),
    reachOf: (source, cells) => sources[source]?.reachOf(cells) ?? cells,
    couldGive: ({ visible, frame }) => !visible || !frame,
    derive(block) {
      const reaching = sources.map((source) => source.chunksReaching(block));
      if (reaching.every((keys) => keys.length === 0)) return EMPTY_BLOCK;
      const result = new WallBlock(target, block);
      sources.forEach((source, index) => source.addTo(result, block, reaching[index] ?? []));
      return result.finish();
    },
  };
}
