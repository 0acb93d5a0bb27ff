// Groups are the designer's, not the game's, so they are kept in the sidecar. A group is a run of neighbouring layers.
import { z } from 'zod';
import type { SceneAndSidecar } from '../../content/derived/derivation';
import { itemsOf, withItems, type SidecarSection } from '../../content/sections';
import type { Sidecar } from '../../content/sidecar';
import { memo } from '../../core/memo';
import { sameValue } from '../../core/sameValue';
import { listSchema } from '../../entities/fields';
import { changed, visitEach, visitPart } from '../../formats/references/visitor';
import { frontToBack, reorderLayers } from './layers';

export interface LayerGroup {
  readonly name: string;
  readonly layers: readonly string[];
}

export const GROUPS_SECTION: SidecarSection<LayerGroup> = {
  name: 'layerGroups',
  noun: 'layer group',
  format: 'gscn',
  schema: z.object({ name: z.string(), layers: listSchema<string>((id) => typeof id === 'string') }),
  mergeKey: ({ name }) => name,
  visit: (group, { visitor, owner, mention }) =>
    changed(group, { layers: visitEach(group.layers, (id) => visitPart(visitor, 'layer', owner, id, mention)) }),
};

/** The name of each layer's group, by the layer's index. A layer that is added among a group's belongs to it. */
export function groupsOfLayers({ scene, sidecar }: SceneAndSidecar): Map<number, string> {
  const order = frontToBack(scene);
  const groups = new Map<number, string>();
  for (const { name, layers } of itemsOf(GROUPS_SECTION, sidecar.get(scene.id)).values()) {
    const isListed = (index: number): boolean => !groups.has(index) && layers.includes(scene.layers[index]?.id ?? '');
    const first = order.findIndex(isListed);
    for (const index of first < 0 ? [] : order.slice(first, order.findLastIndex(isListed) + 1)) {
      if (groups.has(index)) break;
      groups.set(index, name);
    }
  }
  return groups;
}

export function withGroups({ scene, sidecar }: SceneAndSidecar, groups: ReadonlyMap<number, string>): Sidecar {
  const members = new Map<string, string[]>();
  scene.layers.forEach(({ id }, index) => {
    const name = groups.get(index);
    if (name !== undefined && id !== '') memo(members, name, () => []).push(id);
  });
  const items = Array.from(members, ([name, layers]) => ({ name, layers }));
  const isSame = sameValue(items, [...itemsOf(GROUPS_SECTION, sidecar.get(scene.id)).values()]);
  return isSame ? sidecar : withItems(sidecar, scene.id, GROUPS_SECTION, items);
}

/** Brings layers together behind the frontmost of them, or behind the rest of the group that it leaves. */
export function groupLayers(content: SceneAndSidecar, indexes: readonly number[], name: string): SceneAndSidecar {
  const order = frontToBack(content.scene);
  const groups = groupsOfLayers(content);
  const positions = order.flatMap((index, position) => (indexes.includes(index) ? position : []));
  const [first = 0] = positions;
  const former = groups.get(order[first] ?? -1);
  const isInside = former !== undefined && groups.get(order[first - 1] ?? -1) === former;
  const before = isInside ? order.findLastIndex((index) => groups.get(index) === former) + 1 : first;
  const scene = reorderLayers(content.scene, positions, before);
  for (const index of indexes) groups.set(index, name);
  return { scene, sidecar: withGroups({ ...content, scene }, groups) };
}

/** As `reorderLayers`. Layers join the group that they land in, and leave the one that they no longer touch. */
export function reorderGroupedLayers(
  content: SceneAndSidecar,
  from: readonly number[],
  before: number,
): SceneAndSidecar {
  const moved = frontToBack(content.scene).filter((_, position) => from.includes(position));
  const scene = reorderLayers(content.scene, from, before);
  const groups = groupsOfLayers(content);
  const order = frontToBack(scene);
  const first = order.findIndex((index) => moved.includes(index));
  const [above, below] = [first - 1, first + moved.length].map((position) => groups.get(order[position] ?? -1));
  const staying = new Set(order.flatMap((index) => (moved.includes(index) ? [] : (groups.get(index) ?? []))));
  for (const index of moved) {
    const own = groups.get(index);
    const isKept =
      own !== undefined &&
      (!staying.has(own) ||
        (index === moved[0] && own === above) ||
        own === below ||
        moved.every((one) => groups.get(one) === above));
    if (above !== undefined && above === below) groups.set(index, above);
    else if (!isKept) groups.delete(index);
  }
  return { scene, sidecar: withGroups({ ...content, scene }, groups) };
}
