import { forEachCellIn } from '../../content/derived/blocks';
import type { DerivedBlock } from '../../content/derived/derivation';
import { contains, type Point, type Rect } from '../../core/geometry';
import { memo } from '../../core/memo';
import type { Layer } from '../../formats/gscn/model';
import { projectionOf } from '../../grid/projections';
import { CHUNK_CELLS, CHUNK_SIDE, indexInChunk } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { joinExactly, joinRoughly, type WorldWall } from './joinWalls';
import { covers, movedWall, tileOfWall, type Wall } from './wall';

/** A wall in the coordinates of its cell, with its tile. Many cells share one. */
export interface CellWall extends Wall {
  readonly tile: TileState;
}

const NEARBY: readonly Point[] = [0, 1, -1, 2, -2]
  .flatMap((y) => [0, 1, -1, 2, -2].map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/**
 * Gives each wall of one chunk a cell. A cell has one box, but its insets can put that anywhere, so a second wall of a
 * cell borrows a free one nearby.
 */
export class WallBlock {
  /** Both by `indexInChunk`. */
  private readonly firsts = new Array<CellWall | undefined>(CHUNK_CELLS);
  private readonly crowded = new Map<number, CellWall[]>();

  constructor(
    private readonly layer: Layer,
    private readonly block: Rect,
  ) {}

  add(x: number, y: number, wall: CellWall): void {
    const index = indexInChunk(x, y);
    const first = this.firsts[index];
    if (first && covers(first, wall)) return;
    if (first && !covers(wall, first)) memo(this.crowded, index, () => []).push(wall);
    else this.firsts[index] = wall;
  }

  finish(): DerivedBlock {
    const tiles = this.firsts.map((wall) => wall?.tile);
    if (this.crowded.size === 0) return { tiles };

    let waiting = [...this.crowded.keys()].flatMap((index) => joinExactly(this.takeOut(index, tiles)));
    if (waiting.length > this.freeCells(tiles).length) {
      waiting = joinExactly([...waiting, ...tiles.flatMap((tile, index) => (tile ? this.takeOut(index, tiles) : []))]);
    }
    const free = this.freeCells(tiles);
    const isRough = waiting.length > free.length;
    for (const wall of isRough ? joinRoughly(waiting, free.length) : waiting) this.put(wall, tiles, free);
    if (!isRough) return { tiles };
    const shortfall = {
      code: 'walls-crowded',
      message: `The wall layer "${this.layer.id}" has fewer cells here than there are walls, so some gaps between walls are closed.`,
      remedy: 'Give it more cells, or take its walls from fewer layers.',
    };
    return { tiles, shortfall };
  }

  /** Frees a cell, and gives its walls. One that plays keeps its cell, where its box can follow its frames. */
  private takeOut(index: number, tiles: (TileState | undefined)[]): WorldWall[] {
    const home = { x: this.block.x + (index % CHUNK_SIDE), y: this.block.y + Math.floor(index / CHUNK_SIDE) };
    const walls = [this.firsts[index] ?? [], this.crowded.get(index) ?? []].flat();
    const staying = walls.find(({ playing }) => playing);
    tiles[index] = staying?.tile;
    this.firsts[index] = staying;
    this.crowded.delete(index);
    const anchor = projectionOf(this.layer).anchor(home.x, home.y);
    return walls.flatMap((wall) => (wall === staying ? [] : { ...movedWall(wall, anchor), home }));
  }

  private freeCells(tiles: readonly (TileState | undefined)[]): Point[] {
    const cells: Point[] = [];
    forEachCellIn(this.block, (x, y) => tiles[indexInChunk(x, y)] ?? cells.push({ x, y }));
    return cells;
  }

  private put(wall: WorldWall, tiles: (TileState | undefined)[], free: Point[]): void {
    const isFree = (cell: Point): boolean => contains(this.block, cell) && !tiles[indexInChunk(cell.x, cell.y)];
    let cell = NEARBY.map(({ x, y }) => ({ x: wall.home.x + x, y: wall.home.y + y })).find(isFree) ?? free.pop();
    while (cell && !isFree(cell)) cell = free.pop();
    if (!cell) return;
    const { x, y } = projectionOf(this.layer).anchor(cell.x, cell.y);
    tiles[indexInChunk(cell.x, cell.y)] = tileOfWall(movedWall(wall, { x: -x, y: -y }), this.layer, false);
  }
}
