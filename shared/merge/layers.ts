// The merge of a scene's layers: which are the same, their settings, and which lies in front.
import { ORIGIN, type Point } from '../core/geometry';
import { groupBy } from '../core/groupBy';
import { cellsOf } from '../editing/scene/cellSpace';
import { EMPTY_LAYER, type Layer } from '../formats/gscn/model';
import { EMPTY_GRID } from '../grid/tileGrid';
import { areLayersAlike, shiftOfResize } from './alignment';
import { mergeCells, type Sheet } from './cells';
import { labelOfMatch, mergeLists, mergeMatches, namedRules, type ListRules, type MergedItem } from './lists';
import { matchItems, mergeOrder, type Match } from './matching';
import {
  eachSide,
  inside,
  mergeProperties,
  mergeValue,
  type Kept,
  type Merger,
  type Merging,
  type Sides,
  type Three,
} from './values';

const LAYER: ListRules<Layer> = { ...namedRules('layer', ({ id }: Layer) => id), areAlike: areLayersAlike };

/** How far each layer's tiles moved on one side. Layers that went from one size to one other moved alike. */
function shiftsOn(matches: readonly Match<Layer>[], side: 1 | 2): (now: Layer) => Point | undefined {
  const pairs = matches.flatMap(({ sides }) => (sides[0] && sides[side] ? [[sides[0], sides[side]] as const] : []));
  const groups = groupBy(pairs, (pair) => pair.map(({ columns, rows }) => [columns, rows]).join());
  const shifts = new Map<string, Point | undefined>();
  for (const group of groups.values()) {
    const shift = shiftOfResize(group);
    for (const [, now] of group) shifts.set(now.id, shift);
  }
  return ({ id }) => (shifts.has(id) ? shifts.get(id) : ORIGIN);
}

function mergeLayer([base, ours, theirs]: Kept<Layer>, shifts: Sides<Point>, at: Merging): Layer {
  const [, ownShift, otherShift] = shifts;
  const old = base ?? { ...EMPTY_LAYER, columns: 0, rows: 0 };
  const sheetOf = (layer: Layer, { x, y }: Point): Sheet => ({
    tiles: layer.tiles,
    frame: { ...cellsOf(layer), x: 0 - x, y: 0 - y },
  });
  const sheets: Three<Sheet> = [
    sheetOf(old, ORIGIN),
    sheetOf(ours, ownShift ?? ORIGIN),
    sheetOf(theirs, otherShift ?? ORIGIN),
  ];
  // Where it is not known how far the tiles moved, no cell of one side can be compared with one of the other.
  const { tiles, frame } =
    ownShift && otherShift ? mergeCells(sheets, at) : (mergeValue(sheets, inside(at, 'tiles')) ?? sheets[1]);
  const settingsOf = (layer: Layer): Layer => ({ ...layer, tiles: EMPTY_GRID, columns: 0, rows: 0 });
  const settings = mergeProperties([base && settingsOf(base), settingsOf(ours), settingsOf(theirs)], at);
  return { ...settings, tiles, columns: frame.width, rows: frame.height };
}

/** Adding a layer renumbers those in front of it. So the order is merged, and the numbers give way to it. */
function stacked(layers: readonly MergedItem<Layer>[], at: Merging): Layer[] {
  const indexes = new Map<Match<Layer>, number>(layers.map((layer, index) => [layer, index]));
  const result = layers.map(({ item }) => item);
  let last = { zOrder: -Infinity, index: -1 };
  for (const match of mergeOrder(layers, inside(at, 'order in depth'), LAYER.label, (a, b) => a.zOrder - b.zOrder)) {
    const [old, ...depths] = match.sides.map((layer) => layer?.zOrder);
    const changes = depths.filter((depth) => depth !== undefined).filter((depth) => depth !== old);
    const wanted = changes.length > 0 ? Math.max(...changes) : (old ?? 0);
    const index = indexes.get(match) ?? 0;
    // Of two with one number, the later in the list is in front.
    const isInFront = wanted > last.zOrder || (wanted === last.zOrder && index > last.index);
    last = { zOrder: isInFront ? wanted : last.zOrder + 1, index };
    result[index] = { ...(result[index] as Layer), zOrder: last.zOrder };
    const before = match.sides[1]?.zOrder ?? last.zOrder;
    if (before !== last.zOrder)
      at.referee.onChange?.({ path: [...at.path, labelOfMatch(match, LAYER), 'zOrder'], kind: 'changed' });
  }
  return result;
}

export const mergeLayers: Merger<readonly Layer[]> = (all, scene) =>
  mergeLists(all, scene, (lists) => {
    const matches = matchItems(lists, LAYER);
    const [ownShift, otherShift] = [shiftsOn(matches, 1), shiftsOn(matches, 2)];
    const item: Merger<Layer> = (sides, at) =>
      mergeValue(
        eachSide(sides, (layer) => layer && { ...layer, zOrder: 0 }),
        at,
        (kept) => mergeLayer(kept, [ORIGIN, ownShift(kept[1]), otherShift(kept[2])], at),
      );
    return stacked(mergeMatches(matches, { ...LAYER, item }, scene), scene);
  });
