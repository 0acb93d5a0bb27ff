// Where each frame of a sprite has gone since the last update.
import type { FrameMoves } from '../../content/remapping';
import type { Point } from '../../core/geometry';
import { sameValue } from '../../core/sameValue';
import type { Region } from '../../formats/gts/model';
import { frameRect, hasFrame, regionGrid } from '../../formats/gts/slicing';
import type { OwnFrame } from '../../formats/references/visitor';
import { matchFrames } from '../../pictures/frames/matchFrames';
import type { Pair, SeenFrame } from '../../pictures/frames/pairing';
import { BLANK_PRINT, printOf, shownPixels } from '../../pictures/frames/prints';
import type { Pixels } from '../../pictures/pixels';
import { cellOfFrame } from '../common/packing';
import type { Converted } from './convert';
import { linkedClips, linkedRegion, type Link } from './link';
import type { Clip } from './tags';

/** A sprite at one time. */
export interface FrameSequence {
  /** Prints, or for want of those digests. */
  readonly prints: readonly string[];
  readonly clips?: readonly Pick<Clip, 'tag' | 'frames'>[];
}

function seenFrames({ prints, clips = [] }: FrameSequence): SeenFrame[] {
  const tags = new Map<number, SeenFrame['tag']>();
  const runs = clips.map(({ tag, frames }) => ({ name: tag, frames: [...new Set(frames)].sort((a, b) => a - b) }));
  // The innermost tag of a frame wins.
  for (const { name, frames } of runs.sort((a, b) => b.frames.length - a.frames.length)) {
    frames.forEach((frame, index) => tags.set(frame, { name, index, length: frames.length }));
  }
  // An empty frame has its place in an animation like any other.
  return prints.map((print, xTile) => ({
    regionName: '',
    xTile,
    yTile: 0,
    kind: '',
    print: print === BLANK_PRINT ? 'empty' : print,
    tag: tags.get(xTile),
  }));
}

export function frameMoves(before: FrameSequence, after: FrameSequence): (Pair | undefined)[] {
  return matchFrames(seenFrames(before), seenFrames(after));
}

function printsIn(pixels: Pixels, region: Region, count: number): string[] {
  const shown = shownPixels(pixels);
  return Array.from({ length: count }, (_, index) => {
    const { x, y } = cellOfFrame(region, index);
    return printOf(shown, frameRect(region, x, y));
  });
}

/** `picture` is the one that the link last made. Without it, only identical frames are known by their pixels. */
export function pairsSince(link: Link, converted: Converted, picture?: Pixels): (Pair | undefined)[] {
  const digests = link.frameDigests.split(' ');
  const { columns, rows } = regionGrid(linkedRegion(link));
  const isWhole =
    picture &&
    sameValue(link.pictureSize, { width: picture.width, height: picture.height }) &&
    digests.length <= columns * rows;
  const [before, after] = isWhole
    ? [
        printsIn(picture, linkedRegion(link), digests.length),
        printsIn(converted.pixels, converted.region, converted.frames.length),
      ]
    : [digests, converted.frames];
  return frameMoves({ prints: before, clips: linkedClips(link) }, { prints: after, clips: converted.clips });
}

/** Where the frame of an earlier cell is now; undefined if it was deleted. */
export type CellMove = (cell: Point) => Point | undefined;

export function cellMove(before: Region, after: Region, pairs: readonly (Pair | undefined)[]): CellMove {
  const { columns } = regionGrid(before);
  return (cell) => {
    const pair = hasFrame(before, cell.x, cell.y) ? pairs[cell.y * columns + cell.x] : undefined;
    return pair && pair.basis !== 'twin' ? cellOfFrame(after, pair.to) : undefined;
  };
}

/** For the users of the region `regionName`. One of a deleted frame gets an identical frame if there is one. */
export function movesOfPairs(
  regionName: string,
  before: Region,
  after: Region,
  pairs: readonly (Pair | undefined)[],
): FrameMoves & { lost: OwnFrame[]; guessed: number } {
  function frameAt(region: Region, index: number): OwnFrame {
    const { x, y } = cellOfFrame(region, index);
    return { regionName, xTile: x, yTile: y };
  }
  const moves = pairs
    .flatMap((pair, index) => (pair ? { from: frameAt(before, index), to: frameAt(after, pair.to) } : []))
    .filter(({ from, to }) => !sameValue(from, to));
  const lost = pairs.flatMap((pair, index) => (pair ? [] : frameAt(before, index)));
  const isUpset = moves.length + lost.length > 0;
  const guessed = isUpset ? pairs.filter((pair) => pair?.basis === 'place').length : 0;
  return { moves, lost, displaced: lost, guessed };
}
