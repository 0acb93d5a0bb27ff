// The rules of one layer, run on the ground of one scene.
import { blockOfChunk, chunksUnder } from '../../content/derived/blocks';
import type { SceneAndSidecar } from '../../content/derived/derivation';
import { grownBy, type Rect } from '../../core/geometry';
import { memo, oncePerValue } from '../../core/memo';
import { frameKey } from '../../formats/common';
import type { Layer } from '../../formats/gscn/model';
import { cellKey, CHUNK_CELLS, CHUNK_SHIFT, CHUNK_SIDE, chunkOrigin } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';
import { ordinaryLayersOn } from './drawnLayers';
import { fireRules, type Firings } from './firing';
import { kindOfTile, type Ground } from './ground';
import type { RuleLayer, RuleSet } from './model';
import { ANY_GROUND } from './pattern';
import { programOf, type Placement, type Program } from './program';
import { Surroundings, type KindSource } from './surroundings';

/** Stamps reach into the chunks around them, so the firings of a few rows of chunks are worth keeping. */
const KEPT_CHUNKS = 160;

/** The tiles that rules put in one chunk. Each cell has `depth` slots, the frontmost first, of which `counts` are used. */
export interface Stacks {
  readonly tiles: readonly (TileState | undefined)[];
  readonly counts: Uint8Array;
}

/** Lower is further in front: an earlier rule, and within a rule a later cell or flip. */
function rankOf({ rule, reading }: Placement, x: number, y: number): number {
  return (rule + 1) * 2 ** 33 - (cellKey(x, y) * 4 + reading);
}

const kindsByFrame = oncePerValue(({ kinds }: RuleSet) => {
  const byFrame = new Map<string, string[]>();
  for (const { id, frames = [] } of kinds)
    for (const frame of frames) memo(byFrame, frameKey(frame), () => []).push(id);
  return byFrame;
});

export class RuleRun {
  readonly program: Program;
  /** The ground layer, and then any others that are read for their tiles. */
  readonly sources: readonly Layer[];
  private readonly firings = new Map<number, Firings>();
  private kindSources: readonly KindSource[] | undefined;

  constructor(
    content: SceneAndSidecar,
    private readonly ground: Ground,
    rules: RuleLayer,
  ) {
    this.program = programOf(rules, ground.item.without);
    const readsTiles = ground.set.kinds.some(({ frames }) => frames);
    this.sources = [ground.layer, ...(readsTiles ? ordinaryLayersOn(content, ground.layer) : [])];
  }

  /** What a tile of a source counts as. */
  kindsOf(source: number, state: TileState): readonly string[] {
    if (source > 0) return (state.frame && kindsByFrame(this.ground.set).get(frameKey(state.frame))) ?? [];
    const kind = kindOfTile(this.ground, state);
    return kind ? [kind.id, ANY_GROUND] : [];
  }

  /** Visits each firing in some cells. */
  forEachFiring(cells: Rect, visit: (x: number, y: number, placement: Placement) => void): void {
    const [right, bottom] = [cells.x + cells.width, cells.y + cells.height];
    for (const key of chunksUnder(this.ground.layer, cells)) {
      const origin = chunkOrigin(key);
      const firings = this.firingsIn(key);
      for (let at = 0; at < firings.cells.length; at++) {
        const index = firings.cells[at] ?? 0;
        const x = origin.x + (index % CHUNK_SIDE);
        const y = origin.y + (index >> CHUNK_SHIFT);
        const placement = x >= cells.x && x < right && y >= cells.y && y < bottom && firings.placements[at];
        if (placement) visit(x, y, placement);
      }
    }
  }

  /** Of more than `depth` tiles in a cell, those at the back are left out. */
  stacksIn(block: Rect, depth: number): Stacks {
    const tiles = new Array<TileState | undefined>(CHUNK_CELLS * depth);
    const ranks = new Float64Array(CHUNK_CELLS * depth);
    const counts = new Uint8Array(CHUNK_CELLS);
    function insert(cell: number, rank: number, state: TileState): void {
      const first = cell * depth;
      const count = counts[cell] ?? 0;
      let slot = first + count;
      for (; slot > first && (ranks[slot - 1] ?? 0) > rank; slot--) {
        if (slot === first + depth) continue;
        ranks[slot] = ranks[slot - 1] ?? 0;
        tiles[slot] = tiles[slot - 1];
      }
      if (slot === first + depth) return;
      ranks[slot] = rank;
      tiles[slot] = state;
      if (count < depth) counts[cell] = count + 1;
    }
    this.forEachFiring(grownBy(block, this.program.spread), (x, y, placement) => {
      for (const tile of placement.tiles) {
        const column = x + tile.x - block.x;
        const row = y + tile.y - block.y;
        if (column >= 0 && row >= 0 && column < block.width && row < block.height)
          insert(row * CHUNK_SIDE + column, rankOf(placement, x, y), tile.state);
      }
    });
    return { tiles, counts };
  }

  private firingsIn(key: number): Firings {
    const { program, ground, firings } = this;
    if (firings.size > (program.spread > 0 ? KEPT_CHUNKS : 0) && !firings.has(key))
      firings.delete(firings.keys().next().value ?? key);
    return memo(firings, key, () => {
      const block = blockOfChunk(ground.layer, key);
      if (!block) return { cells: [], placements: [] };
      this.kindSources ??= this.sources.map(({ tiles }, source) => ({
        tiles,
        planesOf: [[], ...tiles.palette.map((state) => this.planesWith(this.kindsOf(source, state)))],
      }));
      const surroundings = new Surroundings(ground.layer, block, this.kindSources, program.planes.length);
      return fireRules(program, surroundings, block, ground.item.seed ?? 0);
    });
  }

  private planesWith(kinds: readonly string[]): number[] {
    return this.program.planes.flatMap((listed, plane) => (listed.some((id) => kinds.includes(id)) ? plane : []));
  }
}
