// Painting, undo, reloading, a replaced picture and an animation's next frame all show up here, as two planes that differ.

import { union, type Rect } from '../core/geometry';
import { CHUNK_SIDE } from '../grid/tileGrid';
import type { Graphic } from './graphic';
import { EMPTY_CHUNK, edgesOf, touches, type GraphicTable, type PlacedSprite, type Plane } from './plane';

/** Remembers what was worked out for a pair, because every page asks about the same one. */
function forPairs<Key extends object, Value>(compare: (old: Key, now: Key) => Value): (old: Key, now: Key) => Value {
  const known = new WeakMap<Key, WeakMap<Key, { value: Value }>>();
  return (old, now) => {
    const byOld = known.get(now) ?? new WeakMap<Key, { value: Value }>();
    const result = byOld.get(old) ?? { value: compare(old, now) };
    known.set(now, byOld.set(old, result));
    return result.value;
  };
}

/** A 1 for each value that both tables have and draw differently; undefined if there is none. */
const restyledValues = forPairs((old: GraphicTable, now: GraphicTable): Uint8Array | undefined => {
  const length = Math.min(old.graphics.length, now.graphics.length);
  const flags = new Uint8Array(length);
  for (let value = 0; value < length; value++)
    flags[value] = Number(old.graphics[value]?.key !== now.graphics[value]?.key);
  return flags.includes(1) ? flags : undefined;
});

function sameSprite(a: PlacedSprite | undefined, b: PlacedSprite | undefined): boolean {
  return a === b || (a?.graphic.key === b?.graphic.key && a?.z === b?.z && a?.across === b?.across);
}

/** The old and new graphics of the sprites that changed. */
const changedSprites = forPairs((old: readonly PlacedSprite[], now: readonly PlacedSprite[]): Graphic[] => {
  const shorter = Math.min(old.length, now.length);
  let same = 0;
  while (same < shorter && sameSprite(old.at(-1 - same), now.at(-1 - same))) same++;
  const differing = (these: readonly PlacedSprite[], those: readonly PlacedSprite[]): PlacedSprite[] =>
    these
      .slice(0, these.length - same)
      .filter((item, index) => index >= shorter - same || !sameSprite(item, those[index]));
  return [...differing(old, now), ...differing(now, old)].map(({ graphic }) => graphic);
});

function around<Area extends Rect>(a: Area | undefined, b: Area | undefined): Rect | undefined {
  return a && b ? union(a, b) : (a ?? b);
}

/** More changes than this are a fill, and listing them would cost more than drawing the area anew. */
const MOST_JOINED = 4096;

/**
 * World rectangles that cover all that differs within `area`, between two planes of one builder. Past `most` of them
 * they are joined into one, and where that is a good part of the area, the answer is the area itself.
 */
export function changedAreas(old: Plane, now: Plane, area: Rect, most: number): Rect[] {
  const changes: Rect[] = [];
  let joined = 0;
  const edges = edgesOf(area);
  function note(rect: Rect | undefined, x: number, y: number): boolean {
    if (rect && touches(rect, x, y, edges))
      changes.push({ x: x + rect.x, y: y + rect.y, width: rect.width, height: rect.height });
    if (changes.length <= most) return false;
    // A stroke across tiny cells is many changes in a small space.
    if ((joined += changes.length) > MOST_JOINED) return true;
    const all = changes.splice(0).reduce(union);
    changes.push(all);
    return all.width * all.height * 4 > area.width * area.height;
  }

  for (const graphic of old.sprites === now.sprites ? [] : changedSprites(old.sprites, now.sprites)) {
    const { lattice } = now;
    if (
      lattice.wrapping ? lattice.copiesOf(graphic, area).some(({ x, y }) => note(graphic, x, y)) : note(graphic, 0, 0)
    )
      return [area];
  }

  const reach = around(old.table.reach, now.table.reach);
  const restyled = old.table === now.table ? undefined : restyledValues(old.table, now.table);
  if (!reach || (!restyled && old.grid.chunks === now.grid.chunks)) return changes;
  const { offsetsX, offsetsY } = now.lattice;
  for (const { key, anchorX, anchorY, left, top, right, bottom } of now.lattice
    .bandsIn(area, reach, [old.grid, now.grid])
    .flat()) {
    const before = old.grid.chunks.get(key) ?? EMPTY_CHUNK;
    const after = now.grid.chunks.get(key) ?? EMPTY_CHUNK;
    if (before === after && !restyled) continue;
    for (let row = top; row < bottom; row++) {
      for (let at = row * CHUNK_SIDE + left; at < row * CHUNK_SIDE + right; at++) {
        const value = after[at] ?? 0;
        if (before[at] === value && !restyled?.[value]) continue;
        const was = old.table.graphics[before[at] ?? 0];
        const is = now.table.graphics[value];
        if (was?.key === is?.key) continue;
        if (note(around(was, is), anchorX + (offsetsX[at] ?? 0), anchorY + (offsetsY[at] ?? 0))) return [area];
      }
    }
  }
  return changes;
}
