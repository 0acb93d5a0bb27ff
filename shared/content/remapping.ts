// What moving the frames of a tilesheet does to a reference and to the tilesheet itself.
import { sameEdges } from '../core/geometry';
import type { Location } from '../core/location';
import { memo, oncePerValue } from '../core/memo';
import { foldCase, sameCaseless } from '../core/text';
import type { FormatId, Members } from '../formats/document';
import type { FrameOverride, Tilesheet } from '../formats/gts/model';
import { findOverride, findRegion, slotOf } from '../formats/gts/slicing';
import {
  changed,
  ownFrameKey,
  visitEach,
  type Name,
  type NameReference,
  type OwnFrame,
} from '../formats/references/visitor';
import type { Rewrite } from './rewrite';

export interface FrameMove {
  readonly from: OwnFrame;
  readonly to: OwnFrame;
}

export interface FrameMoves {
  /** Made all at once, so two frames can change places. Several may lead to one frame. */
  readonly moves: readonly FrameMove[];
  /** Frames that are gone, and whose places others have taken. Their uses stay; data that describes them goes. */
  readonly displaced: readonly OwnFrame[];
}

/** `location` and `name` are the tilesheet's. */
export interface Remapping extends FrameMoves {
  readonly location: Location;
  readonly name: string;
}

export function reversedRemapping(remapping: Remapping): Remapping {
  return { ...remapping, moves: remapping.moves.map(({ from, to }) => ({ from: to, to: from })), displaced: [] };
}

const fatesOf = oncePerValue(
  ({ moves, displaced }: FrameMoves) =>
    new Map<string, OwnFrame | 'displaced'>([
      ...displaced.map((frame) => [ownFrameKey(frame), 'displaced'] as const),
      ...moves.map(({ from, to }) => [ownFrameKey(from), to] as const),
    ]),
);

/** Undefined for a frame that stays. */
export function fateOf(frame: OwnFrame, moves: FrameMoves): OwnFrame | 'displaced' | undefined {
  return fatesOf(moves).get(ownFrameKey(frame));
}

/** What a reference becomes, given that its name means the tilesheet. */
export function remappedReference({ name, frame }: NameReference, moves: FrameMoves): Name | undefined {
  const fate = frame && fateOf(frame, moves);
  if (!fate) return undefined;
  if (fate === 'displaced') return { name, isDisplaced: true };
  return { name, part: sameCaseless(fate.regionName, frame.regionName) ? undefined : fate.regionName, frame: fate };
}

/** A frame that changes its region keeps the collision that it had from the old one. */
function overrideFor(sheet: Tilesheet, { from, to }: FrameMove): FrameOverride | undefined {
  const [source, target] = [findRegion(sheet, from.regionName), findRegion(sheet, to.regionName)];
  if (!source || !target) return undefined;
  const own = findOverride(source, from.xTile, from.yTile);
  const inherited = {
    ...(source.collisionType !== target.collisionType && { collisionType: own?.collisionType ?? source.collisionType }),
    ...(!sameEdges(source.collisionAdjust, target.collisionAdjust) && {
      collisionAdjust: own?.collisionAdjust ?? source.collisionAdjust,
    }),
  };
  return own || Object.keys(inherited).length > 0
    ? { ...own, ...inherited, xTile: to.xTile, yTile: to.yTile }
    : undefined;
}

/** The same sheet if no frame that moves has collision of its own. */
export function withMovedOverrides(sheet: Tilesheet, moves: FrameMoves): Tilesheet {
  const arriving = new Map<string, FrameOverride[]>();
  for (const move of moves.moves) {
    const override = overrideFor(sheet, move);
    if (override) memo(arriving, foldCase(move.to.regionName), () => []).push(override);
  }
  const regions = visitEach(sheet.regions, (region) => {
    const staying = region.frames.filter((frame) => !fateOf({ ...frame, regionName: region.name }, moves));
    const added = arriving.get(foldCase(region.name)) ?? [];
    if (staying.length === region.frames.length && added.length === 0) return region;
    const bySlot = new Map(
      [...added.toReversed(), ...staying].map((frame) => [slotOf(frame.xTile, frame.yTile), frame]),
    );
    return { ...region, frames: [...bySlot.values()].sort((a, b) => a.yTile - b.yTile || a.xTile - b.xTile) };
  });
  return changed(sheet, { regions });
}

function withOwnFramesMoved<M extends Members[FormatId]>(
  member: M,
  remapping: FrameMoves & { readonly name: string },
): M {
  if (!('regions' in member) || member.name !== remapping.name) return member;
  const { regions } = withMovedOverrides(member, remapping);
  return regions === member.regions ? member : { ...member, regions };
}

/** For one document. `isMeant` tells whether the tilesheet's name is that tilesheet to the member that holds it. */
export function remappingRewrite(
  remapping: FrameMoves & { readonly name: string },
  holdsSheet: boolean,
  isMeant: (holder: string) => boolean = () => true,
): Rewrite {
  return {
    name: (reference, holder) =>
      reference.frame && reference.name === remapping.name && isMeant(holder)
        ? remappedReference(reference, remapping)
        : undefined,
    member: (_, member) => (holdsSheet ? withOwnFramesMoved(member, remapping) : member),
  };
}
