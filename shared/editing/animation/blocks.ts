// A block of tiles whose later frames are copies of the block, further along the sheet.
import type { Point, Rect, Size } from '../../core/geometry';

export interface BlockRepeat {
  /** From one copy to the next, in frames of the region. */
  readonly step: Point;
  readonly count: number;
}

/** The frames of each tile of the block that is not blank throughout. */
export function framesOfTiles(
  cells: readonly Point[],
  { step, count }: BlockRepeat,
  isBlank: (cell: Point) => boolean,
): Point[][] {
  return cells
    .map(({ x, y }) => Array.from({ length: count }, (_, copy) => ({ x: x + copy * step.x, y: y + copy * step.y })))
    .filter((frames) => !frames.every(isBlank));
}

/** How many copies the region has room for, the block itself included. */
export function mostCopies(block: Rect, step: Point, region: Size): number {
  const along = (by: number, spare: number): number => (by > 0 ? Math.floor(spare / by) + 1 : Infinity);
  const most = Math.min(
    along(step.x, region.width - block.x - block.width),
    along(step.y, region.height - block.y - block.height),
  );
  return Number.isFinite(most) ? most : 1;
}

/** A copy is blank in the same places as the block. The way with more of them wins, and across wins a tie. */
export function guessRepeat(
  cells: readonly Point[],
  block: Rect,
  region: Size,
  isBlank: (cell: Point) => boolean,
): BlockRepeat {
  const repeatBy = (step: Point): BlockRepeat => {
    const isCopy = (copy: number): boolean =>
      cells.every(({ x, y }) => isBlank({ x, y }) === isBlank({ x: x + copy * step.x, y: y + copy * step.y }));
    let count = 1;
    while (count < mostCopies(block, step, region) && isCopy(count)) count++;
    return { step, count };
  };
  const [across, down] = [repeatBy({ x: block.width, y: 0 }), repeatBy({ x: 0, y: block.height })];
  return down.count > across.count ? down : across;
}
