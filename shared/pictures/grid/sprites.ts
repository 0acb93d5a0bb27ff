import { grow, overlaps, union, type Rect } from '../../core/geometry';
import type { Pixels } from '../pixels';

interface Run {
  readonly from: number;
  /** Exclusive. */
  readonly to: number;
  readonly blob: Blob;
}

interface Blob {
  box: Rect;
  mergedInto?: Blob;
}

/** A piece with no side longer than this is a spark or a dot, which belongs to the sprite beside it. */
const CRUMB = 4;
const CRUMB_REACH = 3;

/** More pieces than this are noise or dithering, not sprites. */
const MOST_PIECES = 20_000;

function rootOf(blob: Blob): Blob {
  let root = blob;
  while (root.mergedInto) root = root.mergedInto;
  if (root !== blob) blob.mergedInto = root;
  return root;
}

/** The box around each group of pixels that touch, also by a corner. Only two rows of runs are held at a time. */
function connectedBoxes({ data, width, height }: Pixels): Rect[] | undefined {
  const roots = new Set<Blob>();
  let above: Run[] = [];
  for (let y = 0; y < height && roots.size <= MOST_PIECES; y++) {
    const runs: Run[] = [];
    let first = 0;
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && data[(y * width + x) * 4 + 3]) x++;
      if (x === from) continue;
      const box = { x: from, y, width: x - from, height: 1 };
      let blob: Blob | undefined;
      while ((above[first]?.to ?? Infinity) < from) first++;
      for (let index = first, run = above[index]; run && run.from <= x; run = above[++index]) {
        const other = rootOf(run.blob);
        blob ??= other;
        blob.box = union(union(blob.box, other.box), box);
        if (other === blob) continue;
        other.mergedInto = blob;
        roots.delete(other);
      }
      if (!blob) roots.add((blob = { box }));
      runs.push({ from, to: x, blob });
    }
    above = runs;
  }
  return roots.size > MOST_PIECES ? undefined : Array.from(roots, ({ box }) => box);
}

function isCrumb({ width, height }: Rect): boolean {
  return Math.max(width, height) <= CRUMB;
}

function reachOf(box: Rect): Rect {
  const by = isCrumb(box) ? CRUMB_REACH : 0;
  return by ? grow(box, { left: by, top: by, right: by, bottom: by }) : box;
}

/** Boxes that overlap cannot be cut apart, so they become one. A crumb joins one neighbour and bridges no two. */
function joined(boxes: readonly Rect[]): Rect[] {
  const done: Rect[] = [];
  const largestFirst = boxes.toSorted((a, b) => b.width * b.height - a.width * a.height);
  for (let box of largestFirst) {
    for (;;) {
      const reach = reachOf(box);
      const index = done.findIndex((other) => overlaps(reach, other));
      if (index < 0) break;
      box = done.splice(index, 1).reduce(union, box);
    }
    done.push(box);
  }
  return done;
}

/** Left to right within shelves: a sprite starts a new shelf if its top is near the foot of the shelf’s first. */
function inReadingOrder(boxes: readonly Rect[]): Rect[] {
  const shelves: { limit: number; boxes: Rect[] }[] = [];
  for (const box of boxes.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const shelf = shelves.at(-1);
    if (shelf && box.y < shelf.limit) shelf.boxes.push(box);
    else shelves.push({ limit: box.y + box.height * 0.75, boxes: [box] });
  }
  return shelves.flatMap((shelf) => shelf.boxes.sort((a, b) => a.x - b.x));
}

/** A box around each sprite that transparency sets apart, in reading order; none if the picture is all specks. */
export function findSpriteBoxes(pixels: Pixels): Rect[] {
  return inReadingOrder(joined(connectedBoxes(pixels) ?? []));
}
