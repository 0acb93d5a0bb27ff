import { ContentError } from '../core/diagnostics';
import { ORIGIN, intersection, overlaps, type Point, type Rect } from '../core/geometry';
import { LIMITS } from '../core/limits';
import { projectionOf, type Projection } from '../grid/projections';
import { CHUNK_CELLS, CHUNK_SHIFT, CHUNK_SIDE, chunkKey, chunkOrigin, type TileGrid } from '../grid/tileGrid';
import { copyOffsets, wrappingOf, type WrapSettings, type Wrapping } from '../grid/wrapping';

/** The part of one copy of one chunk that may matter to an area. Flat and in integers, for the loops over its cells. */
export interface Block {
  readonly key: number;
  /** The chunk's first cell, and where its anchor is in this copy. */
  readonly column: number;
  readonly row: number;
  readonly anchorX: number;
  readonly anchorY: number;
  /** Columns and rows within the chunk; right and bottom are exclusive. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Blocks side by side, from the left, with the same rows. */
export type Band = [Block, ...Block[]];

/** Equal for layers whose cells lie alike. */
export function latticeKey(layer: WrapSettings, repeats: boolean): string {
  const { coordinateSystemType, columns, rows, tileWidth, tileHeight, originPx } = layer;
  const wraps = [layer.wrapHorizontally, layer.wrapVertically];
  const shape = [coordinateSystemType, columns, rows, tileWidth, tileHeight, originPx.x, originPx.y];
  return [...shape, ...wraps, repeats && wraps.includes(true)].join();
}

/** Finds a layer's cells by world area, the same way in every projection. */
export class Lattice {
  readonly projection: Projection;
  /** From a chunk's first anchor to that of each cell. Every projection repeats within 4 cells, so all chunks agree. */
  readonly offsetsX = new Int32Array(CHUNK_CELLS);
  readonly offsetsY = new Int32Array(CHUNK_CELLS);
  /** Ties in the draw order then go by the left edge, not by the column. */
  readonly isWrapped: boolean;
  /** Whether going row by row is going by depth. */
  readonly hasLevelRows: boolean;
  readonly cells: Rect;
  readonly wrapping: Wrapping | undefined;
  private readonly bounds: Rect;
  /** Around a chunk's cell boxes, from its first anchor. */
  private readonly chunkBounds: Rect;

  /** Unless it `repeats`, a wrapped layer is there only once. */
  constructor(layer: WrapSettings, repeats: boolean) {
    const projection = (this.projection = projectionOf(layer));
    const first = projection.anchor(0, 0);
    for (let index = 0; index < CHUNK_CELLS; index++) {
      this.offsetsX[index] = projection.anchorX(index % CHUNK_SIDE, index >> CHUNK_SHIFT) - first.x;
      this.offsetsY[index] = projection.anchorY(index % CHUNK_SIDE, index >> CHUNK_SHIFT) - first.y;
    }
    this.hasLevelRows = this.offsetsY[CHUNK_SIDE - 1] === 0 && this.offsetsY[CHUNK_SIDE] !== 0;
    const side = (count: number): number => Math.min(count, LIMITS.layerSide);
    this.cells = { x: 0, y: 0, width: side(layer.columns), height: side(layer.rows) };
    this.bounds = projection.boundsOf(this.cells);
    const chunk = projection.boundsOf({ x: 0, y: 0, width: CHUNK_SIDE, height: CHUNK_SIDE });
    this.chunkBounds = { ...chunk, x: chunk.x - first.x, y: chunk.y - first.y };
    this.isWrapped = layer.wrapHorizontally || layer.wrapVertically;
    this.wrapping = repeats ? wrappingOf(layer) : undefined;
  }

  /** The shifts at which `content` may be seen in `area`. */
  copiesOf(content: Rect, area: Rect): readonly Point[] {
    try {
      return this.wrapping ? copyOffsets(this.wrapping, content, area) : [ORIGIN];
    } catch (error) {
      // Copies smaller than a pixel are not worth a failure in the middle of a zoom.
      if (error instanceof ContentError) return [ORIGIN];
      throw error;
    }
  }

  /**
   * Covers every cell from whose anchor `reach` overlaps `area`, in an order that does not depend on the area.
   * Given `grids`, it leaves out the chunks that none of them has.
   */
  bandsIn(area: Rect, reach: Rect, grids?: readonly TileGrid[]): Band[] {
    const { projection } = this;
    // Where the cell boxes of those cells are.
    const x = area.x - (reach.x + reach.width) + (projection.boxOffsetX + projection.tileWidth);
    const y = area.y - (reach.y + reach.height) + projection.tileHeight;
    const width = Math.max(1, area.width + reach.width - projection.tileWidth);
    const height = Math.max(1, area.height + reach.height - projection.tileHeight);
    const bands: Band[] = [];
    for (const shift of this.copiesOf(this.bounds, { x, y, width, height })) {
      const span = intersection(projection.cellsIn({ x: x - shift.x, y: y - shift.y, width, height }), this.cells);
      if (!span) continue;
      let band: Band | undefined;
      for (const key of chunkKeysIn(span, grids)) {
        const block = this.blockOf(key, span, shift);
        if (block.left >= block.right || block.top >= block.bottom) continue;
        // Where the grid is slanted, half of the span lies outside the area.
        if (!overlaps(this.chunkBounds, { x: x - block.anchorX, y: y - block.anchorY, width, height })) continue;
        if (band?.[0].row === block.row) band.push(block);
        else bands.push((band = [block]));
      }
    }
    return bands;
  }

  private blockOf(key: number, span: Rect, shift: Point): Block {
    const { x, y } = chunkOrigin(key);
    return {
      key,
      column: x | 0,
      row: y | 0,
      anchorX: (this.projection.anchorX(x, y) + shift.x) | 0,
      anchorY: (this.projection.anchorY(x, y) + shift.y) | 0,
      left: Math.max(0, span.x - x) | 0,
      top: Math.max(0, span.y - y) | 0,
      right: Math.min(CHUNK_SIDE, span.x + span.width - x) | 0,
      bottom: Math.min(CHUNK_SIDE, span.y + span.height - y) | 0,
    };
  }
}

/** Ascending. May list chunks outside `span`. */
function chunkKeysIn(span: Rect, grids: readonly TileGrid[] | undefined): number[] {
  // A vast and nearly empty layer, seen whole, has far more places for chunks than chunks.
  const stored = grids?.reduce((sum, { chunks }) => sum + chunks.size, 0) ?? Infinity;
  if (grids && stored < (span.width * span.height) / CHUNK_CELLS) {
    return [...new Set(grids.flatMap(({ chunks }) => [...chunks.keys()]))].sort((a, b) => a - b);
  }
  const keys: number[] = [];
  for (let y = span.y - (span.y % CHUNK_SIDE); y < span.y + span.height; y += CHUNK_SIDE) {
    for (let x = span.x - (span.x % CHUNK_SIDE); x < span.x + span.width; x += CHUNK_SIDE) {
      const key = chunkKey(x, y);
      if (!grids || grids.some(({ chunks }) => chunks.has(key))) keys.push(key);
    }
  }
  return keys;
}
