import { memo } from '../../../core/memo';
import type { TerrainKind } from '../model';
import { sidesOf, type TileShape } from '../shape';
import { scatter, type Colour } from './colours';
import type { Probes } from './probes';

/** A block of frames as a reader sees it. */
export interface ProbedBlock extends TileShape {
  /** Row by row; undefined for a frame with nothing in it. */
  readonly probes: readonly (Probes | undefined)[];
  readonly columns: number;
}

/** A frame of the block that goes with a piece. */
export interface ExtraFrame {
  readonly index: number;
  readonly dx: number;
  readonly dy: number;
}

/** One way to take a block of frames for a terrain. */
export interface Reading {
  /** A word or two, for under its sample. */
  readonly title: string;
  readonly kind: TerrainKind;
  /** For each frame; undefined for one that is no piece. */
  readonly masks: readonly (number | undefined)[];
  /** By the index of their piece. */
  readonly extras?: ReadonlyMap<number, readonly ExtraFrame[]>;
  /** How many frames lie within its patch, used or not. */
  readonly area?: number;
  /** What speaks for or against it beside its fit, as a factor. */
  readonly favour?: number;
}

/** Up to 1: how much of the difference between the tiles' sides the masks account for, beyond chance. */
export function fitOf({ kind, masks }: Reading, block: ProbedBlock): number {
  let [unexplained, total] = [0, 0];
  for (const [side, { bit, fromBit, toBit }] of sidesOf(block).entries()) {
    const [along, ends] = [1 << bit, (1 << fromBit) | (1 << toBit)];
    const bits = kind === 'corner' ? ends : block.hex ? along : along | ends;
    const groups = new Map<number, Colour[]>();
    masks.forEach((mask, index) => {
      const colours = block.probes[index]?.sides[side];
      if (mask !== undefined && colours) memo(groups, mask & bits, () => []).push(colours);
    });
    const all = [...groups.values()].flat();
    if (all.length <= groups.size) return 0;
    unexplained += [...groups.values()].reduce((sum, group) => sum + scatter(group), 0) / (all.length - groups.size);
    total += scatter(all) / (all.length - 1);
  }
  return total > 0 ? 1 - unexplained / total : 0;
}
