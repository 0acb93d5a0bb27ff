// Cuts loose pictures into the pieces of an atlas, and tells which of them are frames of one animation.
import { memo } from '../../core/memo';
import { fileNameOf, folderOf, stemOf } from '../../core/paths';
import { foldCase } from '../../core/text';
import { FAINTEST_INK } from '../../pictures/grid/colour';
import type { Pixels } from '../../pictures/pixels';
import { digest } from '../../core/digest';
import type { LoosePicture } from './looseFiles';

export interface AtlasPiece {
  readonly id: string;
  /** What its region would best be called. */
  readonly name: string;
  readonly pixels: Pixels;
  readonly digest: string;
}

export interface PictureSequence {
  readonly id: string;
  readonly name: string;
  readonly pieces: readonly AtlasPiece[];
  /** A GIF is surely an animation. Numbered files are judged by their sizes and their colours. */
  readonly verdict: 'gif' | 'alike' | 'unlike' | 'uneven';
  readonly seconds?: readonly number[];
  readonly loops?: boolean;
}

export interface AtlasContent {
  readonly pieces: readonly AtlasPiece[];
  readonly sequences: readonly PictureSequence[];
}

/** Frames of one figure share more of their colours with the next than this, and separate items less. */
const LEAST_LIKENESS = 0.6;

/** The share of the visible pixels that each coarse colour has. */
function colourShares({ data }: Pixels): Float32Array {
  const counts = new Float32Array(512);
  let visible = 0;
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at + 3] ?? 0) < FAINTEST_INK) continue;
    const colour = (((data[at] ?? 0) >> 5) << 6) | (((data[at + 1] ?? 0) >> 5) << 3) | ((data[at + 2] ?? 0) >> 5);
    counts[colour] = (counts[colour] ?? 0) + 1;
    visible++;
  }
  return counts.map((count) => count / (visible || 1));
}

function verdictOn(frames: readonly Pixels[]): PictureSequence['verdict'] {
  if (frames.some(({ width, height }) => width !== frames[0]?.width || height !== frames[0].height)) return 'uneven';
  const shares = frames.map(colourShares);
  const likeness = shares
    .slice(1)
    .map((own, index) => own.reduce((sum, share, colour) => sum + Math.min(share, shares[index]?.[colour] ?? 0), 0));
  return likeness.reduce((a, b) => a + b, 0) / likeness.length >= LEAST_LIKENESS ? 'alike' : 'unlike';
}

/** `walk` and 3 for `walk_03` and `Walk (3)`. */
function numbering(stem: string): { prefix: string; number: number } | undefined {
  const match = /(?<!\d)(\d{1,9})\)?$/.exec(stem);
  return match
    ? { prefix: stem.slice(0, match.index).replace(/[\s._(-]{1,4}$/, ''), number: Number(match[1]) }
    : undefined;
}

export function isAnimation({ verdict }: PictureSequence): boolean {
  return verdict === 'gif' || verdict === 'alike';
}

export function atlasContentOf(pictures: readonly LoosePicture[]): AtlasContent {
  const foldersOfStem = new Map<string, Set<string>>();
  for (const { path } of pictures)
    memo(foldersOfStem, foldCase(stemOf(path)), () => new Set<string>()).add(folderOf(path));
  const pieces: AtlasPiece[] = [];
  const sequences: PictureSequence[] = [];
  const numbered = new Map<string, { name: string; frames: { number: number; piece: AtlasPiece }[] }>();

  for (const { id, path, frames, seconds, loops } of pictures) {
    const [stem, folder] = [stemOf(path), fileNameOf(folderOf(path))];
    const place = numbering(stem);
    // A bare number says nothing, and neither does a name that several folders have.
    const lead = place?.prefix === '' || (foldersOfStem.get(foldCase(stem))?.size ?? 0) > 1 ? `${folder}-` : '';
    const own = frames.map((pixels, index) => ({
      id: index === 0 ? id : `${id}#${index}`,
      name: lead + stem + (frames.length > 1 ? `-${index}` : ''),
      pixels,
      digest: digest(String(pixels.width), pixels.data).slice(0, 16),
    }));
    for (const piece of own) pieces.push(piece);
    const [piece] = own;
    if (frames.length > 1) sequences.push({ id, name: lead + stem, pieces: own, verdict: 'gif', seconds, loops });
    else if (place && piece) {
      // Files that were given one by one have no folder in their ids.
      const within = id.includes('/') ? id.slice(0, id.lastIndexOf('/')) : `in ${folder}`;
      const name = place.prefix === '' ? folder : lead + place.prefix;
      memo(numbered, `${within}/${place.prefix}*`, () => ({ name, frames: [] })).frames.push({
        number: place.number,
        piece,
      });
    }
  }
  for (const [id, { name, frames }] of numbered) {
    const ordered = frames.sort((a, b) => a.number - b.number).map(({ piece }) => piece);
    if (ordered.length > 1)
      sequences.push({ id, name, pieces: ordered, verdict: verdictOn(ordered.map(({ pixels }) => pixels)) });
  }
  return { pieces, sequences };
}

/** Why it is taken as it is, to follow its name. */
export function describeVerdict({ verdict, pieces: { length } }: PictureSequence): string {
  return {
    gif: `a GIF of ${length} frames`,
    alike: `${length} numbered pictures that look alike`,
    unlike: `${length} numbered pictures that look unlike`,
    uneven: `${length} numbered pictures of different sizes`,
  }[verdict];
}
