// Stamps under the digit keys, as the sidecar's `stamps` section holds them.

import { z } from 'zod';
import { listOf } from '../../core/boundedList';
import { itemsOf, type SidecarSection } from '../../content/sections';
import type { Sections } from '../../content/sidecar';
import type { Point } from '../../core/geometry';
import { COLLISION_TYPES } from '../../formats/common';
import { visitTile } from '../../formats/references/visitMembers';
import { changed, visitEach } from '../../formats/references/visitor';
import { valueAt } from '../../grid/tileGrid';
import { TRANSFORMS, type TileState } from '../../grid/tileState';
import { stampOfRows, type Stamp } from './stamp';

export const MAX_STORED_CELLS = 64 * 64;

const extra = z.array(z.tuple([z.string(), z.string()])).optional();
const bit = z.literal([0, 1]);

const stateSchema = z.object({
  visible: z.boolean(),
  transform: z.union([z.enum(TRANSFORMS), z.int()]),
  frame: z.object({ tilesheet: z.string(), regionName: z.string(), xTile: z.int(), yTile: z.int(), extra }).optional(),
  enableAnimator: z.boolean(),
  animationKey: z.string().optional(),
  startAnimation: z.boolean(),
  enableFog: z.boolean(),
  adjustCollisionAreaByFrame: z.boolean(),
  adjustCollisionArea: z.object({ left: z.int(), top: z.int(), right: z.int(), bottom: z.int() }),
  collisionType: z.union([z.enum(COLLISION_TYPES), z.int()]),
  collisionTypeByFrame: z.boolean(),
  collisionProfileName: z.string().optional(),
  extra,
});

const stampSchema = z.object({
  parity: z.object({ x: bit, y: bit }),
  tiles: listOf(stateSchema, MAX_STORED_CELLS),
  /** A line for each row, with a number for each cell: 0 for none, or n for the nth of `tiles`. */
  rows: listOf(z.string().max(5 * MAX_STORED_CELLS), MAX_STORED_CELLS),
});

export interface StoredStamp {
  readonly parity: Point;
  readonly tiles: readonly TileState[];
  readonly rows: readonly string[];
}

/** By slot, from 1 to 9. */
export const STAMPS_SECTION: SidecarSection<StoredStamp> = {
  name: 'stamps',
  noun: 'stamp',
  format: 'gscn',
  schema: stampSchema,
  mergeKey: 'property',
  visit: (stamp, { visitor, owner, use }) =>
    changed(stamp, { tiles: visitEach(stamp.tiles, (state) => visitTile(visitor, owner, state, use)) }),
};

/** A slot that cannot be read counts as empty. */
export function storedStamp(sections: Sections | undefined, slot: number): Stamp | undefined {
  const stored = stampSchema.safeParse(itemsOf(STAMPS_SECTION, sections).get(String(slot))).data;
  const stamp = stored && fromStoredStamp(stored);
  return stamp?.tiles.count ? stamp : undefined;
}

export function fromStoredStamp({ rows, tiles, parity }: StoredStamp): Stamp {
  const states = rows.map((row) => row.split(' ', MAX_STORED_CELLS).map((value) => tiles[Number(value) - 1]));
  return { ...stampOfRows(states), parity };
}

export function toStoredStamp({ width, height, tiles, parity }: Stamp): StoredStamp {
  const row = (y: number): string => Array.from({ length: width }, (_, x) => valueAt(tiles, x, y)).join(' ');
  return { parity, tiles: tiles.palette, rows: Array.from({ length: height }, (_, y) => row(y)) };
}
