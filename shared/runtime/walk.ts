// How the engine keeps a sprite out of walls: the sprite moves freely, and each cycle pushes it out of what it overlaps.

export interface PushOut {
  readonly shift: Point;
  /** The last that pushed along each axis. The engine then ends the sprite's movement along it. */
  readonly blockers: { readonly x?: Collider; readonly y?: Collider };
  readonly triggers: readonly Collider[];
}

/** Out of each solid box in turn, by the shorter way; where both are equal, up or down. A trigger pushes nothing. */
export function pushOut(box: Rect, type: Collider['type'], others: readonly Collider[]): PushOut {
  const shift = { x: 0, y: 0 };
  const blockers: { x?: Collider; y?: Collider } = {};
  const triggers: Collider[] = [];
  for (const other of others) {
    const pushed = movedRect(box, shift);
    const overlap = intersection(pushed, other.rect);
    if (!overlap) continue;
    if (type === 'Trigger' || other.type === 'Trigger') {
      triggers.push(other);
      continue;
    }
    const axis = overlap.width < overlap.height ? 'x' : 'y';
    const depth = Math.min(overlap.width, overlap.height);
    shift[axis] += centreOf(pushed)[axis] < centreOf(other.rect)[axis] ? -depth : depth;
    blockers[axis] = other;
  }
  return { shift, blockers, triggers };
}

import { centreOf, intersection, type Point, type Rect } from '../core/geometry';
import { movedRect, type Collider } from './colliders';

/** `gate (walls 3, 4)`, `walls 3, 4` or `sprite hero`. */
export function describeCollider({ layer, cell, nickname }: Collider): string {
  if (!cell) return nickname ? `sprite ${nickname}` : `a sprite on ${layer.id}`;
  const place = `${layer.id || 'cell'} ${cell.x}, ${cell.y}`;
  return nickname ? `${nickname} (${place})` : place;
}
