import { memo } from '../../core/memo';
import { slotOf, type FrameSlot } from '../../formats/gts/slicing';
import type { OwnFrame } from '../../formats/references/visitor';
import { BLANK_PRINT } from './prints';

/** A frame before or after a change. A list of them goes region by region, and row by row. */
export interface SeenFrame extends OwnFrame {
  readonly print: string;
  /** Only frames of one kind are paired. It stands for their size. */
  readonly kind: string;
  /** Where the source names runs of frames. */
  readonly tag?: { readonly name: string; readonly index: number; readonly length: number };
}

/**
 * Why two frames are taken for one. A `twin` is an identical frame that was there already. A frame that is like none
 * is known by its `neighbours` or its tag, or else only by its `place`.
 */
export type Basis = 'identical' | 'twin' | 'recoloured' | 'retouched' | 'neighbours' | 'place' | 'blank';

export interface Pair {
  readonly to: number;
  readonly basis: Basis;
}

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** A sheet that has only been given other columns still keeps half of its neighbours. */
const MOST_PARTED = 0.75;

class Cells {
  private readonly regions = new Map<string, Map<FrameSlot, number>>();

  constructor(frames: readonly SeenFrame[]) {
    frames.forEach(({ regionName, xTile, yTile }, index) =>
      memo(this.regions, regionName, () => new Map()).set(slotOf(xTile, yTile), index),
    );
  }

  beside(frame: OwnFrame | undefined, dx = 0, dy = 0): number | undefined {
    return frame && this.regions.get(frame.regionName)?.get(slotOf(frame.xTile + dx, frame.yTile + dy));
  }
}

/** Old frames and new ones, by index, as they are paired off. */
export class Pairing {
  readonly pairs: (Pair | undefined)[];
  /** Whether any frame that has been paired has left its cell. */
  hasMoves = false;
  private readonly taken: Uint8Array;
  private readonly oldCells: Cells;
  private readonly newCells: Cells;

  constructor(
    readonly before: readonly SeenFrame[],
    readonly after: readonly SeenFrame[],
  ) {
    this.pairs = before.map(() => undefined);
    this.taken = new Uint8Array(after.length);
    this.oldCells = new Cells(before);
    this.newCells = new Cells(after);
  }

  /** The old frames that show something and have no pair yet. */
  waiting(): number[] {
    return [...this.before.keys()].filter((old) => this.isWaiting(old));
  }

  /** The same of the new frames. */
  free(): number[] {
    return [...this.after.keys()].filter((now) => !this.isTaken(now) && this.after[now]?.print !== BLANK_PRINT);
  }

  isTaken(now: number): boolean {
    return this.taken[now] === 1;
  }

  canPair(old: number, now: number | undefined): now is number {
    if (now === undefined || !this.isWaiting(old) || this.isTaken(now)) return false;
    return this.after[now]?.kind === this.before[old]?.kind && this.after[now]?.print !== BLANK_PRINT;
  }

  pair(old: number, to: number, basis: Basis): void {
    this.pairs[old] = { to, basis };
    this.taken[to] = 1;
    this.hasMoves ||= !this.stays(old);
  }

  /** The new frame that lies where an old one lay. */
  ownCell(old: number): number | undefined {
    return this.newCells.beside(this.before[old]);
  }

  stays(old: number): boolean {
    const pair = this.pairs[old];
    return pair !== undefined && pair.to === this.ownCell(old);
  }

  neighbours(old: number): number[] {
    return STEPS.flatMap(([dx, dy]) => this.oldCells.beside(this.before[old], dx, dy) ?? []);
  }

  /** Where the neighbours of a paired frame are if they have gone along with it. */
  companions(old: number): [old: number, now: number | undefined][] {
    const now = this.after[this.pairs[old]?.to ?? -1];
    return STEPS.flatMap(([dx, dy]): [number, number | undefined][] => {
      const other = this.oldCells.beside(this.before[old], dx, dy);
      return other === undefined ? [] : [[other, this.newCells.beside(now, dx, dy)]];
    });
  }

  /** Whether neighbours have mostly been parted, or none is known to have moved with another. They then tell nothing. */
  isScrambled(): boolean {
    let [together, parted] = [0, 0];
    for (const [old, pair] of this.pairs.entries()) {
      for (const [other, now] of pair ? this.companions(old) : []) {
        const to = this.pairs[other]?.to;
        if (to !== undefined && to === now) together++;
        else if (to !== undefined) parted++;
      }
    }
    return together + parted > 0 ? parted > MOST_PARTED * (together + parted) : this.hasMoves && !this.haveOneShift();
  }

  /** Pairs outwards from the frames that are paired, beginning with those that stay. */
  spread(basis: Basis, accepts: (old: number, now: number) => boolean): void {
    if (this.waiting().length === 0 || (basis !== 'identical' && this.isScrambled())) return;
    const paired = [...this.pairs.keys()].filter((old) => this.pairs[old]);
    for (const stays of [true, false]) {
      const queue = paired.filter((old) => this.stays(old) === stays);
      for (const from of queue) {
        const to = this.pairs[from]?.to ?? 0;
        // An inserted frame pushes the last of a row into the next.
        const inOrder = stays
          ? []
          : ([
              [from + 1, to + 1],
              [from - 1, to - 1],
            ] as const);
        for (const [old, now] of [...this.companions(from), ...inOrder]) {
          if (!this.canPair(old, now) || !accepts(old, now)) continue;
          this.pair(old, now, basis);
          queue.push(old);
        }
      }
    }
  }

  pairInPlace(basis: Basis, accepts: (old: number, now: number) => boolean): void {
    for (const old of this.waiting()) {
      const now = this.ownCell(old);
      if (this.canPair(old, now) && accepts(old, now)) this.pair(old, now, basis);
    }
  }

  /** Whether two paired frames have kept the distance between them. */
  private haveOneShift(): boolean {
    const shifts = this.pairs.flatMap((pair, old) => {
      const [from, to] = [this.before[old], this.after[pair?.to ?? -1]];
      return from && to ? `${to.xTile - from.xTile} ${to.yTile - from.yTile}` : [];
    });
    return new Set(shifts).size < shifts.length;
  }

  private isWaiting(old: number): boolean {
    return !this.pairs[old] && (this.before[old]?.print ?? BLANK_PRINT) !== BLANK_PRINT;
  }
}
