import { fateOf, type FrameMove, type FrameMoves } from '../content/remapping';
import { oncePerValue } from '../core/memo';
import { countOf, foldCase } from '../core/text';
import type { Region } from '../formats/gts/model';
import { ownFrameKey, type OwnFrame } from '../formats/references/visitor';
import type { Basis } from '../pictures/frames/pairing';
import type { SheetMemory } from './memory';

export interface MatchedMove extends FrameMove {
  /** `chosen` is by the user. */
  readonly basis: Basis | 'chosen';
}

/** How a picture differs from what is remembered of it. */
export interface Rearrangement extends FrameMoves {
  readonly moves: readonly MatchedMove[];
  /** The frames that cannot be found, `displaced` among them. */
  readonly lost: readonly OwnFrame[];
  /** Frames that are like none in the new picture, and are taken to have been painted over where they stand. */
  readonly redrawn: readonly OwnFrame[];
  /** The sheet's regions, in their order, as they fit the new picture. */
  readonly regions: readonly Region[];
  /** The names of those whose frames keep their columns and rows, and lie elsewhere in the picture. */
  readonly shifted: readonly string[];
  /** Of the new picture under `regions`. */
  readonly memory: SheetMemory | undefined;
}

/** Otherwise every user is right as it stands. */
export function needsRemap({ moves, shifted }: Rearrangement): boolean {
  return moves.length > 0 || shifted.length > 0;
}

/** Whether a reference to this frame shows another picture until the remap is made. */
export function isUpset(frame: OwnFrame, rearrangement: Rearrangement): boolean {
  return fateOf(frame, rearrangement) !== undefined || shiftedNames(rearrangement).has(foldCase(frame.regionName));
}

const shiftedNames = oncePerValue(({ shifted }: Rearrangement) => new Set(shifted.map(foldCase)));

/** `12 frames`, `3 frames and 1 region`. */
export function describeMoved({ moves, shifted }: Rearrangement): string {
  const frames = moves.filter(({ basis }) => basis !== 'blank').length;
  const parts = [frames > 0 && countOf(frames, 'frame'), shifted.length > 0 && countOf(shifted.length, 'region')];
  return parts.filter(Boolean).join(' and ') || 'no frames';
}

export function describeOwnFrame({ regionName, xTile, yTile }: OwnFrame): string {
  return `${regionName} ${xTile}, ${yTile}`;
}

/** With the user's word on where one frame has gone. */
export function withChosenPlace(rearrangement: Rearrangement, from: OwnFrame, to: OwnFrame): Rearrangement {
  const isOther = (frame: OwnFrame): boolean => ownFrameKey(frame) !== ownFrameKey(from);
  const { moves, lost, displaced, redrawn } = rearrangement;
  const chosen: MatchedMove[] = isOther(to) ? [{ from, to, basis: 'chosen' }] : [];
  return {
    ...rearrangement,
    moves: [...moves.filter((move) => isOther(move.from)), ...chosen],
    lost: lost.filter(isOther),
    displaced: displaced.filter(isOther),
    redrawn: redrawn.filter(isOther),
  };
}

/** Where the users of an old frame will point. */
export function placeOfFrame(frame: OwnFrame, moves: FrameMoves): OwnFrame {
  const fate = fateOf(frame, moves);
  return typeof fate === 'object' ? fate : frame;
}
