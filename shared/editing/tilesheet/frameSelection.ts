// Selected frames are blocks of cells, so that all of a huge sheet costs no more than one frame.

import { contains, hasArea, intersection, totalArea, type Point, type Rect } from '../../core/geometry';
import type { Region } from '../../formats/gts/model';
import { regionGrid } from '../../formats/gts/slicing';

/** They do not overlap, and stand in the order in which they were chosen. */
export type Blocks = readonly Rect[];

export function allCells(region: Region): Rect {
  const { columns, rows } = regionGrid(region);
  return { x: 0, y: 0, width: columns, height: rows };
}

export function withoutBlock(blocks: Blocks, removed: Rect): Blocks {
  return blocks.flatMap((block) => {
    const hole = intersection(block, removed);
    if (!hole) return [block];
    const [right, bottom] = [hole.x + hole.width, hole.y + hole.height];
    return [
      { ...block, height: hole.y - block.y },
      { ...hole, x: block.x, width: hole.x - block.x },
      { ...hole, x: right, width: block.x + block.width - right },
      { ...block, y: bottom, height: block.y + block.height - bottom },
    ].filter(hasArea);
  });
}

export function withBlock(blocks: Blocks, added: Rect): Blocks {
  return [...withoutBlock(blocks, added), added];
}

/** What is left of them in a grid that may have changed since. */
export function blocksWithin(region: Region, blocks: Blocks): Blocks {
  return blocks.flatMap((block) => intersection(block, allCells(region)) ?? []);
}

export function hasCell(blocks: Blocks, cell: Point): boolean {
  return blocks.some((block) => contains(block, cell));
}

export function countCells(blocks: Blocks): number {
  return totalArea(blocks);
}

/** Block by block, and row by row within each. */
export function* cellsOf(blocks: Blocks): Generator<Point> {
  for (const block of blocks) {
    for (let y = block.y; y < block.y + block.height; y++) {
      for (let x = block.x; x < block.x + block.width; x++) yield { x, y };
    }
  }
}
