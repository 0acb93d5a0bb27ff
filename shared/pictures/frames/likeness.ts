// How much two frames that are not identical look like one frame.
import { digitAt, PLAIN_BLOCK, PRINT } from './prints';

/** A print, unpacked for comparing. */
export interface Sketch {
  readonly colours: Uint8Array;
  readonly edges: Uint8Array;
  readonly slopes: Uint8Array;
}

const BLOCKS = PRINT.edges - PRINT.colours;
/** Fewer would agree by chance. */
const FEWEST = { blocks: 3, slopes: 10 };
const BITS = Uint8Array.from({ length: 64 }, (_, digit) => digit.toString(2).replaceAll('0', '').length);

/** Undefined for a text that only tells identical frames apart. */
export function sketchOf(print: string): Sketch | undefined {
  if (print.length !== PRINT.length) return undefined;
  const digits = new Uint8Array(PRINT.length);
  for (let index = 0; index < digits.length; index++) digits[index] = digitAt(print, index);
  return {
    colours: digits.subarray(PRINT.colours, PRINT.edges),
    edges: digits.subarray(PRINT.edges, PRINT.edges + BLOCKS),
    slopes: digits.subarray(PRINT.slopes),
  };
}

/** Equal for frames that differ only in their palette. Undefined for one that has too little drawing to tell. */
export function drawingOf(print: string): string | undefined {
  let telling = 0;
  for (let block = 0; print.length === PRINT.length && block < BLOCKS; block++)
    if (digitAt(print, PRINT.edges + block) > PLAIN_BLOCK) telling++;
  return telling >= FEWEST.blocks ? print.slice(PRINT.edges, PRINT.slopes) : undefined;
}

/** Of the blocks that are above `silent` in either frame. */
function shareOfBlocks(a: Uint8Array, b: Uint8Array, silent: number): number {
  let [telling, equal, first, isVaried] = [0, 0, 0, false];
  for (let block = 0; block < BLOCKS; block++) {
    if ((a[block] ?? 0) <= silent && (b[block] ?? 0) <= silent) continue;
    telling++;
    if (a[block] !== b[block]) continue;
    if (equal++ === 0) first = block;
    isVaried ||= a[block] !== a[first];
  }
  // The blocks of a plain frame have one hash, so they all agree whenever one does by chance.
  return (isVaried ? equal : Math.min(equal, 1)) / Math.max(telling, FEWEST.blocks);
}

function shareOfSlopes(a: Uint8Array, b: Uint8Array): number {
  let [either, both] = [0, 0];
  for (let line = 0; line < a.length; line++) {
    either += BITS[(a[line] ?? 0) | (b[line] ?? 0)] ?? 0;
    both += BITS[(a[line] ?? 0) & (b[line] ?? 0)] ?? 0;
  }
  // Frames that have nothing to do with each other share up to half.
  return Math.max(0, (2 * both) / Math.max(either, FEWEST.slopes) - 1);
}

/** Below it, two frames are not taken for one. */
export const LEAST_LIKENESS = 0.5;

/** From 0 to 1. Each kind of change spares one of the three measures, so the best of them counts most. */
export function likeness(a: Sketch | undefined, b: Sketch | undefined): number {
  if (!a || !b) return 0;
  const colours = shareOfBlocks(a.colours, b.colours, 0);
  const edges = shareOfBlocks(a.edges, b.edges, PLAIN_BLOCK);
  const slopes = shareOfSlopes(a.slopes, b.slopes);
  return 0.7 * Math.max(colours, edges, slopes) + 0.1 * (colours + edges + slopes);
}

/** Frames that are alike nearly always share two of these numbers, so a frame need not be compared with every other. */
export function bandsOf({ colours, edges, slopes }: Sketch): number[] {
  const bands: number[] = [];
  for (const digits of [colours, edges, slopes]) {
    for (let at = 0; at < digits.length; at++)
      bands.push((bands.length * 64 + (digits[at] ?? 0)) * 64 + (digits[(at + 1) % digits.length] ?? 0));
  }
  return bands;
}
