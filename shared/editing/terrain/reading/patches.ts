// Reading a block as the picture of one patch: a middle, with edges and corners around it. The edges may be several
// tiles thick, as a pond's bank or a cliff's face is, and other tiles may lie beside the patch.
import { memo } from '../../../core/memo';
import { CORNERS, masksOf, MAX_EXTRA_REACH, NE, NW, SE, SW } from '../model';
import { shapeName, sidesOf } from '../shape';
import { distance, isSeeThrough, looksAlike, mean, overlap, type Colour } from './colours';
import type { Probes } from './probes';
import { fitOf, type ExtraFrame, type ProbedBlock, type Reading } from './reading';

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];
/** How far apart the mean colours of two sides may be for them to pass as one, squared. */
const [SAME_SIDE, SIMILAR_SIDE] = [18 ** 2, 45 ** 2];

/** A patch that fits worse is no guide to other tiles. */
const LEAST_FIT = 0.5;

/** The columns or the rows of a patch. */
interface Span {
  /** Those of its edge pieces. */
  readonly first: number;
  readonly last: number;
  /** The typical one comes first. */
  readonly middle: readonly number[];
  /** How many more lie before `first`, and after `last`. */
  readonly before?: number;
  readonly after?: number;
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, step) => from + step);

function spanAround(middle: readonly number[]): Span {
  return { first: Math.min(...middle) - 1, last: Math.max(...middle) + 1, middle };
}

function sideGap(a: Probes | undefined, ofA: number, b: Probes | undefined, ofB = ofA): number {
  return a && b ? distance(a.sideMeans[ofA] ?? [], b.sideMeans[ofB] ?? []) : Infinity;
}

function areVariants(a: Probes | undefined, b: Probes | undefined): boolean {
  return !!a && !!b && overlap(a.look, b.look) > 0.6 && a.sides.every((_, side) => sideGap(a, side, b) < SAME_SIDE);
}

class PatchFinder {
  private readonly rows: number;

  constructor(private readonly block: ProbedBlock) {
    this.rows = block.probes.length / block.columns;
  }

  /** Each frame away from the block's border is tried as the middle. */
  readings(): Reading[] {
    const { columns } = this.block;
    if (columns < 3 || this.rows < 3) return [];
    const [inner, innerRows] = [range(1, columns - 2), range(1, this.rows - 2)];
    const found = new Map([
      ['whole', [this.reading('Patch with variants', spanAround(inner), spanAround(innerRows), 0.9)]],
    ]);
    for (const y of innerRows) {
      for (const x of inner.filter((column) => this.at(column, y))) {
        const alikeColumns = inner.filter((column) => areVariants(this.at(column, y), this.at(x, y)));
        const down = runThrough(
          y,
          innerRows.filter((row) => areVariants(this.at(x, row), this.at(x, y))),
        );
        for (const across of [runThrough(x, alikeColumns), alikeColumns]) {
          memo(found, `${across.join()} ${down.join()}`, () => this.readingsAround(across, down));
        }
      }
    }
    return [...found.values()].flat();
  }

  private at(x: number, y: number): Probes | undefined {
    return x >= 0 && x < this.block.columns ? this.block.probes[y * this.block.columns + x] : undefined;
  }

  private readingsAround(columns: readonly number[], rows: readonly number[]): Reading[] {
    const [across, down] = [spanAround(columns), spanAround(rows)];
    const ring = this.ringAround(across, down);
    const face = ring ? 0 : this.faceBelow(across, down);
    const thick = ring ? { before: ring, after: ring } : {};
    const tall = { ...down, ...thick, ...(face > 0 && { after: face }) };
    const isWhole = across.last - across.first + 1 === this.block.columns && down.last - down.first + 1 === this.rows;
    const thin = this.reading('Patch', this.typical(across, down), down, isWhole ? 1.12 : 1.06);
    const readings = [fitOf(thin, this.block) > LEAST_FIT ? withLooseTiles(thin, this.block) : thin];
    if (ring || face) {
      readings.push(
        this.reading(
          ring ? 'Wide border' : 'Tall cliff',
          { ...this.typical(across, tall), ...thick },
          tall,
          ring || down.first === 0 ? 1.5 : 1.1,
        ),
      );
    }
    return readings;
  }

  /** Without the middle columns that differ from most, such as those with stairs. */
  private typical(across: Span, { first, last, before = 0, after = 0 }: Span): Span {
    const rows = range(first - before, last + after);
    const groups = across.middle.map((column) => [
      column,
      ...across.middle.filter(
        (other) => other !== column && rows.every((y) => areVariants(this.at(column, y), this.at(other, y))),
      ),
    ]);
    const seam = (left: number, right: number): number =>
      rows.reduce(
        (sum, y) => sum + distance(this.at(left, y)?.sides[EAST] ?? [], this.at(right, y)?.sides[WEST] ?? []),
        0,
      );
    const seams = ([column = 0]: number[]): number =>
      seam(across.first, column) + seam(column, column) + seam(column, across.last);
    const [middle = across.middle] = groups.sort((a, b) => b.length - a.length || seams(a) - seams(b));
    return { ...across, middle };
  }

  /** How many tiles of border lie all round the patch, if they fill the block and are more than plain ground. */
  private ringAround(across: Span, down: Span): number {
    const [right, bottom] = [this.block.columns - 1, this.rows - 1];
    const width = across.first;
    if (width < 1 || width > 3 || [down.first, right - across.last, bottom - down.last].some((gap) => gap !== width))
      return 0;
    const [x = 0, y = 0] = [across.middle[0], down.middle[0]];
    const top = this.at(x, 0);
    const others = [
      [this.at(right, y), EAST],
      [this.at(x, bottom), SOUTH],
      [this.at(0, y), WEST],
    ] as const;
    const isClosed = others.every(([tile, side]) => sideGap(top, NORTH, tile, side) < SIMILAR_SIDE);
    return isClosed && sideGap(top, NORTH, this.at(x, width - 1), SOUTH) > SAME_SIDE ? width : 0;
  }

  /** How many rows go on from the patch's lower edge, where that is not yet its end. */
  private faceBelow(across: Span, { first, last }: Span): number {
    const [x = 0] = across.middle;
    const isEnd = (y: number): boolean =>
      isSeeThrough(this.at(x, y)?.sideMeans[SOUTH] ?? []) ||
      sideGap(this.at(x, y), SOUTH, this.at(x, first), NORTH) < SAME_SIDE;
    const goesOn = (y: number): boolean =>
      [across.first, x, across.last].every(
        (column) => sideGap(this.at(column, y), SOUTH, this.at(column, y + 1), NORTH) < SIMILAR_SIDE,
      );
    let y = last;
    while (y - last < MAX_EXTRA_REACH && y + 1 < this.rows && !isEnd(y) && goesOn(y)) y++;
    return y - last;
  }

  private reading(title: string, across: Span, down: Span, favour: number): Reading {
    const { columns, probes } = this.block;
    const masks = probes.map((): number | undefined => undefined);
    const extras = new Map<number, ExtraFrame[]>();
    const offsets = ({ first, last, before = 0, after = 0 }: Span, line: number): number[] =>
      range(line === first ? -before : 0, line === last ? after : 0);
    for (const y of [down.first, ...down.middle, down.last]) {
      for (const x of [across.first, ...across.middle, across.last].filter((column) => this.at(column, y))) {
        const sideways = x === across.first ? NE | SE : x === across.last ? NW | SW : CORNERS;
        masks[y * columns + x] = sideways & (y === down.first ? SE | SW : y === down.last ? NE | NW : CORNERS);
        const own = offsets(down, y)
          .flatMap((dy) =>
            offsets(across, x).map((dx) => ({ index: (y + dy) * columns + x + dx, dx: dx + 0, dy: dy + 0 })),
          )
          .filter(({ index, dx, dy }) => (dx !== 0 || dy !== 0) && probes[index]);
        if (own.length > 0) extras.set(y * columns + x, own);
      }
    }
    return {
      title,
      kind: 'corner',
      masks,
      extras,
      favour,
      area: (across.last - across.first + 1) * (down.last - down.first + 1),
    };
  }
}

/** The unbroken run of `lines` that holds `line`. */
function runThrough(line: number, lines: readonly number[]): number[] {
  const at = lines.indexOf(line);
  return lines.filter((other, index) => other - line === index - at);
}

/** How much of the contrast between terrain and ground a loose tile's sides may be off by. */
const MOST_MISFIT = 0.2;
/** The same for a further variant of a piece that the patch has. */
const MOST_VARIANT_MISFIT = 0.015;

/** Gives the frames beside a patch the masks whose sides they have, as its own tiles show those: inner corners, mostly. */
function withLooseTiles(reading: Reading, block: ProbedBlock): Reading {
  const { probes } = block;
  const ends = sidesOf(block).map(({ fromBit, toBit }) => (1 << fromBit) | (1 << toBit));
  const examples = ends.map((bits, side) => {
    const shown = new Map<number, Colour[]>();
    reading.masks.forEach(
      (mask, index) => mask !== undefined && memo(shown, mask & bits, () => []).push(probes[index]?.sides[side] ?? []),
    );
    return new Map([...shown].map(([corners, sides]) => [corners, mean(sides)]));
  });
  const contrast = ends.reduce(
    (sum, bits, side) => sum + distance(examples[side]?.get(0) ?? [], examples[side]?.get(bits) ?? []),
    0,
  );
  const middle = probes[reading.masks.indexOf(CORNERS)];
  const masks = probes.map((tile, index) => {
    if (!tile || reading.masks[index] !== undefined) return reading.masks[index];
    const gaps = examples.map(
      (shown, side) =>
        new Map([...shown].map(([corners, colours]) => [corners, distance(tile.sides[side] ?? [], colours)])),
    );
    const misfit = (mask: number): number =>
      ends.reduce((sum, bits, side) => sum + (gaps[side]?.get(mask & bits) ?? Infinity), 0);
    const [best] = CORNER_MASKS.map((mask) => ({ mask, misfit: misfit(mask) })).sort((a, b) => a.misfit - b.misfit);
    if (!best || best.misfit > MOST_MISFIT * contrast) return undefined;
    // The patch has its own edges, so one that was left out of it is a flawed one, such as a ramp.
    if (best.mask !== CORNERS && reading.masks.includes(best.mask) && best.misfit > MOST_VARIANT_MISFIT * contrast)
      return undefined;
    // Something may stand in the middle of a tile whose sides are plain.
    if (best.mask === CORNERS) return middle && looksAlike(tile.look, middle.look) ? best.mask : undefined;
    return best.mask !== 0 || distance(tile.middle, mean(tile.sideMeans)) < SIMILAR_SIDE ? best.mask : undefined;
  });
  return { ...reading, masks };
}

const CORNER_MASKS = masksOf('corner');

export function patchReadings(block: ProbedBlock): Reading[] {
  return shapeName(block) === 'square' ? new PatchFinder(block).readings() : [];
}
