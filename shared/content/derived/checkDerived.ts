// Whether derived layers hold what their functions give. One that does not is reported, and never mended unasked.
import type { Diagnostic } from '../../core/diagnostics';
import type { Point, Rect } from '../../core/geometry';
import { countOf } from '../../core/text';
import { chunkKey, EMPTY_GRID, indexInChunk, type TileGrid } from '../../grid/tileGrid';
import type { SidecarSection } from '../sections';
import { blockOfChunk, changedChunks, differingChunks, forEachCellIn, occupiedChunks, sameTile } from './blocks';
import {
  derivedLayersOf,
  EMPTY_BLOCK,
  withFunction,
  type DerivationInput,
  type DerivedBlock,
  type StoredAndDerived,
} from './derivation';

export const STALE_LAYER = 'derived-layer-out-of-date';

interface ChunkFault extends Pick<DerivedBlock, 'shortfall'> {
  readonly staleCells: number;
  /** The first stale one, or else the chunk's first. */
  readonly cell: Point;
}

interface Verdict extends StoredAndDerived {
  readonly faults: ReadonlyMap<number, ChunkFault>;
}

/** The latest for these tiles, or for those that they were edited from. After a stroke only its chunks are compared. */
const verdicts = new WeakMap<TileGrid, Verdict>();

export function passVerdictOn(from: TileGrid, to: TileGrid): void {
  const verdict = verdicts.get(from);
  if (verdict) verdicts.set(to, verdict);
}

function faultIn({ layer, wanted }: StoredAndDerived, block: Rect): ChunkFault | undefined {
  const { tiles, shortfall } = wanted.derive(block);
  const stored = layer.tiles.chunks.get(chunkKey(block.x, block.y));
  if (!stored && tiles === EMPTY_BLOCK.tiles) return undefined;
  let [staleCells, cell] = [0, { x: block.x, y: block.y }];
  forEachCellIn(block, (x, y) => {
    const index = indexInChunk(x, y);
    const value = stored?.[index];
    if (sameTile(value ? layer.tiles.palette[value - 1] : undefined, tiles[index])) return;
    if (staleCells++ === 0) cell = { x, y };
  });
  return staleCells > 0 || shortfall ? { staleCells, cell, shortfall } : undefined;
}

/** In row order. */
function faultsOf(derived: StoredAndDerived): ChunkFault[] {
  const { layer } = derived;
  const known = verdicts.get(layer.tiles);
  const last = known?.layer.columns === layer.columns && known.layer.rows === layer.rows ? known : undefined;
  const faults = new Map(last?.faults);
  const keys = last
    ? new Set([...changedChunks(last, derived), ...differingChunks(last.layer.tiles, layer.tiles)])
    : occupiedChunks(derived);
  for (const key of keys) {
    const block = blockOfChunk(layer, key);
    const fault = block && faultIn(derived, block);
    if (fault) faults.set(key, fault);
    else faults.delete(key);
  }
  // The shared empty grid would keep the scene in memory for ever.
  if (layer.tiles !== EMPTY_GRID) verdicts.set(layer.tiles, { ...derived, faults });
  return [...faults].sort(([a], [b]) => a - b).map(([, fault]) => fault);
}

export function isUpToDate(derived: StoredAndDerived): boolean {
  return derived.wanted.isKnown && faultsOf(derived).every(({ staleCells }) => staleCells === 0);
}

export function checkDerivedLayers(sections: readonly SidecarSection[], input: DerivationInput): Diagnostic[] {
  return derivedLayersOf(sections, input).flatMap((one) => {
    const derived = withFunction(one, input);
    if (!derived?.wanted.isKnown) return [];
    const faults = faultsOf(derived);
    const place = { severity: 'warning', member: input.scene.id, path: ['Layers', one.index, 'Tiles'] } as const;
    const found: Diagnostic[] = [];
    const stale = faults.find(({ staleCells }) => staleCells > 0);
    if (stale) {
      const count = faults.reduce((sum, { staleCells }) => sum + staleCells, 0);
      found.push({
        ...place,
        code: STALE_LAYER,
        message: `The ${one.section.noun} "${derived.layer.id}" is out of date in ${countOf(count, 'cell')}: it, or what it is made from, was changed elsewhere.`,
        remedy: 'Update it with Edit > Layer > Update Derived Layers.',
        cell: stale.cell,
      });
    }
    const short = faults.find(({ shortfall }) => shortfall);
    if (short?.shortfall) found.push({ ...place, ...short.shortfall, cell: short.cell });
    return found;
  });
}
