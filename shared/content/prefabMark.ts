import { z } from 'zod';
import type { Point } from '../core/geometry';
import { changed, visitPart } from '../formats/references/visitor';
import type { MemberSummary } from './project/summary';
import { itemsOf, type ItemVisit, type SidecarSection } from './sections';
import type { Sidecar } from './sidecar';

/** A cell of a layer. */
export interface Anchor extends Point {
  readonly layer: string;
}

export function visitAnchor({ visitor, owner, mention }: ItemVisit, anchor: Anchor): Anchor {
  return changed(anchor, { layer: visitPart(visitor, 'layer', owner, anchor.layer, mention) });
}

/** It marks a scene as a prefab, and gives the cell by which instances are placed, which a resize takes along. */
export const PREFAB_SECTION: SidecarSection<Anchor> = {
  name: 'prefab',
  noun: 'prefab',
  format: 'gscn',
  schema: z.object({ layer: z.string(), x: z.int(), y: z.int() }),
  mergeKey: 'whole',
  visit: (origin, at) => visitAnchor(at, origin),
};

export function prefabOriginIn(sidecar: Sidecar, sceneId: string): Anchor | undefined {
  return itemsOf(PREFAB_SECTION, sidecar.get(sceneId)).get('');
}

/** A prefab is a part of levels, and no level itself. */
export function isPrefab({ uses }: MemberSummary): boolean {
  return uses.some(({ path }) => path[0] === PREFAB_SECTION.name);
}
