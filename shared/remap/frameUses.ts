// The uses of a tilesheet's frames across a project.
import type { Project } from '../content/project/project';
import { holderNoun, means, type Use } from '../content/project/queries';
import type { Referrer } from '../content/project/summary';
import type { Remapping } from '../content/remapping';
import { nameOf } from '../core/location';
import { memo } from '../core/memo';
import { countOf } from '../core/text';
import { ownFrameKey, type OwnFrame } from '../formats/references/visitor';
import type { FrameRef } from '../grid/tileState';

export type SheetName = Pick<Remapping, 'location' | 'name'>;

export interface FrameUse extends Use {
  readonly frame: FrameRef;
}

export function meansSheet(project: Project, user: Referrer, { location, name }: SheetName): boolean {
  return means(project, user, 'gts', name, { kind: 'tilesheet', location, name });
}

/** Data that only describes a frame counts too. */
export function usesOfFrames(project: Project, sheet: SheetName, isWanted: (frame: OwnFrame) => boolean): FrameUse[] {
  return [...project.referrers()].flatMap((user) => {
    const { location, format } = user.document;
    return user.member.uses.flatMap(({ frame, name, path, cell, count, item }): FrameUse[] =>
      frame && name === sheet.name && isWanted(frame) && meansSheet(project, user, sheet)
        ? [{ location, format, member: user.member.identity, by: 'name', frame, path, cell, count, item }]
        : [],
    );
  });
}

/** `12 tiles and 1 terrain`. An item of a sidecar counts once, however many frames it names. */
export function countUses(uses: readonly Use[]): string {
  const counts = new Map<string, number>();
  const distinct = new Map(
    uses.map((use, index) => [use.item ? JSON.stringify([use.location, use.member, use.path]) : index, use]),
  );
  for (const use of distinct.values()) {
    const noun = holderNoun(use).replace(/^frame$/, 'animation frame');
    counts.set(noun, (counts.get(noun) ?? 0) + (use.item ? 1 : use.count));
  }
  return new Intl.ListFormat('en-GB').format(Array.from(counts, ([noun, count]) => countOf(count, noun)));
}

export function groupUsesBy<T extends Use>(uses: readonly T[], keyOf: (use: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const use of uses) memo(groups, keyOf(use), () => []).push(use);
  return groups;
}

/** A frame, with what uses it. */
export interface UsedFrame {
  readonly frame: OwnFrame;
  readonly uses: readonly FrameUse[];
}

/** Those of these frames that are in use. */
export function usedAmong(project: Project, sheet: SheetName, frames: readonly OwnFrame[]): UsedFrame[] {
  const keys = new Set(frames.map(ownFrameKey));
  const uses = groupUsesBy(
    usesOfFrames(project, sheet, (frame) => keys.has(ownFrameKey(frame))),
    ({ frame }) => ownFrameKey(frame),
  );
  return frames.flatMap((frame) =>
    uses.has(ownFrameKey(frame)) ? [{ frame, uses: uses.get(ownFrameKey(frame)) ?? [] }] : [],
  );
}

/** `12 tiles in island.gscn and cave.gscn`. */
export function describeFrameUses(uses: readonly Use[]): string {
  const files = [...new Set(uses.map(({ location }) => nameOf(location)))];
  const listed = files.length > 3 ? [...files.slice(0, 2), countOf(files.length - 2, 'more file')] : files;
  return `${countUses(uses)} in ${new Intl.ListFormat('en-GB').format(listed)}`;
}
