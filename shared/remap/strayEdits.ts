// Until a move has been followed, a sheet's users go by its old picture while the user sees the new one. A frame that was
// chosen by sight in between would be moved along with the older ones, to another picture.
import { nameUses, type NameUse } from '../content/names';
import { fateOf, type FrameMoves } from '../content/remapping';
import { rewriteSidecar } from '../content/rewrite';
import type { SidecarSection } from '../content/sections';
import type { Content } from '../content/sidecar';
import { sameValue } from '../core/sameValue';
import type { FormatId } from '../formats/document';
import type { Tilesheet } from '../formats/gts/model';
import { findOverride, findRegion } from '../formats/gts/slicing';
import { ownFrameKey } from '../formats/references/visitor';

export interface PendingMoves extends FrameMoves {
  /** Of the tilesheet. */
  readonly name: string;
}

function usesByFrame<F extends FormatId>(
  { definitions: { format, members }, sidecar }: Content<F>,
  pending: PendingMoves,
  sections: readonly SidecarSection[],
): Map<string, number> {
  const counts = new Map<string, number>();
  function tally({ name, frame, count }: NameUse): undefined {
    if (!frame || name !== pending.name || typeof fateOf(frame, pending) !== 'object') return;
    counts.set(ownFrameKey(frame), (counts.get(ownFrameKey(frame)) ?? 0) + count);
  }
  for (const member of members) nameUses(format, member).forEach(tally);
  rewriteSidecar(sidecar, format, { name: tally }, { sections, from: undefined });
  return counts;
}

function sheetIn({ definitions }: Content, name: string): Tilesheet | undefined {
  return definitions.members.find((member): member is Tilesheet => 'regions' in member && member.name === name);
}

function changesCollision(before: Content, after: Content, pending: PendingMoves): boolean {
  const old = sheetIn(before, pending.name);
  return (sheetIn(after, pending.name)?.regions ?? []).some(({ name: regionName, frames }) => {
    const region = old && findRegion(old, regionName);
    return frames.some(
      (frame) =>
        region &&
        fateOf({ ...frame, regionName }, pending) &&
        !sameValue(frame, findOverride(region, frame.xTile, frame.yTile)),
    );
  });
}

/** Whether an edit adds a use of a frame that is yet to be moved, or gives it collision. Moving or erasing one does not. */
export function bringsInMovedFrame(
  before: Content,
  after: Content,
  pending: PendingMoves,
  sections: readonly SidecarSection[],
): boolean {
  const had = usesByFrame(before, pending, sections);
  return (
    [...usesByFrame(after, pending, sections)].some(([key, count]) => count > (had.get(key) ?? 0)) ||
    changesCollision(before, after, pending)
  );
}
