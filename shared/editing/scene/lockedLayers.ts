// A lock is the designer's, not the game's, so it is kept in the sidecar.
import { z } from 'zod';
import type { SidecarSection } from '../../content/sections';
import type { Scene } from '../../formats/gscn/model';
import { changed, visitPart } from '../../formats/references/visitor';

/** By ID, or by index where the ID is blank. */
const lockSchema = z.union([z.object({ layerId: z.string() }), z.object({ index: z.int() })]);

export type LayerLock = z.infer<typeof lockSchema>;

export function lockKey(lock: LayerLock): string {
  return 'layerId' in lock ? `layer ${lock.layerId}` : `index ${lock.index}`;
}

export function lockOf({ layers }: Scene, index: number): LayerLock {
  const layerId = layers[index]?.id;
  return layerId ? { layerId } : { index };
}

export const LOCKS_SECTION: SidecarSection<LayerLock> = {
  name: 'lockedLayers',
  noun: 'lock',
  format: 'gscn',
  schema: lockSchema,
  mergeKey: lockKey,
  visit(lock, { visitor, owner, mention }) {
    if (!('layerId' in lock)) return lock;
    return changed(lock, { layerId: visitPart(visitor, 'layer', owner, lock.layerId, mention) });
  },
};
