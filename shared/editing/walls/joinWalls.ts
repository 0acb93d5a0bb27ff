// Fewer boxes for the same walls, where cells run short.
import { totalArea, union, type Point, type Rect } from '../../core/geometry';
import { isSameKind, type Wall } from './wall';

/** A wall whose `rect` is in world pixels, with the cell that it belongs in. */
export interface WorldWall extends Wall {
  readonly home: Point;
}

function byKind(a: Wall, b: Wall): number {
  const compare = (one = '', other = ''): number => Number(one > other) - Number(one < other);
  return compare(a.type, b.type) || compare(a.profile, b.profile) || Number(!a.playing) - Number(!b.playing);
}

/** Joins each wall of a sorted list to the one before it where `joins` says so. */
function joinNeighbours(walls: readonly WorldWall[], joins: (last: Rect, next: Rect) => boolean): WorldWall[] {
  const result: WorldWall[] = [];
  for (const wall of walls) {
    const last = result.at(-1);
    if (!last || !isSameKind(last, wall) || !joins(last.rect, wall.rect)) result.push(wall);
    else result[result.length - 1] = { ...last, rect: union(last.rect, wall.rect) };
  }
  return result;
}

function joinAlong(walls: readonly WorldWall[], along: 'x' | 'y'): WorldWall[] {
  const [across, length, breadth] =
    along === 'x' ? (['y', 'width', 'height'] as const) : (['x', 'height', 'width'] as const);
  const byLine = (a: Rect, b: Rect): number => a[across] - b[across] || a[breadth] - b[breadth];
  return joinNeighbours(
    walls.toSorted((a, b) => byKind(a, b) || byLine(a.rect, b.rect) || a.rect[along] - b.rect[along]),
    (last, next) => byLine(last, next) === 0 && next[along] <= last[along] + last[length],
  );
}

/** The boxes cover exactly what they covered before. */
export function joinExactly(walls: readonly WorldWall[]): WorldWall[] {
  return joinAlong(joinAlong(walls, 'x'), 'y');
}

/** Closes ever wider gaps between the boxes, until they are no more than `most`. */
export function joinRoughly(walls: readonly WorldWall[], most: number): WorldWall[] {
  let result = walls.toSorted((a, b) => byKind(a, b) || a.home.y - b.home.y || a.rect.x - b.rect.x);
  for (let added = 16; result.length > most && added < Number.MAX_SAFE_INTEGER; added *= 2) {
    result = joinNeighbours(result, (last, next) => totalArea([union(last, next)]) - totalArea([last, next]) <= added);
  }
  return result.slice(0, most);
}
