import { itemsOf, withItems } from '#shared/content/sections';
import { LOCKS_SECTION, lockKey, lockOf } from '#shared/editing/scene/lockedLayers';
import type { DefinitionDocument } from '../documents/definitionDocument';

export function isLocked(document: DefinitionDocument<'gscn'>, index: number): boolean {
  return itemsOf(LOCKS_SECTION, document.sections).has(lockKey(lockOf(document.member, index)));
}

export function setLocked(document: DefinitionDocument<'gscn'>, index: number, locked: boolean): void {
  const lock = lockOf(document.member, index);
  document.editItem(locked ? 'Lock Layer' : 'Unlock Layer', LOCKS_SECTION, lockKey(lock), locked ? lock : undefined);
}

export function lockedIndexes(document: DefinitionDocument<'gscn'>): number[] {
  return [...document.member.layers.keys()].filter((index) => isLocked(document, index));
}

/** Within a step that changes which layer an ID or an index stands for: locks those that are now at these indexes. */
export function keepLocks(document: DefinitionDocument<'gscn'>, label: string, indexes: readonly number[]): void {
  const locks = indexes.map((index) => lockOf(document.member, index));
  document.editSidecar(label, (sidecar) => withItems(sidecar, document.identity, LOCKS_SECTION, locks));
}
