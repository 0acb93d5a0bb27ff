// The walk test: a probe that Blocking boxes stop and Trigger boxes report.

import { overlaps, union, type Point, type Rect } from '../core/geometry';
import type { Collider } from './colliders';

export interface Stride {
  readonly probe: Rect;
  readonly blockedBy?: Collider;
  /** Those touched anywhere on the way, so that a quick probe misses no thin one. */
  readonly triggers: readonly Collider[];
}

function slide(from: Rect, axis: 'x' | 'y', distance: number, blockers: readonly Collider[]): Omit<Stride, 'triggers'> {
  const length = axis === 'x' ? 'width' : 'height';
  let probe = { ...from, [axis]: from[axis] + distance };
  let blockedBy: Collider | undefined;
  for (const blocker of blockers) {
    const { rect } = blocker;
    if (!overlaps(union(from, probe), rect)) continue;
    probe = { ...from, [axis]: distance > 0 ? rect[axis] - from[length] : rect[axis] + rect[length] };
    blockedBy = blocker;
  }
  return { probe, blockedBy };
}

/**
 * Moves across and then down, so that the probe slides along a wall, and never passes through one however far it
 * goes. A box that it already overlaps does not hold it: a probe put down in a wall can walk out.
 */
export function moveProbe(probe: Rect, by: Point, collidersWithin: (area: Rect) => readonly Collider[]): Stride {
  const near = collidersWithin(union(probe, { ...probe, x: probe.x + by.x, y: probe.y + by.y }));
  const blockers = near.filter(({ type, rect }) => type === 'Blocking' && !overlaps(rect, probe));
  const across = slide(probe, 'x', by.x, blockers);
  const down = slide(across.probe, 'y', by.y, blockers);
  const path = [union(probe, across.probe), union(across.probe, down.probe)];
  return {
    probe: down.probe,
    blockedBy: down.blockedBy ?? across.blockedBy,
    triggers: near.filter(({ type, rect }) => type === 'Trigger' && path.some((leg) => overlaps(leg, rect))),
  };
}

/** `gate (walls 3, 4)`, `walls 3, 4` or `sprite hero`. */
export function describeCollider({ layer, cell, nickname }: Collider): string {
  if (!cell) return nickname ? `sprite ${nickname}` : `a sprite on ${layer.id}`;
  const place = `${layer.id || 'cell'} ${cell.x}, ${cell.y}`;
  return nickname ? `${nickname} (${place})` : place;
}
