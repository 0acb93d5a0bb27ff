import type { SceneAndSidecar } from '#shared/content/derived/derivation';
import { groupsOfLayers } from '#shared/editing/scene/layerGroups';
import { frontToBack } from '#shared/editing/scene/layers';

/** A row of the layer list: a layer, or the heading of a group. */
export interface LayerRow {
  readonly key: string;
  readonly name: string;
  /** Into the scene's layers: the layer itself, or those of the group. */
  readonly indexes: readonly number[];
  /** Absent for a group. */
  readonly index?: number;
  readonly depth: number;
}

/** The frontmost first. */
export function layerRows(content: SceneAndSidecar, collapsed: ReadonlySet<string>): LayerRow[] {
  const order = frontToBack(content.scene);
  const groups = groupsOfLayers(content);
  return order.flatMap((index, position) => {
    const group = groups.get(index);
    const name = content.scene.layers[index]?.id ?? '';
    const row = { key: String(index), name, index, indexes: [index], depth: group === undefined ? 0 : 1 };
    if (group === undefined) return row;
    const heading = {
      key: `group ${group}`,
      name: group,
      indexes: order.filter((one) => groups.get(one) === group),
      depth: 0,
    };
    return [
      ...(groups.get(order[position - 1] ?? -1) === group ? [] : [heading]),
      ...(collapsed.has(group) ? [] : [row]),
    ];
  });
}
