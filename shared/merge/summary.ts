import { cellSpan, union, type Rect } from '../core/geometry';
import { groupBy } from '../core/groupBy';
import { countOf } from '../core/text';
import type { Place } from './values';

/** The cells of one layer stand as one line, with the box around them. */
export interface Summary<T extends Place> {
  readonly first: T;
  readonly cells?: Rect & { readonly count: number };
}

export function summarise<T extends Place>(
  places: readonly T[],
  kindOf: (place: T) => string = () => '',
): Summary<T>[] {
  const groups = groupBy(places, (place, index) => (place.cell ? `${kindOf(place)}\0${place.path.join('\0')}` : index));
  return Array.from(groups.values(), (group) => {
    const first = group[0] as T;
    const boxes = group.flatMap(({ cell }) => (cell ? cellSpan(cell, cell) : []));
    return boxes.length > 0 ? { first, cells: { ...boxes.reduce(union), count: boxes.length } } : { first };
  });
}

export function describeSummary({ first, cells }: Summary<Place>): string {
  if (!cells) return first.path.join(', ');
  const { x, y, width, height, count } = cells;
  const where =
    count === 1
      ? `cell ${x}, ${y}`
      : `${countOf(count, 'cell')} from ${x}, ${y} to ${x + width - 1}, ${y + height - 1}`;
  return [...first.path, where].join(', ');
}
