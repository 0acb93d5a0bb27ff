// Joins what was edited here with what has changed in the source, value by value and cell by cell.
import { sameValue } from '../../core/sameValue';
import type { Layer } from '../../formats/gscn/model';
import { editGrid } from '../../grid/gridEditor';
import { forEachTile, tileAt } from '../../grid/tileGrid';
import type { TileState } from '../../grid/tileState';

type Fields = Readonly<Record<string, unknown>>;

/** What tells the items of a list apart. The first that does so on every side counts. */
const KEYS = [
  ['id'],
  ['key'],
  ['name'],
  ['nickname'],
  ['selector'],
  ['layerId'],
  ['layer'],
  ['regionName', 'xTile', 'yTile'],
  ['xTile', 'yTile'],
];

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function isLayer(value: unknown): value is Layer {
  return isFields(value) && isFields(value.tiles) && value.tiles.chunks instanceof Map;
}

function keyed(lists: readonly (readonly unknown[])[]): Map<unknown, unknown>[] | undefined {
  if (!lists.every((list) => list.every(isFields))) return undefined;
  for (const parts of KEYS) {
    const maps = lists.map(
      (list) =>
        new Map(
          (list as Fields[])
            .filter((item) => parts.every((part) => item[part] !== undefined))
            .map((item) => [parts.map((part) => item[part]).join(), item]),
        ),
    );
    if (maps.every(({ size }, side) => size === lists[side]?.length)) return maps;
  }
  return undefined;
}

class Merge {
  readonly conflicts = new Set<string>();

  values(base: unknown, ours: unknown, theirs: unknown, place: string): unknown {
    if (sameValue(base, theirs) || sameValue(ours, theirs)) return ours;
    if (sameValue(base, ours)) return theirs;
    if (isLayer(base) && isLayer(ours) && isLayer(theirs)) return this.layers(base, ours, theirs, place);
    if (ours instanceof Map && theirs instanceof Map)
      return this.maps([base instanceof Map ? base : new Map(), ours, theirs], place, true);
    if (isFields(ours) && isFields(theirs)) {
      return Object.fromEntries(
        this.maps(
          [isFields(base) ? base : {}, ours, theirs].map((side) => new Map(Object.entries(side))),
          place,
          false,
        ),
      );
    }
    const items =
      Array.isArray(ours) && Array.isArray(theirs) && keyed([Array.isArray(base) ? base : [], ours, theirs]);
    if (items) return [...this.maps(items, place, true).values()];
    this.conflicts.add(place);
    return theirs;
  }

  private maps<Key>(
    [base, ours, theirs]: readonly ReadonlyMap<Key, unknown>[],
    place: string,
    isNamed: boolean,
  ): Map<Key, unknown> {
    const merged = new Map<Key, unknown>();
    for (const key of new Set([...(ours?.keys() ?? []), ...(theirs?.keys() ?? [])])) {
      const value = this.values(base?.get(key), ours?.get(key), theirs?.get(key), isNamed ? String(key) : place);
      if (value !== undefined) merged.set(key, value);
    }
    return merged;
  }

  private layers(base: Layer, ours: Layer, theirs: Layer, place: string): Layer {
    const [old, own, other] = [base, ours, theirs].map(({ tiles, ...settings }) => settings);
    const settings = this.values(old, own, other, place) as Layer;
    if (sameValue(base.tiles, theirs.tiles)) return { ...settings, tiles: ours.tiles };
    if (sameValue(base.tiles, ours.tiles)) return { ...settings, tiles: theirs.tiles };
    // After a resize, the same cell may have another number.
    if (ours.columns !== theirs.columns || ours.rows !== theirs.rows) {
      this.conflicts.add(place);
      return theirs;
    }
    const tiles = editGrid(ours.tiles, (editor) => {
      const take = (x: number, y: number): void => {
        const [was, is, wanted] = [tileAt(base.tiles, x, y), tileAt(ours.tiles, x, y), tileAt(theirs.tiles, x, y)];
        if (sameValue(was, wanted)) return;
        // Collision that was painted on a cell goes with a new picture there.
        editor.set(x, y, this.cell(was, is, wanted, `${place} ${x}, ${y}`));
      };
      forEachTile(base.tiles, take);
      forEachTile(theirs.tiles, (x, y) => tileAt(base.tiles, x, y) ?? take(x, y));
    });
    return { ...settings, tiles };
  }

  /** Two frames are never mixed into a third. */
  private cell(
    base: TileState | undefined,
    ours: TileState | undefined,
    theirs: TileState | undefined,
    place: string,
  ): TileState | undefined {
    const frames = [base, theirs].map((tile) => tile?.frame);
    if (frames.every((frame) => !sameValue(frame, ours?.frame)) && !sameValue(frames[0], frames[1])) {
      this.conflicts.add(place);
      return theirs;
    }
    return this.values(base, ours, theirs, place) as TileState | undefined;
  }
}

/** Where both changed one value in different ways, it is `theirs`, and its place is among the `conflicts`. */
export function mergeEdits<T>(base: T, ours: T, theirs: T): { merged: T; conflicts: string[] } {
  const merge = new Merge();
  return { merged: merge.values(base, ours, theirs, 'the file') as T, conflicts: [...merge.conflicts] };
}
