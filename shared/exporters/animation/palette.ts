// Colours are 0xRRGGBB numbers.

export interface Palette {
  readonly colours: readonly number[];
  /** For each colour that was counted, the one that stands for it. */
  readonly indexOf: ReadonlyMap<number, number>;
}

interface Box {
  readonly members: readonly number[];
  readonly mean: readonly number[];
  /** The channel in which its pixels differ most, and the sum of their squared differences there. */
  readonly widest: number;
  readonly error: number;
}

const CHANNELS = [0, 1, 2];

function channelOf(colour: number, channel: number): number {
  return (colour >> (16 - 8 * channel)) & 255;
}

function boxOf(members: readonly number[], counts: ReadonlyMap<number, number>): Box {
  const weights = members.map((colour) => counts.get(colour) ?? 0);
  const sum = (of: (colour: number) => number): number =>
    members.reduce((total, colour, index) => total + of(colour) * (weights[index] ?? 0), 0);
  const pixels = sum(() => 1);
  const mean = CHANNELS.map((channel) => sum((colour) => channelOf(colour, channel)) / pixels);
  const errors = mean.map((centre, channel) => sum((colour) => (channelOf(colour, channel) - centre) ** 2));
  const error = Math.max(...errors);
  return { members, mean, widest: errors.indexOf(error), error };
}

/**
 * Every colour itself if there are at most `size`. Otherwise the box of colours with the most error is cut at its
 * mean until there are `size` boxes, so that much-used colours change least.
 */
export function choosePalette(counts: ReadonlyMap<number, number>, size: number): Palette {
  const all = [...counts.keys()];
  if (all.length <= size) return { colours: all, indexOf: new Map(all.map((colour, index) => [colour, index])) };
  const boxes = [boxOf(all, counts)];
  while (boxes.length < size) {
    const worst = boxes.reduce((a, b) => (b.error > a.error ? b : a));
    const isLow = (colour: number): boolean => channelOf(colour, worst.widest) <= (worst.mean[worst.widest] ?? 0);
    const halves = [worst.members.filter(isLow), worst.members.filter((colour) => !isLow(colour))];
    boxes.splice(boxes.indexOf(worst), 1, ...halves.map((half) => boxOf(half, counts)));
  }
  return {
    colours: boxes.map(({ mean }) => mean.reduce((colour, value) => (colour << 8) | Math.round(value), 0)),
    indexOf: new Map(boxes.flatMap(({ members }, index) => members.map((colour) => [colour, index] as const))),
  };
}
