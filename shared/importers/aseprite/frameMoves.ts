import type { Point } from '../../core/geometry';
import { memo } from '../../core/memo';
import type { Region } from '../../formats/gts/model';
import { hasFrame, regionGrid } from '../../formats/gts/slicing';
import { cellOfFrame } from '../common/packing';

/**
 * For each earlier frame, its number now, or undefined if it was deleted. Frames are known by their digests; one
 * that was redrawn is taken to follow the frame that it followed before.
 */
export function frameMoves(before: readonly string[], after: readonly string[]): (number | undefined)[] {
  const moves = before.map((): number | undefined => undefined);
  const free = new Set(after.keys());
  function match(guess: (index: number, digest: string) => number | undefined): void {
    before.forEach((digest, index) => {
      const to = moves[index] === undefined ? guess(index, digest) : undefined;
      if (to !== undefined && free.delete(to)) moves[index] = to;
    });
  }
  const growth = after.length - before.length;
  let [head, tail] = [0, before.length];
  while (head < before.length && before[head] === after[head]) head++;
  while (tail > head && before[tail - 1] === after[tail - 1 + growth]) tail--;
  match((index) => (index < head ? index : index >= tail ? index + growth : undefined));
  match((index, digest) => (after[index] === digest ? index : undefined));
  const places = new Map<string, number[]>();
  for (const index of [...free].reverse()) memo(places, after[index] ?? '', () => []).push(index);
  match((_, digest) => places.get(digest)?.pop());
  match((index) => (index === 0 ? 0 : (moves[index - 1] ?? index - 1) + 1));
  if (growth === 0) match((index) => index);
  return moves;
}

/** Where the frame of an earlier cell is now. */
export type CellMove = (cell: Point) => Point | undefined;

export function cellMove(before: Region, after: Region, moves: readonly (number | undefined)[]): CellMove {
  const { columns } = regionGrid(before);
  return (cell) => {
    const index = cell.y * columns + cell.x;
    // The blank cells that end the last row are no frames.
    if (!hasFrame(before, cell.x, cell.y) || index >= moves.length) return undefined;
    const to = moves[index];
    return to === undefined ? undefined : cellOfFrame(after, to);
  };
}
